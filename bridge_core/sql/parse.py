"""From SQL to the tokens that the model should produce. Several ways to say one thing become one."""

from collections.abc import Iterator

import sqlglot
from sqlglot import exp

from bridge_core.database.schema import Schema
from bridge_core.sql import vocabulary as words
from bridge_core.sql.expressions import BINARY, SET_OPERATIONS
from bridge_core.sql.literals import Constant, Inexpressible, Literals
from bridge_core.sql.parse_sources import Sources, ref_tokens
from bridge_core.sql.tree import Call, Node
from bridge_core.sql.vocabulary import Token

OPERATORS: dict[type, str] = {kind: keyword for keyword, kind in (BINARY | SET_OPERATIONS).items()}
WRAPPERS: dict[type, str] = {
    exp.Sum: "SUM",
    exp.Avg: "AVG",
    exp.Min: "MIN",
    exp.Max: "MAX",
    exp.Count: "COUNT",
}
WRAPPERS |= {exp.Length: "LENGTH", exp.Abs: "ABS", exp.Upper: "UPPER", exp.Lower: "LOWER"}
DATE_PARTS = {pattern: keyword for keyword, pattern in words.DATE_PARTS.items()}
MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}


def to_tokens(sql: str, schema: Schema, literals: Literals) -> list[Token]:
    """Raises `Inexpressible`. The grammar has the last word on whether the tokens are a query."""
    try:
        query = sqlglot.parse_one(sql, read="sqlite")
    except sqlglot.errors.SqlglotError as error:
        raise Inexpressible("the SQL does not parse") from error
    return _query(query, schema, literals)


def _query(query: exp.Expr, schema: Schema, literals: Literals) -> list[Token]:
    query = query.unnest()
    if query.args.get("with_"):
        raise Inexpressible("WITH is outside the language")
    if isinstance(query, exp.SetOperation) and not any(map(query.args.get, ("order", "offset"))):
        left, right = (_query(side, schema, literals) for side in (query.left, query.right))
        return [*left[:-1], OPERATORS[type(query)], *right]
    if not isinstance(query, exp.Select) or not query.args.get("from_"):
        raise Inexpressible("the query is no SELECT from tables")
    source = query.args["from_"].this
    if not isinstance(source, exp.Subquery):
        return list(_Parser(query, schema, literals).tokens())
    item = _bare(query.selects[0])
    if len(query.selects) > 1 or any(map(query.args.get, ("joins", "where", "group", "order", "offset"))):
        raise Inexpressible("a subquery in FROM can only be counted or aggregated")
    if isinstance(item, exp.Count):
        summary = ["COUNT(*)"]
    elif type(item) in WRAPPERS and item.this.name == source.this.selects[-1].alias_or_name:
        summary = [WRAPPERS[type(item)], "RESULT"]
    else:
        raise Inexpressible("a subquery in FROM can only be counted or aggregated")
    return ["FROM", *_query(source, schema, literals), "SELECT", *summary, "END"]


def _bare(node: exp.Expr) -> exp.Expr:
    """Look through aliases, brackets, casts and NULLIF: rendering puts back those that are needed."""
    while isinstance(node, exp.Alias | exp.Paren | exp.Cast | exp.Nullif | exp.TsOrDsToTimestamp):
        node = node.this
    return node


class _Parser:
    def __init__(self, select: exp.Select, schema: Schema, literals: Literals) -> None:
        self.select, self.schema, self.literals = select, schema, literals
        self.sources = Sources(select, schema)

    def tokens(self) -> Iterator[Token]:
        clauses = self.select.args
        yield from self.sources.tokens()
        if self.sources.filters:
            yield "WHERE"
            yield from self.condition(exp.and_(*self.sources.filters))
        if clauses.get("group"):
            yield "GROUP BY"
            for key in map(self.named, clauses["group"].expressions):
                ref = self.sources.ref(key)
                yield from ref_tokens(self.sources.parent(ref)) if ref else self.expression(key)
        if clauses.get("having"):
            yield "HAVING"
            yield from self.condition(clauses["having"].this)
        yield "SELECT"
        if clauses.get("distinct"):
            yield "DISTINCT"
        for item in self.select.selects:
            if isinstance(item, exp.Column) and item.is_star and len(self.sources.tables) > 1:
                yield self.sources.table(item.table)
            else:
                yield from ["ALL COLUMNS"] if item.is_star else self.expression(item)
        if clauses.get("order"):
            yield "ORDER BY"
            for key in clauses["order"].expressions:
                yield from self.expression(self.named(key.this))
                yield "DESC" if key.args.get("desc") else "ASC"
        if clauses.get("limit"):
            yield from self.limit(clauses["limit"].expression, clauses.get("offset"))
        yield "END"

    def limit(self, limit: exp.Expr, offset: exp.Offset | None) -> Iterator[Token]:
        count, skipped = self.constant(limit) or 0, self.constant(offset.expression) if offset else 0
        if count == 1 and skipped and isinstance(skipped, int) and self.select.args.get("order"):
            yield from ["NTH", self.literals.number(skipped + 1, implied=["2"])]
            return
        yield from ["LIMIT", "1" if count == 1 else self.literals.number(count, implied=["10"])]
        if skipped != 0:
            yield from ["OFFSET", self.literals.number(skipped or 0, implied=["1"])]

    def named(self, node: exp.Expr) -> exp.Expr:
        """The select item that an alias or a column number stands for."""
        items = self.select.selects
        if isinstance(node, exp.Literal) and node.is_int and 0 < int(node.name) <= len(items):
            return _bare(items[int(node.name) - 1])
        if isinstance(node, exp.Column) and not node.table:
            return next((_bare(item) for item in items if item.alias.lower() == node.name.lower()), node)
        return node

    def constant(self, node: exp.Expr) -> Constant | None:
        node = _bare(node)
        if node.is_number:
            return int(node.to_py()) if node.is_int else float(node.to_py())
        if isinstance(node, exp.Boolean):
            return int(node.this)
        # SQLite reads "France" as a string when no column has that name.
        quoted = isinstance(node, exp.Column) and node.this.args.get("quoted") and not node.table
        return node.name if node.is_string or quoted and not self.sources.ref(node) else None

    def condition(self, node: exp.Expr, inside_and: bool = False) -> list[Token]:
        node = node.unnest() if isinstance(node, exp.Paren) else node
        negated = isinstance(node, exp.Not)
        test = _bare(node.this) if negated else node
        negated ^= bool(test.args.get("negate"))
        if isinstance(test, exp.In) and test.expressions:
            kind, combine = (exp.NEQ, exp.and_) if negated else (exp.EQ, exp.or_)
            tests = [kind(this=test.this.copy(), expression=value.copy()) for value in test.expressions]
            return self.condition(combine(*tests), inside_and)
        if isinstance(node, exp.And | exp.Or):
            left, right = (
                self.condition(side, isinstance(node, exp.And)) for side in (node.left, node.right)
            )
            tokens = [*left, OPERATORS[type(node)], *right]
            return ["(", *tokens, ")"] if inside_and and isinstance(node, exp.Or) else tokens
        return self.predicate(test, ["NOT"] if negated else [])

    def predicate(self, test: exp.Expr, negation: list[Token]) -> list[Token]:
        if isinstance(test, exp.Is) and isinstance(test.expression, exp.Null):
            return [*self.expression(test.this), "IS NOT NULL" if negation else "IS NULL"]
        if isinstance(test, exp.In) and test.args.get("query"):
            return [*self.expression(test.this), *negation, "IN", *self.expression(test.args["query"])]
        if isinstance(test, exp.Like):
            return self.like(test, negation)
        if isinstance(test, exp.Between):
            low = self.comparison(test.this, ">=", test.args["low"])
            high = self.comparison(test.this, "<=", test.args["high"])
            if (low[1], high[1]) == (">=", "<="):
                same = low[2] == high[2] and not negation  # the first and last day of one period
                return [*low[0], "=", *low[2]] if same else [*low[0], *negation, "BETWEEN", *low[2], *high[2]]
        operator = OPERATORS.get(type(test), "")
        if operator not in words.COMPARISONS or negation and operator != "=":
            raise Inexpressible(f"{test.key} is outside the language")
        left, right, operator = test.this, test.expression, "!=" if negation else operator
        if self.constant(left) is not None:
            left, right, operator = right, left, MIRRORED.get(operator, operator)
        if self.constant(right) == "" and operator in ("=", "!="):
            return [*self.expression(left), "IS NULL" if operator == "=" else "IS NOT NULL"]
        subject, operator, value = self.comparison(left, operator, right)
        return [*subject, operator, *value]

    def comparison(
        self, left: exp.Expr, operator: str, right: exp.Expr
    ) -> tuple[list[Token], str, list[Token]]:
        left, value = _bare(left), self.constant(right)
        left = left if self.sources.ref(left) else self.named(left)
        if isinstance(left, exp.Lower | exp.Upper) and value is not None:
            left = left.this  # grounding finds every spelling
        subject = self.expression(left)
        if value is None:
            return subject, operator, self.expression(right)
        date = self.sources.ref(_bare(left.this) if subject[0] in words.DATE_PARTS else left)
        if date and date.column.kind == "date" and (found := self.literals.period(str(value), operator)):
            return ref_tokens(date), *found
        return subject, operator, self.literals.compared(value, self.measured(left, subject[0]), operator)

    def measured(self, node: exp.Expr, keyword: Token) -> Node | None:
        """As much of an expression's tree as grounding looks at."""
        if ref := self.sources.ref(node):
            return ref
        inner = self.sources.ref(_bare(node.this)) if isinstance(node.this, exp.Expr) else None
        return Call(keyword, (inner,)) if inner and isinstance(keyword, str) else None

    def like(self, test: exp.Like, negation: list[Token]) -> list[Token]:
        pattern = str(self.constant(test.expression))
        text = pattern.strip("%")
        keyword = next((k for k, form in words.PATTERNS.items() if form.format(text) == pattern), None)
        ref = self.sources.ref(test.this)
        is_period = keyword and ref and ref.column.kind == "date" and text[:4].isdigit()
        if not keyword or is_period:
            value = exp.Literal.string(text.rstrip("-") if is_period else text)
            return self.predicate(exp.EQ(this=test.this.copy(), expression=value), negation)
        return [*self.expression(test.this), *negation, keyword, *self.literals.text(text)]

    def expression(self, node: exp.Expr) -> list[Token]:
        node = _bare(node)
        if ref := self.sources.ref(node):
            return ref_tokens(ref)
        if isinstance(node, exp.Subquery):
            return _query(node, self.schema, self.literals)
        if (value := self.constant(node)) is not None:
            return [self.literals.number(value)]
        if OPERATORS.get(type(node), "") in words.ARITHMETIC:
            return self.arithmetic(node)
        if type(node) in WRAPPERS:
            return self.wrapper(WRAPPERS[type(node)], _bare(node.this or exp.Star()))
        if isinstance(node, exp.Round):
            places = self.constant(node.args.get("decimals") or exp.Literal.number(0))
            return ["ROUND", *self.expression(node.this), self.literals.number(places or 0)]
        if isinstance(node, exp.Coalesce) and len(node.expressions) == 1:
            return ["COALESCE", *self.expression(node.this), *self.stand_in(node)]
        if isinstance(node, exp.TimeToStr) and node.args["format"].name in DATE_PARTS:
            return [DATE_PARTS[node.args["format"].name], *self.expression(node.this)]
        if isinstance(node, exp.Date) and node.this:
            return ["DATE", *self.expression(node.this)]
        if (
            isinstance(node, exp.DPipe)
            and isinstance(node.this, exp.DPipe)
            and node.this.expression.name == " "
        ):
            return ["CONCAT", *self.expression(node.this.this), *self.expression(node.expression)]
        raise Inexpressible(f"{node.key} is outside the language")

    def stand_in(self, node: exp.Coalesce) -> list[Token]:
        value = self.constant(node.expressions[0])
        if value is None:
            return self.expression(node.expressions[0])
        if isinstance(value, str):
            return self.literals.text(value)
        return self.literals.compared(value, self.measured(node, "COALESCE"), "=")

    def wrapper(self, keyword: str, inner: exp.Expr) -> list[Token]:
        if isinstance(inner, exp.Distinct):
            return [
                "COUNT DISTINCT" if keyword == "COUNT" else keyword,
                *self.expression(inner.expressions[0]),
            ]
        if keyword in ("COUNT", "SUM") and (branch := self.branch(keyword, inner)):
            test, value = branch
            counts = keyword == "COUNT" or self.constant(value) == 1
            return [
                *(["COUNT IF"] if counts else ["SUM IF", *self.expression(value)]),
                *self.condition(test),
                ")",
            ]
        ref = self.sources.ref(inner)
        is_key = ref and ref.column.primary_key and not self.sources.select.optional
        if keyword == "COUNT" and (inner.is_star or inner.is_number or is_key):
            return ["COUNT(*)"]
        return [keyword, *self.expression(inner)]

    def branch(self, keyword: str, node: exp.Expr) -> tuple[exp.Expr, exp.Expr] | None:
        """The test and value of `CASE WHEN test THEN value END`, or of its other spellings."""
        if keyword == "SUM" and isinstance(node, exp.Predicate | exp.Connector | exp.Not):
            return node, exp.Literal.number(1)
        if isinstance(node, exp.Case) and len(node.args["ifs"]) == 1 and not node.this:
            node, otherwise = node.args["ifs"][0], node.args.get("default")
        elif isinstance(node, exp.If):
            otherwise = node.args.get("false")
        else:
            return None
        adds_nothing = otherwise is None or isinstance(otherwise, exp.Null)
        if adds_nothing or keyword == "SUM" and otherwise and self.constant(otherwise) == 0:
            return node.this, node.args["true"]
        return None

    def arithmetic(self, node: exp.Expr) -> list[Token]:
        left, right = _bare(node.this), _bare(node.expression)
        if isinstance(node, exp.Sub) and all(side.name.lower() == "julianday" for side in (left, right)):
            return [
                "DAYS BETWEEN",
                *(t for side in (left, right) for t in self.expression(side.expressions[0])),
            ]
        if isinstance(node, exp.Mul):
            for factor, other in ((left, right), (right, left)):
                if self.constant(factor) == 1:  # `* 1.0` only forces real division
                    return self.expression(other)
        tokens = [OPERATORS[type(node)], *self.expression(left), *self.expression(right)]
        # However its factors are ordered, 100 * COUNT IF ... / COUNT(*) is a percentage.
        if "COUNT IF" in tokens and ")" in tokens:
            start, end = tokens.index("COUNT IF"), len(tokens) - tokens[::-1].index(")")
            if sorted(map(str, tokens[:start] + tokens[end:])) == ["*", "/", "100", "COUNT(*)"]:
                return ["PERCENT IF", *tokens[start + 1 : end]]
        return tokens
