import sqlite3
from contextlib import closing

import pytest
from sqlite_files import open_script

from bridge_core.database import Database, profiling
from bridge_core.database.reading import identifier


def columns(db):
    return {table.name: [column.name for column in table.columns] for table in db.schema.tables}


@pytest.mark.parametrize("name", ["name", "Unit_Price", "year", "key", "date", "count"])
def test_plain_names_are_not_quoted(name):
    assert identifier(name).sql("sqlite") == name


@pytest.mark.parametrize(
    "name", ["order", "Group", "null", "current_date", "a b", 'say "hi"', "[x]", "it's", "1st", "名前", "a.b"]
)
def test_awkward_names(tmp_path, name):
    assert identifier(name).quoted
    sql = identifier(name).sql("sqlite")
    db = open_script(tmp_path, f"CREATE TABLE {sql} ({sql} TEXT UNIQUE); INSERT INTO {sql} VALUES ('Rex');")
    assert columns(db) == {name: [name]}
    assert db.values.spellings(db.schema.tables[0].columns[0], "rex") == ("Rex",)


def test_views_generated_columns_and_composite_keys(tmp_path):
    db = open_script(
        tmp_path,
        """CREATE TABLE box (a INT, b INT, area AS (a * b), PRIMARY KEY (a, b)) WITHOUT ROWID;
        INSERT INTO box VALUES (2, 3), (2, 5);
        CREATE VIEW big AS SELECT area FROM box WHERE area > 7;""",
    )
    box, big = db.schema.tables
    assert [(c.name, c.primary_key, c.unique, c.high) for c in box.columns] == [
        ("a", True, False, 2),
        ("b", True, True, 5),
        ("area", False, True, 10),
    ]
    assert (big.is_view, big.row_count, big.columns[0].kind) == (True, 1, "number")


def test_a_refused_function_spoils_only_its_column(tmp_path):
    with closing(sqlite3.connect(tmp_path / "data.db")) as writer:
        writer.create_function("utf8", 1, str, deterministic=True)
        writer.executescript("CREATE TABLE t (a, b AS (utf8(a))); INSERT INTO t VALUES (4);")
    db = Database.open(tmp_path / "data.db")
    assert columns(db) == {"t": ["a"]}
    assert "t.b was skipped" in db.schema.notes[0]
    assert db.run("SELECT a FROM t").rows == [(4,)]


def test_what_cannot_be_read_is_skipped_with_a_note(tmp_path):
    db = open_script(
        tmp_path,
        """CREATE TABLE t (x); CREATE VIEW broken AS SELECT * FROM gone;
        PRAGMA writable_schema = ON;
        INSERT INTO sqlite_master VALUES ('table', 'v', 'v', 0, 'CREATE VIRTUAL TABLE v USING vec0(x)');""",
    )
    assert columns(db) == {"t": ["x"]}
    assert "table v was skipped" in db.schema.notes[0] and "vec0" in db.schema.notes[0]
    assert "view broken was skipped" in db.schema.notes[1]


@pytest.mark.parametrize("module", ["fts4", "fts5"])
def test_shadow_tables_are_hidden(tmp_path, module):
    db = open_script(
        tmp_path,
        f"""CREATE VIRTUAL TABLE notes USING {module}(body); INSERT INTO notes VALUES ('red fox');
        CREATE VIRTUAL TABLE area USING rtree(id, x0, x1); INSERT INTO area VALUES (1, 2, 3);""",
    )
    assert columns(db) == {"notes": ["body"], "area": ["id", "x0", "x1"]}
    assert db.run("SELECT body, x1 FROM notes, area WHERE notes MATCH 'fox'").rows == [("red fox", 3)]


def test_an_endless_view_does_not_stop_the_file_from_opening(tmp_path, monkeypatch):
    monkeypatch.setattr(profiling, "VIEW_SECONDS", 0.02)
    db = open_script(
        tmp_path,
        "CREATE VIEW v AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT MAX(i) FROM n;",
    )
    db.prepare()
    assert "too slow" in db.schema.notes[0]


def test_a_collation_of_another_program(tmp_path):
    with closing(sqlite3.connect(tmp_path / "data.db")) as writer:
        writer.create_collation("LOCALIZED", lambda a, b: (a > b) - (a < b))
        writer.executescript("CREATE TABLE t (name TEXT COLLATE LOCALIZED); INSERT INTO t VALUES ('Rex');")
    db = Database.open(tmp_path / "data.db")
    assert db.values.spellings(db.schema.tables[0].columns[0], "rex") == ("Rex",)


def test_a_table_without_rows_is_described_by_types_and_names(tmp_path):
    kinds = {
        "id INTEGER": "number",
        "is_open INT": "boolean",
        "paid BOOLEAN": "boolean",
        "price DECIMAL(8, 2)": "number",
        "made DATETIME": "date",
        "birth_date TEXT": "date",
        "title VARCHAR(9)": "text",
        "photo BLOB": "blob",
        "quantity": "number",
    }
    db = open_script(tmp_path, f"CREATE TABLE t ({', '.join(kinds)});")
    assert [column.kind for column in db.schema.tables[0].columns] == list(kinds.values())
