import pytest

from bridge_core.database.schema import Column
from bridge_core.database.values import ValueIndex
from bridge_core.linking.anchors import TOTAL, find_anchors, near_misses
from bridge_core.linking.words import Question

CELLS = {
    "people.first_name": ["Ada", "Prince"],
    "people.last_name": ["King", "York"],
    "people.sex": ["F", "M"],
    "people.grade": ["A", "A+", "B"],
    "people.state": ["OR", "ID", "CA"],
    "people.country": ["France", "Spain", "Italy", "Greece", "Peru", "Australia"],
    "people.city": ["New York", "London", "LONDON "],
    "people.is_retired": ["Y", "N"],
    "pets.kind": ["cat", "dog"],
    "songs.title": ["Ada King", "Numbers", "1999", "Pets", "The Long Road Home"],
    "songs.format": ["mp", "mp3"],
}
INDEX = ValueIndex({Column(*name.split(".")): cells for name, cells in CELLS.items()})


def anchored(text):
    return {(anchor.column.name, anchor.value) for anchor in find_anchors(Question(text), INDEX)}


def test_an_anchor_knows_its_span_and_its_cells():
    text = "Who lives in London?"
    (anchor,) = find_anchors(Question(text), INDEX)
    assert (anchor.first, anchor.last, anchor.table, anchor.score) == (3, 3, "people", 1.0)
    assert text[anchor.start : anchor.end] == anchor.text == anchor.value == "London"
    assert anchor.spellings == ("London", "LONDON ")


@pytest.mark.parametrize(
    "text, expected",
    [
        ("how many cats", {("kind", "cat")}),
        ("people in lodnon", {("city", "London")}),
        ("French females", {("country", "France"), ("sex", "F")}),
        ("who lives in California or OR", {("state", "CA"), ("state", "OR")}),
        ("who got 'a'", {("grade", "A")}),
        ("who has grade a?", {("grade", "A")}),
        ("who got an A+", {("grade", "A+")}),
        ("songs in mp3", {("format", "mp3")}),
        ("people in New York", {("city", "New York")}),
        ("Ada King's age", {("title", "Ada King"), ("first_name", "Ada"), ("last_name", "King")}),
        ("who sang Long Road", {("title", "The Long Road Home")}),
        ("retired people", {("is_retired", "Y")}),
        ("people who are not retired", {("is_retired", "N")}),
    ],
)
def test_values_are_found(text, expected):
    assert anchored(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "sales by category",
        "songs from 1999",
        "A list of ids or a name",
        "the number of pets",
        "average price",
        "people from Austria",
        "titles that contain Long Road",
        "",
        "?!",
    ],
)
def test_chance_matches_are_not_anchors(text):
    assert anchored(text) == set()


def test_a_column_takes_four_exact_values_or_two_loose_ones():
    assert len(anchored("from France, Spain, Italy, Greece or Peru")) == 4
    assert len(anchored("from Frnace, Spian or Grecee")) == 2


def test_a_value_in_many_columns_crowds_out_no_other():
    columns = {Column(f"t{number}", "colour"): ["red", "green", "blue"] for number in range(30)}
    index = ValueIndex(columns | {Column("shirts", "colour"): ["red"], Column("shirts", "size"): ["jumbo"]})
    anchors = find_anchors(Question("red, green or blue shirts for jumbos"), index)
    assert len(anchors) == TOTAL
    assert {anchor.value for anchor in anchors} == {"red", "green", "blue", "jumbo"}
    assert anchors[0].table == "shirts"


def test_near_misses_give_their_reasons():
    misses = near_misses(Question("pets from Austria in New York"), INDEX)
    assert {miss.value: miss.reason for miss in misses} == {
        "Pets": "it names a table or column",
        "Australia": "too different to be a typo",
        "York": "inside the longer match “New York”",
    }
