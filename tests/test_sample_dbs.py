import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlglot

from sample_dbs.build import SAMPLES, build

FOLDER = Path(__file__).parents[1] / "sample_dbs"
EXAMPLES = json.loads((FOLDER / "examples.json").read_text(encoding="utf-8"))
QUERIES = [(name, example["query"]) for name, sample in EXAMPLES.items() for example in sample["questions"]]


def connect(name, folder=FOLDER):
    return closing(sqlite3.connect(f"{(folder / name).as_uri()}.sqlite?mode=ro", uri=True))


def rows(name, sql):
    with connect(name) as db:
        return db.execute(sql).fetchall()


def test_the_script_rebuilds_the_committed_rows(tmp_path):
    build(tmp_path)
    for name in SAMPLES:
        with connect(name) as committed, connect(name, tmp_path) as rebuilt:
            assert list(rebuilt.iterdump()) == list(committed.iterdump())


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_is_small_and_sound_and_has_examples(name):
    assert (FOLDER / f"{name}.sqlite").stat().st_size < 300_000
    assert rows(name, "PRAGMA foreign_key_check") == []
    assert EXAMPLES[name]["questions"]


@pytest.mark.parametrize(("name", "sql"), QUERIES)
def test_a_gold_query_finds_something(name, sql):
    assert any(rows(name, sql)[0])


@pytest.mark.parametrize(("name", "sql"), [(name, sql) for name, sql in QUERIES if " LIMIT " in sql])
def test_no_tie_decides_the_rows_or_their_order_under_a_limit(name, sql):
    query = sqlglot.parse_one(sql, dialect="sqlite")
    wanted = int(query.args["limit"].expression.name) + 1
    keys = query.select(query.args["order"].expressions[0].this, append=False).limit(wanted)
    assert len(set(rows(name, keys.sql("sqlite")))) == wanted


def test_every_team_hosts_every_other_once_and_the_goals_add_up():
    assert rows("football_league", "SELECT COUNT(DISTINCT HomeTeamId * 100 + AwayTeamId) FROM Game") == [
        (90,)
    ]
    scores = rows("football_league", "SELECT SUM(HomeScore + AwayScore) FROM Game")
    assert scores == rows("football_league", "SELECT COUNT(*) FROM Goal")
