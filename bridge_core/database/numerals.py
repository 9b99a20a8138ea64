"""Text cells that stand for a number, or for no value at all."""

import re
from collections.abc import Collection

MISSING_MARKS = {
    *("", "na", "n/a", "n.a.", "#n/a", "nan", "nat", "null", "none", "nil", "\\n"),
    *("-", "--", "–", "—", "?", ".", "0000-00-00", "0000-00-00 00:00:00"),
}
MISSING = {*MISSING_MARKS, "unknown", "missing", "tba", "tbc", "tbd"}
CURRENCIES = "$€£¥₹"
NUMBER_MARKS = CURRENCIES + ","
# No leading zero, at most 15 digits, and no phone's '+': anything else is a code, which a cast would spoil.
SIGN = r"(?:-|\+(?!\d{7}))"
INTEGER = r"(?:0|[1-9]\d{0,14}|[1-9]\d{0,2}(?:,\d{3}){1,4})"
NUMBER = re.compile(
    rf" *(?P<start>(?:{SIGN}?[{CURRENCIES}]?|[{CURRENCIES}] ?{SIGN}?)"
    rf"(?:{INTEGER}(?:\.\d*)?|\.\d+)(?:[eE][+-]\d+)?)(?: ?[%{CURRENCIES}])? *",
    re.A,
)
# Without a space, only the plainest units count: '12A' is a seat, and '1990s' a decade. '5 May' has none.
UNIT = re.compile(
    r"(?<=\d)(?: [a-zµ°][^\d\s]{0,9}| [A-Z]{1,2}| USD| EUR| GBP"
    r"|[kcm]m|[km]?g|ml|lbs?|oz|mph|min|ms|[KMGT]B|°[CF]?)$"
)
NOT_UNITS = {"k", "bn", "thousand", "million", "billion", "am", "pm", "bc"}


def is_missing(text: str) -> bool:
    return text.strip().lower() in MISSING


def read_number(text: str) -> float | None:
    """The number in a cell such as '$1,200', or None for one such as 'NA'. Other text is a ValueError."""
    if match := NUMBER.fullmatch(text):
        bare = re.sub(f"[ {NUMBER_MARKS}]", "", match["start"])
        return int(bare) if bare.lstrip("+-").isdigit() else float(bare)
    if is_missing(text):
        return None
    raise ValueError(f"{text!r} is not a number")


def without_unit(texts: Collection[str]) -> list[str]:
    """The cells without their unit, if they all end in the same one, as '1 day' and '9 days' do."""
    units = set()
    for text in texts:
        if not (unit := UNIT.search(text)):
            return list(texts)
        units.add(unit[0].strip().lower().removesuffix("s"))
    return (
        [UNIT.sub("", text) for text in texts] if len(units - NOT_UNITS) == len(units) == 1 else list(texts)
    )
