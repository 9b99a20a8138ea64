"""Building a `Schema`: what the file declares, then what its cells show."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable
from itertools import groupby
from typing import TYPE_CHECKING

from bridge_core.database.guards import QUERY_ERRORS, LegacyText, Run, TimeLimitError, plain_errors
from bridge_core.database.keys import infer_keys
from bridge_core.database.kinds import describe_declared
from bridge_core.database.profiling import Samples, profile
from bridge_core.database.reading import quoted
from bridge_core.database.schema import Column, ForeignKey, Schema, Table
from bridge_core.errors import BridgeError, InvalidQuery

if TYPE_CHECKING:
    import sqlite_utils

MAX_TABLES = 2000
MAX_COLUMNS = 30_000

Progress = Callable[[float, str], None]


def read_schema(connection: sqlite3.Connection, run: Run, progress: Progress) -> Schema:
    """Read declarations through `connection`, and cells through `run`, which limits the time they take."""
    import sqlite_utils  # here, because it imports pandas

    catalog = sqlite_utils.Database(connection, recursive_triggers=False, execute_plugins=False)
    shadows = {row["name"] for row in catalog.query("PRAGMA table_list") if row["type"] == "shadow"}
    views = catalog.view_names()
    names = [name for name in catalog.table_names() if name not in shadows and not name.startswith("sqlite_")]
    names += views
    if len(names) > MAX_TABLES:
        raise BridgeError(f"The database has {len(names):,} tables and views; the limit is {MAX_TABLES:,}.")

    tables: list[Table] = []
    notes: list[str] = []
    samples: Samples = {}
    for position, name in enumerate(names):
        progress(position / len(names), f"Reading {name}")
        table = Table(name, [], is_view=name in views)
        try:
            with plain_errors():
                table.columns = _declared_columns(catalog, table, notes)
            samples |= profile(run, table, notes)
        except TimeLimitError:
            notes.append(f"{name} is too slow to examine, so its declared types are used.")
        except QUERY_ERRORS as error:
            notes.append(f"The {'view' if table.is_view else 'table'} {name} was skipped. {error}")
            continue
        tables.append(table)
        if sum(len(table.columns) for table in tables) > MAX_COLUMNS:
            raise BridgeError(f"The database has more than {MAX_COLUMNS:,} columns, which is the limit.")
    if not tables:
        raise BridgeError(" ".join(["The database has no tables that can be read.", *notes[:1]]))

    declared = _declared_keys(catalog, Schema(tables))
    keys = declared + infer_keys(run, tables, declared, samples)
    for key in keys:
        for column in key.columns:
            column.foreign_key = True
            if column.kind == "boolean":
                column.kind = "number"
    progress(1.0, "Read the schema")
    return Schema(tables, keys, notes)


def _declared_columns(catalog: sqlite_utils.Database, table: Table, notes: list[str]) -> list[Column]:
    # sqlite-utils' own list of columns leaves out generated ones. Hidden ones (1) belong to virtual tables.
    rows = [row for row in catalog.query(f"PRAGMA table_xinfo({quoted(table.name)})") if row["hidden"] != 1]
    faults = {row["name"]: fault for row in rows if (fault := _fault(catalog, table, row))}
    notes += [f"The column {table}.{name} was skipped. {fault}" for name, fault in faults.items()]
    rows = [row for row in rows if row["name"] not in faults]
    if not rows:
        raise InvalidQuery("None of its columns can be read.")
    unique = [[row["name"] for row in rows if row["pk"]]]
    if not table.is_view:
        indexes = catalog.table(table.name).indexes
        unique += [index.columns for index in indexes if index.unique and not index.partial]
    columns = [
        Column(
            table.name,
            row["name"],
            declared_type=row["type"],
            primary_key=bool(row["pk"]),
            unique=[row["name"]] in unique,
        )
        for row in rows
    ]
    for column in columns:
        describe_declared(column)
    return columns


def _fault(catalog: sqlite_utils.Database, table: Table, row: dict) -> str | None:
    """Why no query could read this column, if that is so."""
    if isinstance(row["name"], LegacyText):
        return "Its name is not valid UTF-8."
    if row["hidden"]:  # generated, perhaps by a function that is missing or refused
        try:
            with plain_errors():
                catalog.execute(f"SELECT {quoted(row['name'])} FROM {quoted(table.name)} LIMIT 0")
        except QUERY_ERRORS as error:
            return str(error)
    return None


def _declared_keys(catalog: sqlite_utils.Database, schema: Schema) -> list[ForeignKey]:
    """SQLite checks a foreign key only when it enforces it, so files hold keys that lead nowhere."""
    keys = {}
    for table in schema.tables:
        # Not sqlite-utils' `foreign_keys`, which gives up on a table if one of its keys names a view.
        rows = catalog.query(f"PRAGMA foreign_key_list({quoted(table.name)})")
        for _, group in groupby(rows, key=lambda row: row["id"]):
            pairs = list(group)
            parent = schema.table(pairs[0]["table"])
            if parent is None:
                continue
            columns = _find(table, [pair["from"] for pair in pairs])
            references = _find(parent, [pair["to"] for pair in pairs])
            if not references and not parent.is_view:
                references = _find(parent, catalog.table(parent.name).pks)
            if columns and len(columns) == len(references) and columns != references:
                keys[columns, references] = ForeignKey(columns, references)
    return list(keys.values())


def _find(table: Table, names: list[str]) -> tuple[Column, ...]:
    """The named columns, or none unless all of them exist."""
    columns = tuple(column for name in names if name and (column := table.column(name)))
    return columns if len(columns) == len(names) else ()
