import random

import pytest

from bridge_core.database.schema import Column
from bridge_core.database.values import ValueIndex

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
