import pytest

from bridge_core.database.schema import Column
from bridge_core.linking.quantities import read_number, read_quantity
from bridge_core.linking.words import Question

NUMBERS = {
    "1,000": 1000, "-3.5": -3.5, ".5": 0.5, "$20": 20, "2.0": 2, "2k": 2000, "1.1 million": 1_100_000,
    "zero": 0, "Three": 3, "twenty five": 25, "twenty-first": 21, "a dozen": 12, "twice": 2, "single": 1,
    "3rd": 3, "third": 3, "half a million": 500_000, "two thousand three hundred and five": 2305,
}  # fmt: skip


@pytest.mark.parametrize(("text", "number"), NUMBERS.items())
def test_reads_numbers_as_typed(text, number):
    assert repr(read_number(text)) == repr(number)


@pytest.mark.parametrize(
    "text", ["", "a", "inf", "nan", "1e999", "9" * 400 + ".5", "1,00", "3 cats", "one two", "hundred and"]
)
def test_other_text_is_no_number(text):
    assert read_number(text) is None


@pytest.mark.parametrize(
    ("text", "last", "name", "high", "quantity"),
    [
        ("10 minutes", 0, "duration_ms", None, 600_000),
        ("10 minutes", 1, "Milliseconds", None, 600_000),
        ("10-minute songs", 0, "seconds_played", None, 600),
        ("an hour", 1, "runtime_minutes", None, 60),
        ("half an hour", 2, "runtime_minutes", None, 30),
        ("5 kg", 0, "mass_g", None, 5000),
        ("5 kg", 0, "length_mm", None, 5),
        ("55mm", 1, "length_cm", None, 5.5),
        ("5 days", 0, "year", None, 5),
        ("30 minutes", 0, "km_per_hours", None, 30),
        ("2 million km", 0, "distance_m", None, 2 * 10**9),
        ("two million", 0, "population", None, 2_000_000),
        ("2 billion", 0, "budget_millions", None, 2000),
        ("2m", 0, "population", 9e6, 2_000_000),
        ("2m", 1, "height", 3, 2),
        ("2m", 0, "height_cm", 210, 200),
        ("15%", 0, "discount", 0.25, 0.15),
        ("15 percent", 1, "discount", 0.25, 0.15),
        ("15%", 1, "discount", 25, 15),
        ("March", 0, "birth_month", 12, 3),
        ("March", 0, "price", 12, None),
    ],
)
def test_reads_a_quantity_in_the_unit_of_the_column(text, last, name, high, quantity):
    column = Column("t", name, kind="number", high=high)
    assert repr(read_quantity(Question(text), 0, last, column)) == repr(quantity)


def test_without_a_column_only_the_magnitude_counts():
    assert read_quantity(Question("over 3 thousand minutes"), 1, 1, None) == 3000
