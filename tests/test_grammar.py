import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlite_files import open_script

from bridge_core import Database
from bridge_core.linking.anchors import find_anchors
from bridge_core.linking.view import View
from bridge_core.linking.words import Question
from bridge_core.model.decoder import V
from bridge_core.paths import SAMPLES
from bridge_core.sql.grammar import Cursor, Grammar, unpack
from bridge_core.sql.render import render
from bridge_core.sql.vocabulary import KEYWORD_IDS, token_id

QUESTION = "Top 3 of Mars, Japan or O'Neil's \"50%_off\" snow\nsince March 2021 over 1,000.5 kg; --"
CLOSERS = [KEYWORD_IDS[word] for word in ("END", "SELECT", ")", "IS NULL", "ASC")]


def whole_view(db, text):
    question = Question(text)
    shown = {table: table.columns for table in db.schema.tables}
    return View(question, db.schema, shown, find_anchors(question, db.values))


def cursor_after(view, *tokens):
    return Cursor(Grammar(view), [token_id(token, view) for token in tokens])


@pytest.mark.parametrize("name", ["space_missions", "weather", "library"])
def test_every_walk_through_the_masks_is_sql_that_sqlite_accepts(name):
    db = Database.open(SAMPLES / f"{name}.sqlite")
    view = whole_view(db, QUESTION)
    grammar = Grammar(view)

    @settings(max_examples=300, derandomize=True, deadline=None, database=None)
    @given(st.randoms(use_true_random=True), st.integers(0, 70))
    def walk(rng, free_steps):
        cursor = Cursor(grammar)
        while not cursor.tree:
            allowed = unpack([cursor.mask.allowed], V + len(view))[0].nonzero()[0].tolist()
            keywords, copies = [n for n in allowed if n < V], [n for n in allowed if n >= V]
            if len(cursor.ids) < free_steps:
                options = rng.choice([group for group in (keywords, copies) if group])
            else:
                options = [n for n in CLOSERS if n in allowed][:1] or copies or keywords
            cursor.advance(rng.choice(options))
        rendered = render(cursor.tree, view, db.values)
        assert db.run(f"EXPLAIN {rendered.sql()}").rows
        assert "\n" not in rendered.sql(pretty=False)

    walk()


def test_a_column_is_allowed_only_once_its_table_is_in_from(library):
    view = whole_view(library, "titles")
    books, authors = library.schema.table("books"), library.schema.table("authors")
    cursor = cursor_after(view, "FROM", books, "SELECT")
    outside = token_id(authors.column("name"), view)
    assert cursor.allows(token_id(books.column("title"), view))
    assert not cursor.allows(outside)
    assert cursor.mask.syntax >> outside & 1


def test_an_anchor_fits_only_its_own_column(space):
    view = whole_view(space, "missions to Mars")
    missions = space.schema.table("missions")
    [mars] = [token_id(item, view) for item in view.items if getattr(item, "text", "") == "Mars"]
    assert cursor_after(view, "FROM", missions, "WHERE", missions.column("destination"), "=").allows(mars)
    assert not cursor_after(view, "FROM", missions, "WHERE", missions.column("outcome"), "=").allows(mars)


def test_two_keys_to_one_table_force_a_choice(space):
    view = whole_view(space, "missions and sites")
    missions, sites, rockets = map(space.schema.table, ("missions", "sites", "rockets"))
    assert not cursor_after(view, "FROM", missions, sites).allows(KEYWORD_IDS["SELECT"])
    assert cursor_after(view, "FROM", missions, rockets).allows(KEYWORD_IDS["SELECT"])


def test_link_tables_that_the_model_leaves_out_are_filled_in(library):
    view = whole_view(library, "authors and genres")
    authors, genres = library.schema.table("authors"), library.schema.table("genres")
    cursor = cursor_after(view, "FROM", authors, genres, "SELECT", genres.column("name"), "END")
    assert render(cursor.tree, view, library.values).sql(pretty=False) == (
        "SELECT genres.name FROM authors JOIN books ON books.author_id = authors.author_id"
        " JOIN genres ON books.genre_id = genres.genre_id"
    )


def test_tables_that_no_key_joins_need_an_on(tmp_path):
    db = open_script(tmp_path, "CREATE TABLE shops (town TEXT); CREATE TABLE depots (place TEXT);")
    view, (shops, depots) = whole_view(db, "shops near depots"), db.schema.tables
    assert not cursor_after(view, "FROM", shops, depots).allows(KEYWORD_IDS["SELECT"])
    joined = cursor_after(view, "FROM", shops, depots, "ON", *shops.columns, *depots.columns)
    assert joined.allows(KEYWORD_IDS["SELECT"])
