import pytest
from sqlite_files import open_script

from bridge_core.linking.names import name_links, stem
from bridge_core.linking.view import View
from bridge_core.linking.words import Question


@pytest.mark.parametrize(
    "text, name, expected",
    [
        ("list the unit prices", "UnitPrice", {2: "exact", 3: "exact"}),
        ("the highest price", "unit_price", {2: "partial"}),
        ("date of birth", "Date_of_Birth", {0: "exact", 1: "exact", 2: "exact"}),
        ("names of pets", "date_of_birth", {}),
        ("mean life expectancy", "lifeexpectancy", {1: "exact", 2: "exact"}),
        ("best laptime", "lap_times", {1: "exact"}),
        ("items in each order", "shop_orderitem", {0: "partial", 3: "partial"}),
        ("total quantity", "qty", {1: "exact"}),
        ("first name", "fname", {0: "exact", 1: "exact"}),
        ("mean temperature", "temp", {1: "partial"}),
        ("all custmers", "customers", {1: "exact"}),
        ("top wages", "salary", {1: "partial"}),
        ("their age", "language", {}),
        ("count them", "country", {}),
        ("anything", "", {}),
    ],
)
def test_links(text, name, expected):
    assert name_links(Question(text), name) == expected


@pytest.mark.parametrize("forms", ["rate rates rated Rating", "city cities", "ship shipped", "person people"])
def test_forms_of_a_word_share_a_stem(forms):
    assert len({stem(form) for form in forms.split()}) == 1


def test_a_word_links_to_the_code_that_abbreviates_it(tmp_path):
    db = open_script(tmp_path, "CREATE TABLE t (kind TEXT); INSERT INTO t VALUES ('hum'), ('alt'), ('hum');")
    shown = {table: table.columns for table in db.schema.tables}
    view = View(Question("humidity, not humus"), db.schema, shown, [])
    assert [(link.word, view.text(link.item)) for link in view.links] == [(0, "hum"), (0, "kind")]


def test_an_initial_links_only_beside_the_name_of_its_column(tmp_path):
    db = open_script(tmp_path, "CREATE TABLE t (wind TEXT); INSERT INTO t VALUES ('N'), ('S'), ('N');")
    shown = {table: table.columns for table in db.schema.tables}
    view = View(Question("sunny days that had a north wind"), db.schema, shown, [])
    assert {(link.word, view.text(link.item)) for link in view.links} == {(5, "N"), (5, "wind"), (6, "wind")}
