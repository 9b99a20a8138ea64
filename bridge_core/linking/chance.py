"""Telling a value that the asker meant from an ordinary word that some cell happens to spell."""

from calendar import day_name, month_name
from dataclasses import dataclass
from typing import Literal
from weakref import WeakKeyDictionary

from bridge_core.database.schema import Column
from bridge_core.database.values import ValueIndex
from bridge_core.linking.names import QUERY_WORDS, STOP_WORDS, content_words, name_links, stem
from bridge_core.linking.spans import Span
from bridge_core.linking.words import Question

Kind = Literal["spelling", "alias", "typo", "part", "flag"]

# Words that ask for a search inside the cells, where the text typed is the value and not a whole cell.
SEARCH_CUES = frozenset(
    map(stem, ("contain", "include", "substring", "word", "phrase", "part", "like", "start", "begin", "end"))
)
CALENDAR = frozenset(name.lower() for name in (*month_name, *day_name))
COPULAS = frozenset({"is", "are", "was", "of", "as", "=", ":"})


@dataclass(frozen=True)
class Match:
    span: Span
    column: Column
    cells: list[str]
    score: float
    kind: Kind


def by_chance(question: Question, index: ValueIndex, match: Match) -> str | None:
    """Why a match is probably not meant, or None."""
    span = match.span
    if match.kind == "part" and any(stem(word.text) in SEARCH_CUES for word in question.words):
        return "only a part of the value"
    if match.kind in ("part", "typo") and span.text.lower() in CALENDAR and not span.quoted:
        return "more likely a date"
    if span.quoted or match.kind == "flag":
        return None
    exact = match.kind == "spelling"
    if (
        match.kind == "alias"
        and len(span.text) <= 3
        and not span.capitals
        and span.words not in (["usa"], ["uk"], ["men"])
    ):
        return "an abbreviation not typed in capitals"
    labelled = _follows_column_name(question, match)
    if all(word in STOP_WORDS for word in span.words):
        following = question.words[span.last + 1 : span.last + 2]
        closes_clause = not following or following[0].text in (".", "?", ",", "and", "or")
        marked = span.capitals or (span.proper and len(span.text) > 1) or (labelled and closes_clause)
        return None if marked and (match.score == 1 or span.capitals) else "only stop words"
    stems = [stem(word) for word in span.words if word not in STOP_WORDS]
    if (
        exact
        and (span.capitals or span.proper)
        and not (len(stems) == 1 and stems[0] in _own_words(match.column))
    ):
        return None
    if all(word in QUERY_WORDS for word in stems) and not (exact and labelled and match.score == 1):
        return "a common word of questions"
    names, name_words = _vocabulary(index)
    if exact:
        is_name = "".join(stems) in names or _own_words(match.column).issuperset(stems)
        return "it names a table or column" if is_name and not beside_name(question, match) else None
    if match.kind != "alias" and name_words.issuperset(stems):
        return "it names a table or column"
    if match.kind == "typo" and len(span.words) == 1 and not (span.proper or labelled):
        return _ordinary_word(question, index, match)
    return None


def mentions(question: Question, column: Column) -> int:
    """How plainly the question names a column and its table, from 0 to 4."""
    links = [name_links(question, name).values() for name in (column.table, column.name)]
    return sum(bool(found) + ("exact" in found) for found in links)


def _ordinary_word(question: Question, index: ValueIndex, match: Match) -> str | None:
    """Short words are a slip away from many names (price, Prince), so they need more in their favour."""
    typed, cell = match.span.words[0], match.cells[0].strip().lower()
    swapped = sorted(typed) == sorted(cell)
    long_enough = len(typed) >= 6 or swapped or beside_name(question, match)
    if not long_enough or stem(typed) == stem(cell) or index.containing([typed]):
        return "more likely an ordinary word than a typo"
    return None


def _follows_column_name(question: Question, match: Match) -> bool:
    """As in "grade a" or "the decision is no"."""
    before = match.span.first - 1
    if before >= 0 and question.words[before].text.lower() in COPULAS:
        before -= 1
    return before in name_links(question, match.column.name)


def beside_name(question: Question, match: Match) -> bool:
    """As in "the sales department", where Sales is a department even if it is also a table."""
    span, column = match.span, match.column
    if _follows_column_name(question, match) and span.first not in name_links(question, column.name):
        return True
    links = [name_links(question, name) for name in (column.name, column.table)]
    return any(found.get(span.last + 1) == "exact" and span.last not in found for found in links) and not (
        _own_words(column).issuperset(map(stem, span.words))
    )


def _own_words(column: Column) -> set[str]:
    return {stem(word) for name in (column.table, column.name) for word in content_words(name)}


_VOCABULARIES: WeakKeyDictionary[ValueIndex, tuple[set[str], set[str]]] = WeakKeyDictionary()


def _vocabulary(index: ValueIndex) -> tuple[set[str], set[str]]:
    """The stems of the database's table and column names: as whole names, and as single words."""
    if index not in _VOCABULARIES:
        names = {name for column in index.columns for name in (column.table, column.name)}
        stems = [[stem(word) for word in content_words(name)] for name in names]
        tables = [content_words(column.table) for column in index.columns]
        heads = {stem(words[-1]) for words in tables if words}  # `auth_user` is the table of users
        whole = {"".join(name) for name in stems}
        _VOCABULARIES[index] = whole | heads, {word for name in stems for word in name}
    return _VOCABULARIES[index]
