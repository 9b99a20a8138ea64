"""Inferring the foreign keys that a file does not declare.

Names propose a parent for a column and values must agree. Values alone are enough only where they could
not match by chance. A wrong key makes wrong joins, so a column with two equally good parents gets none.
"""

import re
import sqlite3
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from bridge_core.database.profiling import SAMPLE_ROWS, Samples
from bridge_core.database.reading import quoted
from bridge_core.database.schema import Column, ForeignKey, Table
from bridge_core.linking.words import split_name

KEY_WORDS = {"id", "code", "key", "no", "num", "number", "nr", "uid", "uuid", "pk", "fk", "ref"}
GENERIC = KEY_WORDS | {"name", "title", "type", "date", "year", "index", "rank", "value", "description"}
SUPERIOR = re.compile(r"(parent|manager|mgr|supervisor|boss|reportto|mentor)(id)?")
PROBES = 200  # distinct values of a column that are looked for in its parent

# The strength of the evidence in a name, and the share of values that the parent must then hold.
EXACT, SHARED, ROLE, HINT, NONE = 4, 3, 2, 1, 0
NEEDED = {EXACT: 0.3, SHARED: 0.5, ROLE: 0.8, HINT: 0.9, NONE: 0.95}


@dataclass(eq=False)
class Parent:
    """A column that others could refer to."""

    table: Table
    column: Column
    is_main: bool  # the table's own key, and not merely a unique column
    values: set[str]


def infer_keys(
    connection: sqlite3.Connection, tables: list[Table], declared: list[ForeignKey], samples: Samples
) -> list[ForeignKey]:
    tables = [table for table in tables if not table.is_view]
    taken = {column for key in declared for column in key.columns}
    by_name: dict[str, list[tuple[Parent, int]]] = defaultdict(list)
    by_value: dict[str, list[Parent]] = defaultdict(list)
    main_keys: dict[Table, Parent] = {}
    for table in tables:
        for parent in _parents(table, samples):
            for name, strength in _names_for(parent):
                by_name[name].append((parent, strength))
            if parent.is_main:
                main_keys[table] = parent
                for value in parent.values if _is_distinctive(parent.column, parent.values) else ():
                    by_value[value].append(parent)

    keys = []
    joined = {(key.references[0], key.columns[0]) for key in declared}
    for table in tables:
        own = main_keys.get(table)
        for column in table.columns:
            if column in taken or not _could_be_key(column):
                continue
            values = sorted(_values(column, samples))
            values = values[:: len(values) // PROBES + 1]
            proposals = _proposals(column, own, by_name)
            if len(values) >= 3 and not (own and own.column is column):
                for parent in by_value.get(values[len(values) // 2], []):
                    proposals.setdefault(parent, NONE)
            best = _best(connection, column, values, proposals)
            if best and (column, best) not in joined:
                joined.add((best, column))
                keys.append(ForeignKey((column,), (best,), inferred=True))
    return keys


@lru_cache(maxsize=65536)
def _words(name: str) -> tuple[str, ...]:
    """The words of a name, roughly singular: `categories` and `category` agree."""
    return tuple(
        re.sub(r"(ies|ie|y|es|e|(?<!s)s)$", "", word) if len(word) > 3 and word not in GENERIC else word
        for word in split_name(name)
        if not word.isdigit()
    )


def _could_be_key(column: Column) -> bool:
    return column.kind == "text" or (
        column.kind in ("number", "boolean") and (column.whole or column.low is None)
    )


def _values(column: Column, samples: Samples) -> set[str]:
    return {str(cell) for cell in samples.get(column, ()) if cell is not None and cell not in column.blanks}


def _parents(table: Table, samples: Samples) -> list[Parent]:
    usable = [column for column in table.columns if _could_be_key(column)]
    primary = [column for column in table.columns if column.primary_key]
    if not primary:  # as after a CSV import: the key is named for the table, or comes first
        own = "".join(_words(table.name))
        names = {"id", own + "id", own + "code", own + "key"}
        possible = [column for column in usable if column.unique or not table.row_count]
        primary = [column for column in possible if "".join(_words(column.name)) in names][:1]
        primary = primary or [column for column in table.columns[:1] if column.unique]
    return [
        Parent(table, column, [column] == primary, _values(column, samples))
        for column in usable
        if [column] == primary or (column.unique and column.kind == "text" and table.row_count)
    ]


def _names_for(parent: Parent) -> list[tuple[str, int]]:
    """What a column that refers to `parent` might be called, with the words run together."""
    table, words = _words(parent.table.name), _words(parent.column.name)
    whole, key = "".join(table), "".join(words)
    if not table or not words:
        return []
    if not parent.is_main:
        named_for_table = key.startswith(whole) and key != whole
        return [(whole + key, HINT), (whole, HINT), *([(key, HINT)] if named_for_table else [])]
    names = [(whole + ending, EXACT) for ending in {key, "id"}]
    names += [(whole + ending, ROLE) for ending in ("", "code", "key", "no", "number", "fk")]
    names += [("id" + whole, EXACT)]
    for start in range(1, len(table)):  # tables often carry a prefix: `shop_customer`, `tblCustomer`
        names += [("".join(table[start:]) + ending, ROLE) for ending in {key, "id"}]
    if key not in GENERIC:
        owned = key.startswith(whole) or any(word[:3] == key[:3] for word in table)
        names.append((key, EXACT if key.removeprefix(whole) in KEY_WORDS else SHARED if owned else ROLE))
    return names


def _proposals(
    column: Column, own: Parent | None, by_name: dict[str, list[tuple[Parent, int]]]
) -> dict[Parent, int]:
    """The parents that the column's name points to, each with the strength of the evidence."""
    words = _words(column.name)
    name = "".join(words)
    found = list(by_name.get(name, []))
    for start in range(1, len(words)):  # a role before the name: `billing_address_id`
        found += [(parent, strength - 2) for parent, strength in by_name.get("".join(words[start:]), [])]
    if own and SUPERIOR.fullmatch(name):
        found.append((own, ROLE))
    floor = HINT
    if (
        own and own.column is column
    ):  # a table's key refers to another only if that has more right to the name
        floor = max([ROLE, *(strength for parent, strength in found if parent is own)]) + 1
    proposals: dict[Parent, int] = {}
    for parent, strength in found:
        if strength >= floor and (parent.is_main or parent.table.name != column.table):
            proposals[parent] = max(strength, proposals.get(parent, NONE))
    return proposals


def _is_distinctive(column: Column, values: set[str]) -> bool:
    """Whether finding these values elsewhere means something. Any small number is among the ids 1 to n."""
    if column.low is None or column.high is None:
        return True
    return column.low >= 100 and column.high - column.low > 3 * len(values) and not 1800 < column.low < 2100


def _best(
    connection: sqlite3.Connection, column: Column, values: list[str], proposals: dict[Parent, int]
) -> Column | None:
    scored = []
    for parent, strength in proposals.items():
        if parent.column is column:
            continue
        if values and parent.values:
            share = _share(connection, values, parent)
            if share >= NEEDED[strength]:
                scored.append(((strength, parent.is_main, share), parent.column))
        elif strength >= SHARED or (strength == ROLE and _words(column.name)[-1] in KEY_WORDS):
            scored.append(((strength, parent.is_main, 0.0), parent.column))
    scored.sort(key=lambda entry: entry[0], reverse=True)
    if not scored or (len(scored) > 1 and scored[0][0] == scored[1][0]):
        return None
    return scored[0][1]


def _share(connection: sqlite3.Connection, values: list[str], parent: Parent) -> float:
    """The share of `values` that the parent holds."""
    found = len(parent.values.intersection(values))
    if found < len(values) and (parent.table.row_count or 0) > SAMPLE_ROWS:
        name, marks = quoted(parent.column.name), ", ".join("?" * len(values))
        if parent.column.kind != "text" and not parent.column.declared_type:
            name = f"CAST({name} AS TEXT)"  # without a declared type, SQLite does not take '7' for 7
        query = f"SELECT COUNT(*) FROM {quoted(parent.table.name)} WHERE {name} IN ({marks})"
        found = connection.execute(query, values).fetchone()[0]
    return found / len(values)
