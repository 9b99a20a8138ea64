"""Reading the strings that the index of values is built from."""

from sqlglot import exp

from bridge_core.database.catalog import Progress
from bridge_core.database.guards import QUERY_ERRORS, LegacyText, Run
from bridge_core.database.kinds import case_variants
from bridge_core.database.profiling import seconds_for
from bridge_core.database.reading import as_indexed, quoted
from bridge_core.database.schema import Column, Schema, Table

MAX_VALUE_LENGTH = 100  # characters; anything longer is prose, which nobody types out
MAX_VALUES = 2_000_000


def read_strings(run: Run, schema: Schema, progress: Progress) -> dict[Column, list[str]]:
    """The distinct short strings of each text column. What had to be left out goes in the schema's notes."""
    strings: dict[Column, list[str]] = {
        column: [] for table in schema.tables for column in table.columns if column.kind == "text"
    }
    rows = {table.name: table.row_count or 1 for table in schema.tables}
    done, total, room = 0, sum(rows[column.table] for column in strings), MAX_VALUES
    # Small tables come first, so that there is always room for them.
    for table in sorted(schema.tables, key=lambda table: (table.is_view, rows[table.name])):
        try:
            for column in filter(strings.__contains__, table.columns):
                progress(done / total, f"Reading {column}")
                done += rows[table.name]
                strings[column], truncated = _distinct(run, table, column, room)
                room -= len(strings[column])
                if truncated:
                    schema.notes.append(f"{column} has too many values to index, so some are not recognised.")
        except QUERY_ERRORS as error:
            schema.notes.append(f"Not all values in {table} are indexed. {error}")
    return strings


def _distinct(run: Run, table: Table, column: Column, room: int) -> tuple[list[str], bool]:
    cell = as_indexed(column, exp.column(column.name, quoted=True)).sql("sqlite")
    query = (
        f"SELECT DISTINCT {cell} COLLATE BINARY FROM {quoted(table.name)} "
        f"WHERE typeof({cell}) = 'text' AND length({cell}) <= {MAX_VALUE_LENGTH}"
    )
    result = run(query, room * 3 // 4, seconds_for(table))  # one huge column must not crowd out the rest
    cells = [cell for (cell,) in result.rows if cell.strip()]
    # Profiling saw only some of the rows.
    column.legacy_text |= LegacyText in map(type, cells)
    column.case_variants |= column.repeats and case_variants(column, cells) > 0
    return cells, result.truncated
