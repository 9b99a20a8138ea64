"""The inverse of grounding: where in the question, or among the shown values, a gold literal comes from."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from rapidfuzz import fuzz, process

from bridge_core.database.values import ValueIndex
from bridge_core.linking.anchors import Anchor
from bridge_core.linking.dates import Period, read_period
from bridge_core.linking.quantities import read_number
from bridge_core.linking.view import values_of
from bridge_core.linking.words import Question
from bridge_core.sql.grammar import MAX_SPAN
from bridge_core.sql.grounding import Cells, ground, measured_column, typed_text
from bridge_core.sql.tree import Node, Ref, Span
from bridge_core.sql.vocabulary import CONSTANTS, Token

Constant = str | int | float
LONGEST_NUMBER_OR_DATE = 10  # words


class Inexpressible(Exception):
    """The output language cannot say this query, or not for this question."""


class Literals:
    def __init__(self, question: Question, anchors: Sequence[Anchor], index: ValueIndex) -> None:
        self.question, self.anchors, self.index = question, anchors, index
        self._used: set[Span] = set()

    def _spans(self, longest: int) -> Iterator[Span]:
        """Shortest first, and those that no earlier literal took before those that one did."""
        count = len(self.question.words)
        for length in range(min(longest, count)):
            spans = [Span(first, first + length) for first in range(count - length)]
            yield from sorted(spans, key=self._used.__contains__)

    def _take(self, span: Span) -> list[Token]:
        self._used.add(span)
        return [span.first, span.last]

    def number(self, value: Constant, implied: Sequence[str] = CONSTANTS) -> Token:
        """One token: a number word of the question, or else a constant."""
        for span in self._spans(1):
            if read_number(self.question.span(*span)) == value:
                return self._take(span)[0]
        return _constant(value, implied)

    def text(self, value: str) -> list[Token]:
        """The span that reads exactly `value`, apart from case."""
        wanted = _folded(value)
        for span in self._spans(min(MAX_SPAN, len(Question(value).words))):
            if _folded(typed_text(self.question, span)) == wanted:
                return self._take(span)
        raise Inexpressible(f"the question does not hold {value!r}")

    def compared(self, value: Constant, left: Node | None, operator: str) -> list[Token]:
        """The tokens for the right side of `left operator value`."""
        column, wanted = measured_column(left), _folded(str(value))
        if isinstance(left, Ref):
            for shown in values_of(left.column, self.anchors):
                if wanted in map(_folded, shown.spellings):
                    return [shown]
        number = read_number(value) if isinstance(value, str) else value
        if number is not None and not (column and column.kind == "text" and operator in ("=", "!=")):
            for span in self._spans(4):
                meant = ground(span, left, operator, self.question, self.index)
                if meant == number or isinstance(meant, Period) and meant.value == wanted:
                    return self._take(span)
        try:
            return self.text(str(value))
        except Inexpressible:
            texts = {span: _folded(self.question.span(*span)) for span in self._spans(6)}
            for _, _, span in process.extract(wanted, texts, scorer=fuzz.ratio, limit=3, score_cutoff=45):
                meant = ground(span, left, operator, self.question, self.index)
                if isinstance(meant, Cells) and wanted in map(_folded, meant.spellings):
                    return self._take(span)
            return [_constant(number, CONSTANTS)]

    def period(self, value: str, operator: str) -> tuple[str, list[Token]] | None:
        """The operator and span that say `date operator value`: `>= '2011-04-01'` is "after March 2011"."""
        spans = [
            (span, read_period(self.question.span(*span))) for span in self._spans(LONGEST_NUMBER_OR_DATE)
        ]
        periods = [(span, period) for span, period in reversed(spans) if period]
        for span, period in sorted(periods, key=lambda found: found[0] in self._used):
            if value.removesuffix(" 00:00:00") == period.value.removesuffix(" 00:00:00"):
                return operator, self._take(span)
        try:
            day = datetime.fromisoformat(value).date()
        except ValueError:
            return None
        # Which side of the day a period must end on for this operator, and the operator seen from beyond it.
        step, turned = {">=": (-1, ">"), "<": (-1, "<="), "<=": (1, "<"), ">": (1, ">=")}.get(
            operator, (0, "")
        )
        for span, period in periods:
            inside, beside = (d.strftime(period.format) == period.value for d in (day, day + timedelta(step)))
            if inside != beside and period.format.startswith("%Y"):
                return operator if inside else turned, self._take(span)
        return None


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())


def _constant(value: Constant | None, implied: Sequence[str]) -> str:
    for constant in implied:
        if value == int(constant):
            return constant
    raise Inexpressible("a value of the query is not in the question")
