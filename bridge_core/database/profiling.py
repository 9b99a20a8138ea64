"""Reading enough of a table's cells to describe its columns.

A small table is read whole. Of a large one, Python sees the first rows, and SQLite searches the rest for
the cells that could change the verdict: the extremes, NULL, and whatever does not fit the first rows.
"""

import sqlite3

from sqlglot import exp

from bridge_core.database.kinds import MAX_CODES, Cell, describe, doubt
from bridge_core.database.reading import quoted, readable
from bridge_core.database.schema import Column, Table

SAMPLE_ROWS = 2000
MAX_MISFITS = 20_000

Samples = dict[Column, set[Cell]]


def profile(connection: sqlite3.Connection, table: Table) -> tuple[Samples, list[str]]:
    """Describe the columns of `table`. Returns some distinct cells of each, and notes for the user."""
    source = quoted(table.name)
    selected = ", ".join(_shortened(quoted(column.name)) for column in table.columns)
    rows = connection.execute(f"SELECT {selected} FROM {source} LIMIT {SAMPLE_ROWS}").fetchall()
    if len(rows) < SAMPLE_ROWS:
        table.row_count = len(rows)
    elif not table.is_view:  # a view may be slow or endless, so its first rows must do
        table.row_count = connection.execute(f"SELECT COUNT(*) FROM {source}").fetchone()[0]
    if not rows:
        return {}, []

    samples: Samples = {}
    notes = []
    is_large = (table.row_count or 0) > len(rows)
    for position, stored in enumerate(zip(*rows, strict=True)):
        declared, cells = table.columns[position], set(stored)
        column = describe(declared, cells)
        filled = [cell for cell in stored if cell is not None and cell not in column.blanks]
        no_repeats = len(set(filled)) == len(filled) > 0
        if is_large:
            cells |= _witnesses(connection, column, cells)
            column = describe(declared, cells)
            _measure_range(connection, column)
        if no_repeats and not column.unique:
            column.unique = (
                _has_no_repeats(connection, column, position) if is_large else bool(table.row_count)
            )
        table.columns[position] = column
        samples[column] = cells
        if note := doubt(column, cells):
            notes.append(note)
    return samples, notes


def _shortened(value: str) -> str:
    """SQL for a cell without its bulk: every BLOB is empty, and long text is cut."""
    return (
        f"CASE typeof({value}) WHEN 'blob' THEN x'' WHEN 'text' THEN substr({value}, 1, 200) ELSE {value} END"
    )


def _witnesses(connection: sqlite3.Connection, column: Column, seen: set[Cell]) -> set[Cell]:
    """Cells from the whole of a large column that are unlike the ones `seen`."""
    name, source = quoted(column.name), quoted(column.table)
    if column.kind == "blob":
        misfit = f"{name} IS NULL"
    elif column.date_format and not (column.whole or column.date_format.isidentifier()):
        misfit = "1"  # any of them might settle which is the day and which the month
    elif column.numbers_as_text:
        # Plain numbers come back unchanged from a cast, except for zeros after the point.
        plain = f"CAST(CAST({name} AS INTEGER) AS TEXT) IS NOT {name}"
        decimal = f"({name} GLOB '*[^0-9.]*' OR {name} NOT GLOB '*.*' OR {name} GLOB '*.*.*')"
        misfit = plain if column.whole else f"{plain} AND {decimal} IS NOT 0"
    elif column.kind == "date" and not column.date_format:
        longer = "" if column.has_time else f" OR length({name}) > 10"
        misfit = f"({name} GLOB '[0-9][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]*') IS NOT 1{longer}"
    elif column.kind != "text":
        misfit = f"typeof({name}) != '{'integer' if column.whole else 'real'}'"
    elif len(seen) <= MAX_CODES + 2 and (column.codes or seen <= {None, *column.blanks}):
        misfit = "1"
    else:
        misfit = f"{name} IS NULL OR {name} < '!'"  # the empty string and white space sort first
    query = f"SELECT DISTINCT {_shortened(name)} FROM {source} WHERE {misfit} LIMIT {MAX_MISFITS}"
    return {cell for (cell,) in connection.execute(query)}


def _measure_range(connection: sqlite3.Connection, column: Column) -> None:
    if column.low is None:
        return
    value = readable(column, exp.column(column.name, quoted=True)).sql("sqlite")
    # Text sorts after every number, so the condition leaves out stray words.
    query = f"SELECT MIN({value}), MAX({value}) FROM {quoted(column.table)} WHERE {value} <= 9e999"
    column.low, column.high = connection.execute(query).fetchone()
    if column.kind == "boolean" and not {column.low, column.high} <= {0, 1}:
        column.kind = "number"


def _has_no_repeats(connection: sqlite3.Connection, column: Column, position: int) -> bool:
    """Proving this sorts the column, so in a large table it is tried only for a likely key."""
    if position > 0 and not column.name.lower().endswith(("id", "code", "key")):
        return False
    name = quoted(column.name)
    query = f"SELECT 1 FROM {quoted(column.table)} GROUP BY {name} HAVING COUNT({name}) > 1 LIMIT 1"
    return connection.execute(query).fetchone() is None
