"""Files as people save them give the answers that a clean file would."""

import sqlite3
from contextlib import closing

import pytest
from sqlite_files import open_script, write

from bridge_core import Database

SALES = [
    ("Kettle", "Malmö", 9, "2021-03-25"),
    ("Toaster", "Oslo", 120, "2022-01-13"),
    ("Blender", "Oslo", 35, "2021-11-30"),
    ("Mixer", "Bergen", None, "2022-06-14"),
]
ANSWERS = {
    "Which product has the highest price?": [("Toaster",)],
    "Which product has the lowest price?": [("Kettle",)],
    "What is the maximum price?": [(120,)],
    "How many sales have a price above 10?": [(2,)],
    "How many sales have no price?": [(1,)],
    "How many sales were there in 2021?": [(2,)],
    "How many sales were in oslo?": [(2,)],
    "Which product was sold in Malmo?": [("Kettle",)],
}
TYPED = "product TEXT, city TEXT, price INTEGER, sale_date DATE"


def day_first(date):
    return "/".join(reversed(date.split("-")))


FILES = {
    "clean": (TYPED, SALES),
    "imported": ("product, city, price, sale_date", [(a, b, str(c or ""), d) for a, b, c, d in SALES]),
    "day first": (TYPED, [(a, b, c, day_first(d)) for a, b, c, d in SALES]),
    "spellings": (TYPED, [(a, f" {b.upper()}" if c == 35 else b, c, d) for a, b, c, d in SALES]),
    "odd names": ('"Product" TEXT, "[City]" TEXT, "Price (€)" INTEGER, "Sale ""Date""" DATE', SALES),
}


@pytest.mark.parametrize("kind", FILES)
def test_each_kind_of_file_gives_the_same_answers(bridge, tmp_path, kind):
    columns, rows = FILES[kind]
    path = write(tmp_path / "my shop #1.db", f"CREATE TABLE sales ({columns})")
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executemany("INSERT INTO sales VALUES (?, ?, ?, ?)", rows)
    db = Database.open(path)
    assert {question: bridge.ask(db, question).result.rows for question in ANSWERS} == ANSWERS


def test_dates_that_could_be_read_two_ways_come_with_a_note(bridge, tmp_path):
    script = "CREATE TABLE sales (sale_date); INSERT INTO sales VALUES ('01/02/2021'), ('03/04/2021')"
    answer = bridge.ask(open_script(tmp_path, script), "How many sales were there in March 2021?")
    assert any("sales.sale_date" in note and "month" in note for note in answer.notes)


def test_tables_are_joined_without_declared_keys_among_500_others(bridge, tmp_path):
    script = "".join(f"CREATE TABLE log_{n} (id INTEGER, note_{n} TEXT, level INTEGER);" for n in range(500))
    script += """
        CREATE TABLE owners (id INTEGER, name TEXT);
        CREATE TABLE boats (id INTEGER, name TEXT, owner_id INTEGER);
        INSERT INTO owners VALUES (1, 'Ines Duarte'), (2, 'Tom Beck');
        INSERT INTO boats VALUES (1, 'Gull', 2), (2, 'Tern', 1), (3, 'Skua', 2);
    """
    answer = bridge.ask(open_script(tmp_path, script), "What are the names of the boats owned by Tom Beck?")
    assert sorted(answer.result.rows) == [("Gull",), ("Skua",)]


def test_a_changed_file_is_read_afresh(bridge, tmp_path):
    db = open_script(
        tmp_path,
        "CREATE TABLE shops (name TEXT, city TEXT); INSERT INTO shops VALUES ('Ace', 'Oslo')",
    )
    assert bridge.ask(db, "shops in tromso").anchors == []
    write(db.path, "INSERT INTO shops VALUES ('Bolt', 'Tromsø')")
    assert [anchor.value for anchor in bridge.ask(db, "shops in tromso").anchors] == ["Tromsø"]
