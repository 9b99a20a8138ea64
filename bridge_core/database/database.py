"""`Database`: one SQLite file, opened for reading."""

from __future__ import annotations

import os
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Self

from bridge_core.database.catalog import Progress, read_schema
from bridge_core.database.files import Stamp
from bridge_core.database.guards import MAX_ROWS, SECONDS, LimitError, check_request, execute, plain_errors
from bridge_core.database.pool import Pool
from bridge_core.database.result import Result
from bridge_core.database.schema import Schema
from bridge_core.database.strings import read_strings
from bridge_core.database.values import ValueIndex
from bridge_core.errors import BridgeError

if TYPE_CHECKING:
    import pandas as pd

READING_SHARE = 0.7  # of the time that `prepare` takes; building the index is the rest


def _silent(fraction: float, label: str) -> None:
    """The progress callback of a caller that gave none."""


class Database:
    """A read-only SQLite file, with its schema and an index of its values. Threads may share one."""

    schema: Schema

    def __init__(self, path: Path) -> None:
        self.path = path
        self._pool = Pool(path)
        self._lock = threading.Lock()  # held while the schema or the index is built
        self._version: tuple[Stamp, int] | None = None
        self._values: ValueIndex | None = None

    @classmethod
    def open(cls, path: str | os.PathLike[str], progress: Progress | None = None) -> Self:
        """Check the file and read its schema, calling `progress(fraction, label)` along the way."""
        try:
            target = Path(os.path.realpath(path))  # SQLite keeps its log beside the target of a link
        except (TypeError, ValueError) as error:
            raise BridgeError(f"{path!r:.80} is not the path of a file.") from error
        database = cls(target)
        try:
            database.refresh(progress)
        except BridgeError:
            database.close()
            raise
        return database

    def refresh(self, progress: Progress | None = None) -> bool:
        """If the file has changed, read its schema again and drop the index. Returns whether it had."""
        with self._lock:
            version = self._pool.version()
            if version == self._version:
                return False
            with self._pool.connection() as connection, plain_errors():
                self.schema = read_schema(connection, self.run, progress or _silent)
            self._version, self._values = version, None
            return True

    @property
    def log_missing(self) -> bool:
        """The file is in WAL mode but has no `-wal` file. If it was copied in use, rows may be missing."""
        return self._pool.source.log_missing

    @property
    def values(self) -> ValueIndex:
        """The index of the text columns' cells, built on first use."""
        return self.prepare()

    def prepare(self, progress: Progress | None = None) -> ValueIndex:
        """Build the index of values now, so that the first question need not wait for it."""
        report = progress or _silent
        with self._lock:
            if self._values is None:
                strings = read_strings(
                    self.run, self.schema, lambda fraction, label: report(READING_SHARE * fraction, label)
                )
                report(READING_SHARE, "Indexing the values")
                self._values = ValueIndex(strings)
                report(1.0, "Ready")
            return self._values

    def run(self, sql: str, max_rows: int = MAX_ROWS, seconds: float = SECONDS) -> Result:
        """Run one reading statement. Rows past `max_rows` are left out, and `truncated` says so."""
        check_request(sql, max_rows, seconds)
        with self._pool.connection() as connection:
            return execute(connection, sql, max_rows, seconds)

    def query(self, sql: str, max_rows: int = MAX_ROWS, seconds: float = SECONDS) -> pd.DataFrame:
        """Run one reading statement, and return all its rows or raise: never a part of them."""
        result = self.run(sql, max_rows, seconds)
        if result.truncated:
            raise LimitError(f"The result has more than {max_rows:,} rows. Add a LIMIT, or raise max_rows.")
        return result.frame

    def close(self) -> None:
        self._pool.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Database({str(self.path)!r})"
