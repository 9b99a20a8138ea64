"""Telling a value that the asker meant from an ordinary word that some cell happens to spell."""

from calendar import day_name, month_name
from dataclasses import dataclass
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from bridge_core.database.schema import Column
from bridge_core.database.spelling import singular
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
    if span.quoted or match.kind == "flag":
        return None
    if match.kind in ("part", "typo") and span.text.lower() in CALENDAR:
        return "more likely a date"
    two_letters = len(singular(span.text.lower())) <= 2
    if match.kind == "alias" and two_letters and not span.capitals and span.text != "uk":  # ids, Idaho
        return "an abbreviation not typed in capitals"
    stems = [stem(word) for word in span.words if word not in STOP_WORDS]
    if not stems:
        return None if _stop_word_is_meant(question, match) else "only stop words"
    if match.kind == "spelling":
        return _spelt_by_chance(question, index, match, stems)
    if QUERY_WORDS.issuperset(stems):
        return "a common word of questions"
    if match.kind != "alias" and _vocabulary(index).words.issuperset(stems):
        return "it names a table or column"
    if match.kind == "typo" and _is_ordinary_word(question, index, match):
        return "more likely an ordinary word than a typo"
    return None


def mentions(question: Question, column: Column) -> int:
    """How plainly the question names a column and its table, from 0 to 4."""
    links = [name_links(question, name).values() for name in (column.table, column.name)]
    return sum(bool(found) + ("exact" in found) for found in links)


def _stop_word_is_meant(question: Question, match: Match) -> bool:
    """As in "state OR", "songs by The Who" or "whose decision is no"."""
    span = match.span
    following = question.words[span.last + 1 : span.last + 2]
    closes_clause = not following or following[0].text in (".", "?", ",", "and", "or")
    marked = (span.proper and len(span.text) > 1) or (closes_clause and _follows_column_name(question, match))
    return span.capitals or (marked and match.score == 1)


def _spelt_by_chance(question: Question, index: ValueIndex, match: Match, stems: list[str]) -> str | None:
    """A cell that the question spells out is meant, unless the words have other work to do."""
    own_name = _own_words(match.column).issuperset(stems)
    if (match.span.capitals or match.span.proper) and not (own_name and len(stems) == 1):
        return None
    if QUERY_WORDS.issuperset(stems) and not (match.score == 1 and _follows_column_name(question, match)):
        return "a common word of questions"
    if (own_name or "".join(stems) in _vocabulary(index).names) and not beside_name(question, match):
        return "it names a table or column"
    return None


def _is_ordinary_word(question: Question, index: ValueIndex, match: Match) -> bool:
    """Short words are a slip away from many names (price, Prince), so they need more in their favour."""
    if len(match.span.words) > 1 or match.span.proper or _follows_column_name(question, match):
        return False
    typed, cell = match.span.words[0], match.cells[0].strip().lower()
    telling = len(typed) >= 6 or sorted(typed) == sorted(cell) or beside_name(question, match)
    return not telling or stem(typed) == stem(cell) or bool(index.containing([typed]))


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


class Vocabulary(NamedTuple):
    """The stems of a database's table and column names."""

    names: set[str]  # whole, with their words run together
    words: set[str]


_VOCABULARIES: WeakKeyDictionary[ValueIndex, Vocabulary] = WeakKeyDictionary()


def _vocabulary(index: ValueIndex) -> Vocabulary:
    if index not in _VOCABULARIES:
        tables = {tuple(map(stem, content_words(column.table))) for column in index.columns}
        names = tables | {tuple(map(stem, content_words(column.name))) for column in index.columns}
        heads = {name[-1] for name in tables if name}  # `auth_user` is the table of users
        words = {word for name in names for word in name}
        _VOCABULARIES[index] = Vocabulary(heads | {"".join(name) for name in names}, words)
    return _VOCABULARIES[index]
