"""Conditions on dates and years, compared at the precision that the question names."""

import calendar

from bridge_core.training.generator import vocabulary
from bridge_core.training.generator.catalog import Entity, Field
from bridge_core.training.generator.draft import Draft, Source, Unfit, literal
from bridge_core.training.generator.english import ordinal, plural

RELATIONS = {
    "<": "{before|before|before|prior to|earlier than} #",
    ">": "{after|after|after|later than} #",
    ">=": "{since #|since #|from # onwards|@ or after #|@ # or later}",
    "<=": "{up to and including #|@ or before #|@ # or earlier|no later than #}",
}


def date_verb(field: Field) -> str:
    """What happened at that time, such as "hired", or nothing if the name does not say."""
    words = [word for word in field.name.split() if word not in ("date", "year", "at", "on", "of", "time")]
    if len(words) != 1:
        return ""
    if words[0] in vocabulary.DATE_VERBS:
        return "{" + "|".join(vocabulary.DATE_VERBS[words[0]]) + "}"
    return words[0] if words[0].endswith("ed") else ""


def is_main_date(entity: Entity, field: Field) -> bool:
    """Whether a bare "in 2020" means this column."""
    alone = entity.having("date", "year") == [field] and "born" not in date_verb(field)
    return alone or field.name in ("date", "year")


def _moment(field: Field, ref: str, cell: object, precision: str) -> tuple[str, str, str]:
    """The expression to compare, its literal, and the words for it."""
    if field.role == "year":
        return ref, literal(cell), literal(cell)
    text = str(cell)
    year, month, day = text[:4], int(text[5:7]), int(text[8:10])
    name = f"{{{calendar.month_name[month]}|{calendar.month_name[month]}|{calendar.month_abbr[month]}}}"
    if precision == "year":
        return f"strftime('%Y', {ref})", f"'{year}'", year
    if precision == "month":
        return f"strftime('%Y-%m', {ref})", f"'{text[:7]}'", f"{{{name} {year}|{name} {{||of}} {year}}}"
    if precision == "any year":
        return f"strftime('%m', {ref})", f"'{text[5:7]}'", calendar.month_name[month]
    nth = f"{{{day}|{day}|{ordinal(day)}}}"
    return f"date({ref})", f"'{text[:10]}'", f"{{{text[:10]}|{nth} {name} {year}|{name} {nth}{{,|}} {year}}}"


def date(draft: Draft, source: Source) -> None:
    field = draft.take(source.entity.having("date", "year"))
    precision = draft.weighted({"year": 50, "month": 23, "day": 22, "any year": 5})
    precision = "year" if field.role == "year" else precision
    within = "on" if precision == "day" else "in"
    cell, ref = draft.cell(field), source.ref(field)
    expression, value, said = _moment(field, ref, cell, precision)
    way = "=" if precision == "any year" else draft.weighted({"=": 5, "order": 5, "between": 1.3})
    if way == "=":
        condition, when = (
            f"{expression} = {value}",
            f"{'on' if within == 'on' else '{in|in|in|during}'} {said}",
        )
    elif way == "order":
        operator = draft.weighted({"<": 3, ">": 3, ">=": 2, "<=": 1})
        condition, when = f"{expression} {operator} {value}", RELATIONS[operator].replace("#", said)
    else:
        ends = sorted([cell, draft.pick(list(field.cells.values()))])
        (_, low, start), (_, high, end) = (_moment(field, ref, each, precision) for each in ends)
        if low == high:
            raise Unfit
        condition = f"{expression} BETWEEN {low} AND {high}"
        when = f"{{between {start} and {end}|between {start} and {end}|from {start} {{to|through}} {end}}}"
    when = when.replace("@", within)
    via = f"{'{for|of}' if source.route[0].up else 'with'} {plural(source.noun)} " if source.route else ""
    name = draft.name(field, source)
    ways = [f"{{with <a> {name}|whose {name} is}} {said if field.role == 'year' and way == '=' else when}"]
    if verb := date_verb(field):
        ways += [f"{via}{verb} {when}"] * 5
    if is_main_date(source.entity, field):
        ways += [f"{via}{when}"] * 4 + [f"{via}from {said}"] * (way == "=")
    draft.require(condition, draft.pick(ways))
