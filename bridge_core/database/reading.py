"""How SQL refers to a column: its name, quoted where needed, and its cells, read as what they mean."""

import re
import sqlite3
from contextlib import closing
from functools import lru_cache

import sqlglot
from sqlglot import exp

from bridge_core.database.dates import iso_sql
from bridge_core.database.schema import Column

PLAIN_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


def identifier(name: str) -> exp.Identifier:
    """A table or column name, in quotes only if it needs them."""
    return exp.Identifier(this=name, quoted=_needs_quotes(name))  # a new node: each belongs to one tree


def quoted(name: str) -> str:
    """A name as SQL text, for queries that nobody reads."""
    return exp.Identifier(this=name, quoted=True).sql("sqlite")


@lru_cache(maxsize=65536)
def _needs_quotes(name: str) -> bool:
    """Ask SQLite itself, and sqlglot, which reads our queries back: neither publishes its reserved words."""
    if not PLAIN_NAME.fullmatch(name):
        return True
    if "_" in name and not name.lower().startswith("current_"):  # SQLite has no other keyword with a "_"
        return name.upper() in sqlglot.Dialect.get_or_raise("sqlite").tokenizer_class.KEYWORDS
    probe = f"SELECT {name}, {name}.{name} FROM {name} WHERE {name} = 7 GROUP BY {name} ORDER BY {name}"
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            rows = connection.execute(f"WITH {quoted(name)}({quoted(name)}) AS (SELECT 7) {probe}").fetchall()
        columns = list(sqlglot.parse_one(probe, "sqlite").find_all(exp.Column))
    except (sqlite3.Error, sqlglot.ParseError):
        return True
    return rows != [(7, 7)] or len(columns) != 5


def readable(column: Column, reference: exp.Expr) -> exp.Expr:
    """Wrap `reference` so that it compares, sorts and aggregates rightly. A clean column needs nothing."""
    value = reference
    for blank in column.blanks:
        value = exp.Nullif(this=value, expression=exp.Literal.string(blank))
    if column.padded:
        value = _apply("TRIM(cell)", value)
    if column.numbers_as_text:
        for mark in column.number_marks:
            value = _apply(f"REPLACE(cell, '{mark}', '')", value)
        value = _apply(f"CAST(cell AS {'INTEGER' if column.whole else 'REAL'})", value)
    if column.date_format:
        value = _apply(iso_sql(column.date_format, column.has_time), value)
    return value


def _apply(template: str, value: exp.Expr) -> exp.Expr:
    """The expression `template`, with `value` in the place of `cell`."""
    return _parsed(template).transform(lambda node: value.copy() if isinstance(node, exp.Column) else node)


@lru_cache(maxsize=256)
def _parsed(template: str) -> exp.Expr:
    return sqlglot.parse_one(f"({template})", "sqlite").this  # bare, REPLACE would start a statement
