"""Numbers as people type them ("1,000", "2k", "twenty five"), and in the unit that a column is kept in.

The arithmetic is on fractions, so that "1.1 million" is 1100000 and not 1100000.0000000002.
"""

import re
from fractions import Fraction
from functools import lru_cache

from bridge_core.database.schema import Column
from bridge_core.linking.dates import MONTHS
from bridge_core.linking.words import Question, split_name


def _numbered(words: str, start: int, step: int = 1) -> dict[str, int]:
    return {word: start + step * i for i, word in enumerate(words.split())}


def _units(dimension: str, sizes: dict[str, int | str]) -> dict[str, tuple[str, Fraction]]:
    return {word: (dimension, Fraction(size)) for words, size in sizes.items() for word in words.split()}


NUMBER_WORDS = (
    _numbered("zero one two three four five six seven eight nine ten eleven twelve", 0)
    | _numbered("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 13)
    | _numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
    | _numbered("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth", 1)
    | _numbered("thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth", 13)
    | {"thirtieth": 30}
)
IDIOMS = _numbered("once twice thrice", 1) | _numbered("single double triple", 1) | {"couple": 2}
MAGNITUDES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
MAGNITUDES |= {"trillion": 10**12}
MAGNITUDES |= {word + "s": size for word, size in MAGNITUDES.items()}
SUFFIXES = MAGNITUDES | {"k": 10**3, "m": 10**6, "mn": 10**6, "bn": 10**9}
UNITS = (
    _units("time", {
        "ms msec millisecond milliseconds": "0.001", "s sec secs second seconds": 1,
        "min mins minute minutes": 60, "h hr hrs hour hours": 3600, "day days": 86_400,
        "week weeks": 604_800, "month months": 2_628_000, "yr yrs year years": 31_536_000,
    })
    | _units("mass", {
        "mg milligram milligrams": "0.001", "g gram grams": 1, "kg kgs kilo kilos kilogram kilograms": 1000,
        "ton tons tonne tonnes": 10**6, "oz ounce ounces": "28.349523125", "lb lbs pound pounds": "453.59237",
    })
    | _units("length", {
        "mm millimeter millimeters millimetre millimetres": "0.001",
        "cm centimeter centimeters centimetre centimetres": "0.01",
        "m meter meters metre metres": 1, "km kms kilometer kilometers kilometre kilometres": 1000,
        "inch inches": "0.0254", "ft foot feet": "0.3048", "yd yard yards": "0.9144",
        "mi mile miles": "1609.344",
    })
    | _units("data", {
        "byte bytes": 1, "kb kilobyte kilobytes": 10**3, "mb megabyte megabytes": 10**6,
        "gb gigabyte gigabytes": 10**9, "tb terabyte terabytes": 10**12,
        "kib": 2**10, "mib": 2**20, "gib": 2**30,
    })
)  # fmt: skip
PERCENT = {"%", "percent", "pct"}
# In a column's name these are parts of a date, not units: `birth_year`, `start_hour`.
NOT_COLUMN_UNITS = {"second", "minute", "hour", "day", "week", "month", "year", "yr"}
LASTING = {
    *("duration", "time", "runtime", "length", "wait", "delay", "prep", "cook", "travel", "trip", "ride"),
    *("call", "sleep", "break", "elapsed", "downtime", "outage", "crossing", "session", "exposure"),
}

DIGITS = re.compile(
    r"(?P<sign>[-+]?)[$€£¥]? ?(?P<digits>(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+)"
    rf"(?:st|nd|rd|th| ?(?P<suffix>{'|'.join(SUFFIXES)}))?"
)
LONGEST = 80  # characters; no longer text is a number, and so none overflows a float


@lru_cache(maxsize=8192)
def read_number(text: str) -> int | float | None:
    """The number that the whole of `text` states, or None."""
    value = _exact(text)
    return None if value is None else _plain(value)


def read_quantity(question: Question, first: int, last: int, column: Column | None) -> int | float | None:
    """The number in words `first` to `last`, both included, as `column` would store it.

    A magnitude ("million") and a unit ("minutes", "%") count whether they end the span or follow it.
    """
    name = split_name(column.name) if column else ()
    month = MONTHS.get(question.span(first, last).lower().rstrip("."))
    if month and column and column.kind == "number" and "month" in name:
        return month

    words = [word.text.lower() for word in question.words]
    # "5m" is five million only where the column's values run that high; elsewhere it is five metres.
    reaches_millions = column is not None and (column.high or 0) >= 10**5 and not _column_unit(name)
    suffixes = SUFFIXES.keys() if reaches_millions else SUFFIXES.keys() - {"m"}
    if last > first and words[last] not in suffixes and (words[last] in UNITS or words[last] in PERCENT):
        last -= 1
    text = question.span(first, last)
    following = [word for word in words[last + 1 : last + 4] if word != "-"] + ["", ""]  # "10-minute"
    magnitude = words[last] if words[last] in suffixes else None
    if following[0] in suffixes and not magnitude:
        magnitude = following.pop(0)
        text += " " + magnitude
    unit = "%" if following[:2] == ["per", "cent"] else following[0]
    if unit in UNITS and text.lower() in ("a", "an"):
        text = "1"

    value = _exact(text)
    if value is None:
        return None
    if not magnitude and unit not in (*UNITS, *PERCENT):
        return _plain(value * _range_scale(question, last, value, column))
    if magnitude:  # `budget_millions` holds 5 for five million
        value /= next((MAGNITUDES[word] for word in name if word in MAGNITUDES), 1)
    if unit in PERCENT and column and _holds_fractions(column):
        value /= 100
    stored = _column_unit(name)
    if stored and unit in UNITS and UNITS[unit][0] == stored[0]:
        value *= UNITS[unit][1] / stored[1]
    return _plain(value)


def _range_scale(question: Question, last: int, low: Fraction, column: Column | None) -> Fraction:
    """In "1 to 2 million" and "between 1 and 2 hours", what follows the second number goes for the first."""
    link, high = [*(word.text.lower() for word in question.words[last + 1 : last + 3]), "", ""][:2]
    if link not in ("and", "to", "or", "-", "–") or not (typed := _exact(high)) or low >= typed:
        return Fraction(1)
    return Fraction(str(read_quantity(question, last + 2, last + 2, column))) / typed


def _holds_fractions(column: Column) -> bool:
    """Whether 15% is stored as 0.15."""
    named = "%" in column.number_marks or not {"percentage", *PERCENT}.isdisjoint(split_name(column.name))
    return column.high is not None and column.high <= 1 and not named


def _column_unit(name: tuple[str, ...]) -> tuple[str, Fraction] | None:
    """The dimension and size of the unit in a name: last (`mass_g`), or spelled out (`hours_worked`)."""
    if "per" in name:  # a rate has two units, and the question's one converts neither
        return None
    is_minimum = name[-1:] == ("min",) and LASTING.isdisjoint(name)  # `age_min` against `duration_min`
    words = [*(() if is_minimum else name[-1:]), *(word for word in name if len(word) > 3)]
    return next((UNITS[word] for word in words if word in UNITS and word not in NOT_COLUMN_UNITS), None)


def _exact(text: str) -> Fraction | None:
    if len(text) > LONGEST:
        return None
    text = text.strip().lower().replace("\N{MINUS SIGN}", "-")
    if match := DIGITS.fullmatch(text):
        return Fraction(match["sign"] + match["digits"].replace(",", "")) * SUFFIXES.get(match["suffix"], 1)
    return _spelled(text.replace("-", " ").split())


def _spelled(words: list[str]) -> Fraction | None:
    """Read English number words, from the largest magnitude down."""
    match words:
        case [word] if word in NUMBER_WORDS:
            return Fraction(NUMBER_WORDS[word])
        case [word] | ["a", word] if word in IDIOMS:
            return Fraction(IDIOMS[word])
        case ["half"] | ["a", "half"] | ["half", "a" | "an"]:
            return Fraction(1, 2)
        case [tens, ones] if NUMBER_WORDS.get(tens, 0) >= 20 and 0 < NUMBER_WORDS.get(ones, 0) < 10:
            return Fraction(NUMBER_WORDS[tens] + NUMBER_WORDS[ones])
    largest = max((word for word in words if word in MAGNITUDES), key=MAGNITUDES.__getitem__, default=None)
    if largest is None:
        return None
    at = words.index(largest)
    before, after = words[:at], words[at + 1 :]
    count = Fraction(1) if before in ([], ["a"]) else _spelled(before)
    rest = _spelled(after[1:] if after[0] == "and" else after) if after else Fraction(0)
    if count is None or rest is None or rest >= MAGNITUDES[largest]:
        return None
    return count * MAGNITUDES[largest] + rest


def _plain(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)
