"""Where two queries differ: clause by clause, and in the rows that they return."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sqlglot import exp

from bridge_core.database import Database
from bridge_core.database.result import Result
from bridge_core.database.schema import Schema
from bridge_core.errors import BridgeError
from bridge_core.evaluation.execution import same_rows
from bridge_core.explain.answers import rows_html
from bridge_core.explain.markup import Html, beside, card, counted, joined, muted, notice, table, tag
from bridge_core.explain.reading import parse_query


class Clause(NamedTuple):
    name: str
    first: list[str]  # its parts in each query
    second: list[str]

    @property
    def same(self) -> bool:
        arrange = list if self.name.startswith("ORDER BY") else sorted
        return arrange(self.first) == arrange(self.second)


@dataclass
class Comparison:
    clauses: list[Clause]
    same: bool | None  # whether the rows agree; None if a result was cut off
    first: Result
    second: Result


def compare(db: Database, first: str, second: str) -> Comparison:
    """The order of the columns never counts. That of the rows does if `second`, the reference, sorts them."""
    one, other = db.run(first), db.run(second)
    try:
        ours, theirs = _clauses(first, db.schema), _clauses(second, db.schema)
    except BridgeError:  # SQLite runs some statements that have no clauses, and their rows still compare
        ours = theirs = {}
    clauses = [Clause(name, ours.get(name, []), theirs.get(name, [])) for name in ours | theirs]
    same = same_rows(other.rows, one.rows, ordered=bool(theirs.get("ORDER BY")))
    return Comparison(
        [clause for clause in clauses if clause.first or clause.second],
        None if one.truncated or other.truncated else same,
        one,
        other,
    )


def verdict_html(comparison: Comparison) -> Html:
    first, second = comparison.first, comparison.second
    if comparison.same is None:
        return notice("note", "A result is cut off, so the rows cannot be compared in full.")
    if comparison.same:
        wording = (
            ""
            if all(clause.same for clause in comparison.clauses)
            else " The queries are written differently."
        )
        return notice("good", tag("b", "Same rows."), wording)
    if same_rows(second.rows, first.rows, ordered=False):
        return notice("warning", tag("b", "Different order."), " The rows themselves are the same.")
    sizes = f" {counted(len(first.rows), 'row')} against {len(second.rows):,}"
    if len(first.columns) != len(second.columns):
        sizes += f", and {counted(len(first.columns), 'column')} against {len(second.columns)}"
    return notice("warning", tag("b", "Different rows."), sizes, ".")


def clauses_html(comparison: Comparison, names: tuple[str, str]) -> Html:
    def cell(parts: list[str], others: list[str]) -> Html:
        shown = (part if part in others else tag("mark", part, kind="differs") for part in parts)
        return joined(*(tag("div", tag("code", part)) for part in shown)) if parts else joined("–")

    rows = (
        (
            tag("b", c.name),
            "same" if c.same else tag("b", "differs"),
            cell(c.first, c.second),
            cell(c.second, c.first),
        )
        for c in comparison.clauses
    )
    return table(("Clause", "", *names), rows) if comparison.clauses else joined()


def comparison_html(comparison: Comparison, names: tuple[str, str]) -> Html:
    parts = [verdict_html(comparison), clauses_html(comparison, names)]
    if comparison.same is False:
        results = comparison.first, comparison.second
        cards = []
        for name, result, other in zip(names, results, reversed(results), strict=True):
            own = list((Counter(result.rows) - Counter(other.rows)).elements())
            cards.append(
                card(
                    f"{name}: rows that the other lacks",
                    rows_html(Result(result.columns, own), 5) if own else muted("None."),
                )
            )
        parts.append(beside(*cards))
    return joined(*parts)


def _clauses(sql: str, schema: Schema) -> dict[str, list[str]]:
    query = parse_query(sql)
    _spell_out(query, schema)
    return dict(_parts(query))


def _spell_out(query: exp.Query, schema: Schema) -> None:
    """Write each column as table.column, as the schema spells it, so that aliases and case do not count."""
    selects = [
        (select, [source for source in select.find_all(exp.Table) if source.parent_select is select])
        for select in query.find_all(exp.Select)
    ]
    correlated = any(
        column.table.lower() not in ("", *(source.alias_or_name.lower() for source in sources))
        for select, sources in selects
        for column in select.find_all(exp.Column)
        if column.parent_select is select
    )
    for select, sources in selects:
        tables = {s.alias_or_name.lower(): found for s in sources if (found := schema.table(s.name))}
        if len(set(tables.values())) < len(sources) or correlated and any(s.alias for s in sources):
            continue  # a self-join needs its aliases, and so does a subquery that looks outside itself
        for column in [c for c in select.find_all(exp.Column) if c.parent_select is select]:
            owners = [table for alias, table in tables.items() if column.table.lower() in ("", alias)]
            if known := next(filter(None, (owner.column(column.name) for owner in owners)), None):
                column.replace(exp.column(known.name, known.table))
        for source in sources:
            source.replace(exp.Table(this=exp.to_identifier(tables[source.alias_or_name.lower()].name)))


def _parts(query: exp.Expr, suffix: str = "") -> Iterator[tuple[str, list[str]]]:
    def texts(nodes: list[exp.Expr]) -> list[str]:
        return [node.unalias().sql("sqlite") for node in nodes]

    def listed(key: str) -> list[exp.Expr]:
        return clause.expressions if (clause := query.args.get(key)) else []

    def conditions(key: str) -> list[exp.Expr]:
        clause = query.args.get(key)
        return (
            []
            if not clause
            else list(clause.this.flatten(unnest=False))
            if isinstance(clause.this, exp.And)
            else [clause.this]
        )

    yield f"WITH{suffix}", texts(listed("with_"))
    if isinstance(query, exp.SetOperation):
        yield from _parts(query.this, suffix)
        number = f" ({len(list(query.this.find_all(exp.SetOperation))) + 2})"
        yield f"Combined{number}", [query.key.upper() + ("" if query.args.get("distinct") else " ALL")]
        yield from _parts(query.expression, number)
    else:
        joins = query.args.get("joins") or []
        sources = texts([query.args["from_"].this] if query.args.get("from_") else [])
        yield f"SELECT{suffix}", ["DISTINCT"] * bool(query.args.get("distinct")) + texts(query.expressions)
        yield f"FROM{suffix}", sources + [f"{join.side} {join.this.sql('sqlite')}".strip() for join in joins]
        tests = [join.args["on"] for join in joins if join.args.get("on")]
        yield (
            f"ON{suffix}",
            [
                " = ".join(sorted(texts([t.left, t.right]))) if isinstance(t, exp.EQ) else t.sql("sqlite")
                for t in tests
            ],
        )
        yield f"WHERE{suffix}", texts(conditions("where"))
        yield f"GROUP BY{suffix}", texts(listed("group"))
        yield f"HAVING{suffix}", texts(conditions("having"))
    yield f"ORDER BY{suffix}", [text.removesuffix(" ASC") for text in texts(listed("order"))]
    yield f"LIMIT{suffix}", texts([query.args[key] for key in ("limit", "offset") if query.args.get(key)])
