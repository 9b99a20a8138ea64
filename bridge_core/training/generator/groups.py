"""Questions about groups of rows: a measure for each, the groups that pass a test, and the top ones."""

from dataclasses import dataclass

from bridge_core.training.generator import filters, measures, totals, vocabulary
from bridge_core.training.generator.dates import is_main_date
from bridge_core.training.generator.draft import Draft, Unfit
from bridge_core.training.generator.english import digits, plural, spelled
from bridge_core.training.generator.frames import either, request
from bridge_core.training.generator.lists import ASCENDING, DESCENDING, Pair, top_count
from bridge_core.training.generator.measures import Measure
from bridge_core.training.generator.narrowing import child_routes, narrow

PER = "{per|per|by|by|for each|for each|in each|for every|grouped by|broken down by}"


@dataclass
class Key:
    shown: list[str]
    grouped: str
    noun: str


def _key(draft: Draft) -> Key:
    entity = draft.entity
    parents = any(route[0].up for route in entity.routes)
    if entity.is_link:
        return _linked_key(draft)
    kinds = {"category": 5 * bool(entity.having("category")), "parent": 9 * parents, "time": 0.01}
    kinds["time"] += 2.5 * bool(entity.having("date", "year"))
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
        return Key(source.label, source.identity, source.noun)
    field = draft.take([each for each in source.entity.having("category") if each not in source.entity.names])
    return Key([source.ref(field)], source.ref(field), draft.name(field, source))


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
        return Key([ref], ref, noun if "year" in noun else f"year {noun}")
    part = draft.weighted({"year": 5, "month": 4, "day": 1})
    sql = {"year": f"strftime('%Y', {ref})", "month": f"strftime('%Y-%m', {ref})", "day": f"date({ref})"}[
        part
    ]
    if is_main_date(draft.entity, field):
        return Key([sql], sql, part)
    name = field.name.replace("date", part) if "date" in field.name.split() else f"{part} of {field.name}"
    return Key([sql], sql, name)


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


def breakdown(draft: Draft) -> Pair:
    keys = [_key(draft) for _ in range(draft.weighted({1: 7, 2: 1}))]
    if len({key.noun for key in keys}) < len(keys):
        raise Unfit
    measure = _measure(draft, several=True)
    narrow(draft, bare=0.68)
    rounded = measures.rounding(draft, measure) if measure else ""
    select, what = _described(draft, measure)
    by, things = " and ".join(key.noun for key in keys), draft.things()
    wanted = f"<the> {what} {PER} {by}"
    question = f"For each {by}, {{what is|show|give|find}} <the> {what}"
    if measure is None:
        question = (
            f"{{How many {things} {{are there|}} {{per|in each|for each|by}} {by}|"
            f"How many {things} does each {by} have|Count {{<the>|}} {things} {PER} {by}|{question}}}"
        )
        if draft.style == "terse" and draft.chance(0.6):
            wanted = (
                f"{{{things} per {by}|{draft.noun(many=False)} count {{by|per}} {by} {draft.restriction()}}}"
            )
    elif draft.chance(0.12):
        select = ["COUNT(*)", *select]
        wanted = f"<the> number of {things} and {{their|<the>}} {measure.words} {PER} {by}"
        question = f"For each {by}, {{show|give|find}} <the> number of {things} and their {measure.words}"
    tail, extra = f"GROUP BY {', '.join(key.grouped for key in keys)}", ""
    if len(keys) == 1 and draft.chance(0.08):
        comparison, count = draft.pick(vocabulary.COUNT_COMPARISONS[:5]), draft.pick([2, 2, 3, 5, 10])
        tail += f" HAVING COUNT(*) {comparison.operator} {count}"
        only = "{, only for|, for|, keeping only|. Only include}"
        enough = comparison.wording.replace("#", spelled(count))
        extra = f" {only} {plural(by)} with {enough} {plural(draft.subject.noun)}"
    if len(select) == 1 and draft.chance(0.2):
        down = draft.chance(0.75)
        tail += f" ORDER BY {select[0]}{' DESC' * down}"
        sorted_by = f"{{, sorted|, ordered}} by {measure.words if measure else '{count|that number}'}"
        first = "{highest|largest|most}" if down else "{lowest|smallest}"
        extra += f" {{, {first} first|{sorted_by} {DESCENDING if down else ASCENDING}}}"
    elif draft.chance(0.05):
        tail += f" ORDER BY {', '.join(keys[0].shown)}"
        extra += f" {{, sorted|, ordered}} by {keys[0].noun}"
    sql = draft.sql([ref for key in keys for ref in key.shown] + select, tail)
    return either(draft, wanted, question, many=False) + rounded + extra, sql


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
    select, what = _described(draft, measure)
    groups = f"{spelled(count)} {plural(key.noun)}" if many else key.noun
    extreme = f"{'{highest|highest|largest|greatest|biggest}' if down else '{lowest|smallest}'} {what}"
    if measure is None and draft.chance(0.8):
        extreme = f"{'most' if down else '{fewest|fewest|least}'} {draft.things()}"
    wanted = f"<the> {groups} with <the> {extreme}"
    question = f"Which {groups} {'{have|have|had}' if many else '{has|has|had}'} the {extreme}"
    plain_column = key.shown == [key.grouped] and not draft.joins and "(" not in key.grouped
    if many and draft.chance(0.6):
        if measure and measure.amount and select[0].startswith("SUM") and draft.chance(0.4):
            what = what.replace(measure.words, measure.amount.words)  # the total goes without saying
        wanted = f"<the> {'top' if down else 'bottom'} {groups} {{by|by|by|ranked by|in terms of}} {what}"
    elif measure is None and plain_column and draft.chance(0.5):
        common = f"{'most' if down else 'least'} {{common|common|frequent|popular}}"
        wanted = f"<the> {spelled(count) if many else ''} {common} {plural(key.noun) if many else key.noun}"
        wanted += f" {{of|among|for}} {draft.things()}"
        question = f"What {'are' if many else 'is'} {wanted}"
    tail = f"GROUP BY {key.grouped} ORDER BY {select[0]}{' DESC' * down} LIMIT {count}"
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
