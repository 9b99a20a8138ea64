"""What the user should know before trusting comparisons on a column."""

import re
from collections.abc import Collection, Iterator

from bridge_core.database.dates import MONTH, text_format
from bridge_core.database.kinds import COUNT_WORDS, LABEL_WORDS, Cell, is_named_as_date
from bridge_core.database.numerals import MISSING_MARKS, NUMBER, is_missing
from bridge_core.database.schema import Column
from bridge_core.linking.words import split_name

DATE_LIKE = re.compile(
    rf"\d[-/.]\d+[-/.]\d|\d{{4}}[-/]\w|\d[-/]\d{{4}}|\b{MONTH}[a-z]*\W*\d|\d\W*{MONTH}|\d ?[ap]m\b", re.I
)


def doubts(column: Column, cells: Collection[Cell]) -> Iterator[str]:
    """The notes for a column that was described from these distinct cells."""
    if column.ambiguous_date:
        first = "day" if str(column.date_format).lstrip("%-").startswith("d") else "month"
        yield f"In {column}, day and month cannot be told apart. The dates are read with the {first} first."
    if "%y" in (column.date_format or ""):
        yield f"{column} has two-digit years. They are read from the end of each date, as 1969 to 2068."
    if column.legacy_text:
        yield f"{column} holds text that is not valid UTF-8. It is read as Windows-1252."
    if words := [blank[:30] for blank in column.blanks if blank.strip().lower() not in MISSING_MARKS]:
        yield f"In {column}, these count as missing values: {', '.join(map(repr, words))}."
    is_label = LABEL_WORDS.intersection(split_name(column.name))
    if column.kind in ("text", "number") and not (column.numbers_as_text or is_label):
        yield from _unread(column, cells)


def _unread(column: Column, cells: Collection[Cell]) -> Iterator[str]:
    """Numbers or dates that had to be left as they are stored."""
    texts = [cell for cell in cells if isinstance(cell, str) and cell not in column.blanks]
    words = [text for text in texts if not (NUMBER.fullmatch(text) or is_missing(text))]
    # Leading zeros mark codes, which are meant as text, but no price is a code.
    is_quantity = not (COUNT_WORDS - {"id", "number", "num", "year"}).isdisjoint(split_name(column.name)[-1:])
    if not words or not is_quantity and any(re.match(r"0\d+(\.\d+)?$", word) for word in words):
        return
    are_few = len(words) <= 0.2 * (len(cells) - len(column.blanks) - 1)
    if column.kind == "number" or are_few or is_quantity and any(text[:1].isdigit() for text in texts):
        yield f"In {column}, text such as {min(words)[:30]!r} is no plain number. Comparisons may be wrong."
    elif text_format([min(words)]) or is_named_as_date(column) and any(map(DATE_LIKE.search, words)):
        yield f"The cells of {column} are not all dates written in one known way, so they compare as text."
