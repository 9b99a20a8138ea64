import json

import pytest

from bridge_core import BridgeError
from bridge_core.explain.reading import read_sql, reading_html
from bridge_core.paths import SAMPLES

EXAMPLES = json.loads((SAMPLES / "examples.json").read_text(encoding="utf-8"))


def test_clauses_are_read_in_execution_order():
    sql = """SELECT genres.name, AVG(books.price) FROM books JOIN genres ON books.genre_id = genres.genre_id
             WHERE books.pages > 100 GROUP BY genres.name HAVING COUNT(*) >= 2
             ORDER BY COUNT(*) DESC LIMIT 3"""
    assert read_sql(sql) == [
        ("FROM", "Start with the rows of books."),
        ("JOIN", "Pair each with the rows of genres that have the same genre id."),
        ("WHERE", "Keep the rows where books’ pages is above 100."),
        ("GROUP BY", "Make one group for each genres’ name."),
        ("HAVING", "Keep the groups where the number of rows is at least 2."),
        ("SELECT", "For each group, show genres’ name and the average books’ price."),
        ("ORDER BY", "Sort by the number of rows, highest first."),
        ("LIMIT", "Keep the first 3 rows."),
    ]


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("a IS NULL", "a is missing"),
        ("a IS NOT NULL", "a is not missing"),
        ("a NOT IN ('x', 'y')", "a is not “x” or “y”"),
        ("a NOT IN (SELECT b FROM u)", "a is not in the result of [start with the rows of u; show b]"),
        ("a LIKE '%x%'", "a contains “x”"),
        ("a NOT LIKE 'x%'", "a does not start with “x”"),
        ("a NOT BETWEEN 1 AND 2", "a is not between 1 and 2"),
        ("(a = 1 OR b = 2) AND c != 3", "(a is 1 or b is 2) and c is not 3"),
        ("STRFTIME('%Y', JoinDate) = '2023'", "the year of join date is “2023”"),
        ("CAST(NULLIF(a, '') AS REAL) < 5", "a is below 5"),
        ("CAST(REPLACE(TRIM(a), '$', '') AS REAL) < 5", "a is below 5"),
        ("TRIM(a) COLLATE NOCASE = b", "a is b"),
        ("REPLACE(a, 'x', '') = SUBSTR(b, 1, 3)", "REPLACE(a, 'x', '') is SUBSTRING(b, 1, 3)"),
        ("DATE(DATETIME(a / 1000, 'unixepoch')) > '2020-01-31'", "the day of a is after “2020-01-31”"),
        ("STRFTIME('%m-%d', a) < '03-01'", "the month and day of a is before “03-01”"),
        ("a NOT LIKE '%50!%%' ESCAPE '!'", "a does not contain “50%”"),
        ("a LIKE '%x_y'", "a is like “%x_y”"),
        ("a = CAST(x'4a6f73e9' AS TEXT)", "a is “José”"),
        ("CAST(a - b AS REAL) / b > 1; -- growth", "(a minus b) divided by b is above 1"),
        ("ROUND(a, 1) = MAX(a, b)", "a, rounded is MAX(a, b)"),
    ],
)
def test_a_condition_in_words(condition, words):
    assert dict(read_sql(f"SELECT a FROM t WHERE {condition}"))["WHERE"] == f"Keep the rows where {words}."


@pytest.mark.parametrize(
    ("item", "words"),
    [
        ("COUNT(DISTINCT a)", "the number of different values of a"),
        ("COUNT(CASE WHEN a = 1 THEN 1 END)", "the number of rows where a is 1"),
        ("SUM(a * b)", "the total a times b"),
        ("DISTINCT *", "every column, without repeats"),
    ],
)
def test_a_selected_item_in_words(item, words):
    assert dict(read_sql(f"SELECT {item} FROM t"))["SELECT"] == f"Show {words}."


def test_a_position_names_its_item():
    reading = dict(read_sql("SELECT city, COUNT(*) FROM t GROUP BY 1 ORDER BY 2 DESC"))
    assert reading["GROUP BY"] == "Make one group for each city."
    assert reading["ORDER BY"] == "Sort by the number of rows, highest first."


def test_union_all_keeps_repeats():
    reading = dict(read_sql("SELECT 1 UNION SELECT 2 UNION ALL SELECT 3"))
    assert "drop repeats" in reading["UNION"] and "keep repeats" in reading["UNION ALL"]


def test_every_example_query_can_be_read():
    for sample in EXAMPLES.values():
        for example in (*sample["questions"], sample["hard"]):
            assert read_sql(example["query"])[0][0] == "FROM"


@pytest.mark.parametrize("sql", ["PRAGMA table_list", "SELECT FROM FROM (", "SELECT 'open"])
def test_what_cannot_be_read_is_said_so(sql):
    with pytest.raises(BridgeError):
        read_sql(sql)
    assert "clause by clause" in reading_html(sql).source


def test_a_stand_in_for_missing_values_is_read():
    assert read_sql("SELECT COALESCE(city, 'none') FROM t")[-1][1] == "Show city (“none” if it is missing)."
