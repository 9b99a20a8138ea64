import pytest

from bridge_core.database.result import Result
from bridge_core.explain.chart import result_chart


def chart(*rows, columns=("a", "b", "c")):
    return result_chart(Result(list(columns[: len(rows[0])]), list(rows)))


def test_a_measure_by_label_gives_bars_whichever_comes_first():
    for figure in (chart(("x", 3), ("y", 5)), chart((3, "x"), (5, "y"))):
        assert (figure.data[0].type, figure.data[0].x) == ("bar", (3, 5))
        assert figure.layout.yaxis.ticktext == ("x", "y")


def test_numbers_stored_as_text_are_charted_as_numbers():
    assert chart(("x", "9"), ("y", "$1,200.5"), ("z", "")).data[0].x == (9, 1200.5, None)


def test_dates_give_a_line_in_order_of_time():
    line = chart(("2024-02", 1), ("2024-01", 2)).data[0]
    assert (line.type, line.x, line.y) == ("scatter", ("2024-01", "2024-02"), (2, 1))


def test_years_are_labels_and_two_measures_are_points():
    assert chart(("2022", 7), ("2023", 9)).layout.xaxis.ticktext == ("2022", "2023")
    assert chart((1.5, 2), (2.5, 4)).data[0].mode == "markers"


def test_a_second_label_gives_series():
    assert [bars.name for bars in chart(("x", "F", 1), ("x", "M", 2), ("y", "F", 3)).data] == ["F", "M"]


def test_labels_stay_text():
    assert chart(("<b>x</b>", 1), ("y", 2)).layout.yaxis.ticktext[0] == "&lt;b&gt;x&lt;/b&gt;"


@pytest.mark.parametrize(
    "rows",
    [[("x", 1)], [("x",), ("y",)], [("x", "p"), ("y", "q")], [("x", 1), ("x", 2)], [("x", b"1"), ("y", 2)]],
)
def test_other_shapes_get_no_chart(rows):
    assert chart(*rows) is None


def test_an_id_is_no_measure():
    assert chart(("x", 1), ("y", 2), columns=("name", "BookId")) is None
