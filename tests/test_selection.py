from sqlite_files import open_script

from bridge_core.database.schema import Column, ForeignKey, Schema, Table
from bridge_core.database.values import ValueIndex
from bridge_core.evaluation.linking import AnchorScore, SelectionScore
from bridge_core.linking.anchors import find_anchors
from bridge_core.linking.selection import MOST_PIECES, pieces, rank_tables, select
from bridge_core.linking.words import Question


def table(name, *columns, is_view=False):
    return Table(name, [Column(name, column, primary_key=column == "id") for column in columns], is_view)


def library(fillers=0):
    author, book = table("author", "id", "name", "born"), table("book", "id", "title", "pages")
    link = table("xref", "a", "b")
    keys = [
        ForeignKey((link.columns[0],), (author.columns[0],)),
        ForeignKey((link.columns[1],), (book.columns[0],)),
    ]
    others = [table(f"log_{number}", "id", "name", "level", "message") for number in range(fillers)]
    view = table("book_report", "title", "pages", is_view=True)
    return Schema([view, *others, author, link, book], keys)


def size(shown):
    return sum(pieces(item.name) for table, columns in shown.items() for item in (table, *columns))


def test_a_small_schema_is_shown_whole():
    schema = library()
    assert select(Question("anything"), schema, []) == {table: table.columns for table in schema.tables}


def test_named_tables_are_kept_whole_with_the_table_that_joins_them():
    schema = library(500)
    shown = select(Question("Which author has the most books?"), schema, [])
    assert list(shown)[-3:] == schema.tables[-3:]
    assert all(shown[table] == table.columns for table in schema.tables[-3:])
    assert size(shown) <= 150


def test_an_anchor_brings_its_table():
    schema = library(500)
    question = Question("Tell me about Middlemarch")
    anchors = find_anchors(question, ValueIndex({schema.table("log_321").columns[3]: ["Middlemarch"]}))
    assert rank_tables(question, schema, anchors)[0][0].name == "log_321"
    assert anchors[0].column in select(question, schema, anchors)[schema.table("log_321")]


def test_a_view_leads_only_when_named():
    assert rank_tables(Question("titles and pages"), library(), [])[0][0].name == "book"
    assert rank_tables(Question("pages in the book report"), library(), [])[0][0].name == "book_report"


def test_weak_evidence_buys_a_larger_budget():
    assert 150 < size(select(Question("Which novelist is most prolific?"), library(500), [])) <= 300


def test_a_very_wide_table_keeps_its_linked_columns():
    wide = table("readings", *(f"sensor_{number}" for number in range(2000)), "humidity")
    shown = select(Question("average humidity and sensor 1500"), Schema([wide]), [], budget=1000)
    assert {"humidity", "sensor_1500"} <= {column.name for column in shown[wide]}
    assert size(shown) <= MOST_PIECES


def test_selection_score_wants_every_gold_item():
    schema = library()
    author, _, book = schema.tables[-3:]
    query = "SELECT a.name FROM author AS a WHERE born > (SELECT max(pages) FROM book)"
    score = SelectionScore()
    score.add({author: author.columns, book: book.columns}, query, schema)
    score.add({author: author.columns, book: book.columns[:1]}, query, schema)
    score.add({author: author.columns}, query, schema)
    assert (score.table_recall, score.column_recall) == (2 / 3, 1 / 3)


def test_anchor_score_compares_normalised_strings():
    schema = library()
    index = ValueIndex({schema.table("book").columns[1]: ["Emma", "Ulysses"]})
    query = (
        """SELECT "title" FROM book WHERE title = "emma" OR title LIKE '%Kim%' OR title IN ('1984', 'Dune')"""
    )
    score = AnchorScore()
    score.add(find_anchors(Question("Emma or Ulysses"), index), query, schema)
    assert (score.precision, score.recall) == (1 / 2, 1 / 3)


def test_a_view_is_shown_only_when_the_question_calls_for_it(tmp_path):
    script = "".join(f"CREATE TABLE log_{n} (id, level, line);" for n in range(40))
    script += "CREATE TABLE boats (name, price); CREATE VIEW average_boat_price AS SELECT price FROM boats;"
    schema = open_script(tmp_path, script).schema
    for text, wanted in [("average of the price of boats", False), ("show average boat price", True)]:
        assert (schema.table("average_boat_price") in select(Question(text), schema, [])) == wanted
