"""Stretches of time as people type them: "1997", "March 2011", "the 5th of March 2011", "Mondays"."""

import re
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

# Spelled out because `calendar` follows the locale, and questions are in English.
MONTH_NAMES = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
DAY_NAMES = ("sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday")
MONTHS = {form: n for n, name in enumerate(MONTH_NAMES, 1) for form in (name, name[:3])} | {"sept": 9}
WEEKDAYS = {form: n for n, name in enumerate(DAY_NAMES) for form in (name, name + "s")}

YEAR = r"(?P<year>[12]\d{3})"
MONTH = r"(?P<month>\d\d?)"
DAY = r"(?P<day>\d\d?)"
NAMED_MONTH = rf"(?P<month>{'|'.join(MONTHS)})\.?"
NTH_DAY = rf"(?:the )?{DAY}(?:st|nd|rd|th)?"
GAP = r"(?: of |, ?|[ /-])"
CLOCK = r"(?P<hour>\d\d?)(?::(?P<minute>\d\d)(?::(?P<second>\d\d))?)? ?(?P<half>[ap]m)?"
TIME = rf"(?:(?:,? at |,? |t)(?=\d\d?(?::| ?[ap]m)){CLOCK})?"  # after a date, a bare number is no hour
LAST_YEAR = r"(?P<year>(?:[12]\d)?\d\d)"  # after a day and a month, two digits are enough

MONTH_FIRST = re.compile(rf"{MONTH}[/.-]{DAY}[/.-]{LAST_YEAR}{TIME}")
LAYOUTS = (
    re.compile(YEAR),
    re.compile(rf"{NAMED_MONTH}(?:{GAP}{YEAR})?"),
    re.compile(rf"{NAMED_MONTH} {NTH_DAY}(?:{GAP}{YEAR}{TIME})?"),
    re.compile(rf"{NTH_DAY}{GAP}{NAMED_MONTH}(?:{GAP}{YEAR}{TIME})?"),
    re.compile(rf"{YEAR}[/-]{MONTH}"),
    re.compile(rf"{MONTH}[/-]{YEAR}"),
    re.compile(rf"{YEAR}[/.-]{MONTH}[/.-]{DAY}{TIME}"),
    MONTH_FIRST,
    re.compile(rf"{DAY}[/.-]{MONTH}[/.-]{LAST_YEAR}{TIME}"),  # reached only if the first number is no month
)
FORMATS = {"year": "%Y", "month": "-%m", "day": "-%d", "hour": " %H:%M:%S"}
LEAP_YEAR = 2000  # stands in for a missing year, so that "February 29" is a day


@dataclass(frozen=True)
class Period:
    """The moments for which `strftime(format, moment)` equals `value`."""

    format: str
    value: str
    ambiguous: bool = False  # "3/5/2011" was read month first, and day first would be another date


@lru_cache(maxsize=8192)
def read_period(text: str) -> Period | None:
    """The period that the whole of `text` names, or None."""
    text = " ".join(text.lower().split())
    if text in WEEKDAYS:
        return Period("%w", str(WEEKDAYS[text]))
    for layout in LAYOUTS:
        match = layout.fullmatch(text)
        if not match:
            continue
        parts = {name: part for name, part in match.groupdict().items() if part}
        try:
            moment = _moment(parts)
        except ValueError:  # such as month 25, or 30 February
            continue
        pattern = "".join(code for name, code in FORMATS.items() if name in parts).lstrip("-")
        ambiguous = layout is MONTH_FIRST and moment.day <= 12 and moment.day != moment.month
        return Period(pattern, moment.strftime(pattern), ambiguous)
    return None


def read_clock(text: str) -> str | None:
    """The time of day that the whole of `text` names, such as "1 pm", as HH:MM:SS."""
    match = re.fullmatch(CLOCK, text.lower())
    try:
        return f"{_moment({k: v for k, v in match.groupdict().items() if v}):%H:%M:%S}" if match else None
    except ValueError:
        return None


def _moment(parts: dict[str, str]) -> datetime:
    """The first moment of the period whose named parts a layout matched."""
    year, month = parts.get("year", str(LEAP_YEAR)), parts.get("month", "1")
    hour = int(parts.get("hour", 0))
    if "half" in parts and hour <= 12:
        hour = hour % 12 + (12 if parts["half"] == "pm" else 0)
    return datetime(
        datetime.strptime(year, "%y").year if len(year) == 2 else int(year),
        MONTHS.get(month) or int(month),
        int(parts.get("day", 1)),
        hour,
        int(parts.get("minute", 0)),
        int(parts.get("second", 0)),
    )
