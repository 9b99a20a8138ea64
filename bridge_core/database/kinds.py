"""What a column means, judged from its cells, or from its declared type and name when it has none."""

import re
from collections.abc import Collection
from dataclasses import replace

from bridge_core.database import dates
from bridge_core.database.guards import LegacyText
from bridge_core.database.schema import Column
from bridge_core.linking.words import split_name

Cell = int | float | str | bytes | None

LONG_TEXT = 200  # profiling cuts text here, perhaps just after a space
MAX_CODES = 5
MISSING = {
    *("", "na", "n/a", "n.a.", "#n/a", "nan", "nat", "null", "none", "nil", "\\n", "unknown", "missing"),
    *("-", "--", "–", "—", "?", ".", "0000-00-00", "0000-00-00 00:00:00"),
}
CODE_WORDS = {"yes", "no", "true", "false", "male", "female", "man", "woman", "on", "off"}
# No leading zero or plus sign, and at most 15 digits: anything else is a code, which a cast would spoil.
INTEGER = r"(0|[1-9]\d{0,14}|[1-9]\d{0,2}(,\d{3}){1,4})"
NUMBER = re.compile(rf" *-?[$€£]?({INTEGER}(\.\d*)?|\.\d+)([eE][+-]\d+)?%? *", re.A)
NUMBER_MARKS = "$€£,%"
LABEL_WORDS = {
    *("phone", "telephone", "tel", "mobile", "fax", "zip", "zipcode", "postal", "postcode", "postalcode"),
    *("ssn", "isbn", "ean", "upc", "barcode", "version"),
}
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
    missing = {text for text in texts if text.strip().lower() in MISSING}
    present = [text for text in texts if text not in missing]
    if not numbers and not present:
        if b"" in cells:
            column.kind = "blob"
        elif column.kind not in ("number", "date") and any(map(str.strip, texts)):
            column.kind = "text"
    elif not (_as_dates(column, numbers, present) or _as_numbers(column, numbers, present)):
        column.kind, column.has_time = "text", False

    if column.kind == "text":
        missing = {text for text in missing if not text.strip()}  # "NA" may be Namibia, "None" a topping
        values = sorted(set(texts) - missing) if len(texts) <= MAX_CODES + len(missing) else []
        if not numbers and all(_is_code(text.strip()) for text in values):
            column.codes = tuple(values)
        column.padded = any(text.strip(" ") not in (text, "") for text in texts if len(text) < LONG_TEXT)
        column.legacy_text = LegacyText in map(type, texts)
    column.blanks = tuple(sorted(missing))
    column.has_missing = bool(missing) or None in cells
    return column


def doubt(column: Column, cells: Collection[Cell]) -> str | None:
    """What the user should know before trusting comparisons on this column."""
    if column.ambiguous_date:
        first = "day" if str(column.date_format).lstrip("%-").startswith("d") else "month"
        return f"In {column}, day and month cannot be told apart. The dates are read with the {first} first."
    if column.legacy_text:
        return f"{column} holds text that is not valid UTF-8. It is read as Windows-1252."
    if column.kind not in ("text", "number") or LABEL_WORDS.intersection(split_name(column.name)):
        return None
    texts = [cell for cell in cells if isinstance(cell, str) and cell.strip().lower() not in MISSING]
    words = [text for text in texts if not NUMBER.fullmatch(text)]
    if any(re.match(r"0\d+(\.\d+)?$", word) for word in words):  # codes, which are meant as text
        return None
    if words and len(words) <= 0.2 * (len(cells) - len(column.blanks) - 1):
        return f"{column} mixes numbers with text such as {min(words)[:30]!r}, so comparisons may be wrong."
    if words and dates.text_format([min(words)]):
        return f"The cells of {column} are not all dates written in one way, so they compare as text."
    return None


def _as_dates(column: Column, numbers: list[float], texts: list[str]) -> bool:
    if numbers or not (found := dates.text_format(texts)):
        return False
    column.kind, column.has_time = "date", any(":" in text for text in texts)
    column.date_format = None if found[0] == dates.ISO else found[0]
    column.ambiguous_date = found[1]
    return True


def _as_numbers(column: Column, numbers: list[float], texts: list[str]) -> bool:
    words = split_name(column.name)
    if all(map(NUMBER.fullmatch, texts)) and not (texts and LABEL_WORDS.intersection(words)):
        values = numbers + [_parse(text) for text in texts]
    elif len(numbers) > len(texts):
        values, texts = numbers, []  # stray words among real numbers: a cast would turn them into zeros
    else:
        return False

    is_count = not COUNT_WORDS.isdisjoint(words)
    surely_dates = column.kind == "date" or (not DATE_WORDS.isdisjoint(words) and not is_count)
    named_as_moment = not MOMENT_WORDS.isdisjoint(words) and not is_count
    column.date_format = (
        dates.number_format(values, surely_dates) if surely_dates or named_as_moment else None
    )
    if not column.date_format and not numbers and _are_long_codes(words, texts):
        return False
    column.numbers_as_text = bool(texts)
    column.number_marks = "".join(mark for mark in NUMBER_MARKS if any(mark in text for text in texts))
    column.whole = all(isinstance(value, int) for value in values)
    column.has_time = column.date_format in dates.EPOCHS
    if column.date_format:
        column.kind = "date"
        return True
    column.low, column.high = min(values), max(values)
    could_be_flag = column.whole and 0 <= column.low <= column.high <= 1 and not column.primary_key
    looks_like_flag = column.low < column.high and not is_count
    is_flag = could_be_flag and (column.kind == "boolean" or _is_flag_name(words) or looks_like_flag)
    column.kind = "boolean" if is_flag else "number"
    return True


def _parse(text: str) -> float:
    bare = text.strip().translate(dict.fromkeys(map(ord, NUMBER_MARKS)))
    return int(bare) if bare.lstrip("-").isdigit() else float(bare)


def _is_code(text: str) -> bool:
    """Whether a question would use other words for this cell, as it would for F, yes or qty."""
    abbreviated = len(text) <= 4 and text.isalpha() and text.islower()
    return len(text) <= 2 or abbreviated or text.lower() in CODE_WORDS


def _are_long_codes(words: tuple[str, ...], texts: list[str]) -> bool:
    """Digit strings of one great length, such as card or account numbers. Quantities vary in length."""
    same_length = all(text.isdigit() and len(text) == len(texts[0]) for text in texts)
    return same_length and len(texts[0]) >= (10 if len(texts) >= 5 or "number" in words else 13)


def _is_flag_name(words: tuple[str, ...]) -> bool:
    return bool(FLAG_WORDS.intersection(words[:1] + words[-1:])) and COUNT_WORDS.isdisjoint(words)
