"""The file on disk: whether it is a database, whether it has changed, and how to open it without writing."""

import os
import re
import shutil
import sqlite3
import tempfile
from contextlib import suppress
from pathlib import Path

from bridge_core.errors import BridgeError

MAX_FILE_MB = 2048
MAGIC = b"SQLite format 3\0"
WAL_MAGIC = b"\x37\x7f\x06"
SQL_DUMP = re.compile(r"^\s*(CREATE\s+TABLE|INSERT\s+INTO|BEGIN\s+TRANSACTION|PRAGMA\s)", re.I | re.M)

Stamp = tuple[tuple[int, ...], ...]


def stamp(path: Path) -> Stamp:
    """A value that changes when the file, or its write-ahead log, is written or replaced."""
    parts: list[tuple[int, ...]] = []
    with suppress(OSError):
        file = path.stat()
        parts.append((file.st_ino, file.st_size, file.st_mtime_ns, file.st_ctime_ns))
        log = Path(f"{path}-wal").stat()
        parts.append((log.st_ino, log.st_size, log.st_mtime_ns))
    return tuple(parts)


class Source:
    """A checked database file, as it stood at one moment, and the URI that opens it read-only."""

    def __init__(self, path: Path) -> None:
        self.stamp = stamp(path)
        header = _checked_header(path)
        log = Path(f"{path}-wal")
        self.log_missing = header[18] == 2 and not log.exists()
        if log.exists() and not Path(f"{path}-shm").exists() and not os.access(path.parent, os.W_OK):
            # SQLite reads a log only through an index file beside it, which it cannot create here.
            self._copy = tempfile.TemporaryDirectory(prefix="bridge-")
            shutil.copyfile(log, Path(self._copy.name, log.name))
            path = shutil.copyfile(path, Path(self._copy.name, path.name))
        # With no log there is no writer. "immutable" stops SQLite from creating a log of its own, which
        # would litter the user's folder, or fail in a read-only one.
        self.uri = f"{path.as_uri()}?mode=ro{'&immutable=1' if self.log_missing else ''}"
        self._watcher = sqlite3.connect(self.uri, uri=True, timeout=2, check_same_thread=False)

    def version(self) -> tuple[Stamp, int]:
        """The stamp, and SQLite's count of commits, which tells apart two within one tick of the clock."""
        return self.stamp, self._watcher.execute("PRAGMA data_version").fetchone()[0]

    def close(self) -> None:
        self._watcher.close()


def _checked_header(path: Path) -> bytes:
    if not os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
        raise BridgeError(f"There is no file at {path}.")
    try:
        size = path.stat().st_size
        with path.open("rb") as file:
            header = file.read(4096)
    except OSError as error:
        raise BridgeError(f"{path.name} cannot be read: {error.strerror}.") from error
    if not header.startswith(MAGIC):
        raise BridgeError(f"{path.name} {_what_it_is(header)}")
    if size > MAX_FILE_MB * 2**20:
        raise BridgeError(f"{path.name} is {size / 2**20:,.0f} MB; the limit is {MAX_FILE_MB:,} MB.")
    page_size = max(512, int.from_bytes(header[16:18]))  # 65,536 is stored as 1
    if size % page_size:  # SQLite itself notices only when a whole page is lost
        raise BridgeError(f"{path.name} is damaged or cut off. Copy or download it again.")
    return header


def _what_it_is(header: bytes) -> str:
    """Finish the sentence for a file that is no database, with the way to make one where there is a way."""
    if not header:
        return "is empty."
    if header.startswith(WAL_MAGIC):
        return "is a write-ahead log. Open the database that it belongs to, and keep the two together."
    if header.startswith((b"PK\x03\x04", b"\x1f\x8b")):
        return "is an archive or a spreadsheet, not a SQLite database. Unpack it, or export it as CSV."
    text = header.decode("utf-16" if header[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
    if re.search(r"[\0-\x08]", text):
        return "is not a SQLite database, or is encrypted. An encrypted one must be decrypted first."
    if SQL_DUMP.search(text):
        return (
            'is a SQL dump, not a database. Make one with: python -c "import sqlite_utils; '
            "sqlite_utils.Database('data.db').executescript(open('dump.sql').read())\""
        )
    return "is text, not a SQLite database. If it is CSV: sqlite-utils insert data.db data FILE --csv"
