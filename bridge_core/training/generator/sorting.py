"""ORDER BY on up to three keys, and the LIMIT or OFFSET that may follow it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bridge_core.training.generator import filters, vocabulary
from bridge_core.training.generator.catalog import Field
from bridge_core.training.generator.draft import Draft
from bridge_core.training.generator.english import expand, spelled

Scale = Literal["text", "time", "number"]

# Upwards, then downwards.
DIRECTIONS: dict[Scale, tuple[str, str]] = {
    "text": (
        "{|||alphabetically|A-Z|ascending|in alphabetical order}",
        "{descending|in descending order|in reverse order|from Z to A|in reverse alphabetical order}",
    ),
    "time": (
        "{||, earliest first|ascending|in ascending order}",
        "{, latest first|, most recent first|descending|in descending order}",
    ),
    "number": (
        "{||in ascending order|ascending|, lowest first|, smallest first|from low to high|"
        "in increasing order}",
        "{in descending order|descending|desc|, highest first|, largest first|from high to low|"
        "from largest to smallest|in decreasing order}",
    ),
}


@dataclass
class SortKey:
    sql: list[str]
    words: str
    scale: Scale
    adjectives: Sequence[str] = ()  # for the highest and the lowest


def top_count(draft: Draft) -> int:
    return draft.pick([2, 3, 3, 3, 4, 5, 5, 5, 5, 6, 7, 8, 10, 10, 10, 12, 15, 20, 25])


def _by_field(draft: Draft, field: Field) -> SortKey:
    ref, name = draft.subject.ref(field), draft.name(field)
    if field.role == "measure":
        return SortKey([ref], name, "number", filters.sole_entry(draft.subject, field, vocabulary.ADJECTIVES))
    if field.role in ("date", "year"):
        return SortKey([ref], name, "time")
    if draft.chance(0.2 if field.role == "text" else 0.03):
        words = (
            f"{{<the> {{length of|length of|number of characters in}} {{<the>|their}} {name}|{name} length}}"
        )
        return SortKey([f"LENGTH({ref})"], words, "number", ("longest", "shortest"))
    return SortKey([ref], name, "text")


def sort_rows(draft: Draft, chance: float, extra: Sequence[SortKey] = ()) -> str:
    """With that chance, sort by some of the subject's columns or of `extra`. Shown columns are likelier."""
    fields = draft.entity.having("measure", "date", "year", "category") + draft.entity.names
    fields = [each for each in fields if f"{draft.subject.ref(each)} = " not in " ".join(draft.conditions)]
    if not fields or not draft.chance(chance):
        return ""
    fields += [each for each in fields if each in draft.used] * 3
    count = draft.weighted({1: 45, 2: 35, 3: 20} if draft.style == "exercise" else {1: 80, 2: 18, 3: 2})
    chosen = list(dict.fromkeys(draft.rng.sample(fields, len(fields))))[:count]
    keys = [_by_field(draft, field) for field in sorted(chosen, key=lambda each: each.role != "category")]
    if extra and draft.chance(0.5):
        keys[-1:] = extra
    return order_by(draft, keys)


def order_by(draft: Draft, keys: Sequence[SortKey]) -> str:
    """The clause that sorts by `keys`, each in a direction of its own. Its words go into the draft."""
    terms, words = [], []
    for key in keys:
        down = draft.chance(0.25 if key.scale == "text" else 0.6)
        direction = DIRECTIONS[key.scale][down]
        if key.adjectives:
            direction = f"{{{direction}|, {key.adjectives[not down]} first}}"
        direction = expand(direction, draft.rng)
        if len(keys) > 1 and draft.chance(0.6):
            direction = re.sub(r"^(?:, |(?=\w+ending$))(.*)", r"(\1)", direction)
        terms += [sql + " DESC" * down for sql in key.sql]
        words.append(f"{key.words} {direction}")
    then = "{, then|and then|, then by|, then by|and then by}"
    last = f"{{{then}|{then}|{then}|, breaking ties by|, and within that by}}"
    by = f" {last} ".join(filter(None, [f" {then} ".join(words[:-1]), words[-1]]))
    first = "{||first}" * (len(keys) > 1)
    draft.add(
        f"{',' if draft.clauses else '{,|}'} {{sorted|ordered}} {first} by {by}",
        f"{{{{Sort|Order|Arrange}} {{the results|them|the output|the rows}}|Sort|Order|"
        f"The {{results|rows}} should be {{sorted|ordered}}}} {first} by {by}",
    )
    return f"ORDER BY {', '.join(terms)}{_cut(draft)}"


def _cut(draft: Draft) -> str:
    way = draft.weighted({"all": 80, "first": 16 if draft.style == "exercise" else 4, "skip": 7})
    if way == "all":
        return ""
    count = top_count(draft)
    rows = f"{spelled(count)} {{rows|results|}}"
    if way == "first":
        draft.add(
            f", {{showing only|keeping just|limited to}} the first {rows}",
            f"{{{{Show|Return|Keep}} {{only|just}} the {{first|top}} {rows}|Limit the output to {rows}}}",
        )
        return f" LIMIT {count}"
    skipped = draft.pick([2, 2, 3, 3, 4, 5, 5, 10])
    first = f"the first {spelled(skipped)} {{rows|results|}}"
    draft.add(
        f", skipping {first} and {{showing|taking}} the next {spelled(count)}",
        f"{{{{Skip|Skip|Leave out}} {first} and {{show|return|list}} the next {spelled(count)}|"
        f"{{Show|Return}} {rows} after skipping {first}}}",
    )
    return f" LIMIT {count} OFFSET {skipped}"
