import re
import sqlite3
from random import Random

import pytest

from bridge_core.database import Database
from bridge_core.training.generator import generate
from bridge_core.training.generator.english import expand, plural, singular

NURSERY = """
CREATE TABLE growers (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, sex TEXT, city TEXT,
    salary REAL, manager_id INTEGER REFERENCES growers(id));
INSERT INTO growers VALUES (1, 'Ines', 'Duarte', 'F', 'Porto', 5200, NULL),
    (2, 'Owen', 'O''Neill', 'M', 'Galway', 3100, 1), (3, 'Mina', 'Haddad', 'F', 'Porto', 6400, 1),
    (4, 'Karl', 'Brandt', 'M', 'Bremen', 2800, 2), (5, 'Yuki', 'Mori', 'F', 'Galway', 4500, 2);
CREATE TABLE plants (id INTEGER PRIMARY KEY, name TEXT, category TEXT, price REAL, "Height (cm)" REAL,
    grower_id INTEGER REFERENCES growers(id));
INSERT INTO plants VALUES (1, 'Silver Birch', 'Tree', 45.5, 320, 1), (2, 'Lavender', 'Shrub', 6.5, 40, 2),
    (3, 'Red Maple', 'Tree', 80, 410, 1), (4, 'Boxwood', 'Shrub', 18, NULL, 3),
    (5, 'Thyme', 'Herb', 3, 12, 3), (6, 'Odd {name|here}', 'Herb', 4, 25, 2);
CREATE TABLE "order" (id INTEGER PRIMARY KEY, plant_id INTEGER REFERENCES plants(id), qty INTEGER,
    order_date TEXT, ship_date TEXT, is_urgent INTEGER);
INSERT INTO "order" VALUES (1, 1, 2, '2021-03-05', '2021-03-09', 0),
    (2, 2, 12, '2021-07-19', '2021-07-20', 1), (3, 2, 30, '2022-01-11', NULL, 0),
    (4, 3, 1, '2022-07-02', '2022-07-15', 1), (5, 5, 8, '2023-04-28', '2023-05-02', 0);
"""


def database(folder, script):
    connection = sqlite3.connect(folder / "test.sqlite")
    connection.executescript(script)
    connection.close()
    return Database.open(folder / "test.sqlite")


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    return database(tmp_path_factory.mktemp("generator"), NURSERY)


@pytest.fixture(scope="module")
def pairs(db):
    return generate(db, 1500, seed=0)


def test_gives_as_many_distinct_questions_as_asked(pairs):
    assert len(dict(pairs)) == 1500
    assert len({sql for _, sql in pairs}) > 1200


def test_the_seed_decides_the_pairs(db):
    assert generate(db, 40, seed=1) == generate(db, 40, seed=1) != generate(db, 40, seed=2)


def test_every_query_runs_and_a_few_find_nothing(db, pairs):
    empty = sum(not db.run(sql).rows for _, sql in pairs)
    assert 0 < empty < 0.08 * len(pairs)


def test_no_markup_is_left(pairs):
    assert [pair for pair in pairs if re.search(r"[{}|#@\x00]|<\w+>", " ".join(pair))] == []


def test_limits_years_and_patterns_can_be_read_from_the_question(pairs):
    for question, sql in pairs:
        for needed in re.findall(r"'(20\d\d)", sql) + re.findall(r"LIKE '%?(\w+)", sql):
            assert needed.lower() in question.lower()
        if "LIMIT 5" in sql:
            assert re.search(r"\b(5|five)\b", question)


@pytest.mark.parametrize(
    ("wording", "sql"),
    [
        (r"cheapest", r"ORDER BY (t1.)?price LIMIT"),
        (r"female", r"sex = 'F'"),
        (r"ines duarte", r"first_name = 'Ines' AND t\d.last_name = 'Duarte'"),
        (r"with no orders", r'id NOT IN \(SELECT plant_id FROM "order"\)'),
        (r"manager", r"FROM growers t1 JOIN growers t2 ON t1.manager_id = t2.id"),
        (r"revenue", r"SUM\(t2.price \* t1.qty\)"),
        (r"3 metres", r'"Height \(cm\)" [<>=]+ 300'),
        (r"percent", r"100.0 \* SUM\("),
        (r"days", r"julianday\(ship_date\) - julianday\(order_date\)"),
        (r"including", r"LEFT JOIN"),
        (r"identifier", r"^SELECT (t1.)?id, [^,]+, [^,]+,"),
        (r"second (highest|largest)", r"DESC LIMIT 1 OFFSET 1$"),
        (r"skip", r"LIMIT \d+ OFFSET \d+$"),
        (r"(missing|null|unknown).* (0|zero)\b", r"COALESCE\(.*, 0\)"),
        (r"outside", r"NOT BETWEEN"),
        (r"(omitting|excluding) .* unknown", r"IS NOT NULL"),
        (r"^(get|select) all", r"^SELECT (t1.)?\*"),
        (r"for each .* in each", r"GROUP BY [\w.]+, "),
        (r"length", r"ORDER BY LENGTH"),
    ],
)
def test_wordings_come_with_their_sql(pairs, wording, sql):
    assert any(re.search(wording, asked, re.IGNORECASE) and re.search(sql, query) for asked, query in pairs)


def test_a_heading_never_reaches_the_sql(pairs):
    queries = [sql for question, sql in pairs if re.search(r"\b(Call|Alias|Label) th", question)]
    assert len(queries) > 5
    assert [sql for sql in queries if " AS " in sql] == []


def test_asides_mention_cells_that_the_query_lacks(pairs):
    mentions = [
        (match[1], sql)
        for question, sql in pairs
        if (match := re.search(r'(?:about|such as|for example) "?(Porto|Galway|Tree|Shrub|Herb)', question))
    ]
    assert mentions
    assert [sql for cell, sql in mentions if cell in sql] == []


def test_hints_fit_their_query(pairs):
    queries = [sql for question, sql in pairs if re.search(r"(Hint|Tip): .*(GROUP BY|grouping)", question)]
    assert queries
    assert all("GROUP BY" in sql for sql in queries)


def test_year_month_and_day_are_asked_for_as_the_date(tmp_path):
    script = """CREATE TABLE frosts (place TEXT, year INTEGER, month INTEGER, day INTEGER, depth REAL);
        INSERT INTO frosts VALUES ('Orchard', 2020, 2, 11, 3.5), ('Meadow', 2021, 12, 30, 8.25);"""
    pairs = generate(database(tmp_path, script), 100, seed=0)
    assert any("date" in question and "year, month, day" in sql for question, sql in pairs)


def test_ids_are_never_added_up(pairs):
    assert [sql for _, sql in pairs if re.search(r"(AVG|SUM)\([\w.]*id\)", sql)] == []


def test_no_join_is_made_only_to_read_a_key(pairs):
    for _, sql in pairs:
        for alias in re.findall(r"JOIN \w+ (t\d) ON t\d\.\w+_id = ", sql):
            assert re.search(rf"{alias}\.(?!id\b)", sql)


def test_a_database_without_rows_gives_nothing(tmp_path):
    assert generate(database(tmp_path, "CREATE TABLE plants (name TEXT)"), 10, seed=0) == []


@pytest.mark.parametrize(("one", "many"), [("city", "cities"), ("class", "classes"), ("person", "people")])
def test_plurals(one, many):
    assert (plural(one), singular(many)) == (many, one)


def test_alternatives_nest():
    assert {expand("{a|{b|c} d|} e", Random(seed)) for seed in range(40)} == {"a e", "b d e", "c d e", "e"}
