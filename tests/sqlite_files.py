"""Small SQLite files for the tests of `bridge_core.database`."""

import sqlite3
from contextlib import closing

from sqlglot import exp

from bridge_core.database import Database
from bridge_core.database.reading import identifier, readable


def write(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("PRAGMA synchronous = OFF;" + script)
    return path


def open_script(folder, script):
    return Database.open(write(folder / "data.db", script))


def open_column(folder, cells, name="x", declared="TEXT"):
    """A database of one table `t` with one column, and that column."""
    with closing(sqlite3.connect(folder / "data.db")) as connection, connection:
        connection.execute(f"CREATE TABLE t ({name} {declared})")
        connection.executemany("INSERT INTO t VALUES (?)", [(cell,) for cell in cells])
    db = Database.open(folder / "data.db")
    return db, db.schema.tables[0].columns[0]


def read_sql(column):
    return readable(column, exp.column(identifier(column.name))).sql("sqlite")


def read_cells(db, column):
    return [cell for (cell,) in db.run(f"SELECT {read_sql(column)} FROM {column.table}").rows]
