import pytest

from bridge_core.linking.names import name_links, stem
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
