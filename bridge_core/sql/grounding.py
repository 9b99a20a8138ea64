"""From copied words to the value that the query needs: "cats" to the cell `cat`, "1,000" to 1000."""

from dataclasses import replace
from typing import NamedTuple

from bridge_core.database.schema import Column
from bridge_core.database.spelling import plain_words
from bridge_core.database.values import ValueIndex
from bridge_core.linking.dates import Period, read_clock, read_period
from bridge_core.linking.quantities import read_quantity
from bridge_core.linking.words import Question
from bridge_core.sql.tree import Call, Node, Ref, Span
from bridge_core.sql.vocabulary import DATE_PARTS

QUOTES = "'\"‘’“”` "


class Cells(NamedTuple):
    """The stored spellings of a text value or, if no cell matches, the text as it was typed."""

    spellings: tuple[str, ...]
    found: bool


Grounded = int | float | Period | Cells


def measured_column(node: Node | None) -> Column | None:
    """The column in whose units and spellings a value compared with `node` is meant."""
    if isinstance(node, Call) and node.keyword in ("SUM", "AVG", "MIN", "MAX", "ABS", "ROUND", "COALESCE"):
        return measured_column(node.args[0])
    return node.column if isinstance(node, Ref) else None


def typed_text(question: Question, span: Span) -> str:
    text = question.span(*span)
    return text.strip(QUOTES) or text


def ground(
    span: Span, compared: Node | None, operator: str, question: Question, index: ValueIndex
) -> Grounded:
    """What a span means on the right of `compared operator ...`."""
    text, column = typed_text(question, span), measured_column(compared)
    is_date_part = isinstance(compared, Call) and compared.keyword in DATE_PARTS
    if (is_date_part or column and column.kind == "date") and (period := read_period(text)):
        if period.ambiguous and column and str(column.date_format).lstrip("%-").startswith("d"):
            year, month, day = period.value[:10].split("-")  # typed as the column stores it: day first
            return replace(period, value=f"{year}-{day}-{month}{period.value[10:]}")
        return period
    if column and column.clock_width and (clock := _clock(question, span)):
        cell = clock[: column.clock_width]
        if operator not in ("=", "!="):
            return Cells((cell,), found=True)
        cells = index.resolve(column, cell) or index.resolve(column, cell.removeprefix("0"))
        return Cells(cells or (cell,), found=bool(cells))
    if column and column.kind == "text" and operator in ("=", "!="):
        cells = index.resolve(column, text)
        return Cells(cells or (text,), found=bool(cells))
    number = read_quantity(question, span.first, span.last, column)
    return Cells((text,), found=False) if number is None else number


def _clock(question: Question, span: Span) -> str | None:
    """An "am" or "pm" counts whether it ends the span or follows it."""
    longer = Span(span.first, min(span.last + 1, len(question.words) - 1))
    return read_clock(typed_text(question, longer)) or read_clock(typed_text(question, span))


def stand_in(span: Span, missing: Node, question: Question) -> Grounded:
    """What a span means in place of a missing value. It need not be a cell, so text stays as it was typed."""
    column = measured_column(missing)
    is_text = column is not None and column.kind in ("text", "date")
    number = None if is_text else read_quantity(question, span.first, span.last, column)
    return Cells((typed_text(question, span),), found=True) if number is None else number


def stored_parts(text: str, column: Column | None, index: ValueIndex) -> list[str]:
    """The text, and its other spellings inside the column's cells: LIKE tells José from jose."""
    wanted, length = plain_words(text), len(Question(text).words)
    parts = {text.encode().lower(): text}  # as in LIKE, only the case of ASCII letters makes no difference
    for cell in map(Question, index.containing(wanted).get(column, ()) if column else ()):
        for first in range(len(cell.words) - length + 1):
            part = cell.span(first, first + length - 1)
            if plain_words(part) == wanted:
                parts.setdefault(part.encode().lower(), part)
    return list(parts.values())
