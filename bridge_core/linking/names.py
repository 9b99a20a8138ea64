"""Name links: the question words that match a table's or a column's name."""

from collections import defaultdict
from functools import lru_cache
from typing import Literal

from bridge_core.database.spelling import is_slip, singular
from bridge_core.linking.words import Question, split_name

Link = Literal["exact", "partial"]
Span = tuple[int, int]  # first and last word, both included

STOP_WORDS = frozenset(
    """
    a about above after again all also am an and any are as at be been before being below between both but by
    can could d did do does doing during each either ever every few find for from give had has have
    having he her here hers him his how i if in into is it its just least less list ll many me more most much
    my neither no nor not of off on once only or other our out over own per please re s same she should show
    so some such t tell than that the their them then there these they this those through to too under until
    up us ve very was we were what when where whether which while who whom whose why will with within without
    would you your
    """.split()  # noqa: SIM905
)
# What a name may call the words of a question.
ABBREVIATIONS = {
    "account": "acct acc", "address": "addr", "amount": "amt", "average": "avg", "balance": "bal",
    "birth": "dob", "birthday": "dob", "born": "birth dob", "category": "cat", "code": "cd",
    "count": "cnt", "course": "crs", "customer": "cust", "date": "dt", "date of birth": "dob",
    "department": "dept dep", "description": "desc descr", "destination": "dest dst", "document": "doc",
    "employee": "emp", "first name": "fname forename", "gender": "sex", "group": "grp", "height": "ht",
    "identifier": "id", "image": "img", "information": "info", "last name": "lname surname",
    "latitude": "lat", "length": "len", "level": "lvl", "location": "loc", "longitude": "lon lng",
    "manager": "mgr", "maximum": "max", "message": "msg", "minimum": "min", "number": "num nbr nr",
    "order": "ord", "organization": "org", "payment": "pmt", "percent": "pct %", "percentage": "pct %",
    "point": "pts", "population": "pop", "position": "pos", "product": "prod", "quantity": "qty",
    "reference": "ref", "sex": "gender", "source": "src", "student": "stu", "surname": "lname",
    "telephone": "tel phone", "transaction": "txn", "value": "val", "weight": "wt wgt", "year": "yr",
}  # fmt: skip
# Everyday words for one thing. They make only partial links, since a schema may well tell them apart.
SYNONYMS = (
    "customer client buyer", "employee staff worker", "salary wage pay", "product goods", "price cost",
    "country nation nationality", "city town", "film movie", "song track", "teacher instructor professor",
    "student pupil", "author writer", "company firm", "supplier vendor", "doctor physician", "shop store",
    "car vehicle", "picture photo image",
)  # fmt: skip


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    """A light stem in lower case: rate, rates, rated and rating share one."""
    word = singular(word.lower())
    if word.endswith("ied") and len(word) > 4:
        return word[:-3] + "y"
    for ending in ("ing", "ed", "e"):
        root = word.removesuffix(ending)
        if root != word and len(root) >= 3 and any(vowel in root for vowel in "aeiouy"):
            doubled = ending != "e" and len(root) > 3 and root[-1] == root[-2] and root[-1] not in "lsf"
            return root[:-1] if doubled else root
    return word


# The stems of words that shape a query, and so tell nothing about its tables or values.
QUERY_WORDS = frozenset(
    map(
        stem,
        """
        alphabetical alphabetically amount ascending average avg biggest bottom common compute corresponding
        count descending different display distinct earliest end equal fewer fewest first frequent get greater
        greatest group higher highest id information largest last latest letter longest lower lowest max
        maximum mean min minimum name number one order result return shortest smallest sort start sum three
        time top total two unique use value word year
        """.split(),  # noqa: SIM905
    )
)
RELATED = {
    stem(word): [stem(other) for other in group.split() if other != word]
    for group in SYNONYMS
    for word in group.split()
}
SHORT_FORMS = {
    "".join(map(stem, phrase.split())): [stem(form) for form in forms.split()]
    for phrase, forms in ABBREVIATIONS.items()
}


def name_links(question: Question, name: str) -> dict[int, Link]:
    """Word indices: exact where the whole name occurs, partial where one of its words does."""
    return _linker(question.text).links(name)


class Linker:
    """One question, arranged so that matching a name takes a few look-ups."""

    def __init__(self, text: str) -> None:
        self.words = [word.text.lower() for word in Question(text).words]
        self.idle = [word in STOP_WORDS or not (word.isalnum() or word in "%#$") for word in self.words]
        self.forms: dict[str, list[Span]] = defaultdict(list)  # the stems a name could use for each span
        self.by_initial: dict[str, list[int]] = defaultdict(list)
        self.parts: dict[str, tuple[list[Span], list[int]]] = {}  # names share words, so each is matched once
        for first, word in enumerate(self.words):
            if not self.idle[first] and len(word) >= 4:
                self.by_initial[word[0]].append(first)
            for last in range(first, min(first + 3, len(self.words))):
                if not self.idle[last] or (last > first and not self.idle[first]):
                    run = self.words[first : last + 1]
                    for form in (stem("".join(run)), *SHORT_FORMS.get("".join(map(stem, run)), ())):
                        self.forms[form].append((first, last))

    def links(self, name: str) -> dict[int, Link]:
        parts = content_words(name)
        if not parts:
            return {}
        links: dict[int, Link] = {}
        found = [self.parts.get(part) or self._match(part) for part in parts]
        for spans, hints in found:
            for index in hints:
                links[index] = "partial"
            for first, last in spans:
                links.update(dict.fromkeys(range(first, last + 1), "partial"))
        # The whole name occurs if its words follow one another, or are run together in the question.
        runs = found[0][0]
        for spans, _ in found[1:]:
            runs = [(a, d) for a, b in runs for c, d in spans if b < c and all(self.idle[b + 1 : c])]
        for first, last in runs or self.forms.get(stem("".join(parts)), []):
            links.update(dict.fromkeys(range(first, last + 1), "exact"))
        return links

    def _match(self, part: str) -> tuple[list[Span], list[int]]:
        """The spans that are this word of a name, and the words that only resemble it."""
        root = stem(part)
        spans = list(self.forms.get(root, ()))
        hints = [last for other in RELATED.get(root, ()) for _, last in self.forms.get(other, ())]
        if not spans and len(part) >= 4:
            for index in self.by_initial.get(part[0], ()):
                word = self.words[index]
                if min(len(word), len(part)) >= 5 and (is_slip(word, part) or is_slip(stem(word), root)):
                    spans.append((index, index))
                elif word.startswith(part) or (len(root) >= 5 and word.startswith(root)):
                    hints.append(index)
            for head, tail in _halves(part):
                for half, other in ((head, tail), (tail, head)):
                    if half in self.forms and (
                        len(half) >= 4 or half in ("nam", "dat") or other in self.forms
                    ):
                        hints += [last for _, last in self.forms[half]]
        self.parts[part] = spans, hints
        return spans, hints


_linker = lru_cache(maxsize=256)(Linker)


@lru_cache(maxsize=65536)
def content_words(name: str) -> tuple[str, ...]:
    """The words of a name that carry its meaning."""
    return tuple(part for part in split_name(name) if part not in STOP_WORDS)


@lru_cache(maxsize=65536)
def _halves(part: str) -> tuple[tuple[str, str], ...]:
    """The stems of every way to read a name such as `orderitem` as two words."""
    cuts = [*range(3, len(part) - 2), *([len(part) - 2] if part.endswith("id") else [])]
    return tuple((stem(part[:cut]), stem(part[cut:])) for cut in cuts)
