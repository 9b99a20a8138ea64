"""Conditions on one column's text, number or absence, each with its wording."""

import math
import re

from bridge_core.training.generator import vocabulary
from bridge_core.training.generator.catalog import Field
from bridge_core.training.generator.draft import Draft, Source, Unfit, literal
from bridge_core.training.generator.english import digits, listing, plural, spelled, typo


def typed(draft: Draft, *cells: str, quotable: bool = True, last: str = "or") -> str:
    """A cell, or a list of them, as someone types it."""
    way = draft.weighted({"exact": 55, "lower": 50 if draft.style == "terse" else 20, "typo": 5, "quoted": 5})
    words = list(cells)
    if quotable and (way == "quoted" or (draft.style == "exercise" and draft.chance(0.5))):
        marks = draft.pick(['""', '""', "“”"] + ["''", "''", "‘’"] * ("'" not in "".join(cells)))
        words = [marks[0] + cell + marks[1] for cell in cells]
    elif way == "typo":
        words[0] = typo(cells[0], draft.rng)
    elif way == "lower":
        words = [cell.lower() if len(cell) > 2 else cell for cell in cells]
    return listing(words, last)


def _speaks_for_itself(draft: Draft, source: Source, field: Field, cell: str) -> bool:
    """Whether the value alone tells which column is meant."""
    rivals = [each for each in {*source.entity.fields, *draft.entity.fields} if each is not field]
    named_key = source.route and source.route[-1].role
    return len(cell) > 2 and not named_key and not any(cell in each.cells.values() for each in rivals)


def value(draft: Draft, source: Source) -> None:
    """The column holds one value, one of several, or anything else."""
    fields = source.entity.having("category") * 3 + source.entity.having("text")
    field = draft.take([each for each in fields if each not in source.entity.names])
    cell, ref, name = draft.cell(field), source.ref(field), draft.name(field, source)
    if field.name in ("sex", "gender") and cell.lower() in vocabulary.GENDERS and not source.route:
        _gender(draft, field, cell)
        return
    place = field.among(vocabulary.PLACES)
    bare = _speaks_for_itself(draft, source, field, cell) and draft.chance(
        0.5 if draft.style == "exercise" else 0.7
    )
    several = 2 if draft.style == "exercise" else 1
    way = draft.weighted({"is": 70, "any": 13 * several, "not": 8, "none": 5 * several, "absent": 5 * place})
    if way == "absent":
        cell, draft.expects_nothing = draft.pick(vocabulary.ABSENT_PLACES), True
        draft.require(f"{ref} = {literal(cell)}", f"{{with {name}|whose {name} is}} {cell}")
        return
    cells = [cell]
    if way in ("any", "none"):
        others = [each for each in dict.fromkeys(field.cells.values()) if each != cell]
        count = min(draft.weighted({1: 35, 2: 35, 3: 18, 4: 12}), len(others) - 1)  # never all of them
        cells += draft.rng.sample(others, max(count, 0))
    listed = f"({', '.join(map(literal, cells))})"
    someone = bool(re.search(r"(?<!quart)(?<!ti)(er|(?<!col)(?<!sect)or)$", field.name)) or field.among(
        vocabulary.PEOPLE
    )
    adjectival = bare and not (place or someone or source.route) and field.role == "category"
    adjectival = adjectival and len(cell.split()) <= (2 if field.among(vocabulary.KINDS) else 1)
    said = typed(draft, *cells, quotable=not bare)
    via = f"{{with|with|for}} {{<a> {source.noun}|{plural(source.noun)}}} " if source.route else ""
    if way in ("not", "none"):
        phrase = f"{{whose {name} is not|whose {name} isn't|with <a> {name} other than|where {name} is not}}"
        if len(cells) > 2:
            phrase = f"{{{phrase}|{phrase}|whose {name} is {{none of|not one of|anything but}}}}"
        if bare and place:
            phrase = f"{via} {{not in|outside|not from|outside of}}"
        elif adjectival:
            phrase = "{that <is> not|excluding|other than}"
        test = f"NOT IN {listed}" if len(cells) > 1 else f"!= {literal(cell)}"
        draft.require(f"{ref} {test}", f"{phrase} {said}")
        return
    condition = f"{ref} IN {listed}" if len(cells) > 1 else f"{ref} = {literal(cell)}"
    if len(cells) > 2 and not (bare and place):
        lead = f"{{{{whose|where <the>}} {name} is {{||one of|any of|either}}|with <a> {name} of}}"
        draft.require(condition, f"{lead} {said}")
    elif adjectival and not draft.adjectives:
        if way == "is" and field.among(vocabulary.KINDS) and draft.chance(0.3):
            draft.subject.noun = said
            draft.require(condition)
        elif draft.chance(0.75):
            draft.require(condition, adjective=said)
        else:
            draft.require(condition, f"that <is> {said}")
    elif bare and place:
        draft.require(condition, f"{via} {{in|in|in|from|from|located in|based in}} {said}")
    elif bare and field.among(vocabulary.MAKERS):
        draft.require(condition, f"{{by|by|from}} {said}")
    elif bare and someone and not source.route:
        draft.require(condition, f"{{by|with|for}} {said}")
    elif bare and source.route and field.role == "category":
        draft.require(condition, f"{{with|for}} {said} {plural(source.noun)}")
    else:
        draft.require(
            condition,
            f"{{{{with|with <the>|that <has>}} {name} {said}|{{whose|where <the>}} {name} is {said}|"
            f"{{with {said} as {{their|<the>}} {name}|{{with|in|for}} <the> {said} {name}}}}}",
        )


def _gender(draft: Draft, field: Field, cell: str) -> None:
    adjective, people = vocabulary.GENDERS[cell.lower()]
    condition = f"{draft.subject.ref(field)} = {literal(cell)}"
    if draft.entity.noun in vocabulary.PEOPLE and draft.chance(0.3):
        draft.require(condition, f"who <is> {{{adjective}|{people}}}")
    elif draft.chance(0.2):
        draft.subject.noun = adjective
        draft.require(condition)
    else:
        draft.require(condition, adjective=adjective)


def by_name(draft: Draft, source: Source) -> tuple[str, str]:
    """The condition that picks a thing by its name, which may span two columns, and that name as typed."""
    fields = source.entity.names
    if not fields or list(fields[0].cells) != list(fields[-1].cells):
        raise Unfit  # the two parts could come from different rows
    cells = [draft.cell(draft.take([field])) for field in fields]
    pairs = zip(fields, cells, strict=True)
    condition = " AND ".join(f"{source.ref(field)} = {literal(cell)}" for field, cell in pairs)
    return condition, typed(draft, " ".join(cells))


def identify(draft: Draft, source: Source) -> tuple[str, str]:
    """The condition that singles out one thing by its name, or by its id, and the words for that thing."""
    entity = source.entity
    if entity.key and entity.key.role == "id" and (not entity.names or draft.chance(0.12)):
        cell = draft.cell(draft.take([entity.key]))
        said = cell if isinstance(cell, str) else digits(cell)
        return f"{source.identity} = {literal(cell)}", f"{source.noun} {{|||id|number|with id}} {said}"
    noun = source.noun
    if len(entity.names) == 1 and draft.chance(0.03):
        name, draft.expects_nothing = draft.pick(vocabulary.ABSENT_NAMES), True
        return f"{source.ref(draft.take(entity.names))} = {literal(name)}", f"<the> {noun} {{|named}} {name}"
    condition, said = by_name(draft, source)
    first = entity.names[0]
    if not _speaks_for_itself(draft, source, first, draft.cell(first)) or draft.chance(0.25):
        after = "" if noun in vocabulary.PEOPLE or len(entity.names) == 2 else f"|<the> {said} {noun}"
        said = f"{{{noun} {said}|<the> {noun} {{|named|called}} {said}{after}}}"
    return condition, said


def named(draft: Draft, source: Source) -> None:
    """The subject has a given name, or belongs with a thing that has."""
    if not source.route:
        field = draft.take(source.entity.names)
        cell = draft.cell(field)
        lead = (
            "{named|called|with <the> name}" if len(source.entity.names) == 1 else f"with {draft.name(field)}"
        )
        draft.require(f"{source.ref(field)} = {literal(cell)}", f"{lead} {typed(draft, cell)}")
        return
    if source.route[-1].role in vocabulary.BOSSES and source.entity.names and draft.chance(0.6):
        condition, said = by_name(draft, source)
        draft.require(condition, f"{{who report<s> to|reporting to|managed by|working under}} {said}")
        return
    if not source.entity.names and not source.route[0].up:
        raise Unfit  # nobody looks for a thing by the id of one of its children
    condition, said = identify(draft, source)
    noun, role = source.entity.noun, source.route[-1].role
    if role:
        lead = "{with|for}"
    elif noun in vocabulary.MAKERS:
        lead = "{by|by|from}"
    elif noun in vocabulary.PEOPLE or len(source.entity.names) == 2:
        lead = "{of|for|for|with}"
    elif source.route[0].up:
        lead = "{in|in|for|of|from|at|that belong<s> to}" if source.entity.names else "{for|of|in}"
    else:
        lead = "{with|with|for|that <has>|linked to}"
    draft.require(condition, f"{lead} {said}")


def pattern(draft: Draft, source: Source) -> None:
    field = draft.take(source.entity.names * 2 + source.entity.having("text"))
    cell, name = draft.cell(field), draft.name(field, source)
    way = draft.weighted({"contain": 5, "start": 4, "end": 2})
    if way == "contain":
        part = draft.pick(re.findall(r"[^\W\d_]{3,}", cell))
    else:
        words = re.findall(r"^[^\W\d_]+" if way == "start" else r"[^\W\d_]+$", cell)
        size = draft.pick([1, 1, 2, 3, 20])
        part = draft.pick(words)[:size] if way == "start" else draft.pick(words)[-size:]
    said = f"{{{part}|'{part}'|\"{part}\"}}"
    said = f"{{|the letter}} {said}" if len(part) == 1 else said
    like, verb, participle = {
        "contain": (f"%{part}%", "{contains|includes|contains the word}", "{containing|including}"),
        "start": (f"{part}%", "{starts|begins} with", "{starting|beginning} with"),
        "end": (f"%{part}", "ends {with|in}", "ending {with|in}"),
    }[way]
    if draft.chance(0.08):
        draft.require(f"{source.ref(field)} NOT LIKE '{like}'", f"with <a> {name} not {participle} {said}")
        return
    ways = [
        f"whose {name} {verb} {said}",
        f"with <a> {name} {participle} {said}",
        f"where {name} {verb} {said}",
    ]
    if way == "contain":
        ways += [f"with {said} in {{<the>|their}} {name}"] * 2
    elif not source.route and source.entity.names == [field]:
        ways.append(f"{participle} {said}")
    draft.require(f"{source.ref(field)} LIKE '{like}'", draft.pick(ways))


def rounded(draft: Draft, number: float) -> float:
    """A threshold near `number`, of the round kind that people choose."""
    if number == 0:
        return 0
    places = draft.pick([0, 1, 1]) - math.floor(math.log10(abs(number)))
    return round(number, min(places, 2))


def quantity(draft: Draft, field: Field, number: float, convertible: bool = True) -> tuple[float, str]:
    """A number for the column, and the way it is typed, with a unit or currency."""
    conversions = vocabulary.CONVERSIONS.get(field.unit[0], []) if field.unit and convertible else []
    larger = [(unit, size) for unit, size in conversions if number >= size]
    if larger and draft.chance(0.6):
        unit, size = larger[-1]
        count = round(number / size)
        return count * size, f"{spelled(count)} {unit.removesuffix('s') if count == 1 else unit}"
    if field.unit and draft.chance(0.75):
        unit = draft.pick(field.unit)
        return number, f"{digits(number)}{{| }}{unit}" if len(unit) < 3 else f"{spelled(number)} {unit}"
    if not field.unit and field.name.split()[-1] in vocabulary.MONEY and number > 0 and draft.chance(0.4):
        amount = spelled(number) if number > 20 else digits(number)
        return number, f"{{${amount}|${amount}|{amount} dollars|{{£|€}}{amount}}}"
    return number, spelled(number) if number >= 1000 or draft.chance(0.3) else digits(number)


def sole_entry(source: Source, field: Field, entries: dict[str, list[str]]) -> list[str]:
    """The column's adjectives or verbs, unless they would fit another column just as well."""
    entry = field.look_up(entries)
    rivals = [each for each in source.entity.having("measure") if each.look_up(entries)[:1] == entry[:1]]
    return entry if rivals == [field] else []


def number(draft: Draft, source: Source) -> None:
    field = draft.take(source.entity.having("measure"))
    ref, name, cell = source.ref(field), draft.name(field, source), draft.cell(field)
    if draft.chance(0.22):
        low, high = sorted(rounded(draft, each) for each in (cell, draft.pick(list(field.cells.values()))))
        if low == high:
            raise Unfit
        operator, condition = "BETWEEN", f"{ref} BETWEEN {digits(low)} AND {digits(high)}"
        said = quantity(draft, field, high, convertible=False)[1]
        test = f"{{between {digits(low)} and|between {digits(low)} and|from {digits(low)} to}} {said}"
        if draft.chance(0.45):
            condition, start = condition.replace(" BETWEEN ", " NOT BETWEEN "), digits(low)
            test = f"{{outside {{<the> range {{|of|from}}|}} {start} to|not between {start} and}}"
            draft.require(
                condition, f"{{with <a> {name}|whose {name} is|where <the> {name} is}} {test} {said}"
            )
            return
    else:
        comparison = draft.pick(vocabulary.COMPARISONS)
        operator = comparison.operator
        threshold, said = quantity(draft, field, round(cell, 4) if operator == "=" else rounded(draft, cell))
        condition, test = f"{ref} {operator} {digits(threshold)}", comparison.wording.replace("#", said)
    linked = f"of {test}" if operator in (">=", "<=", "=") else test
    ways = [f"with <a> {name} {linked}", f"with {name} {test}", f"{{whose|where <the>}} {name} is {test}"]
    if operator in (">", "<") and not field.unit and re.search(r"^number of |[^su]s$", field.name):
        more = "{more than|over}" if operator == ">" else "{fewer than|less than|under}"
        ways += [f"with {more} {said} {field.name.removeprefix('number of ')}"] * 3 * (not source.route)
    if not source.route:
        if (adjectives := sole_entry(source, field, vocabulary.ADJECTIVES)) and operator in (">", "<"):
            ways += [f"{{|that <is>}} {adjectives[2 if operator == '>' else 3]} than {said}"] * 3
            if field.name == "age" or field.unit or field.among(vocabulary.MONEY):
                ways += [f"{'over' if operator == '>' else 'under'} {said}"] * 2
        if verbs := sole_entry(source, field, vocabulary.MEASURE_VERBS):
            ways += [f"that {verbs[0]} {test}", f"{verbs[1]} {test}"] * 2
    draft.require(condition, draft.pick(ways))


def numbered(draft: Draft, source: Source) -> None:
    """A number that only labels, such as a room or a month, has a given value."""
    field = draft.take([each for each in source.entity.having("other", "id") if each.column.kind == "number"])
    if field.column.primary_key or field.column.foreign_key:
        raise Unfit
    cell, name = literal(draft.cell(field)), draft.name(field, source)
    draft.require(
        f"{source.ref(field)} = {cell}", f"{{with {name}|in {name}|for {name}|whose {name} is}} {cell}"
    )


def flag(draft: Draft, source: Source) -> None:
    field = draft.take(source.entity.having("flag"))
    cell = draft.cell(field)
    quality = " ".join(word for word in field.name.split() if word not in vocabulary.FLAG_WORDS) or field.name
    condition, true = f"{source.ref(field)} = {literal(cell)}", str(cell).lower() in vocabulary.TRUE
    via = f"with <a> {source.noun} " if source.route else ""
    describes = field.name.startswith("is ") or re.search(r"(ed|ive|ble|ent|al|ic|ous)$|^(in|on) ", quality)
    if field.name.startswith("has ") and not via:
        lead = "{with|that <has>}" if true else "{without|with no|that <does> not have}"
        draft.require(condition, f"{lead} {quality}")
    elif not describes:
        draft.require(condition, f"{via}{{marked|flagged}} {{|as}} {'' if true else 'not'} {quality}")
    elif not via and " " not in quality and draft.chance(0.6):
        draft.require(condition, adjective=quality if true else f"non-{quality}")
    else:
        draft.require(condition, f"{via}that {'is' if via else '<is>'} {'' if true else 'not'} {quality}")


def missing(draft: Draft, source: Source) -> None:
    field = draft.take(source.entity.nullable)
    name = draft.name(field, source)
    if field.column.foreign_key:
        name = re.sub(r"[ _]id$", "", name, flags=re.IGNORECASE)
    if draft.chance(0.7):
        phrase = (
            f"{{with no {name} {{|||recorded|listed|on file}}|with no {name}|"
            f"without <a> {name}|missing <a> {name}|"
            f"{{whose|where <the>}} {name} is {{missing|null|NULL|NULL|unknown|empty|not set|blank}}|"
            f"{{with|that <has>}} {{a NULL {name}|a NULL value {{in|for}} {name}|"
            f"NULL in <the> {name} column}}|"
            f"that <does> not have <a> {name}|with <a> missing {name}}}"
        )
        draft.require(f"{source.ref(field)} IS NULL", phrase)
    else:
        phrase = (
            f"{{that <has> a {name}|with <a> {{known|recorded}} {name}|"
            f"{{whose|where <the>}} {name} is {{not null|not NULL|not missing|known|filled in}}|"
            f"with a non-NULL {name}}}"
        )
        draft.require(f"{source.ref(field)} IS NOT NULL", phrase)
