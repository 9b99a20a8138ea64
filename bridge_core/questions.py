"""Question files in Spider's layout: a JSON array beside `database/<db_id>/<db_id>.sqlite`."""

import json
from dataclasses import dataclass
from pathlib import Path

from bridge_core.errors import BridgeError
from bridge_core.paths import SAMPLES


@dataclass(frozen=True)
class Entry:
    database: Path
    question: str
    query: str | None  # None if the database cannot answer the question, or the file gives no answers


def database_path(folder: Path, db_id: str) -> Path:
    return folder / db_id / f"{db_id}.sqlite"


def read_entries(path: Path, databases: Path | None = None, with_queries: bool = True) -> list[Entry]:
    """If `databases` is one SQLite file, every question is about it and needs no `db_id`."""
    folder = databases or path.parent / "database"
    if databases and not databases.exists():
        raise BridgeError(f"There is no file or folder at {databases}.")
    single = folder.is_file()
    try:
        rows = json.loads(path.read_bytes())
        entries = [
            Entry(
                folder if single else database_path(folder, row["db_id"]),
                row["question"],
                row["query"] if with_queries else None,
            )
            for row in rows
        ]
        if not isinstance(rows, list) or not all(
            isinstance(e.question, str) and isinstance(e.query, str | None) for e in entries
        ):
            raise TypeError
    except OSError as error:
        raise BridgeError(f"{path} cannot be read: {error.strerror}.") from error
    except (ValueError, KeyError, TypeError) as error:
        keys = "db_id, question and query" if with_queries else "db_id and question"
        raise BridgeError(f"{path} must be a JSON array of objects with the text fields {keys}.") from error
    return entries


def write_entries(path: Path, entries: list[Entry]) -> None:
    rows = [
        {"db_id": entry.database.stem, "question": entry.question, "query": entry.query} for entry in entries
    ]
    path.write_text(json.dumps(rows, indent=0), encoding="utf-8")


def sample_entries() -> list[Entry]:
    """The example questions of the sample databases."""
    samples = json.loads((SAMPLES / "examples.json").read_bytes())
    return [
        Entry(SAMPLES / f"{name}.sqlite", example["question"], example["query"])
        for name, sample in samples.items()
        for example in sample["questions"]
    ]
