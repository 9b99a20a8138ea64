import pytest

from bridge_core.database.schema import Column, ForeignKey, Schema, Table
from bridge_core.errors import BridgeError
from bridge_core.evaluation.exact_match import exact_set_match, hardness

CHEF = Table("chef", [Column("chef", name) for name in ("id", "name", "age")])
DISH = Table("dish", [Column("dish", name) for name in ("chef_id", "title", "price")])
SCHEMA = Schema([CHEF, DISH], [ForeignKey((DISH.columns[0],), (CHEF.columns[0],))])
JOIN = "FROM chef JOIN dish ON id = chef_id"
NAMES = "SELECT name FROM chef"


@pytest.mark.parametrize(
    ("predicted", "gold"),
    [
        ("SELECT DISTINCT c.Age, c.name FROM Chef AS c", "SELECT name, age FROM chef"),
        ("SELECT count(DISTINCT age) FROM chef", "SELECT count(age) FROM chef"),
        (f"{NAMES} WHERE age > 1 AND name = 'A'", f'{NAMES} WHERE name = "B" AND age > 2'),
        (f"{NAMES} ORDER BY age LIMIT 3", f"{NAMES} ORDER BY age ASC LIMIT 1"),
        ("SELECT chef_id FROM dish JOIN chef ON chef_id = id", f"SELECT id {JOIN}"),
        (f"{NAMES} WHERE TRIM(name) = 'A'", f"{NAMES} WHERE name = 'A'"),
        (f"{NAMES} WHERE NOT name LIKE 'A%' ESCAPE '!'", f"{NAMES} WHERE name NOT LIKE 'A%'"),
        (
            "SELECT avg(CAST(NULLIF(age, '') AS INT)) AS age FROM chef GROUP BY name ORDER BY age NULLS LAST",
            "SELECT avg(age) FROM chef GROUP BY name ORDER BY avg(age)",
        ),
        ("SELECT count(*) FROM (SELECT name AS n FROM chef) AS t", f"SELECT count(*) FROM ({NAMES})"),
    ],
)
def test_matches(predicted, gold):
    assert exact_set_match(predicted, gold, SCHEMA)


@pytest.mark.parametrize(
    ("predicted", "gold"),
    [
        ("SELECT age FROM chef", NAMES),
        ("SELECT name, name FROM chef", NAMES),
        ("SELECT min(age) FROM chef", "SELECT max(age) FROM chef"),
        (f"SELECT name {JOIN}", NAMES),
        (f"{NAMES} WHERE age >= 1", f"{NAMES} WHERE age > 1"),
        (f"{NAMES} WHERE age > 1 OR id = 2", f"{NAMES} WHERE age > 1 AND id = 2"),
        (f"{NAMES} WHERE name NOT LIKE 'A'", f"{NAMES} WHERE name LIKE 'A'"),
        (
            f"{NAMES} WHERE age > (SELECT min(age) FROM chef)",
            f"{NAMES} WHERE age > (SELECT avg(age) FROM chef)",
        ),
        (f"{NAMES} GROUP BY name HAVING count(*) > 1", f"{NAMES} GROUP BY name"),
        (f"{NAMES} ORDER BY age DESC", f"{NAMES} ORDER BY age"),
        (f"{NAMES} ORDER BY age LIMIT 1", f"{NAMES} ORDER BY age"),
        (f"{NAMES} UNION {NAMES}", f"{NAMES} EXCEPT {NAMES}"),
        (f"{NAMES} UNION {NAMES} ORDER BY name", f"{NAMES} UNION {NAMES}"),
        (f"{NAMES} UNION {NAMES} UNION {NAMES}", f"{NAMES} UNION {NAMES}"),
    ],
)
def test_differs(predicted, gold):
    assert not exact_set_match(predicted, gold, SCHEMA)


@pytest.mark.parametrize(
    "sql", ["", "SELECT (", "SELECT 'a", "DROP TABLE chef", "SELECT title FROM chef", "SELECT * FROM oven"]
)
def test_an_unreadable_query_matches_nothing_and_has_no_hardness(sql):
    assert not exact_set_match(sql, sql, SCHEMA)
    with pytest.raises(BridgeError):
        hardness(sql, SCHEMA)


@pytest.mark.parametrize(
    ("sql", "level"),
    [
        (f"{NAMES} WHERE age > 30", "easy"),
        (f"SELECT name, count(*) {JOIN} GROUP BY id", "medium"),
        (f"{NAMES} GROUP BY name ORDER BY count(*) DESC LIMIT 1", "hard"),
        (f"{NAMES} WHERE id NOT IN (SELECT chef_id FROM dish)", "hard"),
        (f"SELECT name {JOIN} GROUP BY id ORDER BY count(*) DESC LIMIT 1", "extra"),
        (f"SELECT name {JOIN} WHERE price > 5 INTERSECT {NAMES}", "extra"),
    ],
)
def test_hardness(sql, level):
    assert hardness(sql, SCHEMA) == level
