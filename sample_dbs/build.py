"""Rebuild the sample databases: `python -m sample_dbs.build`.

The data is invented, and seeded so that every run gives the same rows. None of it is training data.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

from sample_dbs import football_league, library, space_missions, weather

SEED = 7
SAMPLES = {
    "library": (library.SCHEMA, library.tables),
    "space_missions": (space_missions.SCHEMA, space_missions.tables),
    "football_league": (football_league.SCHEMA, football_league.tables),
    "weather": (weather.SCHEMA, weather.tables),
}


def build(folder: Path) -> None:
    for name, (schema, tables) in SAMPLES.items():
        path = folder / f"{name}.sqlite"
        path.unlink(missing_ok=True)
        with closing(sqlite3.connect(path)) as db, db:
            db.executescript(schema)
            for table, rows in tables(Random(SEED)).items():
                db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)


if __name__ == "__main__":
    build(Path(__file__).parent)
