import random
from datetime import datetime, timedelta

import pytest
from sqlite_files import open_column, read_cells, read_sql

from bridge_core.database import profiling


@pytest.fixture(autouse=True, params=["small table", "large table"])
def size(request, monkeypatch):
    """Each case must come out the same when only the first two rows are sampled."""
    if request.param == "large table":
        monkeypatch.setattr(profiling, "SAMPLE_ROWS", 2)


@pytest.mark.parametrize(
    ("declared", "cells", "numbers"),
    [
        ("TEXT", ["9", "120", "", "-3"], [9, 120, None, -3]),
        ("TEXT", ["9", "120", "1.5", "NA", None], [9, 120, 1.5, None, None]),
        ("TEXT", ["9.5", "1.25", "n/a", "$1,200.50"], [9.5, 1.25, None, 1200.5]),
        ("TEXT", ["", "", "12%", " 7 "], [None, None, 12, 7]),
        ("", [9, 120, "15"], [9, 120, 15]),
        ("INTEGER", [9, 120, "", "null"], [9, 120, None, None]),
    ],
)
def test_imported_numbers(tmp_path, declared, cells, numbers):
    db, column = open_column(tmp_path, cells, declared=declared)
    present = [number for number in numbers if number is not None]
    assert read_cells(db, column) == numbers
    assert (column.kind, column.low, column.high) == ("number", min(present), max(present))
    assert column.has_missing == (None in numbers)


@pytest.mark.parametrize(
    ("name", "declared", "cells", "kind"),
    [
        ("code", "TEXT", ["12", "34", "007"], "text"),
        ("phone", "TEXT", ["5551234", "5554321"], "text"),
        ("card", "TEXT", [f"411111111111{n}" for n in range(5)], "text"),
        ("size", "TEXT", ["12", "34", "large"], "text"),
        ("country", "TEXT", ["Peru", "Chad", "NA"], "text"),
        ("month", "TEXT", ["2020-01", "2020-02"], "text"),
        ("year", "DATE", [1999, 2004], "number"),
        ("population", "INT", [1_400_000_000, 1_300_000_000], "number"),
        ("lap_time", "INT", [81_000, 92_000], "number"),
        ("goals", "INT", [0, 1, 1, 4], "number"),
        ("quantity", "INT", [0, 1], "number"),
        ("sold", "INT", [0, 1, None], "boolean"),
        ("day", "TEXT", ["2020-01-31", "2021-02-01 10:00:00"], "date"),
        ("day", "DATE", ["2020-01-31", "2021-02-01", "soon"], "text"),
        ("photo", "", [b"\0\1", b"\2", None], "blob"),
    ],
)
def test_clean_columns_need_no_wrapping(tmp_path, name, declared, cells, kind):
    _, column = open_column(tmp_path, cells, name, declared)
    assert (column.kind, read_sql(column)) == (kind, name)


def test_an_empty_string_is_missing_in_text(tmp_path):
    db, column = open_column(tmp_path, ["Peru", "NA", ""])
    assert read_cells(db, column) == ["Peru", "NA", None]


@pytest.mark.parametrize(
    ("cells", "codes"),
    [
        (["M", "F", "", None], ("F", "M")),
        (["yes", "yes", "no"], ("no", "yes")),
        (["A", "B", "C", "D", "E", "F"], ()),
        (["A", "B", "Paris"], ()),
    ],
)
def test_codes(tmp_path, cells, codes):
    assert open_column(tmp_path, cells)[1].codes == codes


@pytest.mark.parametrize(
    "spelling",
    [
        "{0:%d/%m/%Y}",
        "{0:%m/%d/%Y}",
        "{0:%d.%m.%Y %H:%M:%S}",
        "{0:%Y/%m/%d}",
        "{0:%Y%m%d}",
        "{0.year}-{0.month}-{0.day}",
        "{0.month}/{0.day}/{0.year} {0.hour}:{0:%M:%S}",
        "{0.day}/{0.month}/{0:%y}",
        "{0:%m/%d/%Y %I:%M:%S %p}",
        "{0:%B} {0.day}, {0.year}",
        "{0:%d-%b-%y}",
        "{0.day} {0:%B %Y}",
    ],
)
def test_dates_in_other_spellings(tmp_path, spelling):
    rng = random.Random(0)
    later = [datetime(1975, 1, 1) + timedelta(seconds=rng.randrange(16 * 10**8)) for _ in range(60)]
    moments = [datetime(2020, 1, 2), datetime(2020, 11, 12, 12), *later]
    db, column = open_column(tmp_path, [*map(spelling.format, moments), "", None], "order_date")
    length = 19 if "%M" in spelling else 10
    assert read_cells(db, column) == [*(str(moment)[:length] for moment in moments), None, None]
    assert column.kind == "date" and not db.schema.notes


@pytest.mark.parametrize("cell", [1_600_000_000, 1_600_000_000_000, "1600000000", 2459106.0185185186])
def test_dates_as_numbers(tmp_path, cell):
    db, column = open_column(tmp_path, [cell, cell, None], "created_at", "")
    assert read_cells(db, column) == ["2020-09-13 12:26:40", "2020-09-13 12:26:40", None]


def test_a_time_without_seconds_or_a_date_without_a_time(tmp_path):
    db, column = open_column(tmp_path, ["8/21/2015 7:03", "8/2/2015"])
    assert read_cells(db, column) == ["2015-08-21 07:03:00", "2015-08-02 00:00:00"]


@pytest.mark.parametrize(
    ("cells", "note"),
    [
        (["01/02/2020", "03/04/2020"], "day and month cannot be told apart"),
        (["2020-01-02", "2020-01-03", "4 May 2020"], "not all dates written in one way"),
        ([*map(str, range(20)), "TBC"], "mixes numbers with text such as 'TBC'"),
    ],
)
def test_doubts_are_noted(tmp_path, cells, note):
    db, _ = open_column(tmp_path, cells)
    assert note in db.schema.notes[0]


@pytest.mark.parametrize(("cells", "unique"), [([5, 6, 7, None, None], True), ([5, 6, 7, 5], False)])
def test_unique(tmp_path, cells, unique):
    assert open_column(tmp_path, cells, declared="INT")[1].unique == unique
