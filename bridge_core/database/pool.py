"""Connections to a file that may change, lent out one at a time so that no thread waits for another."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bridge_core.database.files import Source, Stamp, stamp
from bridge_core.database.guards import TimeLimitError, connect, plain_errors
from bridge_core.errors import BridgeError


class Pool:
    def __init__(self, path: Path) -> None:
        self.path = path
        with plain_errors():
            self.source = Source(path)
        self._idle: list[sqlite3.Connection] = []
        self._closed = False
        self._lock = threading.Lock()

    def version(self) -> tuple[Stamp, int]:
        """A value that is new after each change to the file."""
        with self._lock, plain_errors():
            return self._current_source().version()

    @contextmanager
    def connection(self) -> Iterator[sqlite3.Connection]:
        """Borrow a guarded connection to the file as it is now."""
        with self._lock, plain_errors():
            source = self._current_source()
            connection = self._idle.pop() if self._idle else connect(source.uri)
        try:
            yield connection
        except BridgeError as error:
            if not isinstance(error, TimeLimitError):
                self._give_back(connection, source)
            raise
        self._give_back(connection, source)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._disconnect()

    def _current_source(self) -> Source:
        if self._closed:
            raise BridgeError(f"{self.path.name} has been closed.")
        if stamp(self.path) != self.source.stamp:
            source = Source(self.path)
            self._disconnect()
            self.source = source
        return self.source

    def _give_back(self, connection: sqlite3.Connection, source: Source) -> None:
        with self._lock:
            if source is self.source and not self._closed:
                self._idle.append(connection)
            else:
                connection.close()

    def _disconnect(self) -> None:
        while self._idle:
            self._idle.pop().close()
        self.source.close()
