"""The output language, defined once.

    query      FROM sources [WHERE condition] [GROUP BY expression+ [HAVING condition]]
               SELECT [DISTINCT] item+ (set-operation query | [ORDER BY (expression ASC|DESC)+] [limit] END)
    sources    table ([LEFT JOIN] table)* (ON column column [OR column column])*  |  query
    limit      LIMIT n [OFFSET n]  |  NTH n     (NTH only after ORDER BY)
    condition  predicate ((AND | OR) predicate)*
    predicate  expression test  |  "(" condition ")"
    expression column  |  operator expression...     (prefix order, so that no brackets are needed)
    value      first-word last-word  |  anchor  |  constant

Clauses come in execution order, as in the paper, so the tables are known before any column is chosen.

The grammar is a recursive-descent parser written as a coroutine. At each step it yields the tokens that may
come next and is sent the one chosen; at the end it returns the tree. Training sends it the gold tokens to
get the masks, beam search sends it the model's, and `render` turns the tree into SQL.
Sets of tokens are ints used as bit sets, so a mask costs a few bitwise operations.
"""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple, TypeVar

import numpy as np

from bridge_core.database.schema import Column, Table
from bridge_core.linking.quantities import read_number
from bridge_core.linking.view import Value, View
from bridge_core.sql import vocabulary as words
from bridge_core.sql.joins import needs_choice
from bridge_core.sql.tree import Call, Node, Ref, Select, Source, Span
from bridge_core.sql.vocabulary import KEYWORD_IDS, KEYWORDS, Token, all_tokens, token_id

MAX_DEPTH = 3  # of subqueries
MAX_NESTING = 4  # of operators and brackets
MAX_SOURCES = 8
MAX_SPAN = 32  # words in a copied value
MAX_LIMIT = 10**9


class Mask(NamedTuple):
    """What may come next."""

    syntax: int  # the tokens that are grammatical here
    inconsistent: int = 0  # those among them that the schema rules out, such as a column outside FROM

    @property
    def allowed(self) -> int:
        return self.syntax & ~self.inconsistent


T = TypeVar("T")
Walk = Generator[Mask, Any, T]  # is sent a Token of whichever type the mask allowed


@cache
def bits(*keywords: str) -> int:
    return sum(1 << KEYWORD_IDS[keyword] for keyword in keywords)


def unpack(masks: Sequence[int], size: int) -> np.ndarray:
    """Bit sets as a boolean array of shape (len(masks), size)."""
    packed = b"".join(mask.to_bytes((size + 7) // 8, "little") for mask in masks)
    rows = np.frombuffer(packed, np.uint8).reshape(len(masks), -1)
    return np.unpackbits(rows, axis=1, count=size, bitorder="little").view(bool)


@dataclass(frozen=True)
class Scope:
    """What an expression may use at this point of the query."""

    depth: int
    outside: int  # the tables that are not in FROM, and their columns
    doubled: int  # the columns of tables that are in FROM twice
    aggregates: bool = False
    nesting: int = 0

    def deeper(self, aggregates: bool = True) -> "Scope":
        return replace(self, nesting=self.nesting + 1, aggregates=self.aggregates and aggregates)


class Grammar:
    def __init__(self, view: View) -> None:
        self.view = view
        self.tokens = all_tokens(view)
        texts = [word.text for word in view.question.words]
        numbers = {at: n for at, text in enumerate(texts) if (n := read_number(text)) is not None}
        self.words = self._bits(range(len(texts)))
        self.numbers = self._bits(numbers) | bits(*words.CONSTANTS)
        self.counts = self._bits(at for at, n in numbers.items() if isinstance(n, int) and 0 < n < MAX_LIMIT)
        self.table_bit = {table.name: self._bits([table]) for table in view.shown}
        self.column_bits = {table.name: self._bits(columns) for table, columns in view.shown.items()}
        self.tables, self.columns = sum(self.table_bit.values()), sum(self.column_bits.values())
        self.values = self._bits(item for item in view.items if isinstance(item, Value))

    def _bits(self, tokens: Iterable[Token]) -> int:
        return sum(1 << token_id(token, self.view) for token in tokens)

    def walk(self) -> Walk[Select]:
        yield Mask(bits("FROM"))
        return (yield from self._query(depth=0))

    def _query(self, depth: int, width: int | None = None, may_sort: bool = True) -> Walk[Select]:
        """Everything after FROM. `width` is the number of columns that the context demands, if any."""
        select = Select()
        token = yield Mask(self.tables | (bits("FROM") if depth < MAX_DEPTH and not width else 0))
        if token == "FROM":
            return (yield from self._summary(depth))
        token, scope = yield from self._sources(select, token, depth)
        if token == "WHERE":
            select.where, token = yield from self._condition(scope, bits("GROUP BY", "SELECT"))
        if token == "GROUP BY":
            token = yield self._starts(scope)
            while token not in ("HAVING", "SELECT"):
                select.group_by.append((yield from self._expression(scope, token)))
                token = yield self._starts(scope, bits("HAVING", "SELECT"))
        scope = replace(scope, aggregates=True)
        if token == "HAVING":
            select.having, token = yield from self._condition(scope, bits("SELECT"))
        token = yield from self._items(select, scope, width, may_sort)
        if token in words.SET_OPERATIONS:
            yield Mask(bits("FROM"))
            select.compound = token, (yield from self._query(depth + 1, len(select.items), may_sort=False))
            return select
        if token == "ORDER BY":
            # SQLite sorts by an aggregate only in a query that already aggregates.
            scope = replace(scope, aggregates=bool(select.group_by) or any(map(has_aggregate, select.items)))
            token = yield self._starts(scope)
            while token not in ("LIMIT", "NTH", "END"):
                key = yield from self._expression(scope, token)
                select.order_by.append((key, (yield Mask(bits("ASC", "DESC"))) == "DESC"))
                token = yield self._starts(scope, bits("LIMIT", "NTH", "END"))
        if token != "END":
            yield from self._limit(select, token)
        return select

    def _limit(self, select: Select, token: str) -> Walk[None]:
        if token == "NTH":
            select.limit, select.offset = 1, Call(token, (_number((yield Mask(self.counts | bits("2")))),))
        else:
            select.limit = _number((yield Mask(self.counts | bits("1", "10"))))
            if (yield Mask(bits("OFFSET", "END"))) == "END":
                return
            select.offset = _number((yield Mask(self.counts | bits("1"))))
        yield Mask(bits("END"))

    def _summary(self, depth: int) -> Walk[Select]:
        """A query over a subquery: it counts the rows, or aggregates the last column."""
        subquery = yield from self._query(depth + 1)
        yield Mask(bits("SELECT"))
        token = yield Mask(
            bits("COUNT(*)") | (0 if _has_star(subquery) else bits("SUM", "AVG", "MIN", "MAX"))
        )
        item = Call(token) if token == "COUNT(*)" else Call(token, (Call((yield Mask(bits("RESULT")))),))
        yield Mask(bits("END"))
        return Select(subquery=subquery, items=[item])

    def _sources(self, select: Select, token: Any, depth: int) -> Walk[tuple[Any, Scope]]:
        clauses = bits("WHERE", "GROUP BY", "SELECT")
        outside, doubled, full = self.tables | self.columns, 0, 0
        while token not in ("WHERE", "GROUP BY", "SELECT"):
            if token in ("ON", "OR"):
                select.on.append((yield from self._on(Scope(depth, outside, doubled))))
                if token == "OR":
                    select.either.add(select.on[-1])
            else:
                table = (yield Mask(self.tables & ~full)) if token == "LEFT JOIN" else token
                source = Source(table.name, int(Source(table.name) in select.sources))
                select.sources.append(source)
                if token == "LEFT JOIN":
                    select.optional.add(source)
                outside &= ~(self.table_bit[table.name] | self.column_bits[table.name])
                if source.copy:
                    doubled |= self.column_bits[table.name]
                    full |= self.table_bit[table.name]
            more = 0 if select.on or len(select.sources) == MAX_SOURCES else self.tables & ~full
            may_choose = len(select.sources) > 1 and len(select.on) < len(select.sources)
            choices = bits("ON", "OR") if token == "ON" else bits("ON")
            token = yield Mask(
                clauses | (more and more | bits("LEFT JOIN")) | (choices if may_choose else 0),
                clauses if may_choose and needs_choice(self.view.schema, select) else 0,
            )
        return token, Scope(depth, outside, doubled)

    def _on(self, scope: Scope) -> Walk[tuple[Ref, Ref]]:
        left = yield from self._column(scope)
        own = self.column_bits[left.column.table]  # the two sides must come from different sources
        if left.copy:
            scope = replace(scope, doubled=scope.doubled & ~own)
        else:
            scope = replace(scope, outside=scope.outside | own)
        return left, (yield from self._column(scope))

    def _items(self, select: Select, scope: Scope, width: int | None, may_sort: bool) -> Walk[Any]:
        stars = 0 if width else bits("ALL COLUMNS") | self.tables
        token = yield self._starts(scope, stars | bits("DISTINCT"))
        if token == "DISTINCT":
            select.distinct = True
            token = yield self._starts(scope, stars)
        while True:
            if token == "ALL COLUMNS" or isinstance(token, Table):
                select.items.append(token if isinstance(token, Table) else Call(token))
            else:
                select.items.append((yield from self._expression(scope, token)))
            ends = bits("END") | (bits("ORDER BY", "LIMIT") if may_sort else 0)
            if scope.depth < MAX_DEPTH and not _has_star(select):
                ends |= bits(*words.SET_OPERATIONS)
            if len(select.items) == width:
                return (yield Mask(ends))
            token = yield self._starts(scope, 0 if width else stars | ends)
            if token in ("END", "ORDER BY", "LIMIT", *words.SET_OPERATIONS):
                return token

    def _condition(self, scope: Scope, ends: int) -> Walk[tuple[Node, Any]]:
        """Predicates up to one of `ends`. AND binds tighter than OR, except in a list of values."""
        alternatives: list[list[Node]] = [[(yield from self._predicate(scope))]]
        while (token := (yield Mask(ends | bits("AND", "OR")))) in ("AND", "OR"):
            terms, term = alternatives[-1], (yield from self._predicate(scope))
            if token == "AND":
                terms.append(term)
            elif _equated(term) and _equated(term) == _equated(terms[-1]):
                terms[-1] = Call("OR", (terms[-1], term))  # "owners in Peru or Chile" lists two values
            else:
                alternatives.append([term])
        return _chain("OR", [_chain("AND", terms) for terms in alternatives]), token

    def _predicate(self, scope: Scope) -> Walk[Node]:
        token = yield self._starts(scope, bits("(") if scope.nesting < MAX_NESTING else 0)
        if token == "(":
            return (yield from self._condition(scope.deeper(), bits(")")))[0]
        left = yield from self._expression(scope, token)
        negatable = bits("BETWEEN", *words.PATTERNS) | (bits("IN") if scope.depth < MAX_DEPTH else 0)
        token = yield Mask(negatable | bits("NOT", "IS NULL", "IS NOT NULL", *words.COMPARISONS))
        if token == "NOT":
            return Call("NOT", ((yield from self._test(scope, left, (yield Mask(negatable)))),))
        return (yield from self._test(scope, left, token))

    def _test(self, scope: Scope, left: Node, operator: str) -> Walk[Node]:
        right: list[Node] = []
        if operator == "IN":
            yield Mask(bits("FROM"))
            right.append((yield from self._query(scope.depth + 1, width=1)))
        elif operator in words.PATTERNS:
            right.append((yield from self._span((yield Mask(self.words)))))
        elif operator in (*words.COMPARISONS, "BETWEEN"):
            for _ in range(2 if operator == "BETWEEN" else 1):
                right.append((yield from self._compared(scope, left)))
        return Call(operator, (left, *right))

    def _compared(self, scope: Scope, left: Node) -> Walk[Node]:
        """The right side of a comparison. An anchor fits only the column that it was found in."""
        column = left.column if isinstance(left, Ref) else None
        own = self._bits(
            item for item in self.view.items if isinstance(item, Value) and item.column is column
        )
        mask = self._operands(scope)
        token = yield Mask(mask.syntax | self.words | self.values, mask.inconsistent | self.values & ~own)
        if isinstance(token, int):
            return (yield from self._span(token))
        return token if isinstance(token, Value) else (yield from self._operand(scope, token))

    def _span(self, first: int) -> Walk[Span]:
        following = (1 << MAX_SPAN) - 1 << len(KEYWORDS) + first
        return Span(first, (yield Mask(self.words & following)))

    def _operands(self, scope: Scope) -> Mask:
        return self._starts(scope, self.numbers | (bits("FROM") if scope.depth < MAX_DEPTH else 0))

    def _operand(self, scope: Scope, token: Any) -> Walk[Node]:
        if token == "FROM":
            return (yield from self._query(scope.depth + 1, width=1))
        if isinstance(token, int) or token in words.CONSTANTS:
            return _number(token)
        return (yield from self._expression(scope, token))

    def _starts(self, scope: Scope, also: int = 0) -> Mask:
        """The tokens that can begin an expression, and those in `also`."""
        syntax = also | self.columns | (bits("OTHER") if scope.doubled else 0)
        syntax |= bits(*words.DATE_PARTS, *words.COLUMN_PAIRS)
        if scope.nesting < MAX_NESTING:
            syntax |= bits("ROUND", "COALESCE", *words.ARITHMETIC, *words.FUNCTIONS)
        if scope.aggregates:
            syntax |= bits("COUNT(*)", *words.AGGREGATES, *words.CONDITIONAL_AGGREGATES)
        return Mask(syntax, syntax & scope.outside)

    def _expression(self, scope: Scope, token: Any) -> Walk[Node]:
        if token == "OTHER" or isinstance(token, Column):
            return (yield from self._column(scope, token))
        inner = scope.deeper(aggregates=token not in (*words.AGGREGATES, *words.CONDITIONAL_AGGREGATES))
        args: list[Node] = []
        if token in words.DATE_PARTS or token in words.COLUMN_PAIRS:
            for _ in range(1 if token in words.DATE_PARTS else 2):
                args.append((yield from self._column(scope)))
        elif token in words.ARITHMETIC:
            for _ in range(2):
                args.append((yield from self._operand(inner, (yield self._operands(inner)))))
        elif token not in ("COUNT(*)", "COUNT IF", "PERCENT IF"):
            args.append((yield from self._expression(inner, (yield self._starts(inner)))))
        if token == "ROUND":
            args.append(_number((yield Mask(self.counts | bits("0", "1", "2")))))
        elif token == "COALESCE":
            args.append((yield from self._compared(inner, args[0])))
        elif token in words.CONDITIONAL_AGGREGATES:
            args.append((yield from self._condition(inner, bits(")")))[0])
        return Call(token, tuple(args))

    def _column(self, scope: Scope, token: Any = None) -> Walk[Ref]:
        if token is None:
            token = yield Mask(
                self.columns | (bits("OTHER") if scope.doubled else 0), self.columns & scope.outside
            )
        if token == "OTHER":
            return Ref((yield Mask(scope.doubled)), copy=1)
        return Ref(token)


class Cursor:
    """A place in the grammar: `mask` says what may come next until the query ends and `tree` is set."""

    def __init__(self, grammar: Grammar, ids: Iterable[int] = ()) -> None:
        self.grammar = grammar
        self.ids: list[int] = []
        self.tree: Select | None = None
        self._walk = grammar.walk()
        self.mask = next(self._walk)
        for number in ids:
            self.advance(number)

    def allows(self, number: int) -> bool:
        return bool(self.mask.allowed >> number & 1)

    def advance(self, number: int) -> None:
        self.ids.append(number)
        try:
            self.mask = self._walk.send(self.grammar.tokens[number])
        except StopIteration as end:
            self.tree, self.mask = end.value, Mask(0)


def has_aggregate(node: Node) -> bool:
    aggregates = ("COUNT(*)", *words.AGGREGATES, *words.CONDITIONAL_AGGREGATES)
    return isinstance(node, Call) and (node.keyword in aggregates or any(map(has_aggregate, node.args)))


def _has_star(select: Select) -> bool:
    return any(isinstance(item, Table) or item == Call("ALL COLUMNS") for item in select.items)


def _equated(node: Node) -> Node | None:
    """The `x` of `x = a`, or of `x = a OR x = b`."""
    if not isinstance(node, Call) or node.keyword not in ("=", "OR"):
        return None
    return node.args[0] if node.keyword == "=" else _equated(node.args[-1])


def _number(token: str | int) -> Node:
    return Span(token, token) if isinstance(token, int) else int(token)


def _chain(keyword: str, terms: list[Node]) -> Node:
    return terms[0] if len(terms) == 1 else Call(keyword, tuple(terms))
