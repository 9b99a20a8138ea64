"""Which conditions a question gets, and those that need a second query."""

from collections.abc import Callable

from bridge_core.training.generator import dates, filters, vocabulary
from bridge_core.training.generator.catalog import Entity, Route
from bridge_core.training.generator.draft import Draft, Source, Unfit, literal
from bridge_core.training.generator.english import plural

Filter = Callable[[Draft, Source], None]


def narrow(draft: Draft, many: bool = False, bare: float = 0.5) -> None:
    """Add up to four conditions, or none with the chance `bare`. `many` lets joins repeat the subject."""
    if draft.entity.is_link:
        return
    long = draft.style == "exercise"
    if draft.entity.nullable and not draft.clauses + draft.sentences and draft.chance(0.13 if long else 0.03):
        _known_only(draft)
    if draft.chance(bare):
        return
    count = draft.weighted({1: 38, 2: 26, 3: 21, 4: 15} if long else {1: 70, 2: 21, 3: 7, 4: 2})
    for _ in range(count):
        if count < 3 and draft.chance(0.2):
            draft.weighted(NESTED)(draft)
            continue
        joinable = any(many or route[0].up for route in draft.entity.routes)
        source = draft.reach(many) if joinable and draft.chance(0.55 if count < 3 else 0.3) else draft.subject
        simple(draft, source)
    if draft.phrases and draft.chance({"terse": 0, "full": 0.04, "exercise": 0.27}[draft.style]):
        draft.postpone()


def _known_only(draft: Draft) -> None:
    """Leave out the rows with a missing value, most often in a column that the question is about."""
    field = draft.weighted({each: 1 + 6 * (each in draft.used) for each in draft.entity.nullable})
    draft.used.add(field)
    draft.require(f"{draft.subject.ref(field)} IS NOT NULL")
    name = draft.name(field)
    those = f"{{those|any|{plural(draft.subject.noun)}}} "
    those += (
        f"{{{{whose|where <the>}} {name} is {{unknown|unknown|missing|NULL|not recorded}}|with no {name}}}"
    )
    draft.add(
        f", {{omitting|excluding|ignoring|leaving out}} {those}",
        f"{{Omit|Exclude|Ignore|Leave out|Do not include}} {those}",
    )


def simple(draft: Draft, source: Source) -> None:
    """One condition on a column of `source`, of a kind that its columns allow."""
    entity, joined = source.entity, bool(source.route)
    weights: dict[Filter, float] = {
        filters.value: 30 if draft.spare("category", source=source) else 5,
        filters.named: 60 if joined else 2,
        filters.pattern: 2 if joined else 6,
        filters.number: (8 if joined else 26) * bool(draft.spare("measure", source=source)),
        filters.numbered: 3,
        filters.flag: 16 * bool(draft.spare("flag", source=source)),
        filters.missing: 12 * (not joined and not draft.used.issuperset(entity.nullable)),
        dates.date: (12 if joined else 28) * bool(draft.spare("date", "year", source=source)),
    }
    draft.weighted(weights)(draft, source)


def _versus_average(draft: Draft) -> None:
    field = draft.field("measure")
    inner, name, above = draft.subquery(draft.entity), draft.name(field), draft.chance(0.65)
    side = "{above|higher than|greater than}" if above else "{below|lower than|less than}"
    ways = [
        f"with <a> {name} {side} {{|the|the overall}} average",
        f"whose {name} is {side} <the> average {{|{name}}}",
        f"with {'above' if above else 'below'}{{ |-}}average {name}",
    ]
    if adjectives := filters.sole_entry(draft.subject, field, vocabulary.ADJECTIVES):
        ways += [f"{{|that <is>}} {adjectives[2 if above else 3]} than {{|the}} average"] * 2
    average = inner.sql([f"AVG({inner.subject.ref(field)})"])
    draft.require(f"{draft.subject.ref(field)} {'>' if above else '<'} ({average})", draft.pick(ways))


def _versus_thing(draft: Draft) -> None:
    field = draft.field("measure", "category")
    inner, name = draft.subquery(draft.entity), draft.name(field)
    if not all(each.role == "text" for each in draft.entity.names):
        raise Unfit  # the name would not single out one row
    condition, other = filters.identify(inner, inner.subject)
    inner.require(condition)
    if field.role == "category":
        operator, phrase = "=", f"{'in' if field.among(vocabulary.PLACES) else 'with'} the same {name} as"
    else:
        operator = draft.pick([">", ">", "<"])
        phrase = f"with <a> {'{higher|greater}' if operator == '>' else '{lower|smaller}'} {name} than"
        if adjectives := filters.sole_entry(draft.subject, field, vocabulary.ADJECTIVES):
            phrase = f"{{|that <is>}} {adjectives[2 if operator == '>' else 3]} than"
    theirs = inner.sql([inner.subject.ref(field)])
    draft.require(f"{draft.subject.ref(field)} {operator} ({theirs})", f"{phrase} {other}")


def _versus_parent(draft: Draft) -> None:
    """A row against the row of its own table that it refers to, such as an employee against the manager."""
    step = draft.pick([step for step in draft.entity.steps if step.up and step.target is draft.entity])
    field, parent = draft.field("measure"), draft.join((step,))
    operator, side = draft.pick([(">", "{higher|greater}"), ("<", "{lower|smaller}")])
    phrase = f"with <a> {side} {draft.name(field)} than their {parent.noun}"
    draft.require(f"{draft.subject.ref(field)} {operator} {parent.ref(field)}", phrase)


def child_routes(entity: Entity) -> list[Route]:
    """The ways to the things that an entity has many of: its children, or what a link table ties it to."""
    routes = [route for route in entity.routes if not route[0].up and not route[-1].target.is_link]
    return [route for route in routes if len(route) == 1 or (len(route) == 2 and route[0].target.is_link)]


def _members(draft: Draft, route: Route, narrowed: bool) -> tuple[str, str]:
    """A query for the keys of the subjects that have something at the end of `route`, and words for that."""
    step = route[0]
    inner = draft.subquery(step.target)
    inner.subject.noun = draft.pick(route[-1].target.wordings)
    inner.used.add(step.far)
    if narrowed:
        simple(inner, inner.join(route[1:]))
    if step.far.column.has_missing:
        inner.require(f"{inner.subject.ref(step.far)} IS NOT NULL")  # one NULL would empty a NOT IN
    return inner.sql([inner.subject.ref(step.far)]), inner.things()


def _without(draft: Draft) -> None:
    route = draft.pick(child_routes(draft.entity))
    members, things = _members(draft, route, narrowed=len(route) == 1 and draft.chance(0.25))
    key = draft.subject.ref(draft.take([route[0].near]))
    if draft.chance(0.15):
        draft.require(f"{key} IN ({members})", f"{{that <has>|with}} {{any|some}} {things}")
        return
    lead = "{with no|with no|without|without any|that <has> no|that <does> not have any|that never had any}"
    draft.require(f"{key} NOT IN ({members})", f"{lead} {things}")


def _both(draft: Draft) -> None:
    """The subject has children of one kind and, or but not, of another."""
    step = draft.pick(child_routes(draft.entity))[0]
    key = draft.subject.ref(draft.take([step.near]))
    onward = [route[1:] for route in draft.entity.routes if route[0] is step and len(route) == 2]
    route = draft.pick([route for route in onward if route[0].up and route[0].target.names] + [()])
    queries, words = [], []
    for _ in range(2):
        inner = draft.subquery(step.target)
        source = inner.join(route)
        if route:
            condition, said = filters.identify(inner, source)
        else:
            field = draft.pick(step.target.having("category")[:1])
            cell = inner.cell(field)
            condition, said = f"{source.ref(field)} = {literal(cell)}", filters.typed(draft, cell)
        inner.require(condition)
        queries.append(inner.sql([inner.subject.ref(step.far)]))
        words.append(said)
    if queries[0] == queries[1] or step.far.column.has_missing:
        raise Unfit
    lead = "{with|that <has>}"
    if not step.target.is_link:
        lead += f" {plural(step.target.noun)} " + ("{for|in|with}" if route else f"with {draft.name(field)}")
    if draft.chance(0.5):
        draft.require(
            f"{key} IN ({queries[0]}) AND {key} IN ({queries[1]})", f"{lead} both {' and '.join(words)}"
        )
    else:
        condition = f"{key} IN ({queries[0]}) AND {key} NOT IN ({queries[1]})"
        draft.require(condition, f"{lead} {' but not '.join(words)}")


def _alternatives(draft: Draft) -> None:
    """Either of two conditions on different columns."""
    inner = draft.subquery(draft.entity)
    inner.used = draft.used
    for _ in range(2):
        simple(inner, inner.subject)
    if len(inner.phrases) != 2 or draft.conditions:
        raise Unfit
    draft.require(f"({' OR '.join(inner.conditions)})", " or ".join(inner.phrases))


NESTED: dict[Callable[[Draft], None], float] = {
    _versus_average: 3,
    _versus_thing: 3,
    _versus_parent: 3,
    _without: 12,
    _both: 6,
    _alternatives: 3,
}
