"""How SQL refers to a column: its name, quoted where needed, and its cells, read as what they mean."""

import re
import sqlite3
from contextlib import closing
from functools import lru_cache

import sqlglot
from sqlglot import exp

from bridge_core.database.dates import every_iso_sql, iso_sql
from bridge_core.database.numerals import NUMBER_MARKS
from bridge_core.database.schema import Column

PLAIN_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
FULL_HOURS = {width: f"SUBSTR('0' || cell, -{width})" for width in (5, 8)}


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
        value = exp.Nullif(this=value, expression=_blank(blank))
    if column.padded:
        value = _apply("TRIM(cell)", value)
    if column.numbers_as_text:
        for mark in column.number_marks.removesuffix("%"):  # CAST ignores what follows a number
            value = _apply(f"REPLACE(cell, '{mark}', '')", value)
        value = _apply(f"CAST(cell AS {'INTEGER' if column.whole else 'REAL'})", value)
    for number in column.never:
        value = _apply(f"NULLIF(cell, {number})", value)
    if column.date_format:
        value = _apply(iso_sql(column.date_format, column.has_time), value)
    if column.short_hours:
        value = _apply(FULL_HOURS[column.clock_width], value)
    if column.case_variants:
        value = exp.Collate(this=value, expression=exp.var("NOCASE"))
    return value


def as_indexed(column: Column, reference: exp.Expr) -> exp.Expr:
    """Wrap `reference` so that it equals the strings that the index of values holds for it."""
    return _apply("CAST(cell AS TEXT)", reference) if column.untyped_numbers else reference


def converted_column(node: exp.Expr) -> exp.Column | None:
    """The inverse of `readable`: the column of which `node` is only a conversion, if it is one."""
    if not (column := node.find(exp.Column)):
        return None
    cleaned: exp.Expr = column
    while cleaned is not node and cleaned.parent and cleaned.arg_key == "this" and _cleans(cleaned.parent):
        cleaned = cleaned.parent
    if cleaned is node:
        return column
    # In a date's template, the CAST around a cell may be the template's own.
    for cell in (cleaned, cleaned.this) if isinstance(cleaned, exp.Cast) else (cleaned,):
        shape = node.transform(lambda part, cell=cell: exp.column("cell") if part == cell else part)
        template = shape.sql("sqlite").replace("SUBSTRING(", "SUBSTR(")
        if template in every_iso_sql() or template in FULL_HOURS.values():
            return column
    return None


def _cleans(node: exp.Expr) -> bool:
    match node:
        case exp.Trim():
            return not node.expression
        case exp.Nullif():
            return not node.expression.find(exp.Column)
        case exp.Replace():
            return node.expression.name in set(NUMBER_MARKS) and node.args.get("replacement") == _blank("")
    return isinstance(node, exp.Cast | exp.Collate)


def _blank(text: str) -> exp.Expr:
    """A missing value's string. Tabs and line breaks are spelt out, so that they can be seen and copied."""
    if text.isprintable():
        return exp.Literal.string(text)
    return exp.Anonymous(this="CHAR", expressions=[exp.Literal.number(ord(letter)) for letter in text])


def _apply(template: str, value: exp.Expr) -> exp.Expr:
    """The expression `template`, with `value` in the place of `cell`."""
    return _parsed(template).transform(lambda node: value.copy() if isinstance(node, exp.Column) else node)


@lru_cache(maxsize=256)
def _parsed(template: str) -> exp.Expr:
    return sqlglot.parse_one(f"({template})", "sqlite").this  # bare, REPLACE would start a statement
