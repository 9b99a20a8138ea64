import csv
import io
import sqlite3

import pytest
from sqlite_files import open_script

from bridge_core.database import Result, guards
from bridge_core.errors import BridgeError, InvalidQuery

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) "


@pytest.fixture
def db(tmp_path):
    with open_script(tmp_path, "CREATE TABLE t (x); INSERT INTO t VALUES (1), (2), (3);") as database:
        yield database


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM t",
        "WITH a AS (SELECT 1) INSERT INTO t SELECT * FROM a RETURNING x",
        "UPDATE sqlite_master SET sql = '' RETURNING 1",
        "DROP TABLE t",
        "CREATE TEMP TABLE u (x)",
        "SELECT 1; DELETE FROM t",
        "ATTACH '{folder}/other.db' AS other",
        "VACUUM INTO '{folder}/other.db'",
        "PRAGMA query_only = OFF",
        "PRAGMA journal_mode = WAL",
        "SELECT load_extension('{folder}/absent')",
        "SELECT fts3_tokenizer('simple')",
        "BEGIN",
        "-- nothing",
        "SELEC 1",
        "SELECT '\0'",
        "SELECT '\ud800'",
    ],
)
def test_refused_statements_change_nothing(db, tmp_path, sql):
    before = db.path.read_bytes()
    with pytest.raises(InvalidQuery):
        db.run(sql.format(folder=tmp_path))
    assert db.path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [db.path]
    assert db.run("SELECT COUNT(*) FROM t").rows == [(3,)]


@pytest.mark.parametrize(
    ("sql", "cell"),
    [
        ("SELECT 'DROP TABLE t; ATTACH'; -- only words", "DROP TABLE t; ATTACH"),
        ("SELECT value FROM json_each('[7]')", 7),
        ("SELECT name FROM pragma_table_info('t')", "x"),
        (ENDLESS + "SELECT i FROM n LIMIT 1", 1),
    ],
)
def test_reading_statements_run(db, sql, cell):
    assert db.run(sql).rows == [(cell,)]


def test_a_view_cannot_call_a_function_that_is_not_marked_harmless(tmp_path):
    db = open_script(tmp_path, "CREATE TABLE t (x); CREATE VIEW v AS SELECT custom(1);")
    connection = guards.connect(f"{db.path.as_uri()}?mode=ro")
    connection.create_function("custom", 1, str)
    assert connection.execute("SELECT custom(1)").fetchall() == [("1",)]
    with pytest.raises(sqlite3.OperationalError, match="unsafe use"):
        connection.execute("SELECT * FROM v")


def test_time_limit(db):
    with pytest.raises(BridgeError, match="time limit"):
        db.run(ENDLESS + "SELECT MAX(i) FROM n", seconds=0.02)
    assert db.run("SELECT 1").rows == [(1,)]


def test_a_cut_off_result_is_never_silent(db):
    assert db.run(ENDLESS + "SELECT i FROM n", max_rows=2) == Result(["i"], [(1,), (2,)], truncated=True)
    assert db.query("SELECT x FROM t", max_rows=3)["x"].tolist() == [1, 2, 3]
    with pytest.raises(BridgeError, match="more than 2 rows"):
        db.query("SELECT x FROM t", max_rows=2)


def test_memory_limits(db, monkeypatch):
    with pytest.raises(BridgeError, match="larger than the limit"):
        db.run("SELECT randomblob(900000000)")
    monkeypatch.setattr(guards, "MAX_RESULT_MB", 1)
    with pytest.raises(BridgeError, match="result is larger"):
        db.run(ENDLESS + "SELECT zeroblob(100000) FROM n")


def test_no_cell_of_a_csv_is_a_formula():
    cells = ["=1+1", " @x", "+1", "-1+A1", "\tx", "-2.5", -3, 'a,"b"\n=c', None, b"\x01"]
    text = Result(["=name"], [(cell,) for cell in cells]).to_csv()
    written = [cell for (cell,) in csv.reader(io.StringIO(text))]
    assert written == [
        "'=name",
        "'=1+1",
        "' @x",
        "'+1",
        "'-1+A1",
        "'\tx",
        "-2.5",
        "-3",
        'a,"b"\n=c',
        "",
        "0x01",
    ]


def test_mixed_cells_display_as_short_text():
    frame = Result(["a", "a"], [(1, 7), (bytes(5000), None), ("x" * 900, 8)]).display_frame()
    assert frame["a"].tolist() == ["1", "<BLOB, 5,000 bytes>", "x" * 500 + "…"]
    assert str(frame["a (2)"][0]) == "7"
    assert list(Result(["a"], []).display_frame().columns) == ["a"]


@pytest.mark.parametrize(
    "arguments", [{"sql": None}, {"sql": "\0"}, {"max_rows": None}, {"seconds": None}, {"seconds": 9e999}]
)
def test_bad_arguments_are_refused(db, arguments):
    with pytest.raises(BridgeError, match="must be"):
        db.query(**{"sql": "SELECT 1", **arguments})
