import random
from datetime import datetime, timedelta

import pytest
from sqlite_files import open_column, read_cells, read_sql

from bridge_core.database import profiling
from bridge_core.explain.reading import read_sql as read_aloud

TEN = "2021-03-01 10:00:00"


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
        ("TEXT", ["9", "120", "+5", "\t", "\r\n"], [9, 120, 5, None, None]),
        ("TEXT", ["$9", "¥120", "$-5", "7 €"], [9, 120, -5, 7]),
        ("TEXT", ["9 kg", "120 kg", "1,000.5 kg"], [9, 120, 1000.5]),
        ("TEXT", ["9", "120", "TBC", "unknown"], [9, 120, None, None]),
        ("TEXT", ["9", "120", "3.5", "absent"], [9, 120, 3.5, None]),
        ("INTEGER", [9, 120, "on request"], [9, 120, None]),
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
        ("season", "TEXT", ["2010-11", "2011-12"], "text"),
        ("grade", "TEXT", ["1", "2", "3", "4", "K"], "text"),
        ("start", "TEXT", ["5 May", "11 May"], "text"),
        ("seat", "TEXT", ["1A", "12A"], "text"),
        ("weight", "TEXT", ["9 kg", "120 g"], "text"),
        ("dial", "TEXT", ["+44", "+1"], "text"),
        ("start", "TEXT", ["09:00", "10:30"], "text"),
        ("word", "TEXT", ["Polish", "shine", "polish"], "text"),
        ("video_id", "TEXT", ["aB", "aB", "Ab", "Ab"], "text"),
        ("sent", "TEXT", ["2020-01-31T10:00:00Z", "2021-02-01T09:00:00Z"], "date"),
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
        "{0:%d.%m.%y}",
        "{0:%d-%m-%y}",
        "{0:%d%b%Y}",
        "{0:%a, %d %b %Y %H:%M:%S} GMT",
        "{0:%Y/%m/%d %H:%M:%S} +0100",
        "{0:%Y-%m-%d %H:%M:%S}+00",
        "{0:%Y-%m-%d %H:%M:%S} UTC",
        "{0:%Y-%m-%d %H:%M:%S}.25 +0100",
        " {0:%Y-%m-%d} ",
    ],
)
def test_dates_in_other_spellings(tmp_path, spelling):
    rng = random.Random(0)
    later = [datetime(1975, 1, 1) + timedelta(seconds=rng.randrange(16 * 10**8)) for _ in range(60)]
    moments = [datetime(2020, 1, 2), datetime(2020, 11, 12, 12), *later]
    db, column = open_column(tmp_path, [*map(spelling.format, moments), "", None], "order_date")
    length = 19 if "%M" in spelling else 10
    assert read_cells(db, column) == [*(str(moment)[:length] for moment in moments), None, None]
    assert column.kind == "date"
    assert ["two-digit years" in note for note in db.schema.notes] == [True] * ("%y" in spelling)
    assert read_aloud(f"SELECT {read_sql(column)}") == [("SELECT", "Show order date.")]


@pytest.mark.parametrize(
    ("name", "declared", "cells", "read"),
    [
        ("month", "TEXT", ["2021-03", "2020-12"], ["2021-03-01", "2020-12-01"]),
        ("month", "TEXT", ["March 2021", "Dec 2020"], ["2021-03-01", "2020-12-01"]),
        ("month", "TEXT", ["12", "10", "02"], [12, 10, 2]),
        ("start", "TEXT", ["10:30", "14:00", "9:00"], ["10:30", "14:00", "09:00"]),
        ("due", "TEXT", ["2021-03-01", "2020-03-01", "TBD"], ["2021-03-01", "2020-03-01", None]),
        ("sent", "TEXT", ["2021-01-01T00:30+02:00"], ["2021-01-01 00:30:00"]),
        ("sent", "TEXT", ["2021-01-01T00:30:00+0000"], ["2021-01-01T00:30:00"]),
        (
            "sent",
            "TEXT",
            [*["2021-03-01 10:00"] * 2, "2021-03-01T09:00"],
            [*[TEN] * 2, "2021-03-01 09:00:00"],
        ),
        ("sent", "TEXT", [TEN, TEN, f"{TEN}-05:00"], [TEN, TEN, TEN]),
        ("last_login", "INT", [1614592800, 1614592800, 0, -1], [TEN, TEN, None, None]),
        ("last_login", "TEXT", ["0", "0", "1614592800"], [None, None, TEN]),
        ("order_date", "REAL", [20210301, 20200301, 0], ["2021-03-01", "2020-03-01", None]),
    ],
)
def test_cells_are_read_as_what_they_mean(tmp_path, name, declared, cells, read):
    db, column = open_column(tmp_path, cells, name, declared)
    assert (read_cells(db, column), column.has_missing) == (read, None in read)
    assert read_aloud(f"SELECT {read_sql(column)}") == [("SELECT", f"Show {name.replace('_', ' ')}.")]


def test_spellings_of_a_category_count_as_one(tmp_path):
    db, column = open_column(tmp_path, ["Rome", "Rome", "Paris", "paris", "PARIS "])
    db.prepare()
    assert db.run(f"SELECT COUNT(*) FROM t GROUP BY {read_sql(column)}").rows == [(3,), (2,)]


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
        (["2020-01-02", "2020-01-03", "4 May 2020"], "not all dates written in one known way"),
        (["2020-W01", "2020-W02"], "not all dates"),
        ([*map(str, range(20)), "TBC"], "count as missing values: 'TBC'"),
        ([*map(str, range(20)), "<5"], "'<5' is no plain number"),
    ],
)
def test_doubts_are_noted(tmp_path, cells, note):
    db, _ = open_column(tmp_path, cells, "seen")
    assert note in db.schema.notes[0]


@pytest.mark.parametrize(("cells", "unique"), [([5, 6, 7, None, None], True), ([5, 6, 7, 5], False)])
def test_unique(tmp_path, cells, unique):
    assert open_column(tmp_path, cells, declared="INT")[1].unique == unique


@pytest.mark.parametrize(
    ("name", "read"),
    [("order_date", ["2021-01-01 00:00:00", "2021-03-01 12:00:00"]), ("time", [44197, 44256.5])],
)
def test_excel_day_numbers_are_dates_only_in_a_date_column(tmp_path, name, read):
    assert read_cells(*open_column(tmp_path, [44197, 44256.5], name, "REAL")) == read
