"""`Database`: one SQLite file, opened for reading."""

from __future__ import annotations

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Self

from bridge_core.database import guards
from bridge_core.database.catalog import Progress, read_schema, seconds_for
from bridge_core.database.files import Source, Stamp, stamp
from bridge_core.database.reading import quoted
from bridge_core.database.result import Result
from bridge_core.database.schema import Column, Schema, Table
from bridge_core.errors import BridgeError

if TYPE_CHECKING:
    import pandas as pd

    from bridge_core.database.values import ValueIndex

MAX_VALUE_LENGTH = 100
MAX_VALUES = 2_000_000


def _silent(fraction: float, label: str) -> None:
    """The progress callback of a caller that gave none."""


class Database:
    """A read-only SQLite file, with its schema and an index of its values. Threads may share one."""

    schema: Schema

    def __init__(self, path: Path) -> None:
        self.path = path
        self._source = Source(path)
        self._idle: list[sqlite3.Connection] = []  # each query borrows one, so none waits for another
        self._closed = False
        self._pool_lock = threading.Lock()
        self._reading_lock = threading.Lock()  # held while the schema or the index is built
        self._schema_stamp: Stamp | None = None
        self._values: ValueIndex | None = None

    @classmethod
    def open(cls, path: str | os.PathLike[str], progress: Progress | None = None) -> Self:
        """Check the file and read its schema, calling `progress(fraction, label)` along the way."""
        database = cls(Path(os.path.realpath(path)))  # SQLite keeps its log beside the target of a link
        database.refresh(progress)
        return database

    def refresh(self, progress: Progress | None = None) -> bool:
        """If the file has changed, read its schema again and drop the index. Returns whether it had."""
        with self._reading_lock:
            now = stamp(self.path)
            if now == self._schema_stamp:
                return False
            with self._connection() as connection:
                self.schema = read_schema(connection, progress or _silent)
            self._schema_stamp, self._values = now, None
            return True

    @property
    def log_missing(self) -> bool:
        """The file is in WAL mode and has no `-wal` file. If it was copied while in use, rows may be missing."""
        return self._source.log_missing

    @property
    def values(self) -> ValueIndex:
        """The index of the text columns' cells, built on first use."""
        return self.prepare()

    def prepare(self, progress: Progress | None = None) -> ValueIndex:
        """Build the index of values now, so that the first question need not wait for it."""
        from bridge_core.database.values import ValueIndex

        with self._reading_lock:
            if self._values is None:
                report = progress or _silent
                with self._connection() as connection:
                    strings = _read_strings(connection, self.schema, report)
                report(0.7, "Indexing the values")
                self._values = ValueIndex(strings)
                report(1.0, "Ready")
            return self._values

    def run(self, sql: str, max_rows: int = guards.MAX_ROWS, seconds: float = guards.SECONDS) -> Result:
        """Run one reading statement. Rows past `max_rows` are left out, and `truncated` says so."""
        try:
            with self._connection() as connection:
                return guards.execute(connection, sql, max_rows, seconds)
        except TimeoutError:
            raise BridgeError(
                f"The query ran past its time limit of {seconds:g} s and was stopped."
            ) from None

    def query(
        self, sql: str, max_rows: int = guards.MAX_ROWS, seconds: float = guards.SECONDS
    ) -> pd.DataFrame:
        """Run one reading statement, and return all its rows or raise: never a part of them."""
        result = self.run(sql, max_rows, seconds)
        if result.truncated:
            raise BridgeError(f"The result has more than {max_rows:,} rows. Add a LIMIT, or raise max_rows.")
        return result.frame

    def close(self) -> None:
        with self._pool_lock:
            self._closed = True
            self._close_idle()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Database({str(self.path)!r})"

    def _close_idle(self) -> None:
        while self._idle:
            self._idle.pop().close()

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        """Borrow a connection to the file as it is now."""
        with self._pool_lock, guards.plain_errors():
            if self._closed:
                raise BridgeError(f"{self.path.name} has been closed.")
            if stamp(self.path) != self._source.stamp:
                self._close_idle()
                self._source = Source(self.path)
            source = self._source
            connection = self._idle.pop() if self._idle else guards.connect(source.uri)
        try:
            with guards.plain_errors():
                yield connection
        except BridgeError:  # after anything else, such as a timeout, it may still be at work
            self._give_back(connection, source)
            raise
        self._give_back(connection, source)

    def _give_back(self, connection: sqlite3.Connection, source: Source) -> None:
        with self._pool_lock:
            if source is self._source and not self._closed:
                self._idle.append(connection)
            else:
                connection.close()


def _read_strings(
    connection: sqlite3.Connection, schema: Schema, progress: Progress
) -> dict[Column, list[str]]:
    """The distinct short strings of each text column. Small tables come first, so that they always fit."""
    tables = sorted(schema.tables, key=lambda table: (table.is_view, table.row_count or 0))
    work = [(table, column) for table in tables for column in table.columns if column.kind == "text"]
    total = sum(table.row_count or 1 for table, _ in work)
    strings: dict[Column, list[str]] = {}
    done, room = 0, MAX_VALUES
    for table, column in work:
        progress(0.7 * done / total, f"Reading {column}")
        strings[column], complete = _distinct(connection, table, column, room)
        room -= len(strings[column])
        done += table.row_count or 1
        if not complete:
            schema.notes.append(f"{column} is indexed only in part, so a value in it may not be recognised.")
    return {
        column: strings[column] for table in schema.tables for column in table.columns if column in strings
    }


def _distinct(
    connection: sqlite3.Connection, table: Table, column: Column, room: int
) -> tuple[list[str], bool]:
    name = quoted(column.name)
    query = (
        f"SELECT DISTINCT {name} COLLATE BINARY FROM {quoted(table.name)} "
        f"WHERE typeof({name}) = 'text' AND length({name}) <= {MAX_VALUE_LENGTH} LIMIT {room + 1}"
    )
    try:
        with guards.time_limit(connection, seconds_for(table)):
            cells = [cell for (cell,) in connection.execute(query) if cell.strip()]
    except (sqlite3.OperationalError, sqlite3.DataError) as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise
        return [], False
    column.legacy_text |= guards.LegacyText in map(type, cells)  # profiling saw only some of the rows
    return cells[:room], len(cells) <= room
