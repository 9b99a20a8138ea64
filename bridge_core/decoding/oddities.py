"""Things that valid SQL may do but a right answer seldom does. The ranking learns what each one costs."""

from collections.abc import Iterator

from bridge_core.database.schema import Schema
from bridge_core.sql.grammar import has_aggregate
from bridge_core.sql.joins import keys_between
from bridge_core.sql.tree import Call, Node, Ref, Select, nodes

ECHO = "shows only what the question gave"
UNRELATED = "matches unrelated columns"
UNNAMED_GROUPS = "does not show its groups"
UNGROUPED = "shows a column that it does not group by"
OWN_KEY = "aggregates what it groups by"
ODDITIES = (ECHO, UNRELATED, UNNAMED_GROUPS, UNGROUPED, OWN_KEY)


def oddities(query: Select, schema: Schema) -> dict[str, float]:
    found = set(_in_answer(query))
    for select in (node for node in nodes(query) if isinstance(node, Select)):
        found.update(_in_select(select, schema))
    return {name: float(name in found) for name in ODDITIES}


def _in_answer(query: Select) -> Iterator[str]:
    fixed = [call.args[0] for call in _calls(query.where) if call.keyword == "="]
    if all(item in fixed for item in query.items):  # SELECT city WHERE city = 'Oslo'
        yield ECHO
    if query.group_by and not query.limit and all(map(has_aggregate, query.items)):
        yield UNNAMED_GROUPS


def _in_select(select: Select, schema: Schema) -> Iterator[str]:
    matched: list[tuple[Node, Node]] = [*select.on]
    for call in _calls(select.where):
        if call.keyword == "IN" and isinstance(call.args[1], Select):
            matched.append((call.args[0], call.args[1].items[0]))
    if select.compound:
        matched += zip(select.items, select.compound[1].items, strict=True)
    if any(isinstance(a, Ref) and isinstance(b, Ref) and not _related(a, b, schema) for a, b in matched):
        yield UNRELATED

    keys = [key for key in select.group_by if isinstance(key, Ref)]
    if keys or any(map(has_aggregate, select.items)) and not select.group_by:
        # A key, or a value that no two rows share, settles the other columns of its table and its parents.
        settled = any(key.column.primary_key or key.column.foreign_key or key.column.unique for key in keys)
        if not settled and any(isinstance(item, Ref) and item not in keys for item in select.items):
            yield UNGROUPED
    measured = [
        call.args[0] for call in _calls(select) if call.keyword in ("COUNT DISTINCT", "AVG", "MIN", "MAX")
    ]
    if any(isinstance(ref, Ref) and _related(ref, key, schema) for ref in measured for key in keys):
        yield OWN_KEY


def _calls(node: Node | None) -> list[Call]:
    return [part for part in nodes(node, into_subqueries=False) if isinstance(part, Call)] if node else []


def _related(a: Ref, b: Ref, schema: Schema) -> bool:
    """Whether two columns plainly hold the same kind of thing."""
    pairs = [pair for key in keys_between(schema, a.source, b.source) for pair in key]
    same_name = a.column.name.lower() == b.column.name.lower()
    if a.column.primary_key and b.column.primary_key and a.column.name.lower() == "id":
        same_name = a.column is b.column
    return same_name or (a, b) in pairs or (b, a) in pairs
