"""WikiSQL's own format, rewritten in Spider's layout with one small database for each table."""

import json
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random

import sqlite_utils
from sqlglot import exp

from bridge_core.database.reading import identifier
from bridge_core.errors import BridgeError
from bridge_core.linking.quantities import read_number
from bridge_core.questions import Entry, database_path

AGGREGATES = ("{}", "MAX({})", "MIN({})", "COUNT({})", "SUM({})", "AVG({})")
OPERATORS = ("=", ">", "<")
TABLE = "data"  # WikiSQL's tables have no names


def convert(questions: Path, databases: Path, count: int | None = None, seed: int = 0) -> list[Entry]:
    """Convert a file such as `train.jsonl`, or `count` of its questions. The tables lie beside it."""
    split = questions.stem.partition("_")[0]
    tables = {table["id"]: table for table in _lines(questions.with_name(f"{split}.tables.jsonl"))}
    rows = [row for row in _lines(questions) if tables.get(row["table_id"], {}).get("rows")]
    if count is not None:
        rows = Random(seed).sample(rows, min(count, len(rows)))
    entries = []
    for row in rows:
        table = tables[row["table_id"]]
        path = database_path(databases, f"wikisql_{table['id']}")
        if not path.exists():
            _write_table(table, path)
        entries.append(Entry(path, row["question"].strip(), _sql(row["sql"], table)))
    return entries


def _lines(path: Path) -> Iterator[dict]:
    try:
        with path.open(encoding="utf-8") as lines:
            yield from map(json.loads, lines)
    except (OSError, ValueError) as error:
        raise BridgeError(f"{path} is missing, or is not in WikiSQL's format.") from error


def _names(table: dict) -> list[str]:
    """SQLite needs distinct column names, and sqlite-utils takes no square brackets in them."""
    names: list[str] = []
    for header in table["header"]:
        name = " ".join(header.replace("[", "(").replace("]", ")").split()) or "column"
        while name.lower() in map(str.lower, names):
            name += "_"
        names.append(name)
    return names


def _cell(value: object, kind: str) -> object:
    """WikiSQL ignores case throughout, so text is stored and compared in lower case."""
    number = read_number(str(value)) if kind == "real" else None
    return str(value).lower() if number is None or abs(number) >= 2**63 else number


def _write_table(table: dict, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    columns = dict(zip(_names(table), table["types"], strict=True))
    with closing(sqlite_utils.Database(path)) as db:
        db.execute("PRAGMA synchronous = OFF")
        created = db.create_table(
            TABLE, {name: float if kind == "real" else str for name, kind in columns.items()}
        )
        created.insert_all(
            dict(zip(columns, map(_cell, row, columns.values()), strict=True)) for row in table["rows"]
        )


def _sql(query: dict, table: dict) -> str:
    names = [identifier(name).sql("sqlite") for name in _names(table)]
    tests = [
        f"{names[at]} {OPERATORS[operator]} {exp.convert(_cell(value, table['types'][at])).sql('sqlite')}"
        for at, operator, value in query["conds"]
    ]
    select = f"SELECT {AGGREGATES[query['agg']].format(names[query['sel']])} FROM {TABLE}"
    return f"{select} WHERE {' AND '.join(tests)}" if tests else select
