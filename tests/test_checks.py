import pytest
from test_grammar import cursor_after, whole_view

from bridge_core.decoding import oddities as odd
from bridge_core.decoding.candidates import Candidate, choose
from bridge_core.sql.render import render


def candidate(db, text, score=0.0):
    """A candidate from its tokens, parted by commas. A bare number copies that word of the question."""
    view = whole_view(db, "over 90000 or 1")

    def token(part):
        table, _, column = part.partition(".")
        if found := db.schema.table(table):
            return found.column(column) if column else found
        return int(part) if part.isdigit() else part

    cursor = cursor_after(view, *map(token, text.split(", ")))
    return Candidate(cursor.ids, cursor.tree, render(cursor.tree, view, db.values), score, score=score)


@pytest.mark.parametrize(
    ("tokens", "reason"),
    [
        ("FROM, books, SELECT, authors.country, END", "not in FROM"),
        ("FROM, books, SELECT, books.title, books.title, END", "twice"),
        ("FROM, books, WHERE, books.pages, >, books.pages, SELECT, books.title, END", "with itself"),
        (
            "FROM, books, books, ON, books.book_id, OTHER, books.book_id, SELECT, books.title, END",
            "to itself",
        ),
    ],
)
def test_a_static_check_makes_way_for_the_next_candidate(library, tokens, reason):
    faulty, sound = (
        candidate(library, tokens),
        candidate(library, "FROM, books, SELECT, books.title, END", -3),
    )
    assert choose([faulty, sound], library, guided=True) is sound
    assert faulty.verdict == "static check"
    assert reason in faulty.reason


def test_guidance_never_changes_a_condition_to_find_rows(library):
    empty = candidate(library, "FROM, books, WHERE, books.pages, >, 1, 1, SELECT, books.title, END")
    other = candidate(library, "FROM, books, WHERE, books.pages, >, 3, 3, SELECT, books.title, END", -0.1)
    assert choose([empty, other], library, guided=True) is empty


@pytest.mark.parametrize(
    ("behind", "guided", "wins"), [(0.5, True, True), (3, True, False), (0.5, False, False)]
)
def test_guidance_breaks_a_near_tie_between_joins(library, behind, guided, wins):
    empty = candidate(library, "FROM, books, genres, ON, books.title, genres.name, SELECT, books.title, END")
    full = candidate(library, "FROM, books, genres, SELECT, books.title, END", -behind)
    assert choose([empty, full], library, guided) is (full if wins else empty)


@pytest.mark.parametrize(
    ("tokens", "expected"),
    [
        ("FROM, books, GROUP BY, books.genre_id, SELECT, books.genre_id, COUNT(*), END", set()),
        ("FROM, books, WHERE, books.pages, =, 1, 1, SELECT, books.pages, END", {odd.ECHO}),
        ("FROM, books, GROUP BY, books.genre_id, SELECT, COUNT(*), END", {odd.UNNAMED_GROUPS}),
        ("FROM, authors, GROUP BY, authors.country, SELECT, authors.name, END", {odd.UNGROUPED}),
        ("FROM, books, GROUP BY, books.pages, SELECT, books.pages, MAX, books.pages, END", {odd.OWN_KEY}),
        (
            "FROM, books, WHERE, books.book_id, IN, FROM, loans, SELECT, loans.fine, END, "
            "SELECT, books.title, END",
            {odd.UNRELATED},
        ),
    ],
)
def test_oddities(library, tokens, expected):
    found = odd.oddities(candidate(library, tokens).tree, library.schema)
    assert {name for name, present in found.items() if present} == expected
