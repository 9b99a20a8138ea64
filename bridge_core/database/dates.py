"""The ways in which dates are stored: recognising each, and the SQL that turns it into ISO text.

A format is a key of `EPOCHS` or `NEARLY_ISO`, or is written as for strftime, where `%-d`, `%-m` and `%-H` may
lack their leading zero, `%b` is a month's English name, short or long, and `%h` is the short one.
A time zone is ignored: a date is the one that its cell shows.
"""

import re
from collections.abc import Collection
from functools import cache

ISO = "%Y-%m-%d"
COMPACT = "%Y%m%d"
MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec"
ZONE = r"(?: ?(?:Z|UTC|[A-Z]{2,3}T|[+-]\d\d(?::?\d\d)?)){0,2}"
ISO_TEXT = re.compile(
    r"\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])"
    rf"(?:[ T]\d\d:\d\d(?P<seconds>:\d\d(?:\.\d+)?)?(?P<zone>{ZONE}))?",
    re.A,
)
YEAR_MONTH = re.compile(r"[12]\d{3}-(0[1-9]|1[0-2])", re.A)
TIME_OF_DAY = re.compile(r"\d?\d(:[0-5]\d){1,2}", re.A)
MONTH = f"(?:{'|'.join(re.findall('...', MONTHS))})"
FIELDS = {
    "%Y": r"[12]\d{3}",
    "%y": r"\d\d",
    "%m": r"(?:0[1-9]|1[0-2])",
    "%-m": r"(?:0?[1-9]|1[0-2])",
    "%b": MONTH + "[a-z]{0,6}",
    "%h": MONTH,
    "%a": r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}",
    "%d": r"(?:0[1-9]|[12]\d|3[01])",
    "%-d": r"(?:0?[1-9]|[12]\d|3[01])(?:st|nd|rd|th)?",
}
FIELD = re.compile(r"(%-?\w)")
CLOCKS = {
    "": "",
    " %H:%M:%S": rf"(?: (?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?{ZONE})?)?",
    " %-H:%M:%S": rf"(?: (?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d{ZONE})?)?",
    " %I:%M:%S %p": r"(?: (?:0?\d|1[0-2]):[0-5]\d(?::[0-5]\d)? ?[ap]m)?",
}
# Where two fit, the first wins: month first with slashes, as in the US, and otherwise day first.
PADDED = ["%Y/%m/%d", "%Y.%m.%d", "%m/%d/%Y", "%d/%m/%Y", "%d.%m.%Y", "%d-%m-%Y", "%m-%d-%Y"]
CALENDARS = [
    *PADDED,
    *(calendar.replace("%m", "%-m").replace("%d", "%-d") for calendar in [ISO, *PADDED]),
    *("%-d %b %Y", "%-d-%b-%Y", "%-d-%b-%y", "%b %-d, %Y", "%b %-d %Y", "%-m/%-d/%y", "%-d/%-m/%y"),
    *("%d.%m.%y", "%d-%m-%y", "%m-%d-%y", "%d%h%Y", "%a, %-d %b %Y", "%a, %b %-d, %Y", "%b %Y"),
]
NEARLY_ISO = {
    "year_month": "cell || '-01'",
    "two_separators": "DATETIME(cell)",  # as text, '...T09:00' sorts after '... 10:00'
    "zone": "SUBSTR(cell, 1, 19)",  # SQLite would shift the time to UTC, or not read the zone at all
    "zone_two_separators": "DATETIME(SUBSTR(cell, 1, 19))",
    "zone_after_minutes": "DATETIME(SUBSTR(cell, 1, 16))",
}
NEVER = (0, -1)  # what programs store for a date that has not come
# Numbers that count time: the range that is taken for dates, and the arguments for SQLite's DATETIME.
EPOCHS = {
    "unix": (1e8, 4.2e9, "cell, 'unixepoch'"),
    "unix_ms": (1e11, 4.2e12, "cell / 1000, 'unixepoch'"),
    "unix_us": (1e14, 4.2e15, "cell / 1000000, 'unixepoch'"),
    "unix_ns": (1e17, 4.2e18, "cell / 1000000000, 'unixepoch'"),
    "julian": (2_378_000, 2_490_000, "cell"),
    "excel": (10_000, 73_050, "cell + 2415018.5"),  # days since 1899-12-30
}


@cache
def _pattern(calendar: str, clock: str = "") -> re.Pattern[str]:
    parts = (FIELDS.get(part, re.escape(part)) for part in FIELD.split(calendar))
    return re.compile("".join(parts) + CLOCKS[clock], re.I | re.A)


def text_format(cells: Collection[str], named_as_date: bool = False) -> tuple[str, bool] | None:
    """The format that every cell fits, and whether they would also fit it with day and month swapped."""
    if iso_format := _iso_format(cells):
        return iso_format, False
    if named_as_date and all(map(YEAR_MONTH.fullmatch, cells)):  # elsewhere, '2010-11' may be a season
        return "year_month", False
    if not any(character.isdigit() for character in min(cells)):
        return None
    for calendar in CALENDARS:
        for clock in CLOCKS:
            if all(map(_pattern(calendar, clock).fullmatch, cells)):
                swapped = calendar.translate(str.maketrans("dm", "md"))
                has_twin = swapped != calendar and swapped in CALENDARS
                return calendar + clock, has_twin and all(map(_pattern(swapped, clock).fullmatch, cells))
    return None


def _iso_format(cells: Collection[str]) -> str | None:
    """`ISO` or a key of `NEARLY_ISO`, if every cell starts with an ISO date."""
    has_zone = after_minutes = False
    for cell in cells:
        if not (match := ISO_TEXT.fullmatch(cell)):
            return None
        if match["zone"] not in (None, "", "Z"):
            has_zone = True
            after_minutes |= not match["seconds"]
    if after_minutes:
        return "zone_after_minutes"
    if {cell[10:11] for cell in cells} >= {" ", "T"}:
        return "zone_two_separators" if has_zone else "two_separators"
    return "zone" if has_zone else ISO


def number_format(numbers: Collection[float], surely_dates: bool) -> str | None:
    """The format that these numbers fit. Ordinary numbers fit too, so ask only of a column named as a date.

    Unix times near 1970, or before it, look like any small number, and count only if `surely_dates`.
    """
    if not (numbers := [number for number in numbers if number not in NEVER]):
        return None
    if all(_pattern(COMPACT).fullmatch(str(number).removesuffix(".0")) for number in numbers):
        return COMPACT
    sizes = [abs(number) for number in numbers]
    first, last = max(sizes) if surely_dates else min(numbers), max(sizes)
    found = next((name for name, (low, high, _) in EPOCHS.items() if low <= first and last <= high), None)
    return None if found == "excel" and not surely_dates else found  # a `time` of 40000 is a duration


def iso_sql(date_format: str, has_time: bool) -> str:
    """SQL that gives ISO text for a column named `cell`, and NULL for NULL."""
    function = "DATETIME" if has_time else "DATE"
    if date_format in EPOCHS:
        return f"{function}({EPOCHS[date_format][2]})"
    if date_format in NEARLY_ISO:
        return NEARLY_ISO[date_format]
    clock = next(clock for clock in reversed(CLOCKS) if date_format.endswith(clock))
    calendar = date_format.removesuffix(clock)
    if calendar in (COMPACT, *PADDED) and clock in ("", " %H:%M:%S"):
        layout = calendar.replace("%Y", "YYYY").replace("%m", "mm").replace("%d", "dd")
        fields = [f"SUBSTR(cell, {layout.index(field) + 1}, {len(field)})" for field in ("YYYY", "mm", "dd")]
        date = " || '-' || ".join(fields)
        return f"DATETIME({date} || SUBSTR(cell, 11, 9))" if clock else date
    return f"{function}({_free_width_sql(calendar, clock)})"


@cache
def every_iso_sql() -> frozenset[str]:
    """All that `iso_sql` can give."""
    timed = [*EPOCHS, *NEARLY_ISO, *(calendar + clock for calendar in CALENDARS for clock in CLOCKS if clock)]
    untimed = (iso_sql(date_format, False) for date_format in (COMPACT, *CALENDARS))
    return frozenset([*untimed, *(iso_sql(date_format, True) for date_format in timed)])


def _free_width_sql(calendar: str, clock: str) -> str:
    """Walk from separator to separator. CAST reads the digits that start a string, and ignores the rest."""
    _, *parts = FIELD.split(calendar)
    rest, numbers = "cell", {"d": "1"}
    for field, separator in zip(parts[::2], parts[1::2], strict=True):
        number = f"CAST({rest} AS INTEGER)"
        if field in ("%b", "%h"):
            number = f"(INSTR('{MONTHS}', LOWER(SUBSTR({rest}, 1, 3))) + 2) / 3"
        elif field == "%y":
            number = f"1969 + ({number} + 31) % 100"  # 69 to 99 are 19xx, as in POSIX
        numbers["m" if field in ("%b", "%h") else field[-1].lower()] = number
        if separator:
            rest = f"SUBSTR({rest}, INSTR({rest}, '{separator}') + {len(separator)})"
        else:  # as in '13MAR2021'
            rest = f"SUBSTR({rest}, {4 if field == '%h' else 3})"
    date = f"{numbers['y']}, {numbers['m']}, {numbers['d']}"
    if not clock:
        return f"PRINTF('%04d-%02d-%02d', {date})"
    colon = "INSTR(cell || '   :', ':')"  # past the end for a cell without a time, which then reads as 0:00
    hour = f"CAST(SUBSTR(cell, {colon} - 2, 2) AS INTEGER)"
    if "%p" in clock:
        hour = f"{hour} % 12 + 12 * (cell LIKE '%pm')"
    minute = f"SUBSTR(cell, {colon} + 1, 2)"
    second = f"(cell LIKE '%:%:%') * SUBSTR(cell, {colon} + 4, 2)"
    return f"PRINTF('%04d-%02d-%02d %02d:%02d:%02d', {date}, {hour}, {minute}, {second})"
