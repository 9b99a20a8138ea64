"""Anchors: the cell values that a question mentions, each tied to its span and its column.

Spans of the question are looked up in the value index. Rules then set aside the matches that are
probably chance, and the reasons they give are the near misses.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz import fuzz

from bridge_core.database.schema import Column
from bridge_core.database.spelling import NEGATIONS, plain_words, typo_score
from bridge_core.database.values import Matches, ValueIndex
from bridge_core.linking.chance import Kind, Match, beside_name, by_chance, mentions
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
    """Every match, with the objection to it if there is one."""
    plausible = []
    for match in (*_matches(index, spans), *_flags(question, index, spans)):
        weak = f"the match ratio is below {THRESHOLD}" if match.score < THRESHOLD else None
        if objection := weak or by_chance(question, index, match):
            yield match, objection
        else:
            plausible.append(match)
    plausible.sort(key=lambda m: (-len(m.span.words), -m.score, -mentions(question, m.column)))
    kept: list[Match] = []
    for match in plausible:
        objection = _outdone(question, match, kept, plausible)
        if objection:
            yield match, objection
        else:
            kept.append(match)
    # Every span gets its best column before any gets a second, so that no value crowds out another.
    places = [sum(earlier.span is match.span for earlier in kept[:i]) for i, match in enumerate(kept)]
    for count, (place, match) in enumerate(sorted(zip(places, kept, strict=True), key=lambda pair: pair[0])):
        yield match, None if count < TOTAL and place < PER_SPAN else "likelier columns match too"


def _matches(index: ValueIndex, spans: list[Span]) -> list[Match]:
    matches: list[Match] = []

    def add(span: Span, found: Matches, kind: Kind) -> None:
        matches.extend(
            Match(span, column, cells, _score(span, cells[0], kind), kind) for column, cells in found.items()
        )

    for span in spans:
        equal = index.equal(span.words)
        add(span, equal, "spelling")
        add(span, {c: cells for c, cells in index.aliased(span.words).items() if c not in equal}, "alias")
    known = [match.span for match in matches]
    for span in filter(_could_be_mistyped, spans):
        if not any(other.holds(span) for other in known):
            typos = index.mistyped(span.words)
            add(span, typos, "typo")
            if not typos and span.proper and not any(span.holds(other) for other in known):
                add(span, index.holding(span.words), "part")
    return matches


def _flags(question: Question, index: ValueIndex, spans: list[Span]) -> Iterator[Match]:
    """A yes-or-no column is asked for by its name: "approved drugs" means approved = 'Y'."""
    for column, answers in index.flags.items():
        named = [word for word, link in name_links(question, column.name).items() if link == "exact"]
        for span in spans if named else ():
            if (span.first, span.last) == (min(named), max(named)):
                lead = question.span(max(0, span.first - 2), span.first).lower()
                negated = "n't" in lead or not NEGATIONS.isdisjoint(plain_words(lead))
                if cells := answers.get(not negated):
                    yield Match(span, column, cells, THRESHOLD, "flag")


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


def _outdone(question: Question, match: Match, kept: list[Match], matches: list[Match]) -> str | None:
    """Why a match must give way to the stronger ones already kept, or None."""
    span = match.span
    if match.kind == "flag" and any(m.column is match.column and m.kind != "flag" for m in matches):
        return "the question gives this column's value"
    for other in kept:
        if other.column is match.column and other.cells == match.cells:
            return "the value is anchored already"
        if other.span.first == span.first and len(other.span.words) == len(span.words):
            if (
                match.kind == "alias"
                and other.kind == "spelling"
                and not _alias_is_apt(question, match, other)
            ):
                return "the words match another column as they are"
        elif (
            other.kind != "flag"
            and other.span.holds(span)
            and not _stands_alone(question, match, other, matches)
        ):
            return f"inside the longer match “{other.span.text}”"
    in_column = [other for other in kept if other.column is match.column]
    exact = all(other.kind in ("spelling", "alias") for other in (match, *in_column))
    if len(in_column) >= (EXACT_PER_COLUMN if exact else PER_COLUMN):
        return "the column has better matches"
    return None


def _alias_is_apt(question: Question, alias: Match, literal: Match) -> bool:
    """Whether French also means France, in a database that holds 'French' too."""
    own, rival = mentions(question, alias.column), mentions(question, literal.column)
    twins = alias.column.name.lower() == literal.column.name.lower()
    return beside_name(question, alias) or own > 2 * rival or (twins and own >= rival)


def _stands_alone(question: Question, inner: Match, outer: Match, matches: list[Match]) -> bool:
    """Whether the longer match has a second reading, in which the shorter one is a value of its own."""
    if inner.column is outer.column or inner.kind != "spelling":
        return False
    rest = set(range(outer.span.first, outer.span.last + 1)) - set(
        range(inner.span.first, inner.span.last + 1)
    )
    if rest <= name_links(question, inner.column.name).keys():  # "Kent county"
        return True
    # "Ada King" may be one cell in one table, and a first and a last name in another.
    return bool(NAME_COLUMN.search(inner.column.name)) and any(
        other.span.first in rest
        and other.column.table == inner.column.table
        and NAME_COLUMN.search(other.column.name)
        for other in matches
    )


def _anchor(question: Question, match: Match) -> Anchor:
    span = match.span
    value = max(match.cells, key=lambda cell: fuzz.ratio(cell, span.text))
    start, end = question.words[span.first].start, question.words[span.last].end
    return Anchor(
        span.first, span.last, span.text, match.column, value, tuple(match.cells), match.score, start, end
    )
