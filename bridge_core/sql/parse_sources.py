"""The FROM clause of a gold query as tokens: its tables in a fixed order, and ON only where it is needed."""

from collections.abc import Iterator

from sqlglot import exp

from bridge_core.database.schema import Schema, Table
from bridge_core.sql.joins import Pair, keys_between, plan_joins
from bridge_core.sql.literals import Inexpressible
from bridge_core.sql.tree import Ref, Select, Source
from bridge_core.sql.vocabulary import Token


def ref_tokens(ref: Ref) -> list[Token]:
    return ["OTHER", ref.column] if ref.copy else [ref.column]


class Sources:
    """Resolves the names of one SELECT, and parts its conditions into join `pairs` and other `filters`."""

    def __init__(self, query: exp.Select, schema: Schema) -> None:
        self.schema = schema
        joins = query.args.get("joins") or []
        self.tables: dict[str, Table] = {}
        for node in [query.args["from_"].this, *(join.this for join in joins)]:
            table = schema.table(node.name) if isinstance(node, exp.Table) else None
            if not table:
                raise Inexpressible(f"{node.sql()} is not a table")
            self.tables[node.alias_or_name.lower()] = table
        optional = {join.this.alias_or_name.lower() for join in joins if join.side}

        # Tables come in the order of their first use, so that link tables follow those that they link.
        clauses = [*query.selects, *filter(None, map(query.args.get, ("where", "group", "having", "order")))]
        columns = [column for clause in clauses for column in clause.find_all(exp.Column, bfs=False)]
        used = [self._alias(column) for column in columns if column.parent_select is query]
        order = dict.fromkeys(alias for alias in [*used, *self.tables] if alias)
        self._sources: dict[str, Source] = {}
        for alias in sorted(order, key=optional.__contains__):
            name = self.tables[alias].name
            self._sources[alias] = Source(name, sum(seen.table == name for seen in self._sources.values()))
        self.select = Select(list(self._sources.values()), {self._sources[alias] for alias in optional})

        self.pairs: list[Pair] = []
        self.filters: list[exp.Expr] = []
        for join in joins:
            for name in join.args.get("using") or []:
                joined = exp.column(name.name, join.this.alias_or_name)
                earlier = next((a for a, table in self.tables.items() if table.column(name.name)), None)
                self._add(exp.column(name.name, earlier).eq(joined), in_join=True)
            if join.args.get("on") and not isinstance(join.args["on"], exp.Boolean):
                self._add(join.args["on"], in_join=True, outer=bool(join.side))
        if query.args.get("where"):
            self._add(query.args["where"].this, in_join=False)

    def _add(self, test: exp.Expr, in_join: bool, outer: bool = False) -> None:
        if isinstance(test, exp.And):
            self._add(test.left, in_join, outer)
            self._add(test.right, in_join, outer)
            return
        if in_join and isinstance(test, exp.Or):  # as for a team that plays at home or away
            count = len(self.pairs)
            self._add(exp.And(this=test.left.copy(), expression=test.right.copy()), in_join, outer)
            if len(self.pairs) != count + 2:
                raise Inexpressible("OR in a join takes only two key conditions")
            self.select.either.add(self.pairs[-1])
            return
        a, b = (self.ref(test.left), self.ref(test.right)) if isinstance(test, exp.EQ) else (None, None)
        if a and b and a.source != b.source and (in_join or len(self.pairs) < len(self.tables) - 1):
            backwards = any((b, a) in key for key in keys_between(self.schema, a.source, b.source))
            self.pairs.append((b, a) if backwards else (a, b))
        elif outer:
            raise Inexpressible("a LEFT JOIN takes only key conditions")
        else:
            self.filters.append(test)

    def _alias(self, column: exp.Column) -> str | None:
        if column.table:
            return column.table.lower() if column.table.lower() in self.tables else None
        return next((alias for alias, table in self.tables.items() if table.column(column.name)), None)

    def ref(self, node: exp.Expr) -> Ref | None:
        alias = self._alias(node) if isinstance(node, exp.Column) else None
        column = self.tables[alias].column(node.name) if alias else None
        return Ref(column, self._sources[alias].copy) if alias and column else None

    def table(self, alias: str) -> Table:
        if alias.lower() not in self.tables:
            raise Inexpressible(f"{alias} is not in FROM")
        return self.tables[alias.lower()]

    def parent(self, ref: Ref) -> Ref:
        """The key that a joined foreign key equals. Grouping by either is the same."""
        return next((b for a, b in self.pairs if a == ref and b.column.primary_key), ref)

    def tokens(self) -> Iterator[Token]:
        yield "FROM"
        for alias, source in self._sources.items():
            if source in self.select.optional:
                yield "LEFT JOIN"
            yield self.tables[alias]
        self.select.on = [
            (a, b) for a, b in self.pairs if len(keys_between(self.schema, a.source, b.source)) > 1
        ]
        while missing := [pair for pair in self.pairs if pair not in self._planned()]:
            self.select.on.append(missing[0])
        for a, b in self.select.on:
            yield from ["OR" if (a, b) in self.select.either else "ON", *ref_tokens(a), *ref_tokens(b)]

    def _planned(self) -> list[Pair]:
        return [pair for join in plan_joins(self.schema, self.select) for pair in join.on]
