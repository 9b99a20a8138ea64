import pytest

from bridge_core.linking.dates import Period, read_period

PERIODS = {
    Period("%Y", "1997"): ["1997"],
    Period("%Y-%m", "2011-03"): ["March 2011", "mar. of 2011", "2011-03", "2011/3", "3/2011"],
    Period("%Y-%m-%d", "2011-03-05"): [
        "5 March 2011", "March 5th, 2011", "the 5th of March 2011", "2011-03-05", "2011/3/5", "05-Mar-2011",
    ],
    Period("%Y-%m-%d", "2011-03-25"): ["25/3/2011", "3/25/2011", "25.03.2011", "3/25/11", "25/3/11"],
    Period("%Y-%m-%d", "2011-03-05", ambiguous=True): ["3/5/2011"],
    Period("%Y-%m-%d", "2011-03-03"): ["3/3/2011"],
    Period("%Y-%m-%d %H:%M:%S", "2011-03-05 14:30:00"): ["2011-03-05T14:30:00", "5 March 2011 at 2:30 pm"],
    Period("%Y-%m-%d %H:%M:%S", "2011-03-05 00:00:00"): ["March 5, 2011 12am"],
    Period("%m", "07"): ["July"],
    Period("%m-%d", "07-04"): ["July 4", "4th of July"],
    Period("%m-%d", "02-29"): ["February 29"],
    Period("%w", "0"): ["Sunday", "sundays"],
    Period("%w", "6"): ["Saturday"],
}  # fmt: skip


@pytest.mark.parametrize(("text", "period"), [(text, p) for p, texts in PERIODS.items() for text in texts])
def test_reads_a_period_at_the_precision_it_was_typed(text, period):
    assert read_period(text) == period


@pytest.mark.parametrize(
    "text",
    ["", "12", "5000", "in 1997", "marching", "30 February 2011", "2011-13", "1990-1995", "2011-03-05 7"],
)
def test_other_text_is_no_period(text):
    assert read_period(text) is None
