"""A query as the grammar hands it over: what the model chose, before any rule has added to it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from bridge_core.database.schema import Column, Table
from bridge_core.linking.view import Value


class Source(NamedTuple):
    """A table in FROM. In a self-join, the second mention of the table is copy 1."""

    table: str
    copy: int = 0


class Ref(NamedTuple):
    column: Column
    copy: int = 0

    @property
    def source(self) -> Source:
        return Source(self.column.table, self.copy)


class Span(NamedTuple):
    """Question words `first` to `last`, copied as a value."""

    first: int
    last: int


class Call(NamedTuple):
    """An operator, function or aggregate, named by its keyword."""

    keyword: str
    args: tuple["Node", ...] = ()


@dataclass
class Select:
    sources: list[Source] = field(default_factory=list)
    optional: set[Source] = field(default_factory=set)  # joined with LEFT JOIN
    on: list[tuple[Ref, Ref]] = field(default_factory=list)  # only where the keys leave a choice
    either: set[tuple[Ref, Ref]] = field(default_factory=set)  # those of `on` that follow an OR
    subquery: "Select | None" = None  # in place of sources
    where: "Node | None" = None
    group_by: list["Node"] = field(default_factory=list)
    having: "Node | None" = None
    distinct: bool = False
    items: list["Node"] = field(default_factory=list)
    order_by: list[tuple["Node", bool]] = field(default_factory=list)  # the flag means descending
    limit: "Node | None" = None
    offset: "Node | None" = None
    compound: "tuple[str, Select] | None" = None  # UNION, INTERSECT or EXCEPT, and its right side


# A Table as a select item stands for all its columns, and an int for a generated constant.
Node = Ref | Span | Call | Select | Value | Table | int


def nodes(node: Node, into_subqueries: bool = True) -> Iterator[Node]:
    """A node and everything in it."""
    yield node
    parts: list[Node | None] = list(node.args) if isinstance(node, Call) else []
    if isinstance(node, Select):
        parts += [node.subquery, *(ref for pair in node.on for ref in pair), node.where, *node.group_by]
        parts += [node.having, *node.items, *(key for key, _ in node.order_by), node.limit, node.offset]
        parts += node.compound[1:] if node.compound else []
    for part in parts:
        if part is not None and (into_subqueries or not isinstance(part, Select)):
            yield from nodes(part, into_subqueries)
