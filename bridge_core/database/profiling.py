"""Reading enough of a table's cells to describe its columns.

A small table is read whole. Of a large one, Python sees the first rows, and SQLite searches the rest for
the cells that could change the verdict: NULL, blanks, and whatever else is unlike the first rows.
"""

from collections.abc import Callable

from sqlglot import exp

from bridge_core.database.dates import COMPACT, EPOCHS
from bridge_core.database.guards import MAX_ROWS, QUERY_ERRORS, Run
from bridge_core.database.kinds import LONG_TEXT, Cell, describe, doubt
from bridge_core.database.reading import quoted, readable
from bridge_core.database.schema import Column, Table

SAMPLE_ROWS = 2000
REPEATING = 0.65  # distinct values for each filled cell
MAX_MISFITS = 20_000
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
        column.repeats = 0 < len(set(filled)) <= REPEATING * len(filled)
        table.columns[position] = column
        samples[column] = cells
        if note := doubt(column, cells):
            notes.append(note)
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
    is_unsettled = column.codes or column.kind == "boolean" or cells <= {None, *column.blanks}
    if is_unsettled or column.date_format not in (None, COMPACT, *EPOCHS):
        return (
            "TRUE"  # any other value might be a code too many, or settle which is the day and which the month
        )
    if column.numbers_as_text and column.whole:
        return f"CAST(CAST({name} AS INTEGER) AS TEXT) IS NOT {name}"
    if column.numbers_as_text:
        digits = f"ltrim({name}, '-{column.number_marks}')"
        return f"({digits} GLOB '[0-9]*' AND {digits} NOT GLOB '*[^0-9.{column.number_marks}]*') IS NOT TRUE"
    if column.kind == "date" and not column.date_format:
        clock = "*" if column.has_time else ""
        return f"({name} GLOB '[0-9][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]{clock}') IS NOT TRUE"
    if column.kind == "blob":
        return f"typeof({name}) != 'blob'"
    if column.kind == "text":
        return f"{name} IS NULL OR {name} COLLATE BINARY < '!' OR substr({name}, -1) = ' '"  # blank or padded
    return f"typeof({name}) != 'integer'" + ("" if column.whole else f" AND typeof({name}) != 'real'")


def _is_likely_key(column: Column, position: int) -> bool:
    """Proving a large column unique means sorting it, which is worth the time only for a key."""
    return position == 0 or column.name.lower().endswith(("id", "code", "key"))


def _has_no_repeats(select: Select, column: Column) -> bool:
    name = quoted(column.name)
    return not select("1", f"GROUP BY {name} HAVING COUNT({name}) > 1 LIMIT 1")
