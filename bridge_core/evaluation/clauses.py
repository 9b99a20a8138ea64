"""A query taken apart into the clauses that Spider's metrics look at, without its values or aliases."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from bridge_core.database.schema import Schema
from bridge_core.errors import BridgeError

VALUE = "value"  # what every literal becomes
TRANSPARENT = (exp.Alias, exp.Paren, exp.Subquery, exp.Ordered, exp.Escape, exp.Cast, exp.Nullif, exp.Trim)
AGGREGATES = {"count", "sum", "avg", "min", "max"}

Term = Hashable  # VALUE, a Column, the Clauses of a subquery, or a tuple (operator, *terms)


@dataclass(frozen=True)
class Condition:
    negated: bool
    operator: str
    subject: Term
    subqueries: tuple["Clauses", ...]


@dataclass(frozen=True)
class Filter:
    """Conditions in written order, and the "and" or "or" between them. Brackets are ignored."""

    conditions: tuple[Condition, ...]
    connectors: tuple[str, ...]


@dataclass(frozen=True)
class Clauses:
    select: tuple[Term, ...]
    tables: tuple[Term, ...]
    on: Filter  # matters only in a subquery, which is compared whole
    where: Filter
    group_by: tuple[Term, ...]
    having: Filter
    order_by: tuple[Term, ...]
    descending: bool
    limited: bool
    set_operator: str | None = None  # "union", "intersect" or "except", which joins `following` on
    following: "Clauses | None" = None


def read_clauses(sql: str, schema: Schema) -> Clauses:
    """Take a query apart. Raises BridgeError if it does not parse or names what the schema lacks."""
    try:
        return _query(sqlglot.parse_one(sql, dialect="sqlite"), schema)
    except SqlglotError as error:
        raise BridgeError(f"This is not a SQL query: {' '.join(sql.split())}") from error


def is_aggregate(term: Term) -> bool:
    return isinstance(term, tuple) and term[0] in AGGREGATES


def _query(node: exp.Expr, schema: Schema) -> Clauses:
    node = node.unnest()
    if isinstance(node, exp.SetOperation):
        # Spider's grammar gives a closing ORDER BY and LIMIT to the last SELECT of a compound query.
        for name in ("order", "limit"):
            if clause := node.args.get(name):
                node.expression.set(name, clause)
        return _chain(_query(node.this, schema), node.key, _query(node.expression, schema))
    if not isinstance(node, exp.Select):
        raise BridgeError(f"This is not a SELECT query: {node.sql()}")

    def terms(name: str) -> tuple[Term, ...]:
        return tuple(_term(item, schema) for item in _items(node, name))

    joins = node.args.get("joins", [])
    return Clauses(
        select=tuple(_term(item, schema) for item in node.expressions),
        tables=tuple(_term(source, schema) for source in _sources(node)),
        # sqlglot writes ON TRUE where a join has no condition.
        on=_filter([on for join in joins if (on := join.args.get("on")) and on != exp.true()], schema),
        where=_filter(_items(node, "where"), schema),
        group_by=terms("group"),
        having=_filter(_items(node, "having"), schema),
        order_by=terms("order"),
        descending=any(item.args.get("desc") for item in _items(node, "order")),
        limited=bool(node.args.get("limit")),
    )


def _chain(first: Clauses, operator: str, last: Clauses) -> Clauses:
    if first.following:
        return replace(first, following=_chain(first.following, operator, last))
    return replace(first, set_operator=operator, following=last)


def _items(select: exp.Expr, name: str) -> list[exp.Expr]:
    clause = select.args.get(name)
    return list(clause.iter_expressions()) if clause else []


def _sources(select: exp.Expr) -> list[exp.Expr]:
    return _items(select, "from_") + [join.this for join in select.args.get("joins", [])]


def _filter(nodes: list[exp.Expr], schema: Schema) -> Filter:
    parts = [part for node in nodes for part in ("and", *_flatten(node, schema))][1:]
    return Filter(
        conditions=tuple(part for part in parts if isinstance(part, Condition)),
        connectors=tuple(part for part in parts if isinstance(part, str)),
    )


def _flatten(node: exp.Expr, schema: Schema) -> Iterator[Condition | str]:
    node = _unwrap(node)
    if isinstance(node, exp.Connector):
        yield from (*_flatten(node.left, schema), node.key, *_flatten(node.right, schema))
        return
    negated = isinstance(node, exp.Not)
    if negated:
        node = _unwrap(node.this)
    subject = node.this if isinstance(node, exp.Predicate) else node
    # The other side counts only if it is a subquery: even a column there is taken for a value.
    others = [_unwrap(child) for child in node.iter_expressions() if child is not subject]
    subqueries = tuple(_query(other, schema) for other in others if isinstance(other, exp.Query))
    yield Condition(negated != bool(node.args.get("negate")), node.key, _term(subject, schema), subqueries)


def _unwrap(node: exp.Expr) -> exp.Expr:
    while isinstance(node, TRANSPARENT):
        node = node.this
    return node


def _term(node: exp.Expr, schema: Schema) -> Term:
    node = _unwrap(node)
    if isinstance(node, exp.Query):
        return _query(node, schema)
    if isinstance(node, exp.Table):
        table = schema.table(node.name)
        if table is None:
            raise BridgeError(f"The database has no table {node.name}.")
        return table.name
    if node.is_star:
        return "*"
    if isinstance(node, exp.Column):
        return _column(node, schema)
    if isinstance(node, exp.Distinct):
        return _term(node.expressions[0], schema)
    if isinstance(node, exp.Literal):
        return VALUE
    return (node.key, *(_term(child, schema) for child in node.iter_expressions()))


def _column(node: exp.Column, schema: Schema) -> Term:
    """What a name stands for, looking from the innermost SELECT outwards."""
    select = node.parent_select
    while select:
        # ORDER BY prefers a result's alias to a column of that name; the other clauses prefer the column.
        named = None if node.table else _aliased(select, node)
        if named and isinstance(node.parent, exp.Ordered):
            return _term(named, schema)
        for source in _sources(select):
            if node.table.lower() in ("", source.alias_or_name.lower()):
                found = _source_column(source, node.name, schema)
                if found is not None:
                    return found
        if named:
            return _term(named, schema)
        select = select.parent_select
    if node.this.quoted and not node.table:  # SQLite reads an unknown "name" as a string
        return VALUE
    raise BridgeError(f"The query's tables have no column {node.sql()}.")


def _aliased(select: exp.Select, use: exp.Column) -> exp.Expr | None:
    """The result column whose alias `use` is. Aliases cannot be used in the SELECT list itself."""
    if any(node is use for item in select.expressions for node in item.walk()):
        return None
    return next((item for item in select.expressions if item.alias.lower() == use.name.lower()), None)


def _source_column(source: exp.Expr, name: str, schema: Schema) -> Term | None:
    if isinstance(source, exp.Subquery):
        item = next((item for item in source.selects if item.alias_or_name.lower() == name.lower()), None)
        return _term(item, schema) if item else None
    table = schema.table(source.name)
    return table.column(name) if table else None
