"""Question and SQL pairs as tokens to learn. Each is converted when first drawn, so no run waits for it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

import sqlglot
from sqlglot import exp

from bridge_core.database import Database
from bridge_core.database.schema import Column, Schema, Table
from bridge_core.database.values import ValueIndex
from bridge_core.linking.anchors import Anchor, find_anchors
from bridge_core.linking.words import Question
from bridge_core.questions import Entry
from bridge_core.sql.literals import Inexpressible, Literals
from bridge_core.sql.parse import to_tokens
from bridge_core.sql.vocabulary import SET_OPERATIONS, Token


@dataclass
class Example:
    question: Question
    schema: Schema
    anchors: list[Anchor]
    tokens: list[Token]  # empty if the question has no answer


def without_repeats(tokens: list[Token], schema: Schema) -> list[Token]:
    """Add DISTINCT to a plain list that would repeat itself.

    Spider's metrics ignore DISTINCT, so its gold queries often lack it. A person who asks which countries
    the customers come from wants each country once.
    """
    if not tokens or {"GROUP BY", "LIMIT", *SET_OPERATIONS} & set(tokens):
        return tokens
    start = len(tokens) - tokens[::-1].index("SELECT")  # in execution order, the outermost SELECT comes last
    items = list(takewhile(lambda token: token not in ("ORDER BY", "END"), tokens[start:]))
    columns = [item for item in items if isinstance(item, Column) and item.kind == "text"]
    if not columns or columns != items:
        return tokens
    sources = takewhile(lambda token: token not in ("WHERE", "SELECT"), tokens)
    joined = {table.name for table in sources if isinstance(table, Table)}
    own = {column.table for column in columns}
    fans_out = any(
        {key.parent} == own and key.child in joined - own for key in schema.keys_of[columns[0].table]
    )
    is_category = len(columns) == 1 and columns[0].repeats
    return [*tokens[:start], "DISTINCT", *tokens[start:]] if is_category or fans_out else tokens


class Corpus:
    def __init__(self, entries: Sequence[Entry], anchors: bool = True) -> None:
        self.entries, self.anchors = entries, anchors
        self._queries: dict[Path, set[str]] = defaultdict(set)
        for entry in entries:
            self._queries[entry.database].update([entry.query] if entry.query else [])
        self._databases: dict[Path, tuple[Schema, ValueIndex]] = {}
        self._examples: dict[Entry, Example | None] = {}

    def example(self, entry: Entry) -> Example | None:
        """None if the output language cannot express the query."""
        if entry not in self._examples:
            schema, index = self._database(entry.database)
            question = Question(entry.question)
            anchors = find_anchors(question, index) if self.anchors else []
            try:
                tokens = (
                    to_tokens(entry.query, schema, Literals(question, anchors, index)) if entry.query else []
                )
                self._examples[entry] = (
                    Example(question, schema, anchors, without_repeats(tokens, schema))
                    if question.words
                    else None
                )
            except Inexpressible:
                self._examples[entry] = None
        return self._examples[entry]

    def _database(self, path: Path) -> tuple[Schema, ValueIndex]:
        if path not in self._databases:
            with Database.open(path) as db:
                has_rows = any(table.row_count for table in db.schema.tables)
                self._databases[path] = (
                    db.schema,
                    db.values if has_rows else self._stand_in_cells(path, db.schema),
                )
        return self._databases[path]

    def _stand_in_cells(self, path: Path, schema: Schema) -> ValueIndex:
        """Some training databases come without rows. The strings in their queries stand in for cells."""
        strings: dict[str, set[str]] = defaultdict(set)
        for sql in self._queries[path]:
            try:
                tests = sqlglot.parse_one(sql, read="sqlite").find_all(exp.EQ)
            except sqlglot.errors.SqlglotError:
                continue
            for test in tests:
                if test.right.is_string or isinstance(test.right, exp.Column) and not test.right.table:
                    strings[test.left.name.lower()].add(test.right.name)
        columns: list[Column] = [c for table in schema.tables for c in table.columns if c.kind == "text"]
        return ValueIndex({column: sorted(strings[column.name.lower()]) for column in columns})
