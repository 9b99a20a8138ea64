"""Spider's exact-set match and hardness levels (Yu et al. 2018), on sqlglot.

Two queries match when their clauses do. As in the official metric, values, DISTINCT, join conditions
and the order of result columns, tables and WHERE conditions are ignored; columns joined by a foreign key
are equal; and a subquery must match in written order, with no such allowance for keys.

It departs from the official script in two ways. Keys come from the schema given, not from Spider's
hand-made `tables.json`. And it sees through what our renderer adds by rule and the official parser would
reject: CAST, NULLIF and TRIM round a column, column aliases, and NULLS LAST.
"""

from collections import Counter
from typing import Literal

from bridge_core.database.schema import Column, Schema
from bridge_core.errors import BridgeError
from bridge_core.evaluation.clauses import Clauses, Filter, Term, is_aggregate, read_clauses

Hardness = Literal["easy", "medium", "hard", "extra"]
Twins = dict[Column, frozenset[Column]]


def exact_set_match(predicted: str, gold: str, schema: Schema) -> bool:
    """Whether the two queries have the same clauses. A query that cannot be read matches nothing."""
    try:
        ours, theirs = read_clauses(predicted, schema), read_clauses(gold, schema)
    except BridgeError:
        return False
    # The official metric merges key columns only for the tables of the first FROM.
    twins = {column: group for column, group in _key_groups(schema).items() if column.table in theirs.tables}
    return _compared(ours, twins) == _compared(theirs, twins)


def hardness(gold: str, schema: Schema) -> Hardness:
    """Spider's level for a query, from counts of its clauses, its subqueries and its repetitions."""
    query = read_clauses(gold, schema)
    conditions = query.where.conditions + query.having.conditions
    clauses = (
        sum(map(bool, (query.where.conditions, query.group_by, query.order_by, query.limited)))
        + len(query.tables[1:])
        + (query.where.connectors + query.having.connectors).count("or")
        + sum(condition.operator == "like" for condition in conditions)
    )
    nested = sum(len(condition.subqueries) for condition in conditions) + bool(query.following)
    # The published labels count a NOT, and an AND or OR in HAVING, as aggregates, but not HAVING's own.
    aggregates = (
        sum(map(is_aggregate, query.select + query.order_by))
        + sum(condition.negated for condition in conditions)
        + len(query.having.connectors)
    )
    repeats = sum(
        n > 1 for n in (aggregates, *map(len, (query.select, query.where.conditions, query.group_by)))
    )

    simple = clauses <= 1 and repeats == 0
    if nested:
        return "hard" if simple and nested == 1 else "extra"
    if simple:
        return "easy"
    if (clauses <= 1 and repeats <= 2) or (clauses == 2 and repeats <= 1):
        return "medium"
    if (clauses <= 2 and repeats > 2) or (clauses == 3 and repeats <= 2):
        return "hard"
    return "extra"


def _key_groups(schema: Schema) -> Twins:
    """For each key column, all the columns that foreign keys tie it to."""
    groups: Twins = {}
    for key in schema.foreign_keys:
        for pair in zip(key.columns, key.references, strict=True):
            group = frozenset(pair).union(*(groups.get(column, ()) for column in pair))
            groups.update(dict.fromkeys(group, group))
    return groups


def _compared(query: Clauses, twins: Twins) -> tuple[object, ...]:
    """Everything that must be equal, with bags where order does not count."""

    def merged(term: Term) -> Term:
        if isinstance(term, tuple):
            return tuple(map(merged, term))
        return twins.get(term, term) if isinstance(term, Column) else term

    def conditions(clause: Filter) -> list[Term]:
        return [(c.negated, c.operator, merged(c.subject), c.subqueries) for c in clause.conditions]

    return (
        Counter(map(merged, query.select)),
        Counter(query.tables),
        Counter(conditions(query.where)),
        set(query.where.connectors),
        merged(query.group_by),
        conditions(query.having),
        query.having.connectors,
        merged(query.order_by),
        query.descending,
        query.limited,
        query.set_operator,
        query.following and _compared(query.following, twins),
    )
