import json

import pytest

from bridge_core import BridgeError, Database
from bridge_core.explain.comparing import compare, comparison_html
from bridge_core.paths import SAMPLES


def differing(comparison):
    return [clause.name for clause in comparison.clauses if not clause.same]


def test_aliases_case_and_the_order_of_parts_make_no_difference(library):
    comparison = compare(
        library,
        "SELECT title, name FROM books JOIN genres ON books.genre_id = genres.genre_id "
        "WHERE pages > 300 AND price < 20",
        "select G.name, b.TITLE from Genres g join books b on g.genre_id = b.genre_id "
        "where price < 20 and b.pages > 300",
    )
    assert comparison.same
    assert differing(comparison) == []


def test_the_clause_and_the_rows_that_differ_are_shown(library):
    first, second = (f"SELECT name FROM branches WHERE opened_year < {year}" for year in (1950, 1970))
    comparison = compare(library, first, second)
    assert comparison.same is False
    assert differing(comparison) == ["WHERE"]
    page = comparison_html(comparison, ("A", "B")).source
    assert "Harbour Street" in page
    assert "Old Mill" not in page


def test_row_order_counts_only_if_the_reference_sorts(library):
    plain, by_name = "SELECT name FROM branches", "SELECT name FROM branches ORDER BY name DESC"
    assert compare(library, by_name, plain).same
    assert "Different order" in comparison_html(compare(library, plain, by_name), ("A", "B")).source


def test_a_correlated_subquery_keeps_its_alias(library):
    sql = "SELECT 1 FROM books WHERE 9 > (SELECT MIN(b.price) FROM books b WHERE b.genre_id = books.genre_id)"
    assert "b.genre_id = books.genre_id" in compare(library, sql, sql).clauses[-1].first[0]


def test_both_sides_of_a_set_operation_are_compared(library):
    sql = "SELECT name FROM authors EXCEPT SELECT name FROM {}"
    assert differing(compare(library, sql.format("genres"), sql.format("branches"))) == [
        "SELECT (2)",
        "FROM (2)",
    ]


def test_cut_off_results_are_not_called_the_same(library):
    sql = "SELECT 1 FROM loans, books"
    assert compare(library, sql, sql).same is None


def test_the_guards_hold(library):
    with pytest.raises(BridgeError):
        compare(library, "SELECT 1", "DELETE FROM books")


def test_each_sample_has_a_hard_question_with_an_answer():
    for name, sample in json.loads((SAMPLES / "examples.json").read_text(encoding="utf-8")).items():
        with Database.open(SAMPLES / f"{name}.sqlite") as db:
            assert db.run(sample["hard"]["query"]).rows
