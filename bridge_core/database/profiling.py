"""Reading enough of a table's cells to describe its columns.

A small table is read whole. Of a large one, Python sees the first rows, and SQLite searches the rest for
the cells that could change the verdict: NULL, blanks, and whatever else is unlike the first rows.
"""

import re
from collections.abc import Callable

from sqlglot import exp

from bridge_core.database.dates import COMPACT, EPOCHS, ISO_TEXT, NEARLY_ISO, NEVER
from bridge_core.database.guards import MAX_ROWS, QUERY_ERRORS, Run
from bridge_core.database.kinds import LONG_TEXT, Cell, case_variants, describe
from bridge_core.database.notes import doubts
from bridge_core.database.reading import quoted, readable
from bridge_core.database.schema import Column, Table

SAMPLE_ROWS = 2000
REPEATING = 0.65  # distinct values for each filled cell
MAX_MISFITS = 20_000
MAX_SHAPES = 12
ISO_GLOB = "[0-9][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]"
VIEW_SECONDS = 2.0
TABLE_SECONDS = 120.0

Samples = dict[Column, set[Cell]]
Select = Callable[
    [str, str], list[tuple]
]  # the rows of one table, given what to select and what follows FROM


def seconds_for(table: Table) -> float:
    """How long one reading of a table may take. A view can hide any query, even an endless one."""
    return VIEW_SECONDS if table.is_view else TABLE_SECONDS


def profile(run: Run, table: Table, notes: list[str]) -> Samples:
    """Describe the columns of `table`, add any doubts to `notes`, and return some distinct cells of each."""

    def select(what: str, clauses: str) -> list[tuple]:
        return run(f"SELECT {what} FROM {quoted(table.name)} {clauses}", MAX_ROWS, seconds_for(table)).rows

    rows = select(", ".join(map(_shortened, table.columns)), f"LIMIT {SAMPLE_ROWS}")
    if len(rows) < SAMPLE_ROWS:
        table.row_count = len(rows)
    elif not table.is_view:  # a view may be slow or endless, so its first rows must do
        [(table.row_count,)] = select("COUNT(*)", "")

    samples: Samples = {}
    for position, stored in enumerate(zip(*rows, strict=True)):
        declared, cells = table.columns[position], set(stored)
        column = describe(declared, cells)
        filled = [cell for cell in stored if cell is not None and cell not in column.blanks]
        no_repeats = len(set(filled)) == len(filled) > 0
        if table.row_count == len(rows):
            column.unique |= no_repeats
        elif table.row_count:
            try:
                column = _describe_large(select, declared, cells)
                if no_repeats and not column.unique and _is_likely_key(column, position):
                    column.unique = _has_no_repeats(select, column)
            except QUERY_ERRORS as error:
                notes.append(f"{column} is judged by its first {SAMPLE_ROWS:,} rows. {error}")
        distinct = set(filled)
        variants = case_variants(column, [cell for cell in distinct if isinstance(cell, str)])
        column.repeats = 0 < len(distinct) - variants <= REPEATING * len(filled)
        column.case_variants = column.repeats and variants > 0
        table.columns[position] = column
        samples[column] = cells
        notes += doubts(column, cells)
    return samples


def _shortened(column: Column) -> str:
    """SQL for a cell without its bulk: every BLOB is empty, and long text is cut."""
    name = quoted(column.name)
    cut = f"substr({name}, 1, {LONG_TEXT})"
    return f"CASE typeof({name}) WHEN 'blob' THEN x'' WHEN 'text' THEN {cut} ELSE {name} END"


def _describe_large(select: Select, declared: Column, cells: set[Cell]) -> Column:
    """Add misfits to `cells` until the verdict holds: each new verdict has misfits of its own."""
    column = describe(declared, cells)
    searched = set()
    while (misfit := _misfit(column, cells)) not in searched:
        searched.add(misfit)
        found = select(f"DISTINCT {_shortened(column)}", f"WHERE {misfit} LIMIT {MAX_MISFITS}")
        cells.update(cell for (cell,) in found)
        column = describe(declared, cells)
    if column.low is not None:
        value = readable(column, exp.column(column.name, quoted=True)).sql("sqlite")
        # Text sorts after every number, so the condition leaves out stray words.
        [(column.low, column.high)] = select(f"MIN({value}), MAX({value})", f"WHERE {value} <= 9e999")
    return column


def _misfit(column: Column, cells: set[Cell]) -> str:
    """A condition that holds for the cells that could change what we believe about the column."""
    name = quoted(column.name)
    if column.codes or column.kind == "boolean" or cells <= {None, *NEVER, *map(str, NEVER), *column.blanks}:
        return "TRUE"  # any other value might be a code too many, or the first of its kind
    if column.date_format in (COMPACT, *EPOCHS):
        return f"{_unlike_numbers(column)} OR CAST({name} AS INTEGER) IN {NEVER}"
    if column.kind == "date" and column.date_format in (None, *NEARLY_ISO):
        dates = (cell for cell in cells if isinstance(cell, str) and ISO_TEXT.fullmatch(cell))
        shapes = {re.sub(r"\d", "?", clock) for clock in {date[10:] for date in dates}}
        if 0 < len(shapes) <= MAX_SHAPES:
            fits = " OR ".join(f"{name} GLOB '{ISO_GLOB}{shape}'" for shape in sorted(shapes))
            return f"({fits}) IS NOT TRUE"
    if column.kind == "date":
        return "TRUE"  # any other date might settle which is the day and which the month
    if column.clock_width:
        return f"({name} GLOB '{'??:??:??'[: column.clock_width]}') IS NOT TRUE"
    if column.kind == "blob":
        return f"typeof({name}) != 'blob'"
    if column.kind == "text":
        return f"{name} IS NULL OR {name} COLLATE BINARY < '!' OR substr({name}, -1) = ' '"  # blank or padded
    return _unlike_numbers(column)


def _unlike_numbers(column: Column) -> str:
    name = quoted(column.name)
    if column.numbers_as_text and column.whole:
        return f"CAST(CAST({name} AS INTEGER) AS TEXT) IS NOT {name}"
    if column.numbers_as_text:
        digits = f"ltrim({name}, '-{column.number_marks}')"
        return f"({digits} GLOB '[0-9]*' AND {digits} NOT GLOB '*[^0-9.{column.number_marks}]*') IS NOT TRUE"
    return f"typeof({name}) != 'integer'" + ("" if column.whole else f" AND typeof({name}) != 'real'")


def _is_likely_key(column: Column, position: int) -> bool:
    """Proving a large column unique means sorting it, which is worth the time only for a key."""
    return position == 0 or column.name.lower().endswith(("id", "code", "key"))


def _has_no_repeats(select: Select, column: Column) -> bool:
    name = quoted(column.name)
    return not select("1", f"GROUP BY {name} HAVING COUNT({name}) > 1 LIMIT 1")
