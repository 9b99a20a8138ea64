import pytest
import sqlite_utils

from bridge_core.database import Database
from bridge_core.evaluation.execution import execution_match, same_rows


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    path = tmp_path_factory.mktemp("execution") / "chefs.sqlite"
    writer = sqlite_utils.Database(path)
    writer["chef"].insert_all(
        {"name": name, "age": age} for name, age in [("Al", 40), ("Bo", 30), ("Al", 20)]
    )
    writer.close()
    return Database.open(path)


@pytest.mark.parametrize(
    ("predicted", "gold", "verdict"),
    [
        ("SELECT age, name FROM chef ORDER BY age", "SELECT name, age FROM chef", True),
        ("SELECT age FROM chef", "SELECT age FROM chef ORDER BY age", False),
        ("SELECT count(DISTINCT name) FROM chef", "SELECT count(*) FROM chef", True),
        ("SELECT 'a distinct b'", "SELECT 'a  b'", False),
        ("SELECT name, age FROM chef", "SELECT name FROM chef", False),
        ("SELECT age FROM chef WHERE name = 'Bo'", 'SELECT age FROM chef WHERE name = "Bo"', True),
        ("SELECT height FROM chef", "SELECT name FROM chef WHERE age > 99", False),
        ("SELECT 'open", "SELECT name FROM chef", False),
    ],
)
def test_execution_match(db, predicted, gold, verdict):
    assert execution_match(db, predicted, gold) is verdict


@pytest.mark.parametrize(
    ("gold", "predicted", "as_bags", "in_order"),
    [
        ([], [], True, True),
        ([(1, None)], [(None, 1.0)], True, True),
        ([(1,), (2,)], [(2,), (1,)], True, False),
        ([(1,), (1,), (2,)], [(1,), (2,), (2,)], False, False),
        ([(1, "a"), (2, "b")], [(1, "b"), (2, "a")], False, False),  # equal columns, other rows
        ([(1, 2), (2, 3), (3, 1)], [(1, 3), (2, 1), (3, 2)], True, False),  # the first fit is a dead end
        ([(1,)], [(1, 1)], False, False),
    ],
)
def test_same_rows(gold, predicted, as_bags, in_order):
    assert same_rows(gold, predicted, ordered=False) is as_bags
    assert same_rows(gold, predicted, ordered=True) is in_order
