import os
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlite_files import open_script, read_cells, write

from bridge_core.database import Database, catalog, files, strings
from bridge_core.errors import BridgeError
from bridge_core.evaluation.round_trip import round_trip

PETS = "CREATE TABLE pets (name TEXT); INSERT INTO pets VALUES ('Rex'), ('Zoë');"


def names(db):
    return [name for (name,) in db.run("SELECT name FROM pets").rows]


@pytest.mark.parametrize("name", ["no extension", "a?b#c%20.txt", "данные.sqlite3"])
def test_any_file_name(tmp_path, name):
    assert names(Database.open(str(write(tmp_path / name, PETS)))) == ["Rex", "Zoë"]


@pytest.mark.parametrize("encoding", ["UTF-16le", "UTF-16be"])
def test_utf16(tmp_path, encoding):
    db = open_script(tmp_path, f"PRAGMA encoding = '{encoding}';" + PETS)
    assert db.values.spellings(db.schema.tables[0].columns[0], "zoe") == ("Zoë",)


def test_text_that_is_not_utf8_can_be_shown_and_matched(tmp_path):
    db = open_script(tmp_path, PETS + "INSERT INTO pets VALUES (CAST(x'4a6f73e9' AS TEXT)), (NULL);")
    column = db.schema.tables[0].columns[0]
    assert names(db) == read_cells(db, column) == ["Rex", "Zoë", "José", None]
    gold = "SELECT COUNT(*) FROM pets WHERE name IN ('José', 'Zoë')"
    assert db.run(round_trip(db, "pets called jose or zoe", gold).sql()).rows == [(2,)]


def test_a_column_name_that_is_not_utf8_is_skipped(tmp_path):
    path = write(tmp_path / "data.db", 'CREATE TABLE t (id, "aXXo"); INSERT INTO t VALUES (1, 2);')
    path.write_bytes(path.read_bytes().replace(b"aXXo", b"a\xf1\xf1o"))
    schema = Database.open(path).schema
    assert [column.name for column in schema.tables[0].columns] == ["id"]
    assert "t.añño was skipped" in schema.notes[0]


def test_a_closed_wal_file_gets_no_side_files(tmp_path):
    db = open_script(tmp_path, "PRAGMA journal_mode = WAL;" + PETS)
    assert names(db) == ["Rex", "Zoë"]
    assert db.log_missing
    assert [path.name for path in tmp_path.iterdir()] == ["data.db"]


@pytest.mark.parametrize("writable", [True, False])
def test_rows_in_a_copied_log_count(tmp_path, monkeypatch, writable):
    copy = tmp_path / "copy"
    copy.mkdir()
    with closing(sqlite3.connect(tmp_path / "data.db")) as writer:
        writer.executescript("PRAGMA journal_mode = WAL;" + PETS)
        for name in ("data.db", "data.db-wal"):
            shutil.copy(tmp_path / name, copy)
    before = {path.name: path.read_bytes() for path in copy.iterdir()}
    monkeypatch.setattr(os, "access", lambda *_: writable)  # permissions do not bind root
    with Database.open(copy / "data.db") as db:
        assert names(db) == ["Rex", "Zoë"]
        assert not db.log_missing
        assert not db.refresh()
    assert {name: (copy / name).read_bytes() for name in before} == before
    assert writable or len(list(copy.iterdir())) == 2


@pytest.mark.parametrize("mode", ["DELETE", "WAL"])
def test_changes_by_another_program_are_seen(tmp_path, mode):
    db = open_script(tmp_path, f"PRAGMA journal_mode = {mode};" + PETS)
    index = db.values
    assert not db.refresh() and db.values is index
    with closing(sqlite3.connect(db.path, isolation_level=None)) as writer:
        for name in ("Tom", "Kit", "Ada"):
            writer.execute("UPDATE pets SET name = ? WHERE rowid = 1", [name])
            assert names(db)[0] == name
            assert db.refresh()
            assert db.values.spellings(db.schema.tables[0].columns[0], name) == (name,)
            assert not db.refresh()


def test_a_replaced_or_deleted_file(tmp_path):
    db = open_script(tmp_path, PETS)
    write(tmp_path / "new.db", "CREATE TABLE cars (make);").replace(db.path)
    assert db.refresh() and db.schema.tables[0].name == "cars"
    db.path.unlink()
    with pytest.raises(BridgeError, match="no file"):
        db.refresh()


def test_a_locked_file_says_so_and_recovers(tmp_path):
    db = open_script(tmp_path, PETS)
    with closing(sqlite3.connect(db.path)) as writer:
        writer.execute("BEGIN EXCLUSIVE")
        with pytest.raises(BridgeError, match="locked"):
            names(db)
    assert names(db) == ["Rex", "Zoë"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"name,age\nRex,3\n", "sqlite-utils insert"),
        ("name,age\n".encode("utf-16"), "sqlite-utils insert"),
        (b"-- a dump\nCREATE TABLE t (x);", "SQL dump"),
        (bytes(range(256)) * 16, "encrypted"),
        (b"PK\x03\x04", "archive"),
        (b"\x37\x7f\x06\x82", "write-ahead log"),
        (files.MAGIC, "cut off"),
        (files.MAGIC.ljust(4096, b"\xff"), "damaged"),
    ],
)
def test_files_that_are_no_database(tmp_path, content, message):
    (tmp_path / "data.db").write_bytes(content)
    with pytest.raises(BridgeError, match=message) as error:
        Database.open(tmp_path / "data.db")
    assert "\n" not in str(error.value)


@pytest.mark.parametrize("lost", [100, 512, 4096])
def test_a_cut_off_file(tmp_path, lost):
    path = write(tmp_path / "data.db", PETS + "CREATE TABLE more (x);")
    path.write_bytes(path.read_bytes()[:-lost])
    with pytest.raises(BridgeError, match="cut off"):
        Database.open(path)


def test_no_file_or_no_tables(tmp_path):
    for path in (tmp_path / "absent.db", tmp_path):
        with pytest.raises(BridgeError, match="no file"):
            Database.open(path)
    with pytest.raises(BridgeError, match="no tables"):
        open_script(tmp_path, "CREATE TABLE t (x); DROP TABLE t;")


@pytest.mark.parametrize(
    ("module", "limit"), [(files, "MAX_FILE_MB"), (catalog, "MAX_TABLES"), (catalog, "MAX_COLUMNS")]
)
def test_files_past_a_limit(tmp_path, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 0)
    with pytest.raises(BridgeError, match="limit"):
        open_script(tmp_path, PETS)


def test_an_index_that_is_cut_short_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(strings, "MAX_VALUES", 2)
    db = open_script(tmp_path, PETS)
    db.prepare()
    assert "pets.name has too many values" in db.schema.notes[0]


def test_progress_runs_from_0_to_1(tmp_path):
    fractions = []
    open_script(tmp_path, PETS).prepare(lambda fraction, _: fractions.append(fraction))
    assert fractions == sorted(fractions) and (fractions[0], fractions[-1]) == (0, 1)


def test_threads_share_a_database(tmp_path):
    with open_script(tmp_path, PETS) as db, ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(lambda n: (db.run(f"SELECT {n}").rows, db.values), range(40)))
    assert [rows for rows, _ in answers] == [[(n,)] for n in range(40)]
    assert len({id(index) for _, index in answers}) == 1
    with pytest.raises(BridgeError, match="closed"):
        db.run("SELECT 1")


def test_importing_is_light():
    check = "import sys, bridge_core.database; print({'torch', 'pandas'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"


@pytest.mark.parametrize("path", [None, "a\0b"])
def test_what_is_no_path_is_refused(path):
    with pytest.raises(BridgeError, match="not the path of a file"):
        Database.open(path)
