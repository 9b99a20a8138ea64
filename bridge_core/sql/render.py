"""From the model's tree to SQL in written order. Whatever a rule adds on the way is recorded as such."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sqlglot import exp

from bridge_core.database.reading import as_indexed, identifier, readable
from bridge_core.database.schema import Column, Table
from bridge_core.database.values import ValueIndex
from bridge_core.linking.dates import Period
from bridge_core.linking.view import Value, View
from bridge_core.sql import vocabulary as words
from bridge_core.sql.expressions import (
    BINARY,
    RESULT,
    SET_OPERATIONS,
    Writer,
    bracketed,
    chain,
    date_part,
    function,
    like,
    literal,
    string,
)
from bridge_core.sql.grounding import (
    Cells,
    Grounded,
    ground,
    measured_column,
    stand_in,
    stored_parts,
    typed_text,
)
from bridge_core.sql.joins import plan_joins
from bridge_core.sql.tree import Call, Node, Ref, Select, Source, Span

REAL_AFFINITY = re.compile("REAL|FLOA|DOUB", re.IGNORECASE)

RuleKind = Literal["join", "cast", "value", "missing"]


class Rule(NamedTuple):
    """A part of the SQL that the model did not write."""

    kind: RuleKind
    description: str


@dataclass
class Rendered:
    query: exp.Query = field(default_factory=exp.Select)
    rules: list[Rule] = field(default_factory=list)
    absent: list[tuple[Column | None, str]] = field(default_factory=list)  # text that matches no cell
    unjoined: bool = False  # some table is joined to no other

    def sql(self, pretty: bool = True) -> str:
        return Writer(dialect="sqlite", pretty=pretty).generate(self.query, copy=False)


def render(select: Select, view: View, index: ValueIndex) -> Rendered:
    rendered = Rendered()
    rendered.query = _Renderer(select, view, index, rendered).query()
    rendered.rules = list(dict.fromkeys(rendered.rules))
    return rendered


class _Renderer:
    """Renders one SELECT; each subquery gets a renderer of its own."""

    def __init__(
        self, select: Select, view: View, index: ValueIndex, out: Rendered, is_nested: bool = False
    ) -> None:
        self.is_nested = is_nested
        self.select, self.view, self.index, self.out = select, view, index, out
        self.joins = plan_joins(view.schema, select) if select.sources else []

    def nested(self, select: Select) -> "_Renderer":
        return _Renderer(select, self.view, self.index, self.out, is_nested=True)

    def query(self, without_nulls: bool = False) -> exp.Query:
        """The SELECT with its set operations, which SQL applies from left to right."""
        query: exp.Query = self.core(without_nulls)
        select = self.select
        while select.compound:
            keyword, select = select.compound
            right = self.nested(select).core(without_nulls)
            query = SET_OPERATIONS[keyword](this=query, expression=right, distinct=True)
        return query

    def core(self, without_nulls: bool) -> exp.Select:
        select = self.select
        query = exp.Select(expressions=[self.item(item) for item in select.items])
        self.add_sources(query)
        where = select.where
        first = select.items[0]
        if without_nulls and isinstance(first, Ref) and first.column.has_missing:
            self.note("missing", f"NOT IN finds nothing if its list holds a NULL, so {first.column} has none")
            present = Call("IS NOT NULL", (first,))
            where = Call("AND", (where, present)) if where else present
        if where:
            query.set("where", exp.Where(this=self.node(where)))
        if select.group_by:
            query.set("group", exp.Group(expressions=[self.node(key) for key in select.group_by]))
        if select.having:
            query.set("having", exp.Having(this=self.node(select.having)))
        if select.distinct:
            query.set("distinct", exp.Distinct())
        if select.order_by:
            query.set("order", exp.Order(expressions=[self.sort_key(*key) for key in select.order_by]))
        if select.limit:
            query.set("limit", exp.Limit(expression=self.node(select.limit)))
        if select.offset:
            query.set("offset", exp.Offset(expression=self.node(select.offset)))
        return query

    def add_sources(self, query: exp.Select) -> None:
        if self.select.subquery:
            inner = self.nested(self.select.subquery).query()
            if self.select.items != [Call("COUNT(*)")]:
                last = inner.selects[-1]
                last.replace(exp.alias_(last.unalias().copy(), RESULT))
            query.set("from_", exp.From(this=exp.Subquery(this=inner)))
            return
        query.set("from_", exp.From(this=self.table(self.joins[0].source)))
        for source, pairs, optional in self.joins[1:]:
            tests = [exp.EQ(this=self.key(a, b), expression=self.key(b, a)) for a, b in pairs]
            either = not self.select.either.isdisjoint(pairs)
            on = chain(exp.Or if either else exp.And, tests) if tests else None
            query.append("joins", exp.Join(this=self.table(source), on=on, side="LEFT" if optional else None))
            self.out.unjoined |= not pairs
            for a, b in pairs:
                if (a, b) not in self.select.on:
                    self.note("join", f"ON {a.column} = {b.column} follows a foreign key")

    def key(self, ref: Ref, other: Ref) -> exp.Expr:
        """One side of a join. Converting it costs SQLite its index, so it is done only if it must be."""
        a, b = ref.column, other.column
        alike = b.numbers_as_text and a.whole and b.whole and a.number_marks == b.number_marks  # not '1.0'
        differs = a.padded or a.case_variants or a.numbers_as_text and not alike
        return self.node(ref) if differs else self.column(ref)

    def qualifier(self, source: Source) -> exp.Identifier:
        """A table needs an alias only when it is joined to itself."""
        name = source.table
        while source.copy and self.view.schema.table(name):
            name = f"other_{name}"
        return identifier(name)

    def table(self, source: Source) -> exp.Table:
        alias = exp.TableAlias(this=self.qualifier(source)) if source.copy else None
        return exp.Table(this=identifier(source.table), alias=alias)

    def column(self, ref: Ref) -> exp.Column:
        # SQLite would read an unknown quoted name as a string, so a column outside FROM is qualified too.
        alone = [join.source for join in self.joins] == [ref.source]
        return exp.Column(
            this=identifier(ref.column.name), table=None if alone else self.qualifier(ref.source)
        )

    def item(self, node: Node) -> exp.Expr:
        if isinstance(node, Table):
            table = identifier(node.name)
            return exp.Column(this=exp.Star(), table=table) if len(self.joins) > 1 else exp.Star()
        if not isinstance(node, Ref):
            return self.node(node)
        # Cells that are only shown stay as they are stored; those that are compared are converted.
        compared = (
            self.is_nested or self.select.compound or self.select.distinct or node in self.select.group_by
        )
        value = self.node(node) if compared else self.column(node)
        return (
            value
            if isinstance(value, exp.Column)
            else exp.Alias(this=value, alias=identifier(node.column.name))
        )

    def sort_key(self, key: Node, descending: bool) -> exp.Ordered:
        column = measured_column(key)
        skip_nulls = bool(not descending and self.select.limit and column and column.has_missing)
        if skip_nulls:
            self.note("missing", f"NULLS LAST, since a missing {column} is not the smallest")
        nulls_first = not descending and not skip_nulls
        return exp.Ordered(this=self.node(key), desc=descending or None, nulls_first=nulls_first)

    def node(self, node: Node) -> exp.Expr:
        if isinstance(node, Ref):
            column = self.column(node)
            value = readable(node.column, column)
            if value is not column:
                self.note(
                    "cast", f"{node.column} is converted, so that it compares as a clean {node.column.kind}"
                )
            return value
        if isinstance(node, Select):
            return exp.Subquery(this=self.nested(node).query())
        if isinstance(node, Call):
            return self.call(node)
        return literal(self.value(node, None, "="))

    def call(self, call: Call) -> exp.Expr:
        keyword, args = call
        if keyword in words.COMPARISONS:
            return self.comparison(keyword, *args)
        if keyword in BINARY:
            terms = [self.node(arg) for arg in args]
            kind = BINARY[keyword]
            if keyword == "/" and not any(map(_is_real, args)):
                self.note("cast", "a cast to REAL keeps SQLite from rounding a division down")
                terms[0] = exp.Cast(this=terms[0], to=exp.DataType.build("FLOAT"))
            return chain(kind, [bracketed(term, kind, at) for at, term in enumerate(terms)])
        if keyword in words.PATTERNS:
            return self.pattern(keyword, *args)
        if keyword in words.DATE_PARTS:
            return date_part(words.DATE_PARTS[keyword], self.node(args[0]))
        match keyword, args:
            case "NOT", (Call("IN", (left, Select() as inner)),):
                values = exp.Subquery(this=self.nested(inner).query(without_nulls=True))
                return exp.Not(this=exp.In(this=self.node(left), query=values))
            case "BETWEEN", (left, low, high):
                return self.between(left, low, high)
            case "SUM" | "AVG", (Ref(column) as ref,) if column in self.index.flags:
                self.note("cast", f"{column} holds words for yes and no, so each yes counts as 1")
                yes = [string(cell.strip(" ")) for cell in self.index.flags[column].get(True, ())]
                return function(keyword, [exp.In(this=self.node(ref), expressions=yes)])
            case "NTH", (place,):
                number = self.value(place, None, "=")
                assert isinstance(number, int)
                return literal(number - 1)
            case "COALESCE", (left, Span() as span):
                return function(keyword, [self.node(left), literal(stand_in(span, left, self.view.question))])
        return function(keyword, [self.node(arg) for arg in args])

    def comparison(self, operator: str, left: Node, right: Node) -> exp.Expr:
        if isinstance(right, Ref | Call | Select):
            return BINARY[operator](this=self.node(left), expression=self.node(right))
        return self.compare_with(operator, left, self.value(right, left, operator))

    def compare_with(self, operator: str, left: Node, value: Grounded) -> exp.Expr:
        if isinstance(left, Call) and left.keyword in words.DATE_PARTS and isinstance(value, int):
            value = Period(words.DATE_PARTS[left.keyword], f"{value:02}")  # strftime gives text
        if isinstance(value, Period):
            # A date is compared at the precision that the question names: a year, a month or a day.
            date = left.args[0] if isinstance(left, Call) and left.keyword in words.DATE_PARTS else left
            plain = value.format == "%Y-%m-%d" and isinstance(date, Ref) and not date.column.has_time
            subject = self.node(date) if plain else date_part(value.format, self.node(date))
        elif isinstance(value, Cells) and isinstance(left, Ref) and operator in ("=", "!="):
            subject = as_indexed(left.column, self.column(left))  # the spellings are those stored
            if operator == "!=":  # a missing value differs from nothing
                value = Cells(value.spellings + left.column.blanks, value.found)
        else:
            subject = self.node(left)
        if isinstance(value, Cells) and len(value.spellings) > 1 and operator in ("=", "!="):
            test = exp.In(this=subject, expressions=[string(text) for text in value.spellings])
            return test if operator == "=" else exp.Not(this=test)
        return BINARY[operator](this=subject, expression=literal(value))

    def between(self, left: Node, low: Node, high: Node) -> exp.Expr:
        above, below = self.comparison(">=", left, low), self.comparison("<=", left, high)
        if isinstance(low, Span) and isinstance(high, Span):
            start, end = self.value(low, left, ">="), self.value(high, left, "<=")
            if isinstance(start, Period) and isinstance(end, Period) and end.format == f"%Y-{start.format}":
                # "between March and June 2011": the year is said once.
                year = int(end.value[:4]) - (start.value > end.value[5:])
                above = self.compare_with(">=", left, Period(end.format, f"{year}-{start.value}"))
            elif isinstance(start, Period) and isinstance(end, Period) and _wraps(start, end):
                return exp.Paren(this=exp.Or(this=above, expression=below))
        if above.this != below.this:
            return exp.Paren(this=exp.And(this=above, expression=below))
        return exp.Between(this=above.this, low=above.expression, high=below.expression)

    def pattern(self, keyword: str, left: Node, span: Node) -> exp.Expr:
        assert isinstance(span, Span)
        subject = self.column(left) if isinstance(left, Ref) and not left.column.padded else self.node(left)
        texts = stored_parts(typed_text(self.view.question, span), measured_column(left), self.index)
        tests = [like(subject.copy(), words.PATTERNS[keyword], text) for text in texts]
        return tests[0] if len(tests) == 1 else exp.Paren(this=chain(exp.Or, tests))

    def value(self, node: Node, compared: Node | None, operator: str) -> Grounded:
        if isinstance(node, int):
            return node
        if isinstance(node, Value):
            return Cells(node.spellings, found=True)
        assert isinstance(node, Span)
        value = ground(node, compared, operator, self.view.question, self.index)
        if isinstance(value, Cells) and not value.found and (column := measured_column(compared)):
            value = _unindexed(value, column)
        text, written = typed_text(self.view.question, node), literal(value).sql("sqlite")
        if isinstance(value, Cells) and not value.found:
            self.out.absent.append((measured_column(compared), text))
        elif written.strip("'") != text:
            self.note("value", f"“{text}” is read as {written}")
        return value

    def note(self, kind: RuleKind, description: str) -> None:
        self.out.rules.append(Rule(kind, description))


def _unindexed(value: Cells, column: Column) -> Cells:
    """A word such as 'TBC', which the column holds in place of a value, in its stored spellings."""
    [text] = value.spellings
    blanks = tuple(blank for blank in column.blanks if blank.strip().lower() == text.lower())
    return Cells(blanks, found=True) if blanks else value


def _wraps(start: Period, end: Period) -> bool:
    """Whether a range runs past the end of the year or week, as November to February does."""
    return start.format == end.format and "%Y" not in start.format and start.value > end.value


def _is_real(node: Node) -> bool:
    """Whether SQLite is sure to hold this as a floating-point number."""
    if isinstance(node, Ref):
        column = node.column
        return not column.whole if column.numbers_as_text else bool(REAL_AFFINITY.match(column.declared_type))
    if isinstance(node, Call) and node.keyword in ("SUM", "MIN", "MAX", *words.ARITHMETIC):
        return node.keyword == "/" or any(map(_is_real, node.args))
    return isinstance(node, Call) and node.keyword in ("AVG", "ROUND", "DAYS BETWEEN", "PERCENT IF", "SUM IF")
