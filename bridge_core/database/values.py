"""An index of a database's distinct strings, so that no question has to scan the cells.

Cells are found three ways, each by binary search: by their key, by their key spelt backwards (a typo
spoils one end of a value, seldom both), and by each of their words.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from zlib import crc32

import numpy as np
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from bridge_core.database.aliases import ALIASES
from bridge_core.database.schema import Column
from bridge_core.database.spelling import NEGATIONS, as_typed, plain_words, singular, typo_score, value_key

NEIGHBOURS = 300  # keys compared on each side of a mistyped one
MOST_HOLDERS = 500  # a word in more cells than this identifies none of them

ENDINGS = ("s", "ed", "ing")
YES, NO = {"y", "yes", "t", "true"}, {"n", "no", "f", "false"}

Matches = dict[Column, list[str]]


class SortedKeys:
    """Keys in order, each with the number of its cell."""

    def __init__(self, keys: list[str]) -> None:
        self.cells = array("I", sorted(range(len(keys)), key=keys.__getitem__))
        self.keys = [keys[cell] for cell in self.cells]

    def equal(self, key: str) -> Sequence[int]:
        start = bisect_left(self.keys, key)
        if start == len(self.keys) or self.keys[start] != key:
            return ()
        return self.cells[start : bisect_right(self.keys, key, start)]

    def similar(self, key: str) -> list[int]:
        """The cells whose keys begin like this one and are within two edits of it."""
        prefix = key[: max(2, len(key) // 3)]
        middle = bisect_left(self.keys, key)
        start = bisect_left(self.keys, prefix, max(0, middle - NEIGHBOURS), middle)
        stop = bisect_left(self.keys, prefix + "\U0010ffff", middle, min(len(self.keys), middle + NEIGHBOURS))
        if start == stop:
            return []
        found = process.extract(key, self.keys[start:stop], scorer=OSA.distance, score_cutoff=2, limit=None)
        return [self.cells[start + offset] for _, _, offset in found]

    def around(self, key: str) -> Sequence[int]:
        middle = bisect_left(self.keys, key)
        return self.cells[max(0, middle - NEIGHBOURS) : middle + NEIGHBOURS]


class ValueIndex:
    def __init__(self, cells: Mapping[Column, Iterable[str]]) -> None:
        self._cells: list[str] = []  # column after column; a cell's number is its place here
        self._ranges: dict[Column, range] = {}
        keys: list[str] = []
        # A word's hash and a cell's number in one integer, for a tenth of a dict's size.
        postings = array("Q")
        for column, values in cells.items():
            start = len(keys)
            for value in values:
                if words := plain_words(value):
                    postings.extend([_word_hash(word) | len(keys) for word in words])
                    keys.append(value_key(words))
                    self._cells.append(value)
            self._ranges[column] = range(start, len(keys))
        self.columns = list(self._ranges)
        self._starts = [numbers.start for numbers in self._ranges.values()]
        self._forwards = SortedKeys(keys)
        self._backwards = SortedKeys([key[::-1] for key in keys])
        self._postings = np.frombuffer(postings, dtype=np.uint64)
        self._postings.sort()
        self.flags = {column: answers for column in self.columns if (answers := self._answers(column))}

    def spellings(self, column: Column, text: str) -> tuple[str, ...]:
        """Every cell of the column that is this text, give or take case, accents, punctuation or plural."""
        return as_typed(text, self.equal(plain_words(text)).get(column, ()))

    def resolve(self, column: Column, text: str) -> tuple[str, ...]:
        """The cells that a span of the question means in this column; none, if the value is not there."""
        words = plain_words(text)
        for search in (self.equal, self.aliased, self.mistyped, self.inflected, self.holding):
            if cells := search(words).get(column):
                return as_typed(text, cells)
        return ()

    def nearest(self, column: Column, text: str, limit: int = 3) -> list[str]:
        """The column's most similar cells, best first, as a hint when the text itself is not there."""
        words = plain_words(text)
        key = value_key(words)
        own = self._ranges.get(column, range(0))
        numbers = {*own[: 10 * NEIGHBOURS], *self._forwards.around(key), *self._backwards.around(key[::-1])}
        numbers.update(number for word in words for number in self._holders(word)[:MOST_HOLDERS].tolist())
        cells = [self._cells[number] for number in sorted(numbers) if number in own]
        found = process.extract(
            text, cells, scorer=fuzz.WRatio, processor=lambda cell: " ".join(plain_words(cell)), limit=limit
        )
        return [cell for cell, _, _ in found]

    # The searches below take the result of `plain_words` and look in every column at once.

    def equal(self, words: Sequence[str]) -> Matches:
        """The cells that spell these words."""
        matches = self._by_column(self._forwards.equal(value_key(words)))
        for column, cells in matches.items():
            # Where a column holds both William and Williams they are two names, unlike 'cat' and 'cats'.
            if len(cells) > 1 and not any(cell.islower() for cell in cells):
                same = [cell for cell in cells if "".join(plain_words(cell)) == "".join(words)]
                matches[column] = same or cells
        return matches

    def aliased(self, words: Sequence[str]) -> Matches:
        """The cells that give the same thing another name, as 'USA' does for American."""
        matches: Matches = {}
        for alias in ALIASES.get(value_key(words), ()):
            for column, cells in self._by_column(self._forwards.equal(alias.key)).items():
                if alias.suits(column.name):
                    matches.setdefault(column, cells)
        return matches

    def mistyped(self, words: Sequence[str]) -> Matches:
        """The cells of which these words are clearly a typo: one that no other value could explain."""
        similar = self.similar(words)
        if not similar or value_key(words) in ALIASES or self._forwards.equal(value_key(words)):
            return {}  # Iceland is no typo of Ireland, and nor is any value that the database itself holds
        return _unrivalled(
            {
                column: [cell for cell in cells if typo_score(words, plain_words(cell))]
                for column, cells in similar.items()
            }
        )

    def inflected(self, words: Sequence[str]) -> Matches:
        """The cells that differ from these words by an ending: 'Fail' for failed, 'Rejected' for reject."""
        key = value_key(words)
        roots = {key.removesuffix(ending) for ending in ENDINGS} | {key}
        forms = {root + ending for root in roots if len(root) >= 4 for ending in ("", *ENDINGS)}
        return _unrivalled(
            self._by_column(sorted(cell for form in forms for cell in self._forwards.equal(form)))
        )

    def holding(self, words: Sequence[str]) -> Matches:
        """The cells that hold these words in a row, in columns where just one value does."""
        if value_key(words) in ALIASES:
            return {}  # Mexico is not New Mexico
        found = _unrivalled(self.containing(words))
        opposites = NEGATIONS.difference(words)  # nor is a smoker a non-smoker
        return {
            column: cells for column, cells in found.items() if opposites.isdisjoint(plain_words(cells[0]))
        }

    def similar(self, words: Sequence[str]) -> Matches:
        """All cells within two edits of these words, whether typos or different values."""
        key = value_key(words)
        return self._by_column(sorted({*self._forwards.similar(key), *self._backwards.similar(key[::-1])}))

    def containing(self, words: Sequence[str]) -> Matches:
        """All cells that hold these words in a row, unless the words are too common to tell cells apart."""
        holders = sorted((self._holders(word) for word in words), key=len)
        if not holders or not len(holders[0]):
            return {}
        numbers = holders[0]
        for others in holders[1:]:
            numbers = numbers[others[np.searchsorted(others, numbers) % len(others)] == numbers]
        if len(numbers) > MOST_HOLDERS:
            return {}
        phrase = _phrase(words)
        return self._by_column(
            number
            for number in np.unique(numbers).tolist()
            if phrase in _phrase(plain_words(self._cells[number]))
        )

    def _answers(self, column: Column) -> dict[bool, list[str]]:
        """How a yes-or-no column spells each answer; nothing for any other column."""
        answers: dict[bool, list[str]] = {}
        for number in self._ranges[column]:
            word = self._cells[number].strip().lower()
            if word not in YES | NO:
                return {}
            answers.setdefault(word in YES, []).append(self._cells[number])
        return answers if True in answers else {}

    def _holders(self, word: str) -> np.ndarray:
        """The numbers, in order, of the cells that hold a word (or, rarely, another with the same hash)."""
        first = _word_hash(word)
        start, stop = self._postings.searchsorted(np.array([first, first | 0xFFFFFFFF], dtype=np.uint64))
        return self._postings[start:stop].astype(np.uint32)

    def _by_column(self, numbers: Iterable[int]) -> Matches:
        matches: Matches = {}
        for number in numbers:
            column = self.columns[bisect_right(self._starts, number) - 1]
            matches.setdefault(column, []).append(self._cells[number])
        return matches


def _word_hash(word: str) -> int:
    return crc32(singular(word).encode(errors="replace")) << 32


def _phrase(words: Sequence[str]) -> str:
    return f" {' '.join(map(singular, words))} "


def _unrivalled(matches: Matches) -> Matches:
    """Keep the columns whose cells are all spellings of one value."""
    return {
        column: cells
        for column, cells in matches.items()
        if len({value_key(plain_words(cell)) for cell in cells}) == 1
    }
