"""A diagram of tables and keys, in Graphviz's DOT language."""

import re
from collections.abc import Sequence
from html import escape

from bridge_core.database.schema import Column, Schema, Table
from bridge_core.explain.style import GREY, shortened

MAX_TABLES = 14
MAX_COLUMNS = 12


def around(schema: Schema, table: Table) -> list[Table]:
    """As much as a diagram can hold: the whole schema if it is small, or else a table and its neighbours."""
    if len(schema.tables) <= MAX_TABLES:
        return schema.tables
    names = {name for key in schema.keys_of[table.name] for name in (key.child, key.parent)}
    return [table, *(other for other in schema.tables if other.name in names and other is not table)][
        :MAX_TABLES
    ]


def keys_dot(schema: Schema, tables: Sequence[Table]) -> str:
    """An arrow leads from a foreign key to the column that it refers to, and is dashed if it was inferred."""
    lines = [
        'digraph { rankdir=LR; bgcolor="transparent"; nodesep=0.15; ranksep=0.9',
        'node [shape=plain, fontname="Helvetica", fontsize=10]',
        f'edge [color="{GREY}", penwidth=1.4, arrowsize=0.7]',
    ]
    in_keys = {column for key in schema.foreign_keys for column in (*key.columns, *key.references)}
    ports: dict[Column, str] = {}  # numbers, so that a user's names appear only inside labels
    for number, table in enumerate(tables):
        shown = [c for at, c in enumerate(table.columns) if at < MAX_COLUMNS or c in in_keys]
        ports |= {column: f"t{number}:c{at}" for at, column in enumerate(shown)}
        rows = [f'<td bgcolor="#0B6CB0"><font color="white"><b>{_label(table.name)}</b></font></td>']
        for at, column in enumerate(shown):
            name = f"<u>{_label(column.name)}</u>" if column.primary_key else _label(column.name)
            rows.append(f'<td port="c{at}" align="left">{name}</td>')
        if hidden := len(table.columns) - len(shown):
            rows.append(f'<td align="left"><i>and {hidden} more</i></td>')
        body = "".join(f"<tr>{row}</tr>" for row in rows)
        frame = f'border="1" cellborder="0" cellspacing="0" cellpadding="1" color="{GREY}" bgcolor="#F3F7FB"'
        lines.append(f"t{number} [label=<<table {frame}>{body}</table>>]")
    for key in schema.foreign_keys:
        if key.columns[0] in ports and key.references[0] in ports:
            style = "dashed" if key.inferred else "solid"
            lines.append(f"{ports[key.columns[0]]} -> {ports[key.references[0]]} [style={style}]")
    return "\n".join([*lines, "}"])


def _label(name: str) -> str:
    """Graphviz refuses control characters and empty labels, and reads a backslash as an escape."""
    return " " + escape(re.sub(r"[\0-\x1f]", " ", shortened(name, 30))).replace("\\", "\\\\") + " "
