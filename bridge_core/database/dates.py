"""The ways in which dates are stored: recognising each, and the SQL that turns it into ISO text.

A format is a key of `EPOCHS`, or is written as for strftime, where `%-d`, `%-m` and `%-H` may lack
their leading zero and `%b` is a month's English name, short or long.
"""

import re
from collections.abc import Collection
from functools import cache

ISO = "%Y-%m-%d"
COMPACT = "%Y%m%d"
MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec"
ISO_TEXT = re.compile(
    r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])([ T]\d\d:\d\d(:\d\d(\.\d+)?)? ?(Z|[+-]\d\d:\d\d)?)?", re.A
)
FIELDS = {
    "%Y": r"[12]\d{3}",
    "%y": r"\d\d",
    "%m": r"(?:0[1-9]|1[0-2])",
    "%-m": r"(?:0?[1-9]|1[0-2])",
    "%b": f"(?:{'|'.join(re.findall('...', MONTHS))})[a-z]{{0,6}}",
    "%d": r"(?:0[1-9]|[12]\d|3[01])",
    "%-d": r"(?:0?[1-9]|[12]\d|3[01])",
}
FIELD = re.compile(r"(%-?\w)")
CLOCKS = {
    "": "",
    " %H:%M:%S": r"(?: (?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?)?",
    " %-H:%M:%S": r"(?: (?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d)?)?",
    " %I:%M:%S %p": r" (?:0?\d|1[0-2]):[0-5]\d(?::[0-5]\d)? ?[ap]m",
}
# Where two fit, the first wins: month first with slashes, as in the US, and otherwise day first.
PADDED = ["%Y/%m/%d", "%Y.%m.%d", "%m/%d/%Y", "%d/%m/%Y", "%d.%m.%Y", "%d-%m-%Y", "%m-%d-%Y"]
CALENDARS = [
    *PADDED,
    *(calendar.replace("%m", "%-m").replace("%d", "%-d") for calendar in [ISO, *PADDED]),
    *("%-d %b %Y", "%-d-%b-%Y", "%-d-%b-%y", "%b %-d, %Y", "%b %-d %Y", "%-m/%-d/%y", "%-d/%-m/%y"),
]
# Numbers that count time: the range that is taken for dates, and the arguments for SQLite's DATETIME.
EPOCHS = {
    "unix": (1e8, 4.2e9, "cell, 'unixepoch'"),
    "unix_ms": (1e11, 4.2e12, "cell / 1000, 'unixepoch'"),
    "unix_us": (1e14, 4.2e15, "cell / 1000000, 'unixepoch'"),
    "julian": (2_378_000, 2_490_000, "cell"),
}


@cache
def _pattern(calendar: str, clock: str = "") -> re.Pattern[str]:
    parts = (FIELDS.get(part, re.escape(part)) for part in FIELD.split(calendar))
    return re.compile("".join(parts) + CLOCKS[clock], re.I | re.A)


def text_format(cells: Collection[str]) -> tuple[str, bool] | None:
    """The format that every cell fits, and whether they would also fit it with day and month swapped."""
    if all(map(ISO_TEXT.fullmatch, cells)):
        return ISO, False
    if not any(character.isdigit() for character in min(cells)):
        return None
    for calendar in CALENDARS:
        for clock in CLOCKS:
            if all(map(_pattern(calendar, clock).fullmatch, cells)):
                swapped = calendar.translate(str.maketrans("dm", "md"))
                ambiguous = swapped in CALENDARS and all(map(_pattern(swapped, clock).fullmatch, cells))
                return calendar + clock, ambiguous
    return None


def number_format(numbers: Collection[float], surely_dates: bool) -> str | None:
    """The format that these numbers fit. Ordinary numbers fit too, so ask only of a column named as a date.

    Unix times near 1970, or before it, look like any small number, and count only if `surely_dates`.
    """
    if all(_pattern(COMPACT).fullmatch(str(number)) for number in numbers):
        return COMPACT
    sizes = [abs(number) for number in numbers]
    first, last = max(sizes) if surely_dates else min(numbers), max(sizes)
    return next((name for name, (low, high, _) in EPOCHS.items() if low <= first and last <= high), None)


def iso_sql(date_format: str, has_time: bool) -> str:
    """SQL that gives ISO text for a column named `cell`, and NULL for NULL."""
    function = "DATETIME" if has_time else "DATE"
    if date_format in EPOCHS:
        return f"{function}({EPOCHS[date_format][2]})"
    clock = next(clock for clock in reversed(CLOCKS) if date_format.endswith(clock))
    calendar = date_format.removesuffix(clock)
    if "%-" not in date_format and "%p" not in date_format:
        layout = calendar.replace("%Y", "YYYY").replace("%m", "mm").replace("%d", "dd")
        fields = [f"SUBSTR(cell, {layout.index(field) + 1}, {len(field)})" for field in ("YYYY", "mm", "dd")]
        date = " || '-' || ".join(fields)
        return f"DATETIME({date} || SUBSTR(cell, 11))" if clock else date
    return f"{function}({_free_width_sql(calendar, clock)})"


def _free_width_sql(calendar: str, clock: str) -> str:
    """Walk from separator to separator. CAST reads the digits that start a string, and ignores the rest."""
    _, *parts = FIELD.split(calendar)
    rest, numbers = "cell", {}
    for field, separator in zip(parts[::2], parts[1::2], strict=True):
        number = f"CAST({rest} AS INTEGER)"
        if field == "%b":
            number = f"(INSTR('{MONTHS}', LOWER(SUBSTR({rest}, 1, 3))) + 2) / 3"
        elif field == "%y":
            number = f"1969 + ({number} + 31) % 100"  # 69 to 99 are 19xx, as in POSIX
        numbers[field[-1].lower().replace("b", "m")] = number
        if separator:
            rest = f"SUBSTR({rest}, INSTR({rest}, '{separator}') + {len(separator)})"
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
