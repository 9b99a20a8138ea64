"""ON clauses from the foreign-key graph. The model lists tables, and names a join only to settle a choice."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from bridge_core.database.schema import Schema
from bridge_core.sql.tree import Ref, Select, Source

Pair = tuple[Ref, Ref]


class Join(NamedTuple):
    source: Source
    on: list[Pair]  # empty for the first table, and for one that nothing connects
    optional: bool


class Groups:
    """Which sources are joined to each other so far."""

    def __init__(self, pairs: Iterable[Pair]) -> None:
        self._group: dict[Source, frozenset[Source]] = {}
        for left, right in pairs:
            self.merge(left.source, right.source)

    def of(self, source: Source) -> frozenset[Source]:
        return self._group.get(source) or frozenset([source])

    def merge(self, one: Source, other: Source) -> None:
        merged = self.of(one) | self.of(other)
        self._group.update(dict.fromkeys(merged, merged))


def keys_between(schema: Schema, one: Source, other: Source) -> list[list[Pair]]:
    """Each foreign key that could join two sources, as its (child, parent) column pairs."""
    keys = [
        (key, child, parent)
        for key in schema.keys_of[one.table]
        for child, parent in ((one, other), (other, one))
        if (key.child, key.parent) == (child.table, parent.table)
    ]
    return [
        [(Ref(a, child.copy), Ref(b, parent.copy)) for a, b in zip(key.columns, key.references, strict=True)]
        for key, child, parent in sorted(keys, key=lambda found: found[0].inferred)
    ]


def needs_choice(schema: Schema, select: Select) -> bool:
    """Whether the keys leave a join open: they offer several ways, as for flights and airports, or none."""
    groups = Groups(select.on)
    several = any(
        other not in groups.of(one) and len(keys_between(schema, one, other)) > 1
        for one, other in combinations(select.sources, 2)
    )
    return several or not all(join.on for join in plan_joins(schema, select)[1:])


def plan_joins(schema: Schema, select: Select) -> list[Join]:
    """Connect the sources: by the model's choices, then by direct keys, then through link tables."""
    sources, pairs, groups = list(select.sources), list(select.on), Groups(select.on)
    optional = set(select.optional)
    while True:
        for one, other in combinations(sources, 2):
            if other not in groups.of(one) and (keys := keys_between(schema, one, other)):
                pairs += keys[0]
                groups.merge(one, other)
        joined = {source.table for source in groups.of(sources[0])}
        apart = {source.table for source in sources} - joined
        path = schema.path(joined, apart) if apart else None
        links = [Source(name) for name in (path or [])[1:-1]]
        if not path or not links:
            return _in_join_order(sources, pairs, optional)
        sources += links
        if Source(path[-1]) in optional:
            optional.update(links)


def _in_join_order(sources: Sequence[Source], pairs: Sequence[Pair], optional: set[Source]) -> list[Join]:
    """Order the sources so that each ON mentions only earlier ones, with LEFT JOINs as late as can be."""
    joins: list[Join] = []
    waiting = sorted(sources, key=lambda source: source in optional)
    while waiting:
        placed = {join.source for join in joins}
        options = [
            Join(
                source,
                [(a, b) for a, b in pairs if {a.source, b.source} - placed == {source}],
                source in optional,
            )
            for source in waiting
        ]
        joins.append(next((join for join in options if join.on), options[0]))
        waiting.remove(joins[-1].source)
    return joins
