import random

import pytest
from sqlite_files import open_column, open_script

from bridge_core.database.schema import Column
from bridge_core.database.values import ValueIndex
from bridge_core.evaluation.round_trip import round_trip
from bridge_core.linking.view import Value

COLUMN = Column("things", "name")


def index_of(*cells):
    return ValueIndex({COLUMN: iter(cells)})


@pytest.mark.parametrize(
    "text, cells",
    [
        ("paris", ("Paris", " PARIS ", "paris")),
        ("Sao Paulo", ("São Paulo", "Sao  Paulo")),
        ("O'Brien", ("O’Brien", "OBrien")),
        ("PhD", ("Ph.D.",)),
        ("cats", ("cat", "Cats")),
        ("Movies", ("Movie",)),
        ("rock and roll", ("Rock & Roll",)),
        ("Malmo Strasse", ("Malmø Straße",)),
        ("東京", ("東京",)),
    ],
)
def test_every_spelling_matches(text, cells):
    assert index_of("other", *cells).spellings(COLUMN, text) == cells


@pytest.mark.parametrize(
    "cells",
    [
        ("A", "A+", "A-"),
        ("C", "C++", "C#"),
        ("5", "-5", "<5", "5+"),
        ("v1.2", "v12", "v1-2"),
        ("William", "Williams"),
        ("+", "-", "?"),
        ("कम", "काम"),
    ],
)
def test_different_values_stay_apart(cells):
    index = index_of(*cells)
    assert [index.spellings(COLUMN, cell) for cell in cells] == [(cell,) for cell in cells]


@pytest.mark.parametrize(
    "text, cell",
    [
        ("American", "USA"),
        ("United Kingdom", "UK"),
        ("Lodnon", "London"),
        ("Led Zepelin", "Led Zeppelin"),
        ("Phillipines", "Philippines"),
        ("Beatles", "The Beatles"),
    ],
)
def test_resolve_finds_what_was_meant(text, cell):
    assert index_of("other", cell).resolve(COLUMN, text) == (cell,)


@pytest.mark.parametrize(
    "text, cell",
    [
        ("Room 12", "Room 13"),
        ("Austria", "Australia"),
        ("Mark", "Mary"),
        ("Mark Smith", "Mary Smith"),
        ("Iceland", "Ireland"),
        ("Daniel", "Daniela"),
        ("Henry VII", "Henry VIII"),
        ("Vitamin A", "Vitamin B"),
        ("cat", "category"),
        ("Mexico", "New Mexico"),
        ("smoker", "non-smoker"),
        ("employed", "unemployed"),
        ("", "anything"),
    ],
)
def test_a_value_that_is_not_there_stays_so(text, cell):
    assert index_of(cell).resolve(COLUMN, text) == ()


def test_an_ambiguous_text_resolves_to_nothing():
    index = index_of("Ann Lee", "Ann Cho", "Marlon", "Marion")
    assert index.resolve(COLUMN, "Ann") == index.resolve(COLUMN, "Marson") == ()


def test_codes_are_aliases_only_in_a_fitting_column():
    state, country = Column("shops", "state"), Column("shops", "country")
    index = ValueIndex({state: ["CA"], country: ["CA"]})
    assert index.resolve(state, "California") == ("CA",)
    assert index.resolve(country, "California") == ()


def test_nearest_ranks_the_cells_of_one_column():
    index = ValueIndex({Column("a", "b"): ["Austrian"], COLUMN: ["Peru", "Australia", "Chad"]})
    assert index.nearest(COLUMN, "Austria", limit=1) == ["Australia"]
    assert index.nearest(Column("not", "indexed"), "Austria") == []


def test_a_typo_at_either_end_is_found_among_many_cells():
    rng = random.Random(0)
    index = index_of(*("".join(rng.choices("abcdefgh", k=10)) for _ in range(20_000)), "Chesterfield")
    assert index.resolve(COLUMN, "Cehsterfield") == index.resolve(COLUMN, "Chesterfeild") == ("Chesterfield",)
    assert index.nearest(COLUMN, "Chester")[0] == "Chesterfield"


def test_marks_count_in_an_email_address():
    index = index_of("jo.ann@x.com", "joann@x.com", "JoAnn@x.com", "jo_ann@x.com")
    assert index.resolve(COLUMN, "joann@x.com") == ("joann@x.com", "JoAnn@x.com")
    assert index.resolve(COLUMN, "jo.ann@x.com") == ("jo.ann@x.com",)


def test_a_shown_code_has_all_its_spellings():
    column = Column("t", "active", codes=("NO", "Yes", "no", "yes "))
    assert Value(column, "Yes").spellings == ("Yes", "yes ")


@pytest.mark.parametrize(
    ("declared", "cells", "question", "condition", "found"),
    [
        ("", [101, "A1", "B2"], "x of 101", "x = 101", [101]),
        ("TEXT", ["jo.ann@x.com", "joann@x.com"], "x of joann@x.com", "x = 'joann@x.com'", ["joann@x.com"]),
        ("TEXT", ["8:00", "9:30", "10:30"], "x after 9:00", "x > '9:00'", ["9:30", "10:30"]),
        ("TEXT", ["9", "120", "TBC"], "x of tbc", "x = 'tbc'", ["TBC"]),
    ],
)
def test_typed_text_finds_its_cells(tmp_path, declared, cells, question, condition, found):
    db, _ = open_column(tmp_path, cells, declared=declared)
    sql = round_trip(db, question, f"SELECT x FROM t WHERE {condition}").sql()
    assert [cell for (cell,) in db.run(sql).rows] == found


def test_a_join_ignores_the_case_of_a_category(tmp_path):
    db = open_script(
        tmp_path,
        """CREATE TABLE lands (code TEXT PRIMARY KEY); CREATE TABLE people (land TEXT REFERENCES lands);
           INSERT INTO lands VALUES ('FR'), ('DE'); INSERT INTO people VALUES ('FR'), ('fr'), ('FR');""",
    )
    sql = round_trip(db, "how many", "SELECT COUNT(*) FROM lands JOIN people ON code = land").sql()
    assert db.run(sql).rows == [(3,)]
