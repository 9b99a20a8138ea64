"""Anchors: the cell values that a question mentions, each tied to its span and its column.

Spans of the question are looked up in the value index. Rules then set aside the matches that are
probably chance, and the reasons they give are the near misses.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rapidfuzz import fuzz

from bridge_core.database.schema import Column
from bridge_core.database.spelling import plain_words, typo_score
from bridge_core.database.values import Matches, ValueIndex
from bridge_core.linking.names import STOP_WORDS, name_links
from bridge_core.linking.spans import Span, value_spans
from bridge_core.linking.words import Question

THRESHOLD = 0.85
PER_COLUMN = 2
EXACT_PER_COLUMN = 4  # "in Spain, France, Italy or Greece"
PER_SPAN = 6
TOTAL = 16
PLURAL_SCORE = 0.97
ALIAS_SCORE = 0.9
LONGEST_TYPO = 6  # words
NAME_COLUMN = re.compile(
    r"(first|last|given|family|middle|fore|sur|[fl])[ _]?name|^(first|last|personal|family)$", re.I
)

Kind = Literal["spelling", "alias", "typo", "part"]


@dataclass(frozen=True)
class Anchor:
    first: int  # word indices into the question, both included
    last: int
    text: str  # the span as it was typed
    column: Column
    value: str
    spellings: tuple[str, ...]  # every cell of the column that is this value
    score: float
    start: int  # character offsets into the question
    end: int

    @property
    def table(self) -> str:
        return self.column.table


@dataclass(frozen=True)
class NearMiss:
    text: str
    column: Column
    value: str
    score: float
    reason: str


@dataclass(frozen=True)
class Match:
    span: Span
    column: Column
    cells: list[str]
    score: float
    kind: Kind


def find_anchors(question: Question, index: ValueIndex) -> list[Anchor]:
    """The anchors, in the order of the question."""
    verdicts = _judge(question, index, value_spans(question))
    anchors = [_anchor(question, match) for match, objection in verdicts if objection is None]
    return sorted(anchors, key=lambda anchor: anchor.first)


def near_misses(question: Question, index: ValueIndex) -> list[NearMiss]:
    """The best matches that did not become anchors, each with the reason."""
    spans = value_spans(question)
    verdicts = list(_judge(question, index, spans))
    misses = [
        NearMiss(match.span.text, match.column, match.cells[0], match.score, objection)
        for match, objection in verdicts
        if objection
    ]
    seen = {(match.column, cell) for match, _ in verdicts for cell in match.cells}
    for span in filter(_could_be_mistyped, spans):
        for matches, reason in (
            (index.similar(span.words), "too different to be a typo"),
            (index.containing(span.words), "only a part of the value"),
        ):
            for column, cells in matches.items():
                score, cell = max((_ratio(span, cell), cell) for cell in cells)
                if score >= 0.6 and (column, cell) not in seen:
                    seen.add((column, cell))
                    misses.append(NearMiss(span.text, column, cell, score, reason))
    return sorted(misses, key=lambda miss: -miss.score)[:TOTAL]


def _judge(question: Question, index: ValueIndex, spans: list[Span]) -> Iterator[tuple[Match, str | None]]:
    """Every match, strongest first, with the objection to it if there is one."""
    matches = _matches(question, index, spans)
    matches.sort(key=lambda m: (-len(m.span.words), -m.score, -_mentions(question, m.column)))
    kept: list[Match] = []
    for match in matches:
        objection = _by_chance(question, index, match) or _outdone(match, kept)
        if objection is None:
            kept.append(match)
        yield match, objection


def _matches(question: Question, index: ValueIndex, spans: list[Span]) -> list[Match]:
    matches: list[Match] = []

    def add(span: Span, found: Matches, kind: Kind) -> None:
        matches.extend(
            Match(span, column, cells, _score(span, cells[0], kind), kind) for column, cells in found.items()
        )

    for span in spans:
        equal = index.equal(span.words)
        add(span, equal, "spelling")
        add(span, {c: cells for c, cells in index.aliased(span.words).items() if c not in equal}, "alias")
    explained = {(match.span.first, match.span.last) for match in matches}
    for span in filter(_could_be_mistyped, spans):
        if not any(first <= span.first and span.last <= last for first, last in explained):
            typos = index.mistyped(span.words)
            add(span, typos, "typo")
            if (
                not typos
                and span.proper
                and not any(span.first <= a and b <= span.last for a, b in explained)
            ):
                add(span, index.holding(span.words), "part")
    return matches


def _could_be_mistyped(span: Span) -> bool:
    plain_end = span.words[-1] not in STOP_WORDS and (
        span.words[0] == "the" or span.words[0] not in STOP_WORDS
    )
    return len(span.text) >= 4 and (span.quoted or (plain_end and len(span.words) <= LONGEST_TYPO))


def _score(span: Span, cell: str, kind: Kind) -> float:
    if kind == "spelling":
        return 1.0 if "".join(plain_words(cell)) == "".join(span.words) else PLURAL_SCORE
    if kind == "typo":
        return min(typo_score(span.words, plain_words(cell)), 0.95)
    return ALIAS_SCORE if kind == "alias" else THRESHOLD


def _ratio(span: Span, cell: str) -> float:
    return fuzz.ratio(" ".join(span.words), " ".join(plain_words(cell))) / 100


def _mentions(question: Question, column: Column) -> int:
    """How plainly the question names a column and its table."""
    links = [name_links(question, name).values() for name in (column.table, column.name)]
    return sum(bool(found) + ("exact" in found) for found in links)


def _by_chance(question: Question, index: ValueIndex, match: Match) -> str | None:
    """Why a match is probably not meant, judged alone."""
    span = match.span
    if match.score < THRESHOLD:
        return f"the match ratio is below {THRESHOLD}"
    if span.quoted or span.capitals:
        return None
    if all(word in STOP_WORDS for word in span.words) and not (span.proper and len(span.text) > 1):
        return "only stop words"
    return None


def _outdone(match: Match, kept: list[Match]) -> str | None:
    """Why a match must give way to the stronger ones already kept."""
    span = match.span
    for other in kept:
        if other.column is match.column and other.cells == match.cells:
            return "the value is anchored already"
        inside = other.span is not span and other.span.first <= span.first and span.last <= other.span.last
        # "Ada King" may be one cell in one table, and a first and a last name in another.
        if inside and (other.column is match.column or not NAME_COLUMN.search(match.column.name)):
            return f"inside the longer match “{other.span.text}”"
    in_column = [other for other in kept if other.column is match.column]
    exact = all(other.kind in ("spelling", "alias") for other in (match, *in_column))
    if len(in_column) >= (EXACT_PER_COLUMN if exact else PER_COLUMN):
        return "the column has better matches"
    if len(kept) >= TOTAL or sum(other.span is span for other in kept) >= PER_SPAN:
        return "likelier columns match too"
    return None


def _anchor(question: Question, match: Match) -> Anchor:
    span = match.span
    value = max(match.cells, key=lambda cell: fuzz.ratio(cell, span.text))
    start, end = question.words[span.first].start, question.words[span.last].end
    return Anchor(
        span.first, span.last, span.text, match.column, value, tuple(match.cells), match.score, start, end
    )
