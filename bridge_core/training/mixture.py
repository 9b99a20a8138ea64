"""The shipped model's training data: public sets, our model-labelled questions, and generated ones."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from bridge_core.database import Database
from bridge_core.errors import BridgeError
from bridge_core.questions import Entry, database_path, read_entries, write_entries
from bridge_core.training import wikisql
from bridge_core.training.generator import generate

# Each source's share of the examples drawn. About half of BIRD's need their evidence text and are skipped.
PUBLIC_SHARES = {
    "spider/train_spider.json": 0.17,
    "spider/train_others.json": 0.005,
    "spider/syn_train.json": 0.06,
    "spider/cosql_first_turns.json": 0.015,
    "spider/qda_first_turns.json": 0.005,
    "bird/train.json": 0.04,
}
WRITTEN_SHARE, GENERATED_SHARE, WIKISQL_SHARE = 0.5, 0.155, 0.05
GENERATED_TO_ADAPT = 4000

# Never trained on, so that runs can be compared, and the ranking fitted, on unseen databases.
HELD_OUT = {
    *("hotel_chain", "dairy_farm", "bug_tracker", "taxi_trips", "lab_portal"),
    *("estate_agents", "salmon_hatchery", "community_college", "judo_events"),
    *("driving_school", "wine_1", "dorm_1", "gas_company"),
    *("cre_Doc_Tracking_DB", "allergy_1", "train_station"),
}
# Copies of Chinook, on which the model is evaluated, and the database on which adapting is measured.
LEFT_OUT = {"chinook_1", "store_1", "freight_ledger"}


def written_entries(folder: Path, databases: Path) -> Iterator[Entry]:
    """`NAME.sql` builds a database. Each line of `NAME.tsv` is a query, or "-" for none, and its wordings."""
    for script in sorted(folder.glob("*.sql")):
        path = database_path(databases, script.stem)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        with closing(sqlite3.connect(path)) as db:
            db.executescript("PRAGMA synchronous = OFF;" + script.read_text(encoding="utf-8"))
        for line in script.with_suffix(".tsv").read_text(encoding="utf-8").splitlines():
            query, *wordings = line.split("\t")
            yield from (Entry(path, question, None if query == "-" else query) for question in wordings)


def generated_entries(path: Path, count: int, seed: int) -> list[Entry]:
    with Database.open(path) as db:
        return [Entry(path, question, query) for question, query in generate(db, count, seed)]


def with_generated(own: list[Entry], path: Path, seed: int) -> list[Entry]:
    """A user's own pairs and generated ones, about half and half."""
    generated = generated_entries(path, GENERATED_TO_ADAPT, seed)
    return own * max(1, len(generated) // max(1, len(own))) + generated


def build(public: Path, written: Path, out: Path, size: int, seed: int) -> None:
    """Write `train.json`, with about `size` entries, and `held_out.json`, both in Spider's layout."""
    rng, databases = Random(seed), out / "database"
    own = list(written_entries(written, databases))
    if not own:
        raise BridgeError(f"{written} holds no NAME.sql and NAME.tsv files.")
    sources = [
        (_copied(read_entries(public / name), databases), share) for name, share in PUBLIC_SHARES.items()
    ]
    spider = sources[0][0]
    held_out = [entry for entry in spider + own if entry.database.stem in HELD_OUT]

    train: list[Entry] = []
    for entries, share in [*sources, (own, WRITTEN_SHARE)]:
        usable = [entry for entry in entries if entry.database.stem not in HELD_OUT | LEFT_OUT]
        passes, rest = divmod(round(size * share), len(usable))
        train += usable * passes + rng.sample(usable, rest)
    paths = sorted(
        {entry.database for entry in spider + own if entry.database.stem not in HELD_OUT | LEFT_OUT}
    )
    for path in paths:
        train += generated_entries(path, round(size * GENERATED_SHARE / len(paths)), seed)
    train += wikisql.convert(public / "wikisql" / "train.jsonl", databases, round(size * WIKISQL_SHARE), seed)
    write_entries(out / "train.json", train)
    write_entries(out / "held_out.json", held_out)


def _copied(entries: list[Entry], databases: Path) -> list[Entry]:
    copies = {entry.database: database_path(databases, entry.database.stem) for entry in entries}
    for original, copy in copies.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(original, copy)
    return [replace(entry, database=copies[entry.database]) for entry in entries]
