"""Connections that can only read, and running one statement on them within limits.

Nothing here looks at the text of a query: SQLite's authorizer decides what a statement may do.
"""

import sqlite3
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager
from operator import length_hint

from bridge_core.database.result import Result
from bridge_core.errors import BridgeError

MAX_ROWS = 100_000
SECONDS = 10.0
MAX_CELL_MB = 64
MAX_RESULT_MB = 256
MAX_HEAP_MB = 512

READING_ACTIONS = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE}
UNSAFE_FUNCTIONS = {"load_extension", "fts3_tokenizer"}
# These only describe the file, whatever their argument. Full-text tables ask for data_version themselves.
READING_PRAGMAS = {
    *("table_list", "table_info", "table_xinfo", "foreign_key_list"),
    *("index_list", "index_info", "index_xinfo", "data_version"),
}
ONLY_READING = "Only one statement that reads, such as SELECT, can be run."
DAMAGED = "The database file is damaged or cut off. Copy or download it again."
MESSAGES = {
    sqlite3.SQLITE_AUTH: ONLY_READING,
    sqlite3.SQLITE_READONLY: "The database has an unfinished write. Open it once in the program that made it.",
    sqlite3.SQLITE_BUSY: "Another program has locked the database. Try again when it has finished writing.",
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_TOOBIG: f"A value is larger than the limit of {MAX_CELL_MB} MB.",
    sqlite3.SQLITE_INTERRUPT: "The query ran past its time limit and was stopped.",
}


class LegacyText(str):
    """Text that was not valid UTF-8."""


def decode(raw: bytes) -> str:
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return LegacyText(raw.decode("cp1252", "replace"))  # what Excel and older Windows programs write


def connect(uri: str) -> sqlite3.Connection:
    """A guarded connection. Any thread may use it, but only one at a time."""
    connection = sqlite3.connect(uri, uri=True, timeout=2, isolation_level=None, check_same_thread=False)
    connection.text_factory = decode
    connection.create_function("utf8", 1, lambda raw: raw if raw is None else decode(raw), deterministic=True)
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_CELL_MB * 2**20)
    connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
    connection.executescript(
        f"""
        PRAGMA hard_heap_limit = {MAX_HEAP_MB * 2**20};
        PRAGMA trusted_schema = OFF;
        PRAGMA cell_size_check = ON;
        PRAGMA query_only = ON;
        PRAGMA table_list; -- connects the virtual tables, which prepare writes that the authorizer would refuse
        """
    )
    connection.set_authorizer(_authorize)
    return connection


def _authorize(action: int, first: str | None, second: str | None, *_: str | None) -> int:
    if action in READING_ACTIONS:
        return sqlite3.SQLITE_OK
    if action == sqlite3.SQLITE_FUNCTION and second not in UNSAFE_FUNCTIONS:
        return sqlite3.SQLITE_OK
    if action == sqlite3.SQLITE_PRAGMA and str(first).lower() in READING_PRAGMAS:
        return sqlite3.SQLITE_OK
    if action == sqlite3.SQLITE_UPDATE and first == "sqlite_master":
        return sqlite3.SQLITE_IGNORE  # asked, but never done, on the first use of json_each and its like
    return sqlite3.SQLITE_DENY


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn SQLite's failures into one line for a person."""
    try:
        yield
    except MemoryError as error:
        raise BridgeError(f"The query needs more than {MAX_HEAP_MB} MB of memory.") from error
    except (sqlite3.Error, UnicodeError) as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # errors from Python's own checks have none
        raise BridgeError(MESSAGES.get(code, f"SQLite says: {' '.join(str(error).split())}")) from error


@contextmanager
def time_limit(connection: sqlite3.Connection, seconds: float) -> Iterator[None]:
    deadline = time.monotonic() + seconds
    connection.set_progress_handler(lambda: time.monotonic() > deadline, 100_000)
    try:
        yield
    finally:
        connection.set_progress_handler(None, 0)


def execute(connection: sqlite3.Connection, sql: str, max_rows: int, seconds: float) -> Result:
    """Run one statement. After a TimeoutError the connection may still be busy, and must not be used again.

    SQLite looks at the clock only between steps, and one step (a search in a huge string) can take minutes.
    So the statement runs in a thread of its own, which the caller can walk away from.
    """
    outcome: Future[Result] = Future()

    def work() -> None:
        try:
            with plain_errors(), time_limit(connection, seconds + 1):  # in case the interrupt comes too early
                result = _fetch(connection, sql, max_rows)
            outcome.set_result(result)
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    try:
        return outcome.result(seconds)
    finally:
        if not outcome.done():
            connection.interrupt()


def _fetch(connection: sqlite3.Connection, sql: str, max_rows: int) -> Result:
    with closing(connection.execute(sql)) as cursor:
        if cursor.description is None:
            raise BridgeError(ONLY_READING)
        columns = [entry[0] for entry in cursor.description]
        rows: list[tuple] = []
        room = MAX_RESULT_MB * 2**20
        for row in cursor:
            if len(rows) >= max_rows:
                return Result(columns, rows, truncated=True)
            room -= sum(map(length_hint, row), 40 * len(row))  # about 40 bytes a cell, plus its contents
            if room < 0:
                raise BridgeError(f"The result is larger than {MAX_RESULT_MB} MB. Ask for less of it.")
            rows.append(row)
    return Result(columns, rows)
