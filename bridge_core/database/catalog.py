"""Building a `Schema`: what the file declares, then what its cells show."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable
from typing import TYPE_CHECKING

from bridge_core.database.guards import time_limit
from bridge_core.database.keys import infer_keys
from bridge_core.database.kinds import describe_declared
from bridge_core.database.profiling import Samples, profile
from bridge_core.database.reading import quoted
from bridge_core.database.schema import Column, ForeignKey, Schema, Table
from bridge_core.errors import BridgeError

if TYPE_CHECKING:
    import sqlite_utils

MAX_TABLES = 2000
MAX_COLUMNS = 30_000
VIEW_SECONDS = 1.0
TABLE_SECONDS = 120.0

Progress = Callable[[float, str], None]


def seconds_for(table: Table) -> float:
    """How long one reading of a table may take. A view can hide any query, even an endless one."""
    return VIEW_SECONDS if table.is_view else TABLE_SECONDS


def read_schema(connection: sqlite3.Connection, progress: Progress) -> Schema:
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
    width = 0
    for position, name in enumerate(names):
        progress(position / len(names), f"Reading {name}")
        table = Table(name, [], is_view=name in views)
        try:
            table.columns = _declared_columns(catalog, table)
            width += len(table.columns)
            if width > MAX_COLUMNS:
                raise BridgeError(f"The database has more than {MAX_COLUMNS:,} columns, which is the limit.")
            with time_limit(connection, seconds_for(table)):
                cells, doubts = profile(connection, table)
            samples |= cells
            notes += doubts
        except (sqlite3.OperationalError, sqlite3.DataError) as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise
            if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
                notes.append(f"The {'view' if table.is_view else 'table'} {name} was skipped: {error}.")
                continue
            notes.append(f"{name} is too slow or too large to examine, so its declared types are used.")
        tables.append(table)
    if not tables:
        raise BridgeError(" ".join(["The database has no tables that can be read.", *notes[:1]]))

    declared = _declared_keys(catalog, Schema(tables))
    keys = declared + infer_keys(connection, tables, declared, samples)
    for key in keys:
        for column in key.columns:
            column.foreign_key = True
            if column.kind == "boolean":
                column.kind = "number"
    progress(1.0, "Read the schema")
    return Schema(tables, keys, notes)


def _declared_columns(catalog: sqlite_utils.Database, table: Table) -> list[Column]:
    # sqlite-utils' own list of columns leaves out generated ones. Hidden ones (1) belong to virtual tables.
    rows = [row for row in catalog.query(f"PRAGMA table_xinfo({quoted(table.name)})") if row["hidden"] != 1]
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


def _declared_keys(catalog: sqlite_utils.Database, schema: Schema) -> list[ForeignKey]:
    """SQLite does not check a foreign key until it is enforced, so files hold keys that lead nowhere."""
    from sqlite_utils.db import NoTable

    keys = {}
    for table in schema.tables:
        try:
            declared = catalog.table(table.name).foreign_keys
        except NoTable:  # a view, or a table that refers to one
            continue
        for key in declared:
            if (parent := schema.table(key.other_table)) is None:
                continue
            columns = _find(table, key.columns)
            primary = tuple(column for column in parent.columns if column.primary_key)
            references = _find(parent, key.other_columns) or primary
            if columns and len(columns) == len(references) and columns != references:
                keys[columns, references] = ForeignKey(columns, references)
    return list(keys.values())


def _find(table: Table, names: tuple[str, ...]) -> tuple[Column, ...]:
    """The named columns, or none unless all of them exist."""
    columns = tuple(column for name in names if name and (column := table.column(name)))
    return columns if len(columns) == len(names) else ()
