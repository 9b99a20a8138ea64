"""Questions answered by rows: names, chosen columns, sorted lists and the top few."""

import re

from bridge_core.training.generator import asides, filters, measures, outputs, vocabulary
from bridge_core.training.generator.catalog import Field
from bridge_core.training.generator.dates import date_verb, is_main_date
from bridge_core.training.generator.draft import Draft, Unfit
from bridge_core.training.generator.english import expand, listing, number_words, ordinal, plural, spelled
from bridge_core.training.generator.frames import either, request
from bridge_core.training.generator.narrowing import narrow
from bridge_core.training.generator.sorting import sort_rows, top_count

Pair = tuple[str, str]

# These ask for whole rows, so they must not come with a query for names.
WHOLE_ROWS = re.compile(r"\b(get|selects?) all\b|\b(rows|records)\b", re.IGNORECASE)


def names(draft: Draft) -> Pair:
    """Which things meet the conditions."""
    narrow(draft, many=True, bare=0.06)
    order = sort_rows(draft, 0.12 * (not draft.repeats) if draft.conditions else 0.8)
    things, predicate = draft.things(), draft.predicate()
    wanted = f"{{<the>|<the>|all|all <the>}} {things}"
    by_name = draft.entity.names and draft.chance(0.25)
    if by_name:
        wanted = f"<the> {'titles' if draft.entity.names[0].name == 'title' else 'names'} of {wanted}"
    question = f"{{Which|Which|What}} {draft.noun()} {predicate}"
    if draft.entity.noun in vocabulary.PEOPLE and draft.chance(0.2):
        question = f"Who are the {things}"
    text = expand(
        either(draft, wanted, question) if predicate and not order else request(draft, wanted), draft.rng
    )
    if not by_name and WHOLE_ROWS.search(text):
        raise Unfit
    return text, draft.sql(draft.subject.label, order, draft.repeats)


def records(draft: Draft) -> Pair:
    """Every column of the things that meet the conditions."""
    narrow(draft, bare=0.15)
    sql = draft.sql([f"{draft.subject.prefix}*"], sort_rows(draft, 0.3 if draft.conditions else 0.8))
    things, rows = draft.things(), "{records|records|rows|entries}"
    if draft.chance(0.25):
        return f"{{Get|Select}} all {{||<the>}} {things}", sql
    ways = [
        f"{{all {{details|information|columns|the data|fields}} {{of|for|on}}|everything about}} {things}"
    ]
    if draft.subject.noun not in ("row", "record"):
        ways.append(f"{{all|<the>|<the> full}} {rows} {{of|for}} {{<the>|}} {things}")
        ways.append(f"{{all|<the>}} {draft.noun(many=False)} {rows} {draft.restriction()}")
    if draft.noun() == plural(draft.entity.noun):
        table = f"{{from|in}} <the> {draft.entity.title} table"
        ways.append(f"{{all|all <the>|<the>}} {rows} {table} {draft.restriction()}")
    return request(draft, draft.pick(ways)), sql


def columns(draft: Draft) -> Pair:
    shown = outputs.choose(draft)
    own_only = not draft.joins
    narrow(draft, bare=0.3)
    order = sort_rows(draft, 0.45 if draft.style == "exercise" else 0.25, shown.computed)
    sql, said, things = draft.sql(shown.sql, order), shown.said(draft), draft.things()
    one, thing = shown.said(draft, many=False), draft.things(many=False)
    way = draft.weighted(
        {
            "of": 4,
            "with": 3 * (shown.items[0].sql == draft.subject.label and bool(draft.entity.names)),
            "each": 2.5 * (not draft.phrases or draft.style == "exercise"),
            "search": 1.7 * (draft.style == "terse"),
            "table": 2.5 * (draft.style == "exercise" and own_only),
            "apart": 2.5 * (draft.style == "exercise"),
        }
    )
    if way == "apart" and draft.chance(0.5):
        return f"For {{each|every}} {thing}, {{show|list|give|return|display}} {{the|their}} {one}", sql
    if way == "apart":
        draft.sentences.insert(
            0, f"{{{{Show|Return|Display|Give}} {{the|their}}|The columns should be}} {one}"
        )
        if draft.clauses:
            draft.sentences[0] += " ".join(["", *draft.clauses])
            draft.clauses.clear()
        return f"{{Find|List|Look up|We need}} {{the|all}} {things}", sql
    narrowed = f"for {things}" * (things != plural(draft.entity.noun))
    wanted = {
        "of": f"<the> {said} {{of|of|for}} {{<the>|all|}} {things}",
        "each": f"<the> {one} {{of|for}} {{each|every}} {thing}",
        "search": f"{draft.noun(many=False)} {said} {draft.restriction()}",
        "table": f"the {one} from the {draft.entity.title} table {narrowed}",
    }.get(way) or f"{{<the>|all|}} {things} {{and|with|along with}} their {shown.said(draft, start=1)}"
    several = len(shown.items) > 1 or (way != "each" and said != one)
    return request(draft, wanted, many=several or draft.style == "terse"), sql


def lookup(draft: Draft) -> Pair:
    """Facts about one thing."""
    shown = outputs.choose(draft, named=0)
    field = next(iter(draft.used)) if len(draft.used) == 1 and not (draft.joins or shown.computed) else None
    condition, thing = filters.identify(draft, draft.subject)
    draft.require(condition)
    said = shown.said(draft, many=False)
    wanted = f"<the> {said} {{of|of|for}} {thing}"
    if draft.chance(0.25) and "{" not in thing and thing[-1].isalpha():
        wanted = f"{thing}'s {said}"
    question = _direct_question(draft, field, thing) if field else None
    text = either(draft, wanted, question, many=False) if question else request(draft, wanted, many=False)
    return text, draft.sql(shown.sql)


def _direct_question(draft: Draft, field: Field, thing: str) -> str | None:
    if field.role == "date" and date_verb(field):
        return f"When was {thing} {date_verb(field)}"
    if field.among(vocabulary.PLACES):
        return f"{{Which|What}} {field.name} is {thing} {{in|from}}"
    if field.name.startswith("number of "):
        return f"How many {field.name.removeprefix('number of ')} does {thing} have"
    questions = {
        "age": "How old is #",
        "height": "How tall is #",
        "weight": "{How heavy is #|How much does # weigh}",
        "price": "{How much is #|How much does # cost}",
        "salary": "How much does # {earn|make|get paid}",
        "duration": "How long is #",
        "length": "How long is #",
    }
    return questions[field.name].replace("#", thing) if field.name in questions else None


def distinct(draft: Draft) -> Pair:
    fields = [draft.field("category") for _ in range(draft.weighted({1: 7, 2: 1}))]
    narrow(draft, many=True, bare=0.6)
    said = listing([plural(draft.name(field)) for field in fields])
    refs = [draft.subject.ref(field) for field in fields]
    wanted = f"{{<the>|all}} {{different|distinct|unique}} {said} {{of|for|among}} {draft.things()}"
    if len(fields) == 1 and draft.chance(0.15):
        ordered = "{in alphabetical order|alphabetically|, sorted}"
        return request(draft, f"{wanted} {ordered}"), draft.sql(refs, f"ORDER BY {refs[0]}", distinct=True)
    question = f"{{What|Which}} {said} {{do {draft.things()} have|are there {{for|among}} {draft.things()}}}"
    if not draft.conditions and draft.catalog.name_uses[fields[0].name] == 1 and draft.chance(0.5):
        wanted = f"{{<the>|all}} {{different|distinct|unique}} {said}"
        question = f"{{What|Which}} {said} {{are there|exist|do we have|appear in the data}}"
    return either(draft, wanted, question), draft.sql(refs, distinct=True)


def calculated(draft: Draft) -> Pair:
    """Arithmetic for each row."""
    if not draft.entity.having("measure", "date"):
        raise Unfit
    amount = measures.derived(draft)
    narrow(draft, bare=0.6)
    asides.alias(draft, amount.words)
    if draft.subject.label[0].endswith("*"):
        return request(draft, f"<the> {amount.words} for each {draft.things(many=False)}"), draft.sql(
            [amount.sql]
        )
    wanted = f"{{each {draft.things(many=False)} {{and|with}} its|<the> {draft.things()} {{and|with}} their}}"
    return request(draft, f"{wanted} {amount.words}"), draft.sql([*draft.subject.label, amount.sql])


def placing(draft: Draft) -> tuple[str, str]:
    """For one row of a ranking: now and then a word such as "second", and the OFFSET that goes with it."""
    if not draft.chance(0.18):
        return "", ""
    place = draft.pick([2] * 8 + [3] * 5 + [4, 4, 5, 5, 6, 7, 8, 9, 10])
    return draft.pick([number_words(place)[1]] * 4 + [ordinal(place)]) + " ", f" OFFSET {place - 1}"


def _ranking(draft: Draft, down: bool) -> tuple[measures.Amount, str, str]:
    """What to rank by, the superlative that goes before its name, and any that needs no name after it."""
    times = draft.entity.having("date", "year")
    if times and (draft.chance(0.3) or not draft.entity.having("measure")):
        field = draft.take(times)
        extreme = "{latest|most recent}" if down else "earliest"
        adjective, verb = "", date_verb(field)
        if "born" in verb:
            adjective = "youngest" if down else "oldest"
        elif is_main_date(draft.entity, field):
            adjective = "{latest|most recent|newest|last}" if down else "{earliest|first|oldest}"
        elif verb:
            adjective = f"{'{most recently|last}' if down else '{first|earliest}'} {verb}"
        return measures.Amount(draft.subject.ref(field), draft.name(field), field=field), extreme, adjective
    amount = measures.amount(draft)
    extreme = "{highest|highest|largest|greatest|biggest}" if down else "{lowest|lowest|smallest}"
    if amount.words.endswith("s") and amount.field and not amount.field.unit and "number" not in amount.words:
        extreme = "{most|most|highest}" if down else "{fewest|least|lowest}"
    adjectives = (
        filters.sole_entry(draft.subject, amount.field, vocabulary.ADJECTIVES) if amount.field else []
    )
    return amount, extreme, adjectives[not down] if adjectives else ""


def top(draft: Draft) -> Pair:
    """The first row, or the first few, by an amount or a date."""
    down, many = draft.chance(0.68), draft.chance(0.5)
    amount, extreme, adjective = _ranking(draft, down)
    if not down and amount.field and amount.field.column.has_missing:
        raise Unfit  # NULL would sort first
    nth, offset = ("", "") if many else placing(draft)
    if nth:
        extreme = nth + extreme
        adjective = adjective and nth + adjective.replace("|first", "").replace("first|", "").replace(
            "|last", ""
        )
    shown = outputs.choose(draft) if draft.chance(0.55 if draft.style == "exercise" else 0.2) else None
    narrow(draft, bare=0.65)
    count = top_count(draft) if many else 1
    n = spelled(count) if many else ""
    things, has, be = draft.things(many), "have" if many else "has", "are" if many else "is"
    wanted = f"<the> {n} {things} with <the> {extreme} {amount.words}"
    question = f"Which {n} {things} {has} the {extreme} {amount.words}"
    person = draft.entity.noun in vocabulary.PEOPLE
    if adjective and draft.chance(0.7):
        wanted = f"<the> {'{||top}' * many} {n} {adjective} {things}"
        question = f"{'Who' if person else '{Which|What}'} {be} {wanted}"
        if draft.chance(0.5) and not draft.phrases:
            question = f"Which {n} {things} {be} the {adjective}"
    elif many and extreme.startswith(("{high", "{low", "{most|most", "{few")) and draft.chance(0.7):
        wanted = (
            f"<the> {'top' if down else '{bottom|lowest}'} {n} {things} {{by|by|by|ranked by}} {amount.words}"
        )
        question = f"{'Who' if person else 'Which'} are {wanted}"
    tail = f"ORDER BY {amount.sql}{' DESC' * down} LIMIT {count}{offset}"
    if nth and not shown and not re.search("most\\|most|fewest", extreme) and draft.chance(0.25):
        value = f"<the> {extreme} {amount.words} {{of|among}} {draft.things()}"
        return request(draft, value, many=False), draft.sql([amount.sql], tail)
    if shown:
        return request(draft, f"<the> {shown.said(draft, many)} of {wanted}", many), draft.sql(
            shown.sql, tail
        )
    if draft.chance(0.15) and not draft.subject.label[0].endswith("*"):
        also = f"{{, with|and|, along with|, showing}} {{{'their' if many else 'its'}|the}} {amount.words}"
        return request(draft, f"{wanted} {also}", many), draft.sql([*draft.subject.label, amount.sql], tail)
    return either(draft, wanted, question, many), draft.sql(draft.subject.label, tail)
