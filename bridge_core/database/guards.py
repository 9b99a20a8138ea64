"""Connections that can only read, and running one statement on them within limits.

Nothing here looks at the text of a query: SQLite's authorizer decides what a statement may do.
"""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager
from numbers import Real
from operator import length_hint

from bridge_core.database.result import Result
from bridge_core.errors import BridgeError, InvalidQuery

MAX_ROWS = 100_000
SECONDS = 10.0
MAX_SECONDS = 86_400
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
FILE_FAULTS = {
    sqlite3.SQLITE_READONLY: "The database has an unfinished write. Open it in the program that made it.",
    sqlite3.SQLITE_BUSY: "Another program has locked the database. Try again when it has finished writing.",
    sqlite3.SQLITE_CANTOPEN: "The database, or a file that SQLite keeps beside it, cannot be opened.",
    sqlite3.SQLITE_IOERR: "The database could not be read from its disk.",
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}

Run = Callable[[str, int, float], Result]  # `Database.run`: SQL, most rows, most seconds


class LimitError(BridgeError):
    """A statement needed more time, rows or memory than it may have."""


class TimeLimitError(LimitError):
    """A statement was given up. Its connection may still be at work, and must not be used again."""


QUERY_ERRORS = (InvalidQuery, LimitError)  # after these the file is sound, and other statements may work


class LegacyText(str):
    """Text that was not valid UTF-8."""

    raw: bytes


def decode(raw: bytes) -> str:
    try:
        return raw.decode()
    except UnicodeDecodeError:
        text = LegacyText(raw.decode("cp1252", "replace"))  # what Excel and older Windows programs write
        text.raw = raw
        return text


def connect(uri: str) -> sqlite3.Connection:
    """A guarded connection. Any thread may use it, but only one at a time."""
    connection = sqlite3.connect(uri, uri=True, timeout=2, isolation_level=None, check_same_thread=False)
    connection.text_factory = decode
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_CELL_MB * 2**20)
    connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
    connection.executescript(
        f"""
        PRAGMA hard_heap_limit = {MAX_HEAP_MB * 2**20};
        PRAGMA cell_size_check = ON;
        PRAGMA query_only = ON;
        -- This connects the virtual tables, which prepare writes that the authorizer would refuse.
        PRAGMA table_list;
        -- Only now that the schema is parsed, so that a refused function spoils its column and not the file.
        PRAGMA trusted_schema = OFF;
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
        raise LimitError(f"The query needs more than {MAX_HEAP_MB} MB of memory.") from error
    except (sqlite3.Error, UnicodeError) as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # errors from Python's own checks have none
        if code in FILE_FAULTS:
            raise BridgeError(FILE_FAULTS[code]) from error
        if code == sqlite3.SQLITE_TOOBIG:
            raise LimitError(f"A value is larger than the limit of {MAX_CELL_MB} MB.") from error
        if code == sqlite3.SQLITE_AUTH:
            raise InvalidQuery(ONLY_READING) from error
        raise InvalidQuery(f"SQLite says: {' '.join(str(error).split()).rstrip('.')}.") from error


def check_request(sql: object, max_rows: object, seconds: object) -> None:
    if not isinstance(sql, str) or "\0" in sql:
        raise InvalidQuery("A query must be text, without NUL characters.")
    if not (isinstance(max_rows, Real) and float(max_rows) >= 0):
        raise BridgeError("max_rows must be a number, 0 or more.")
    if not (isinstance(seconds, Real) and 0 < float(seconds) <= MAX_SECONDS):
        raise BridgeError(f"seconds must be a number above 0, and at most {MAX_SECONDS:,}.")


def execute(connection: sqlite3.Connection, sql: str, max_rows: int, seconds: float) -> Result:
    """Run one statement, and return or raise within `seconds`.

    SQLite can be stopped only between steps, and one step (a search in a huge string) can take minutes.
    So the statement runs in a thread of its own, which the caller can walk away from.
    """
    outcome: Future[Result] = Future()
    # An interrupt is lost if it comes before the statement has started, so there is a later deadline too.
    deadline = time.monotonic() + seconds + 1
    connection.set_progress_handler(lambda: time.monotonic() > deadline, 1_000_000)

    def work() -> None:
        try:
            outcome.set_result(_fetch(connection, sql, max_rows))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    try:
        return outcome.result(seconds)
    except TimeoutError:
        raise TimeLimitError(f"The query ran past its time limit of {seconds:g} s and was stopped.") from None
    finally:
        if outcome.done():
            connection.set_progress_handler(None, 0)
        else:
            connection.interrupt()


def _fetch(connection: sqlite3.Connection, sql: str, max_rows: int) -> Result:
    with plain_errors(), closing(connection.execute(sql)) as cursor:
        if cursor.description is None:
            raise InvalidQuery(ONLY_READING)
        columns = [entry[0] for entry in cursor.description]
        rows: list[tuple] = []
        room = MAX_RESULT_MB * 2**20
        for row in cursor:
            if len(rows) >= max_rows:
                return Result(columns, rows, truncated=True)
            room -= sum(map(length_hint, row), 40 * len(row))  # about 40 bytes a cell, plus its contents
            if room < 0:
                raise LimitError(f"The result is larger than {MAX_RESULT_MB} MB. Ask for less of it.")
            rows.append(row)
    return Result(columns, rows)
