"""Questions about groups of rows: a measure for each, the groups that pass a test, and the top ones."""

from dataclasses import dataclass

from bridge_core.training.generator import asides, filters, measures, totals, vocabulary
from bridge_core.training.generator.dates import is_main_date
from bridge_core.training.generator.draft import Draft, Unfit
from bridge_core.training.generator.english import digits, listing, plural, spelled
from bridge_core.training.generator.frames import either, request
from bridge_core.training.generator.lists import Pair, placing
from bridge_core.training.generator.measures import Measure
from bridge_core.training.generator.narrowing import child_routes, narrow
from bridge_core.training.generator.sorting import Scale, SortKey, order_by, top_count

PER = "{per|per|by|by|for each|for each|in each|for every|grouped by|broken down by}"


@dataclass
class Key:
    shown: list[str]
    grouped: str
    noun: str
    scale: Scale = "text"


def _key(draft: Draft) -> Key:
    entity = draft.entity
    parents = any(route[0].up for route in entity.routes)
    if entity.is_link:
        return _linked_key(draft)
    kinds = {"category": 5 * bool(draft.spare("category")), "parent": 9 * parents, "time": 0.01}
    kinds["time"] += 2.5 * bool(draft.spare("date", "year"))
    kind = draft.weighted(kinds)
    if kind == "time":
        return _time_key(draft)
    source = draft.reach() if kind == "parent" else draft.subject
    if source.route and (not source.entity.having("category") or draft.chance(0.7)):
        draft.used.update(
            [*source.entity.names, draft.take([source.entity.key] if source.entity.key else [])]
        )
        draft.take([source.route[0].near])
        if all(step.near.column.unique for step in source.route):
            raise Unfit  # each group would be one row
        return Key(source.label, source.identity, source.noun, "text" if source.entity.names else "number")
    field = draft.take([each for each in source.entity.having("category") if each not in source.entity.names])
    sql = measures.filled(draft, field, source, "show")
    return Key([sql], sql, draft.name(field, source))


def _linked_key(draft: Draft) -> Key:
    """Group a link table by one of the things it ties; its rows then stand for the other."""
    steps = [step for step in draft.entity.steps if step.up]
    if len(steps) != 2 or any(step.role for step in steps):
        raise Unfit
    one, other = draft.rng.sample(steps, 2)
    source = draft.join((one,))
    draft.subject.noun = draft.pick(other.target.wordings)
    draft.used.update(draft.entity.fields)
    return Key(source.label, source.identity, source.noun)


def _time_key(draft: Draft) -> Key:
    field = draft.field("date", "year")
    ref = draft.subject.ref(field)
    if field.role == "year":
        noun = "year" if is_main_date(draft.entity, field) else field.name
        return Key([ref], ref, noun if "year" in noun else f"year {noun}", "time")
    part = draft.weighted({"year": 5, "month": 4, "day": 1})
    sql = {"year": f"strftime('%Y', {ref})", "month": f"strftime('%Y-%m', {ref})", "day": f"date({ref})"}[
        part
    ]
    if is_main_date(draft.entity, field):
        return Key([sql], sql, part, "time")
    name = field.name.replace("date", part) if "date" in field.name.split() else f"{part} of {field.name}"
    return Key([sql], sql, name, "time")


def _measure(draft: Draft, several: bool = False) -> Measure | None:
    """An aggregate, or None for a plain count of the rows."""
    if draft.entity.having("measure") and not draft.entity.is_link and draft.chance(0.6):
        return measures.aggregate(draft, several, extremes=several)
    if draft.chance(0.1):
        counted, kinds = measures.variety(draft)
        return Measure([counted], f"number of {kinds}")
    return None


def _described(draft: Draft, measure: Measure | None) -> tuple[list[str], str]:
    if measure is None:
        return ["COUNT(*)"], f"number of {draft.things()}"
    return measure.sql, f"{measure.words} {measures.subject_of(draft, measure)}"


def _test(draft: Draft, measure: Measure | None) -> tuple[str, str]:
    """A HAVING condition, and what a group that passes it has."""
    if measure is None or measure.sql[0].startswith("COUNT"):
        comparison, count = (
            draft.pick(vocabulary.COUNT_COMPARISONS),
            draft.pick([1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 5, 10]),
        )
        counted = measure.sql[0] if measure else "COUNT(*)"
        if count == 1 and comparison.operator not in (">", "="):
            raise Unfit  # every group has at least one row
        things = draft.things(many=count > 1)
        if measure:
            things = f"{measure.words.removeprefix('number of ')} {{among|in}} their {draft.things()}"
        return (
            f"{counted} {comparison.operator} {count}",
            f"{comparison.wording.replace('#', spelled(count))} {things}",
        )
    if measure.amount is None or measure.amount.field is None:
        raise Unfit
    field, comparison = measure.amount.field, draft.pick(vocabulary.COMPARISONS[:-1])
    threshold, said = filters.quantity(draft, field, filters.rounded(draft, draft.cell(field)))
    test = comparison.wording.replace("#", said)
    words = f"<a> {measure.words} {'of ' * (len(comparison.operator) > 1)}{test}"
    if draft.conditions or draft.catalog.name_uses[field.name] > 1 or draft.chance(0.2):
        words += f" {{across|among|for}} {{their|<the>}} {draft.things()}"
    return f"{measure.sql[0]} {comparison.operator} {digits(threshold)}", words


def _each(draft: Draft, nouns: list[str]) -> str:
    """Words that follow "for each" and name all the keys."""
    if len(nouns) == 1:
        return nouns[0]
    nested = f"{listing(nouns[:-1])} {{in|in|within|for}} each {nouns[-1]}"
    return draft.pick([listing(nouns)] * 3 + [nested] * 2 + [f"combination of {listing(nouns)}"])


def _passing(draft: Draft, groups: str, measure: Measure | None, sql: str, heading: str) -> str:
    """A HAVING clause on the shown measure or on the count of rows, asked for after the request."""
    if measure and measure.amount and measure.amount.field and len(measure.sql) == 1 and draft.chance(0.7):
        field, comparison = measure.amount.field, draft.pick(vocabulary.COMPARISONS[:-1])
        threshold, said = filters.quantity(draft, field, filters.rounded(draft, draft.cell(field)))
        test = f"{{where <the>|whose}} {measure.words} is {comparison.wording.replace('#', said)}"
    else:
        comparison, threshold = (
            draft.pick(vocabulary.COUNT_COMPARISONS[:6]),
            draft.pick([2, 2, 2, 3, 3, 5, 10]),
        )
        said = spelled(threshold)
        test = f"{{with|that have}} {comparison.wording.replace('#', said)} {plural(draft.subject.noun)}"
        sql, heading = "COUNT(*)", "" if measure else heading
    if heading:
        test = f"where {heading} is {comparison.wording.replace('#', said)}"
    draft.add(
        f", {{only for|but only for|keeping only}} {groups} {test}",
        f"{{Only include|Keep only|Show only|Only report|Limit the result to}} {groups} {test}",
    )
    return f" HAVING {sql} {comparison.operator} {digits(threshold)}"


def breakdown(draft: Draft) -> Pair:
    long = draft.style == "exercise"
    count = (
        1 if draft.entity.is_link else draft.weighted({1: 40, 2: 42, 3: 18} if long else {1: 72, 2: 24, 3: 4})
    )
    keys = [_key(draft) for _ in range(count)]
    nouns = [key.noun for key in keys]
    if len(set(nouns)) < count:
        raise Unfit
    measure = _measure(draft, several=True)
    narrow(draft, bare=0.6 if long else 0.68)
    rounded = measures.rounding(draft, measure) if measure else ""
    select, what = _described(draft, measure)
    by, each, things = listing(nouns), _each(draft, nouns), draft.things()
    per = f"{PER} {by}" if each == by else f"for each {each}"
    wanted = f"<the> {what} {per}"
    question = f"For each {each}, {{what {'are' if select[1:] else 'is'}|show|give|find}} <the> {what}"
    if measure is None:
        direct = f"How many {things} does each {by} have"
        if count > 1:
            direct = f"How many {draft.noun()} of each {listing(nouns[:-1])} {draft.restriction()} are there"
            direct += f" {{in|for}} each {nouns[-1]}"
        question = (
            f"{{How many {things} {{are there|}} {per}|{direct}|Count {{<the>|}} {things} {per}|{question}}}"
        )
        if draft.style == "terse" and draft.chance(0.6):
            wanted = (
                f"{{{things} per {by}|{draft.noun(many=False)} count {{by|per}} {by} {draft.restriction()}}}"
            )
    elif draft.chance(0.3 if long else 0.12):
        select = ["COUNT(*)", *select]
        wanted = f"<the> number of {things} and {{their|<the>}} {measure.words} {per}"
        question = (
            f"For each {each}, {{{{show|give|find}} <the> number of {things} and|"
            f"how many {things} are there, and what {'are' if select[2:] else 'is'}}} their {measure.words}"
        )
    if long and measure and draft.chance(0.25):
        named = listing(
            [*nouns, *[f"number of {plural(draft.subject.noun)}"] * (select != measure.sql), measure.words]
        )
        question = wanted = f"Group the {things} by {by} and {{show|return|report}} the {named}"
    single = measure is None or len(measure.sql) == 1
    words = measure.words if measure else f"{{count|number of {plural(draft.subject.noun)}}}"
    heading = asides.alias(draft, words, 0.3) if single else ""
    tail = f"GROUP BY {', '.join(key.grouped for key in keys)}"
    if draft.chance(0.5 if heading else 0.2 if long else 0.08):
        tail += _passing(
            draft, plural(by) if count == 1 else "{groups|combinations}", measure, select[-1], heading
        )
    if draft.chance(0.5 if long else 0.24):
        by_keys = [SortKey(key.shown, key.noun, key.scale) for key in keys]
        by_measure = [SortKey(select[-1:], heading or words, "number")] * single
        ways = [by_keys, by_keys[:1]] + [by_measure, by_measure, by_measure + by_keys[:1]] * single
        ways += [by_keys[:1] + by_measure, by_keys[1:] + by_measure] * 2 * (count > 1)
        tail += " " + order_by(draft, draft.pick(ways))
    sql = draft.sql([ref for key in keys for ref in key.shown] + select, tail)
    return (question if question == wanted else either(draft, wanted, question, many=False)) + rounded, sql


def qualifying(draft: Draft) -> Pair:
    key, measure = _key(draft), _measure(draft)
    narrow(draft, bare=0.8)
    test, has = _test(draft, measure)
    tail, groups = f"GROUP BY {key.grouped} HAVING {test}", plural(key.noun)
    if draft.chance(0.15):
        return f"How many {groups} have {has}", f"SELECT COUNT(*) FROM ({draft.sql([key.grouped], tail)})"
    wanted = f"{{<the>|all|}} {groups} {{with|with|that have|having}} {has}"
    return either(draft, wanted, f"{{Which|What}} {groups} have {has}"), draft.sql(key.shown, tail)


def leading(draft: Draft) -> Pair:
    key, measure = _key(draft), _measure(draft)
    narrow(draft, bare=0.72)
    down, many = draft.chance(0.8), draft.chance(0.45)
    count = top_count(draft) if many else 1
    nth, offset = ("", "") if many else placing(draft)
    select, what = _described(draft, measure)
    groups = f"{spelled(count)} {plural(key.noun)}" if many else key.noun
    extreme = f"{'{highest|highest|largest|greatest|biggest}' if down else '{lowest|smallest}'} {what}"
    if measure is None and draft.chance(0.8):
        extreme = f"{'most' if down else '{fewest|fewest|least}'} {draft.things()}"
    wanted = f"<the> {groups} with <the> {nth}{extreme}"
    question = f"Which {groups} {'{have|have|had}' if many else '{has|has|had}'} the {nth}{extreme}"
    plain_column = key.shown == [key.grouped] and not draft.joins and "(" not in key.grouped
    if many and draft.chance(0.6):
        if measure and measure.amount and select[0].startswith("SUM") and draft.chance(0.4):
            what = what.replace(measure.words, measure.amount.words)  # the total goes without saying
        wanted = f"<the> {'top' if down else 'bottom'} {groups} {{by|by|by|ranked by|in terms of}} {what}"
    elif measure is None and plain_column and draft.chance(0.5):
        common = f"{nth}{'most' if down else 'least'} {{common|common|frequent|popular}}"
        wanted = f"<the> {spelled(count) if many else ''} {common} {plural(key.noun) if many else key.noun}"
        wanted += f" {{of|among|for}} {draft.things()}"
        question = f"What {'are' if many else 'is'} {wanted}"
    tail = f"GROUP BY {key.grouped} ORDER BY {select[0]}{' DESC' * down} LIMIT {count}{offset}"
    text = either(draft, wanted, question, many)
    if draft.chance(0.15):
        also = measure.words if measure else "{count|number}"
        return f"{text} {{, with|, along with|, showing}} the {also}", draft.sql(key.shown + select, tail)
    return text, draft.sql(key.shown, tail)


def shares(draft: Draft) -> Pair:
    """For each group, how many of its rows meet a condition, or what percentage."""
    condition, predicate = totals.share(draft)
    key, things = _key(draft), draft.things()
    select = [f"100.0 * SUM({condition}) / COUNT(*)"]
    text = request(
        draft, f"<the> {{percentage|percent}} of {things} that {predicate} {{,|}} {PER} {key.noun}", False
    )
    if draft.chance(0.35):
        select = ["COUNT(*)", f"SUM({condition})"]
        text = f"For each {key.noun}, how many {things} are there and how many {{of them|}} {predicate}"
    return text, draft.sql(key.shown + select, f"GROUP BY {key.grouped}")


def average_count(draft: Draft) -> Pair:
    step = draft.pick([step for step in draft.entity.steps if step.up and not step.role] + [None])
    field = draft.take([step.near]) if step else draft.field("category")
    noun = step.target.noun if step else draft.name(field)
    narrow(draft, bare=0.8)
    counts = draft.sql(["COUNT(*) AS n"], f"GROUP BY {draft.subject.ref(field)}")
    things = draft.things()
    wanted = f"<the> {{average|average|mean|avg}} number of {things} per {noun}"
    question = f"How many {things} does <a> {noun} have on average"
    if draft.chance(0.4):
        question = f"On average, how many {things} are there per {noun}"
    return either(draft, wanted, question, many=False), f"SELECT AVG(n) FROM ({counts})"


def counts_with_zeros(draft: Draft) -> Pair:
    route = draft.pick(child_routes(draft.entity))
    child, noun = draft.join(route[:1], "LEFT JOIN"), draft.subject.noun
    things = plural(route[-1].target.noun)
    zeros = f"{{, including|, even|, also showing}} {{those|{plural(noun)}}} "
    zeros += f"{{with none|with no {things}|without any|with zero}}"
    wanted = f"<the> number of {things} {{per|for each|for every}} {noun}"
    text = either(draft, wanted, f"How many {things} does each {noun} have", many=False)
    select = [*draft.subject.label, f"COUNT({child.ref(route[0].far)})"]
    return f"{text} {zeros}", draft.sql(select, f"GROUP BY {draft.subject.identity}")
