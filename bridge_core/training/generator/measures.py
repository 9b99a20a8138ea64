"""What can be worked out from a row, or from a set of rows: arithmetic, counts and aggregates."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from bridge_core.training.generator import vocabulary
from bridge_core.training.generator.catalog import Field
from bridge_core.training.generator.draft import Draft, Source, Unfit
from bridge_core.training.generator.english import listing, plural, spelled

AGGREGATE_WORDS = {
    "AVG": "{average|average|average|average|mean|avg}",
    "SUM": "{total|total|total|total|sum of|combined}",
    "MAX": "{maximum|highest|max|largest}",
    "MIN": "{minimum|lowest|min|smallest}",
}


@dataclass
class Amount:
    """A number that each row has."""

    sql: str
    words: str
    adds_up: bool = True
    field: Field | None = None  # the column, if it is no more than that
    telling: bool = False  # its words alone tell which table is meant


@dataclass
class Measure:
    """One or more aggregates over the subject's rows."""

    sql: list[str]
    words: str  # without the subject: "average price"
    amount: Amount | None = None


def stored(draft: Draft) -> Amount:
    field = draft.field("measure")
    words, telling = draft.name(field), draft.catalog.name_uses[field.name] == 1
    if field.name == "quantity" and re.search("order|sale|invoice", draft.entity.noun) and draft.chance(0.4):
        words, telling = "{quantity|units} {sold|sold|ordered}", True
    return Amount(draft.subject.ref(field), words, not field.among(vocabulary.LEVELS), field, telling)


def filled(draft: Draft, field: Field, source: Source, verb: str) -> str:
    """The column, now and then with a stand-in for its missing values, which the draft then asks for."""
    chance = (0.13 if field in source.entity.nullable else 0.004) * (1 if draft.style == "exercise" else 0.5)
    if field.role not in ("measure", "category", "text") or not draft.chance(chance):
        return source.ref(field)
    if field.role == "measure":
        value = draft.pick(["0"] * 6 + ["1", "5", "10", "100"])
        said = "{0|0|zero}" if value == "0" else value
    else:
        text = draft.pick(
            ["Unknown", "unknown", "N/A", "None", "none", "Other", "not given", "TBD", "missing"]
        )
        value, said = f"'{text}'", f"{{'{text}'|'{text}'|\"{text}\"|“{text}”}}"
    name = draft.name(field, source)
    gaps = f"{{{{a|any}} {{missing|missing|NULL}} {name}|an unknown {name}|{{missing|NULL}} {name} values}}"
    where = f"{{where|if|when}} <the> {name} is {{missing|NULL|unknown}}"
    draft.add(
        f", {{{{treating|{verb}ing}} {gaps} as {said}|replacing {gaps} with {said}|using {said} {where}}}",
        f"{{{{treat|{verb}}} {gaps} as {said}|Replace {gaps} with {said}|Use {said} {where}}}",
    )
    return f"COALESCE({source.ref(field)}, {value})"


def _arithmetic(draft: Draft) -> dict[Callable[[Draft], Amount], float]:
    """The kinds of arithmetic, each with the chance that a question about this table would use it."""
    measures = draft.entity.having("measure")
    convertible = any(field.unit and field.unit[0] in vocabulary.CONVERSIONS for field in measures)
    return {
        _takings: 0.4 * any(field.name.endswith("quantity") for field in measures),
        _converted: 0.12 * convertible,
        _days: 0.1 * (len(draft.entity.having("date")) > 1),
        _combined: 0.03 * (len(measures) > 1),
        _scaled: 0.004,
    }


def derived(draft: Draft) -> Amount:
    return draft.weighted(_arithmetic(draft))(draft)


def _takings(draft: Draft) -> Amount:
    measures = draft.entity.having("measure")
    count = draft.take([field for field in measures if field.name.endswith("quantity")])
    holds_price = any(field.name.endswith("price") for field in measures)
    source = draft.subject if holds_price else draft.reach()
    price = draft.take([field for field in source.entity.having("measure") if field.name.endswith("price")])
    sql = f"{source.ref(price)} * {draft.subject.ref(count)}"
    if "stock" in count.name:
        return Amount(sql, "{stock value|inventory value|value of the stock}", telling=True)
    words = "{revenue|revenue|sales value|sales|value (price times quantity)|price times quantity}"
    for field in measures:
        if field.name == "discount" and max(field.cells.values()) < 1 and draft.chance(0.4):
            sql += f" * (1 - {draft.subject.ref(field)})"
            words = "{revenue|sales} {after|after|net of} {discount|discounts}"
    return Amount(sql, words, telling=True)


def _converted(draft: Draft) -> Amount:
    fields = draft.entity.having("measure")
    field = draft.take([each for each in fields if each.unit and each.unit[0] in vocabulary.CONVERSIONS])
    unit, size = draft.pick(vocabulary.CONVERSIONS[field.unit[0]])
    name = "{length|duration}" if field.name in ("milliseconds", "seconds", "minutes") else field.name
    return Amount(
        f"{draft.subject.ref(field)} / {size}", f"{name} in {unit}", not field.among(vocabulary.LEVELS)
    )


def _days(draft: Draft) -> Amount:
    start, end = sorted(
        (draft.field("date"), draft.field("date")), key=lambda field: min(field.cells.values())
    )
    first, last = draft.name(start), draft.name(end)
    sql = f"julianday({draft.subject.ref(end)}) - julianday({draft.subject.ref(start)})"
    return Amount(
        sql, f"{{number of days|days}} {{between {first} and {last}|from {first} to {last}}}", False
    )


def _combined(draft: Draft) -> Amount:
    one, other = draft.field("measure"), draft.field("measure")
    a, b = draft.name(one), draft.name(other)
    ways = {"/": f"{{ratio of {a} to {b}|{a} to {b} ratio|{a} divided by {b}}}"}
    sizes = [max(field.cells.values()) for field in (one, other)]
    if one.unit == other.unit and 0 < sizes[1] <= sizes[0] < 4 * sizes[1]:
        ways |= {"-": f"{{difference between {a} and {b}|{a} minus {b}}}", "+": f"{a} plus {b}"}
    operator = draft.pick(list(ways))
    return Amount(f"{draft.subject.ref(one)} {operator} {draft.subject.ref(other)}", ways[operator], False)


def _scaled(draft: Draft) -> Amount:
    if draft.chance(0.4):
        field = draft.take(draft.entity.names)
        name = draft.name(field)
        return Amount(f"LENGTH({draft.subject.ref(field)})", f"{{{name} length|length of the {name}}}", False)
    amount, factor = stored(draft), draft.pick([2, 3, 4, 10, 12, 52, 100, 1000])
    operator, words = draft.pick([("*", "{times|multiplied by}"), ("/", "divided by")])
    return Amount(f"{amount.sql} {operator} {factor}", f"{amount.words} {words} {factor}", False)


def amount(draft: Draft) -> Amount:
    return derived(draft) if draft.chance(sum(_arithmetic(draft).values())) else stored(draft)


def aggregate(draft: Draft, several: bool = False, extremes: bool = True) -> Measure:
    """An aggregate of an amount; with `several`, perhaps a list of them."""
    value = amount(draft)
    weights = {"AVG": 5, "SUM": 5 * value.adds_up, "MAX": 1.3 * extremes, "MIN": 1.0 * extremes}
    long = draft.style == "exercise"
    count = draft.weighted({1: 62, 2: 20, 3: 18} if long else {1: 80, 2: 12, 3: 8}) if several else 1
    functions = list(dict.fromkeys(draft.weighted(weights) for _ in range(count)))
    if count > 1 and draft.chance(0.5):
        functions = draft.pick([["MIN", "MAX"], ["MAX", "MIN"], ["MIN", "MAX", "AVG"], ["AVG", "MIN", "MAX"]])
    words = f"{listing([AGGREGATE_WORDS[each] for each in functions])} {value.words}"
    if functions == ["SUM"] and re.match(r"total\b", value.words):
        words = f"{{sum of|overall}} {value.words}"
    sql = value.sql
    if value.field and {*functions} <= {"AVG", "SUM"}:
        sql = filled(draft, value.field, draft.subject, "count")
    measure = Measure([f"{each}({sql})" for each in functions], words, value)
    if several and len(functions) == 1 and draft.spare("measure") and draft.chance(0.3 if long else 0.08):
        parts = [measure, aggregate(draft)]
        if draft.spare("measure") and draft.chance(0.3):
            parts.append(aggregate(draft))
        return Measure([part.sql[0] for part in parts], listing([part.words for part in parts]))
    return measure


def round_off(draft: Draft, sql: str) -> tuple[str, str]:
    """The expression rounded, and the words that ask for it."""
    places = draft.pick([0, 1, 1, 2, 2, 2, 3])
    if not places:
        return f"ROUND({sql})", "rounded {to a whole number|to the nearest integer}"
    unit = "{decimal place|decimal place|decimal|place}" + "s" * (places > 1)
    return f"ROUND({sql}, {places})", f"rounded to {spelled(places)} {unit}"


def rounding(draft: Draft, measure: Measure) -> str:
    """Now and then round a mean, and return the words that ask for it."""
    chance = 0.28 if draft.style == "exercise" else 0.12
    if len(measure.sql) > 1 or not measure.sql[0].startswith(("AVG", "100.0")) or not draft.chance(chance):
        return ""
    measure.sql[0], words = round_off(draft, measure.sql[0])
    return f"{{,|}} {words}"


def variety(draft: Draft) -> tuple[str, str]:
    """A count of the different values of a column, or of the different parents, and the words for them."""
    parents = [step for step in draft.entity.steps if step.up and not step.role]
    if parents and draft.chance(0.4):
        step = draft.pick(parents)
        field, noun = draft.take([step.near]), step.target.noun
    else:
        field = draft.field("category")
        noun = draft.name(field)
    if draft.entity.is_link:
        raise Unfit
    # Without "different", a noun that is also a table's would ask for that table's rows.
    plain = "" if any(entity.noun == noun for entity in draft.catalog.entities) else "||"
    return (
        f"COUNT(DISTINCT {draft.subject.ref(field)})",
        f"{{different|distinct|unique{plain}}} {plural(noun)}",
    )


def subject_of(draft: Draft, measure: Measure, many: bool = True) -> str:
    """Words such as "of the orders in 2020", or fewer where the measure already tells the table."""
    clear = measure.amount is not None and measure.amount.telling
    if clear and draft.noun() == plural(draft.pick(draft.entity.wordings)) and draft.chance(0.7):
        restriction = draft.restriction()
        if not restriction or restriction.startswith(("in ", "for ", "from ", "since ", "during ")):
            return restriction
    return f"{{of|of|of|for|across}} {{||all|<the>}} {draft.things(many)}"
