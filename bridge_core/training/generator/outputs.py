"""The columns that a list shows: the subject's own, its parents', and one that is worked out."""

import re
from dataclasses import dataclass, field

from bridge_core.training.generator import asides, measures
from bridge_core.training.generator.catalog import Field
from bridge_core.training.generator.draft import Draft, Source
from bridge_core.training.generator.english import expand, listing, plural
from bridge_core.training.generator.sorting import SortKey


@dataclass
class Output:
    """One item of the list as it is said, which may be several columns."""

    sql: list[str]
    words: str


@dataclass
class Outputs:
    items: list[Output] = field(default_factory=list)
    computed: list[SortKey] = field(default_factory=list)

    @property
    def sql(self) -> list[str]:
        return [sql for item in self.items for sql in item.sql]

    def said(self, draft: Draft, many: bool = True, start: int = 0) -> str:
        words = [item.words for item in self.items[start:]]
        if many and not self.computed and draft.chance(0.5 if len(words) < 4 else 0.15):
            words = [plural(word) for word in words]
        return listing(words, "{and|and|, and}" if len(words) > 2 else "and")


def choose(draft: Draft, named: float = 0.6) -> Outputs:
    """Columns to show, with the subject's name among them with the chance `named`."""
    entity, long = draft.entity, draft.style == "exercise"
    count = draft.weighted({1: 8, 2: 22, 3: 28, 4: 22, 5: 13, 6: 7} if long else {1: 58, 2: 28, 3: 10, 4: 4})
    shown = Outputs(_whole_date(draft))
    computed = _computed(draft) if long and entity.having("measure") and draft.chance(0.25) else None
    for _ in range(count - len(shown.items) - bool(computed)):
        has_parent = any(route[0].up for route in entity.routes)
        source = draft.reach() if has_parent and draft.chance(0.25) else draft.subject
        shown.items += _stored(draft, source)
    draft.pick(shown.items)  # a table with nothing left to show is unfit
    if computed:
        shown.items.insert(draft.pick([len(shown.items)] * 3 + [len(shown.items) // 2]), computed[0])
        shown.computed.append(computed[1])
    if entity.names and draft.chance(named):
        at = draft.rng.randint(0, len(shown.items)) if draft.chance(0.35 if long else 0.1) else 0
        shown.items[at:at] = _names(draft)
    if (
        entity.key
        and entity.key not in draft.used | {*entity.names}
        and draft.chance(named / (2 if long else 6))
    ):
        words = draft.name(draft.take([entity.key]))
        if entity.key.role == "id":
            words = draft.pick([words, words, "identifier", "identifier", "ID", f"{entity.noun} identifier"])
        shown.items.insert(0, Output([draft.subject.identity], words))
    return shown


def _names(draft: Draft) -> list[Output]:
    fields = draft.entity.names
    if len(fields) == 2 and draft.chance(0.75):
        return [Output(draft.subject.label, draft.pick(["name"] * 3 + ["full name", "first and last name"]))]
    return [
        Output([draft.subject.ref(each)], draft.name(each)) for each in draft.rng.sample(fields, len(fields))
    ]


def _stored(draft: Draft, source: Source) -> list[Output]:
    """A column that is not shown yet, or a parent's name; nothing if the table has none left."""
    names = source.entity.names
    if source.route and names and names[0] not in draft.used and draft.chance(0.7):
        draft.used.update(names)
        return [Output(source.label, source.noun + draft.pick(["", " name", " name", "'s name"]))]
    spare = [each for each in source.entity.fields if each.role != "id" and each not in {*names, *draft.used}]
    if not spare:
        return []
    chosen = draft.take(spare)
    words = draft.name(chosen, source)
    if chosen.role == "flag":
        words = re.sub(r"\b(?:is|has) (.*)", r"\1 flag", words)
    return [Output([measures.filled(draft, chosen, source, "show")], words)]


def _whole_date(draft: Draft) -> list[Output]:
    """Columns for a year, a month and a day, asked for as one date."""
    fields: dict[str, Field] = {each.name: each for each in draft.entity.fields}
    for start in [name.removesuffix("year") for name in fields if name.endswith("year")]:
        parts = [fields[start + part] for part in ("year", "month", "day") if start + part in fields]
        if len(parts) == 3 and f"{start}date" not in fields and draft.chance(0.6):
            return [Output([draft.subject.ref(draft.take([part])) for part in parts], f"{start}date")]
    return []


def _computed(draft: Draft) -> tuple[Output, SortKey]:
    """Arithmetic or rounding on a row, and the way to sort by it."""
    fractional = [
        each for each in draft.entity.having("measure") if any(cell % 1 for cell in each.cells.values())
    ]
    if fractional and draft.chance(0.3):
        chosen = draft.take(fractional)
        sql, words, chance = draft.subject.ref(chosen), draft.name(chosen), 1.0
    else:
        amount = measures.derived(draft)
        sql, words, chance = amount.sql, expand(amount.words, draft.rng), 0.45 * ("/" in amount.sql)
    said = words
    if draft.chance(chance):
        sql, rounded = measures.round_off(draft, sql)
        said = f"{words} {{{rounded}|({rounded})}}"
    return Output([sql], said), SortKey([sql], asides.alias(draft, words) or words, "number")
