"""Questions answered by one row: counts, aggregates and percentages."""

from bridge_core.training.generator import asides, measures
from bridge_core.training.generator.draft import Draft, Unfit
from bridge_core.training.generator.frames import either, request
from bridge_core.training.generator.lists import Pair
from bridge_core.training.generator.narrowing import narrow, simple


def count(draft: Draft) -> Pair:
    narrow(draft, many=True, bare=0.06)
    things, predicate = draft.things(), draft.predicate()
    question = f"How many {things} {{are there|are there|do we have|exist|are listed|are recorded|}}"
    if predicate and draft.chance(0.75):
        question = f"How many {draft.noun()} {predicate}"
    elif draft.style == "terse":
        question = f"How many {things}"
    elif draft.phrases and draft.chance(0.5):
        question = f"How many {draft.noun()} {{are there|do we have}} {draft.restriction()}"
    if draft.chance(0.12):
        question = f"Count {{<the>|all|<the> number of}} {things}"
    wanted = f"<the> {{number|number|total number|count}} of {things}"
    asides.alias(draft, f"{draft.subject.noun} count", 0.1)
    counted = f"COUNT(DISTINCT {draft.subject.identity})" if draft.repeats else "COUNT(*)"
    return question if draft.chance(0.4) else either(draft, wanted, question, many=False), draft.sql(
        [counted]
    )


def variety(draft: Draft) -> Pair:
    counted, kinds = measures.variety(draft)
    narrow(draft, bare=0.6)
    among = f"{{among|across|in|for}} {{<the>|}} {draft.things()}"
    question = f"How many {kinds} {{are there {among}|appear {among}|do {draft.things()} have}}"
    if not draft.conditions and len(draft.catalog.entities) == 1 and draft.chance(0.7):
        among, question = "", f"How many {kinds} {{are there|are in the data|}}"
    return either(draft, f"<the> number of {kinds} {among}", question, many=False), draft.sql([counted])


def aggregate(draft: Draft) -> Pair:
    measure = measures.aggregate(draft, several=True)
    narrow(draft, bare=0.25)
    rounded = measures.rounding(draft, measure)
    if not rounded and draft.chance(0.25 if draft.style == "exercise" else 0.1):
        wanted = f"<the> number of {draft.things()} and their {measure.words}"
        how_many = f"{draft.things()} are there"
        if predicate := draft.predicate():
            how_many = f"{draft.noun()} {predicate}"
        question = f"How many {how_many}, and what {'are' if measure.sql[1:] else 'is'} their {measure.words}"
        text = question if draft.chance(0.5) else request(draft, wanted, many=False)
        return text, draft.sql(["COUNT(*)", *measure.sql])
    if len(measure.sql) == 1:
        asides.alias(draft, measure.words)
    wanted = f"<the> {measure.words} {measures.subject_of(draft, measure)}{rounded}"
    field = measure.amount.field if measure.amount and len(measure.sql) == 1 else None
    if field and measure.sql[0].startswith(("SUM", "AVG")) and draft.chance(0.5):
        overall = "{in total|altogether|in all}" if measure.sql[0].startswith("SUM") else "on average"
        counted = field.name.removeprefix("number of ")
        if counted.endswith("s") and not field.unit:
            return f"How many {counted} do {draft.things()} have {overall}", draft.sql(measure.sql)
        verb = {"price": "cost", "cost": "cost", "salary": "earn", "weight": "weigh"}.get(field.name)
        if verb:
            return f"How much do {draft.things()} {verb} {overall}", draft.sql(measure.sql)
    return request(draft, wanted, many=len(measure.sql) > 2), draft.sql(measure.sql)


def spread(draft: Draft) -> Pair:
    amount = measures.stored(draft)
    narrow(draft, bare=0.7)
    gap = "{difference|gap} between <the> {highest and lowest|maximum and minimum|largest and smallest}"
    wanted = f"<the> {gap} {amount.words} of {draft.things()}"
    return request(draft, wanted, many=False), draft.sql([f"MAX({amount.sql}) - MIN({amount.sql})"])


def share(draft: Draft) -> tuple[str, str]:
    """A condition to count rows by, kept out of WHERE, and its predicate."""
    noun = draft.subject.noun
    simple(draft, draft.subject)
    predicate = f"are {draft.adjectives[0]}" if draft.adjectives else draft.predicate()
    if predicate is None or draft.subject.noun != noun or draft.expects_nothing:
        raise Unfit
    draft.adjectives.clear()
    draft.phrases.clear()
    return draft.conditions.pop(), predicate


def percentage(draft: Draft) -> Pair:
    condition, predicate = share(draft)
    narrow(draft, bare=0.8)
    if draft.chance(0.15):
        question = f"How many {draft.things()} are there, and how many {{of them|of those|}} {predicate}"
        return question, draft.sql(["COUNT(*)", f"SUM({condition})"])
    measure = measures.Measure([f"100.0 * SUM({condition}) / COUNT(*)"], "{percentage|percentage|percent|%}")
    rounded = measures.rounding(draft, measure)
    wanted = f"<the> {measure.words} of {draft.things()} that {predicate}"
    question = f"What {measure.words} of {{|<the>|all}} {draft.things()} {predicate}"
    return either(draft, wanted, question, many=False) + rounded, draft.sql(measure.sql)
