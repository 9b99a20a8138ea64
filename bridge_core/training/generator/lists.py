"""Questions answered by rows: names, chosen columns, sorted lists and the top few."""

from dataclasses import dataclass

from bridge_core.training.generator import filters, measures, vocabulary
from bridge_core.training.generator.catalog import Field
from bridge_core.training.generator.dates import date_verb, is_main_date
from bridge_core.training.generator.draft import Draft, Unfit
from bridge_core.training.generator.english import listing, plural, spelled
from bridge_core.training.generator.frames import either, request
from bridge_core.training.generator.narrowing import narrow

Pair = tuple[str, str]

ASCENDING = "{||in ascending order|ascending|, lowest first|from low to high|in increasing order}"
DESCENDING = "{in descending order|descending|desc|, highest first|from high to low|from largest to smallest}"


@dataclass
class Columns:
    sql: list[str]
    words: list[str]

    def said(self, draft: Draft, many: bool = True) -> str:
        return listing([plural(word) for word in self.words] if many and draft.chance(0.5) else self.words)


def _columns(draft: Draft, named: float = 0.6) -> Columns:
    """A few columns to show, led by the subject's name with the chance `named`."""
    entity, chosen = draft.entity, Columns([], [])
    if entity.names and draft.chance(named):
        chosen.sql += draft.subject.label
        full = ["name", "full name", "first and last name"]
        chosen.words.append(draft.pick(full) if len(entity.names) == 2 else draft.name(entity.names[0]))
    elif entity.key and draft.chance(named / 3):
        chosen.sql.append(draft.subject.identity)
        chosen.words.append(draft.name(draft.take([entity.key])))
    for _ in range(draft.weighted({1: 60, 2: 28, 3: 9, 4: 3})):
        if any(route[0].up for route in entity.routes) and draft.chance(0.25):
            source = draft.reach()
            if source.entity.names and draft.chance(0.7):
                draft.take(source.entity.names[:1])
                chosen.sql += source.label
                chosen.words.append(source.noun + draft.pick(["", " name"]))
                continue
        else:
            source = draft.subject
        field = draft.take(
            [each for each in source.entity.fields if each.role != "id" and each not in source.entity.names]
        )
        chosen.sql.append(source.ref(field))
        chosen.words.append(draft.name(field, source))
    return chosen


def _sorting(draft: Draft, chance: float) -> tuple[str, str]:
    """An ORDER BY clause of one or two keys, and its words; with the opposite chance, neither."""
    if not draft.chance(chance):
        return "", ""
    fields = (
        draft.entity.having("measure", "date", "year") * 2
        + draft.entity.having("category")
        + draft.entity.names
    )
    keys, words = [], []
    for field in dict.fromkeys(draft.pick(fields) for _ in range(draft.weighted({1: 4, 2: 1}))):
        textual = field.role in ("text", "category", "other")
        down = draft.chance(0.15 if textual else 0.55)
        direction = DESCENDING if down else ASCENDING
        if textual:
            direction = "{descending|in reverse order|from Z to A}" if down else "{|||alphabetically|A-Z}"
        elif field.role != "measure":
            direction = (
                "{, {latest|most recent} first|descending}" if down else "{||, earliest first|ascending}"
            )
        elif adjectives := filters.sole_entry(draft.subject, field, vocabulary.ADJECTIVES):
            direction = f"{{{direction}|, {adjectives[0 if down else 1]} first}}"
        keys.append(draft.subject.ref(field) + " DESC" * down)
        words.append(f"{draft.name(field)} {direction}")
    lead = "{sorted|ordered|, sorted|, ordered}"
    if draft.style == "exercise":
        lead = f"{{{lead}|. {{Sort|Order}} {{the results|them|the output}}}}"
    return f"ORDER BY {', '.join(keys)}", f" {lead} by {' {, then|and then|, then by} '.join(words)}"


def names(draft: Draft) -> Pair:
    """Which things meet the conditions."""
    everything = draft.chance(0.07)
    narrow(draft, many=not everything, bare=0.06)
    order, ordered = _sorting(draft, 0.1 * (not draft.repeats) if draft.conditions else 0.8)
    things, predicate = draft.things(), draft.predicate()
    if everything:
        wanted = "{all {details|information|columns|the data|fields} {of|for|on}|everything about} {<the>|}"
        return request(draft, f"{wanted} {things}") + ordered, draft.sql([f"{draft.subject.prefix}*"], order)
    sql = draft.sql(draft.subject.label, order, draft.repeats)
    wanted = f"{{<the>|<the>|all|all <the>}} {things}"
    if draft.entity.names and draft.chance(0.25):
        wanted = f"<the> {'titles' if draft.entity.names[0].name == 'title' else 'names'} of {wanted}"
    if not predicate or order:
        return request(draft, wanted) + ordered, sql
    question = f"{{Which|Which|What}} {draft.noun()} {predicate}"
    if draft.entity.noun in vocabulary.PEOPLE and draft.chance(0.2):
        question = f"Who are the {things}"
    return either(draft, wanted, question), sql


def columns(draft: Draft) -> Pair:
    shown = _columns(draft)
    narrow(draft, bare=0.3)
    order, ordered = _sorting(draft, 0.25)
    sql, said = draft.sql(shown.sql, order), shown.said(draft)
    if draft.style == "exercise" and draft.phrases and draft.chance(0.35):
        only = f"{{Only include|Include only|Limit it to|Restrict the results to}} {{those|{draft.noun()}}}"
        return request(draft, f"the {said} of {draft.noun()}. {only} {draft.restriction()}") + ordered, sql
    if draft.entity.names and shown.sql[0] == draft.subject.label[0] and draft.chance(0.45):
        rest = Columns([], shown.words[1:]).said(draft)
        wanted = f"{{<the>|all|}} {draft.things()} {{and their|with their|along with their}} {rest}"
    elif not draft.conditions and draft.chance(0.4):
        wanted = f"<the> {shown.said(draft, many=False)} {{of|for}} {{each|every}} {draft.noun(many=False)}"
    elif draft.style == "terse" and draft.chance(0.3):
        wanted = f"{draft.noun(many=False)} {said} {draft.restriction()}"
    else:
        wanted = f"<the> {said} {{of|of|for}} {{<the>|all|}} {draft.things()}"
    return request(draft, wanted) + ordered, sql


def lookup(draft: Draft) -> Pair:
    """Facts about one thing."""
    shown = _columns(draft, named=0)
    field = next(iter(draft.used)) if len(draft.used) == 1 and not draft.joins else None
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
    if draft.subject.label[0].endswith("*"):
        return request(draft, f"<the> {amount.words} for each {draft.things(many=False)}"), draft.sql(
            [amount.sql]
        )
    wanted = f"{{each {draft.things(many=False)} {{and|with}} its|<the> {draft.things()} {{and|with}} their}}"
    return request(draft, f"{wanted} {amount.words}"), draft.sql([*draft.subject.label, amount.sql])


def top_count(draft: Draft) -> int:
    return draft.pick([2, 3, 3, 3, 4, 5, 5, 5, 5, 6, 7, 8, 10, 10, 10, 12, 15, 20, 25])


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
    shown = _columns(draft) if draft.chance(0.2) else None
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
    tail = f"ORDER BY {amount.sql}{' DESC' * down} LIMIT {count}"
    if shown:
        return request(draft, f"<the> {shown.said(draft, many)} of {wanted}", many), draft.sql(
            shown.sql, tail
        )
    if draft.chance(0.15) and not draft.subject.label[0].endswith("*"):
        also = f"{{, with|and|, along with|, showing}} {{{'their' if many else 'its'}|the}} {amount.words}"
        return request(draft, f"{wanted} {also}", many), draft.sql([*draft.subject.label, amount.sql], tail)
    return either(draft, wanted, question, many), draft.sql(draft.subject.label, tail)
