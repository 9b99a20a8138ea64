"""What a column means, judged from its cells, or from its declared type and name when it has none."""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import islice

from bridge_core.database import dates
from bridge_core.database.guards import LegacyText
from bridge_core.database.numerals import NUMBER, NUMBER_MARKS, is_missing, read_number, without_unit
from bridge_core.database.schema import Column
from bridge_core.linking.words import split_name

Cell = int | float | str | bytes | None

LONG_TEXT = 200  # profiling cuts text here, perhaps just after a space
MAX_CODES = 5
MAX_STRAYS = 3
DIGIT = re.compile(r"\d")
CODE_WORDS = {"yes", "no", "true", "false", "male", "female", "man", "woman", "on", "off"}
LABEL_WORDS = {
    *("phone", "telephone", "tel", "mobile", "fax", "zip", "zipcode", "postal", "postcode", "postalcode"),
    *("ssn", "isbn", "ean", "upc", "barcode", "version"),
}
KEY_WORDS = {"id", "key", "token", "hash"}
CALENDAR_WORDS = {"month", "day", "week", "quarter", "hour", "minute"}
DATE_WORDS = {"date", "datetime", "timestamp", "dob", "birthday", "birthdate"}
MOMENT_WORDS = {
    *("time", "at", "on", "ts", "dt", "epoch", "unix", "utc", "mtime", "ctime", "when", "day"),
    *("created", "updated", "modified", "deleted", "expires", "published", "joined", "born", "login", "seen"),
}
COUNT_WORDS = {"id", "count", "number", "num", "quantity", "qty", "amount", "total", "price", "age", "year"}
FLAG_WORDS = {"is", "has", "can", "flag", "yn", "active", "enabled"}


def describe_declared(column: Column) -> None:
    """Set the kind that the declared type and the name suggest. Cells, if there are any, overrule it."""
    declared, words = column.declared_type.upper(), split_name(column.name)
    if re.search("BOOL|^BIT", declared):
        column.kind = "boolean"
    elif re.search("DATE|TIMESTAMP", declared):
        column.kind, column.has_time = "date", "TIME" in declared
    elif re.search("INT|REAL|FLOA|DOUB|NUM|DEC|MONEY|YEAR", declared):
        column.whole = "INT" in declared
        column.kind = "boolean" if column.whole and _is_flag_name(words) else "number"
    elif re.search("BLOB|BINARY", declared):
        column.kind = "blob"
    elif DATE_WORDS.intersection(words[:1] + words[-1:]) and words[-1] not in COUNT_WORDS:
        column.kind = "date"
    elif not declared and COUNT_WORDS.intersection(words[-1:]):
        column.kind = "number"


def describe(column: Column, cells: Collection[Cell]) -> Column:
    """A copy of a column that is known only from its declaration, filled in from its distinct cells."""
    column = replace(column)
    texts = [cell for cell in cells if isinstance(cell, str)]
    numbers = [cell for cell in cells if isinstance(cell, int | float)]
    missing = {text for text in texts if is_missing(text)}
    present = [text for text in texts if text not in missing]
    if not numbers and not present:
        if b"" in cells:
            column.kind = "blob"
        elif column.kind not in ("number", "date") and any(map(str.strip, texts)):
            column.kind = "text"
    else:
        strays = _strays(column, numbers, present)
        rest = [text for text in present if text not in strays]
        if _as_dates(column, numbers, rest) or _as_numbers(column, numbers, rest):
            missing |= strays
        else:
            column.kind, column.has_time = "text", False

    if column.kind == "text":
        missing = {text for text in missing if not text.strip()}  # "NA" may be Namibia, "None" a topping
        values = sorted(set(texts) - missing) if len(texts) <= MAX_CODES + len(missing) else []
        if not numbers and all(_is_code(text.strip()) for text in values):
            column.codes = tuple(values)
        column.padded = _is_padded(texts)
        column.legacy_text = LegacyText in map(type, texts)
        column.untyped_numbers = bool(numbers) and column.declared_type.upper() in ("", "BLOB", "ANY")
        if not numbers:
            _as_times(column, [text for text in texts if text not in missing])
    column.blanks = tuple(sorted(missing))
    column.has_missing = bool(missing or column.never) or None in cells
    return column


def is_named_as_date(column: Column) -> bool:
    names = {*DATE_WORDS, *MOMENT_WORDS, "month", "period"}
    return "DATE" in column.declared_type.upper() or not names.isdisjoint(split_name(column.name))


def case_variants(column: Column, texts: Collection[str]) -> int:
    """How many of these distinct cells are another in a different case. In a key, case may matter."""
    if column.kind != "text" or KEY_WORDS.intersection(split_name(column.name)[-1:]):
        return 0
    trimmed = {text.strip(" ") for text in texts}
    return len(trimmed) - len({text.encode().lower() for text in trimmed})  # like NOCASE, folds only ASCII


def _strays(column: Column, numbers: list[float], texts: list[str]) -> set[str]:
    """The few cells, such as 'absent', that keep a column from being all numbers or all dates."""
    words = split_name(column.name)
    if LABEL_WORDS.intersection(words) or {*KEY_WORDS, "code"}.intersection(words[-1:]):
        return set()
    mostly_numbers = len(numbers) > len(texts)
    fits = NUMBER.fullmatch if mostly_numbers else DIGIT.search
    strays = set(islice((text for text in texts if not fits(text)), MAX_STRAYS + 1))
    are_few = len(strays) <= MAX_STRAYS and (mostly_numbers or 4 * len(strays) <= len(numbers) + len(texts))
    are_values = any(len(text) == 1 and text.isalpha() for text in strays)  # grade K, chromosome X
    return strays if are_few and not are_values else set()


def _is_padded(texts: list[str]) -> bool:
    return any(text.strip(" ") not in (text, "") for text in texts if len(text) < LONG_TEXT)


def _as_times(column: Column, texts: list[str]) -> None:
    if all(map(dates.TIME_OF_DAY.fullmatch, texts)) and len({text.count(":") for text in texts}) == 1:
        column.clock_width = 2 + 3 * texts[0].count(":")
        column.short_hours = min(map(len, texts)) < column.clock_width


def _as_dates(column: Column, numbers: list[float], texts: list[str]) -> bool:
    if numbers or "version" in split_name(column.name)[-1:]:
        return False
    if not (found := dates.text_format([text.strip(" ") for text in texts], is_named_as_date(column))):
        return False
    column.kind, column.has_time = "date", any(":" in text for text in texts)
    column.date_format = None if found[0] == dates.ISO else found[0]
    column.ambiguous_date, column.padded = found[1], _is_padded(texts)
    return True


def _as_numbers(column: Column, numbers: list[float], texts: list[str]) -> bool:
    words = split_name(column.name)
    texts = without_unit(texts)  # CAST reads the number that starts a string, and ignores the rest
    if CALENDAR_WORDS.intersection(words):  # here '02' is no code
        texts = [text.removeprefix("0") if len(text) == 2 else text for text in texts]
    if all(map(NUMBER.fullmatch, texts)) and not (texts and LABEL_WORDS.intersection(words)):
        values = numbers + [number for text in texts if (number := read_number(text)) is not None]
    elif len(numbers) > len(texts):
        values, texts = numbers, []  # many words among real numbers: a cast would turn them into zeros
    else:
        return False

    is_count = not COUNT_WORDS.isdisjoint(words)
    surely_dates = column.kind == "date" or (not DATE_WORDS.isdisjoint(words) and not is_count)
    named_as_moment = not MOMENT_WORDS.isdisjoint(words) and not is_count
    column.date_format = (
        dates.number_format(values, surely_dates) if surely_dates or named_as_moment else None
    )
    if not column.date_format and not numbers and _are_digit_codes(words, texts):
        return False
    column.numbers_as_text = bool(texts)
    marked = set("".join(text.rstrip(f" {NUMBER_MARKS}") for text in texts))
    column.number_marks = "".join(mark for mark in NUMBER_MARKS + "%" if mark in marked)
    column.whole = all(isinstance(value, int) for value in values)
    column.has_time = column.date_format in dates.EPOCHS
    if column.date_format:
        column.kind, column.never = "date", tuple(number for number in dates.NEVER if number in values)
        return True
    column.low, column.high = min(values), max(values)
    could_be_flag = column.whole and 0 <= column.low <= column.high <= 1 and not column.primary_key
    looks_like_flag = column.low < column.high and not is_count
    is_flag = could_be_flag and (column.kind == "boolean" or _is_flag_name(words) or looks_like_flag)
    column.kind = "boolean" if is_flag else "number"
    return True


def _is_code(text: str) -> bool:
    """Whether a question would use other words for this cell, as it would for F, yes or qty."""
    abbreviated = len(text) <= 4 and text.isalpha() and text.islower()
    return len(text) <= 2 or abbreviated or text.lower() in CODE_WORDS


def _are_digit_codes(words: tuple[str, ...], texts: list[str]) -> bool:
    """Digit strings of one great length, such as card or account numbers. Quantities vary in length."""
    if all(text.startswith("+") and text[1:].isdigit() for text in texts):  # dialling codes
        return True
    same_length = all(text.isdigit() and len(text) == len(texts[0]) for text in texts)
    return same_length and len(texts[0]) >= (10 if len(texts) >= 5 or "number" in words else 13)


def _is_flag_name(words: tuple[str, ...]) -> bool:
    return bool(FLAG_WORDS.intersection(words[:1] + words[-1:])) and COUNT_WORDS.isdisjoint(words)
