"""Inferring the foreign keys that a file does not declare.

Names propose a parent for a column, and values must agree. Values alone are enough only where they could
not match by chance. A wrong key makes wrong joins, so a column with two equally good parents gets none.
"""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from sqlglot import exp

from bridge_core.database.guards import QUERY_ERRORS, Run
from bridge_core.database.profiling import SAMPLE_ROWS, TABLE_SECONDS, Samples
from bridge_core.database.reading import quoted
from bridge_core.database.schema import Column, ForeignKey, Table
from bridge_core.linking.words import split_name

PROBES = 200  # distinct values of a column that are looked for in its parent


@lru_cache(maxsize=65536)
def _words(name: str) -> tuple[str, ...]:
    """The words of a name without their endings, so that `categories` agrees with `categoryid`."""
    parts = [part for word in split_name(name) for part in re.split(r"(?<=.)(?=id$)", word)]
    return tuple(re.sub(r"(?<=...)[iy]?[es]*$", "", part) for part in parts if not part.isdigit())


KEY_WORDS = set(_words("id code key no num number nr pk fk ref"))
GENERIC = KEY_WORDS | set(_words("name title type date year index rank value description"))
COUNTING = set(_words("n no num number count total max min avg"))
SUPERIORS = set(_words("parent manager mgr supervisor boss reports mentor"))
PEOPLE = set(_words("user employee person people staff member"))
PERSON_ROLES = set(_words("by rep manager supervisor head owner author creator assignee sender recipient"))


class Evidence(IntEnum):
    """How clearly a column's name points to a parent."""

    NONE = 0
    HINT = 1  # home_team, created_by
    ROLE = 2  # team, billing_address_id, manager_id
    SHARED = 3  # cust_id, where that is also the name of the key of customers
    EXACT = 4  # customer_id


NEEDED_SHARE = dict(zip(Evidence, (0.95, 0.9, 0.8, 0.5, 0.3), strict=True))  # of values found in the parent


@dataclass(eq=False)
class Parent:
    """A column that others could refer to."""

    table: Table
    column: Column
    is_main: bool  # the table's own key, and not merely a unique column
    values: set[str]


class Parents:
    """Every possible parent, looked up by name or by value, so that large schemas need no search of pairs."""

    def __init__(self, tables: list[Table], samples: Samples) -> None:
        self.main: dict[str, Parent] = {}
        self.by_name: dict[str, list[tuple[Parent, Evidence]]] = defaultdict(list)
        self.by_value: dict[str, list[Parent]] = defaultdict(list)
        for parent in (parent for table in tables for parent in _parents(table, samples)):
            for name, evidence in _names_for(parent):
                self.by_name[name].append((parent, evidence))
            if parent.is_main:
                self.main[parent.table.name] = parent
                for value in parent.values if _is_distinctive(parent) else ():
                    self.by_value[value].append(parent)
        self.people = [parent for name, parent in self.main.items() if PEOPLE.intersection(_words(name)[-1:])]

    def is_main(self, column: Column) -> bool:
        return column.table in self.main and self.main[column.table].column is column

    def propose(self, column: Column, values: list[str]) -> dict[Parent, Evidence]:
        words, own = _words(column.name), self.main.get(column.table)
        found = list(self.by_name.get("".join(words), []))
        if COUNTING.isdisjoint(words[:1]):
            for start in range(1, len(words)):  # a role before the name
                for parent, evidence in self.by_name.get("".join(words[start:]), []):
                    if evidence >= Evidence.ROLE:
                        found.append((parent, Evidence(max(evidence - 2, Evidence.HINT))))
        role = [word for word in words if word not in ("id", "to")]
        if own and len(role) == 1 and role[0] in SUPERIORS:
            found.append((own, Evidence.ROLE if role[0] == "parent" or own in self.people else Evidence.HINT))
        if PERSON_ROLES.intersection(role[-1:]):
            found += [(parent, Evidence.HINT) for parent in self.people]
        if len(values) >= 3:
            found += [(parent, Evidence.NONE) for parent in self.by_value.get(values[len(values) // 2], [])]
        if self.is_main(column):  # a table's key refers to another only if that has more right to the name
            claim = max([Evidence.ROLE, *(evidence for parent, evidence in found if parent is own)])
            found = [(parent, evidence) for parent, evidence in found if evidence > claim]
        return {
            parent: evidence
            for parent, evidence in sorted(found, key=lambda entry: entry[1])  # the strongest is kept
            if parent.table.name != column.table or (parent.is_main and not _is_own_name(column))
        }


def infer_keys(
    run: Run, tables: list[Table], declared: list[ForeignKey], samples: Samples
) -> list[ForeignKey]:
    """Single-column keys for the columns that have no declared one."""
    tables = [table for table in tables if not table.is_view]
    parents = Parents(tables, samples)
    parent_of = {column: key.references[0] for key in declared for column in key.columns}
    columns = [column for table in tables for column in table.columns if _could_be_key(column)]
    keys = []
    # Tables' own keys come first: one that refers to another table is a worse parent than that table.
    for column in sorted(columns, key=lambda column: not parents.is_main(column)):
        if column in parent_of:
            continue
        values = sorted(_values(column, samples))
        values = values[:: len(values) // PROBES + 1]
        scores = {
            parent.column: (evidence, parent.is_main, parent.column not in parent_of, share)
            for parent, evidence in parents.propose(column, values).items()
            if parent.column is not column
            and parent_of.get(parent.column) is not column
            and (share := _support(run, column, values, parent, evidence))
        }
        best = [parent for parent, score in scores.items() if score == max(scores.values())]
        if len(best) == 1:
            parent_of[column] = best[0]
            keys.append(ForeignKey((column,), (best[0],), inferred=True))
    return keys


def _could_be_key(column: Column) -> bool:
    is_measurement = column.low is not None and not column.whole and not _is_key_name(column)
    return column.kind not in ("blob", "date") and not is_measurement


def _is_key_name(column: Column) -> bool:
    return bool(KEY_WORDS.intersection(_words(column.name)[-1:]))


def _is_own_name(column: Column) -> bool:
    """Whether the column is named for its own table, as `user_id` is in `users`."""
    table, name = "".join(_words(column.table)), "".join(_words(column.name))
    return name.startswith(table) and name.removeprefix(table) in {"", *_words("name"), *KEY_WORDS}


def _values(column: Column, samples: Samples) -> set[str]:
    """Cells as strings, so that 7, 7.0 and '7' agree."""
    cells = samples.get(column, set()) - {None, *column.blanks}
    return {str(cell).removesuffix(".0") for cell in cells}


def _parents(table: Table, samples: Samples) -> list[Parent]:
    usable = [column for column in table.columns if _could_be_key(column)]
    distinct = [column for column in usable if column.unique or not table.row_count]
    main = [column for column in table.columns if column.primary_key]
    if not main:  # as after a CSV import: the key is named `id` or for the table, or it comes first
        named = [column for column in distinct if _words(column.name) == ("id",) or _is_own_name(column)]
        main = [*filter(_is_key_name, named), *(column for column in table.columns[:1] if column.unique)][:1]
    return [
        Parent(table, column, [column] == main, _values(column, samples))
        for column in distinct
        if [column] == main or _is_own_name(column) or (column.unique and column.kind == "text")
    ]


def _names_for(parent: Parent) -> list[tuple[str, Evidence]]:
    """What a column that refers to `parent` might be called, with its words run together."""
    table, words = _words(parent.table.name), _words(parent.column.name)
    whole, key = "".join(table), "".join(words)
    if not table or not words:
        return []
    stem = "".join(words[:-1] if _is_key_name(parent.column) else words)
    abbreviates_table = bool(stem) and any(word.startswith(stem[:3]) for word in table)
    if not parent.is_main:
        names = [(whole + key, Evidence.HINT), (whole, Evidence.HINT)]
        if _is_own_name(parent.column) and _is_key_name(parent.column):
            return [*names, (key, Evidence.EXACT)]
        return [*names, (key, Evidence.HINT)] if abbreviates_table and key not in GENERIC else names

    names = [(name, Evidence.EXACT) for name in (whole + key, whole + "id", "id" + whole)]
    names += [(whole + ending, Evidence.ROLE) for ending in ("", *KEY_WORDS)]
    for start in range(1, len(table)):  # tables often carry a prefix: `shop_customer`, `tblCustomer`
        names += [("".join(table[start:]) + ending, Evidence.ROLE) for ending in (key, "id")]
    if _is_own_name(parent.column) and key != whole:
        names.append((key, Evidence.EXACT))
    elif key not in GENERIC:
        names.append((key, Evidence.SHARED if abbreviates_table else Evidence.ROLE))
    # A name that another column of the parent's table bears refers to that column.
    own_keys = filter(_is_own_name, filter(_is_key_name, parent.table.columns))
    others = {"".join(_words(column.name)) for column in own_keys} - {key}
    return [(name, evidence) for name, evidence in names if name not in others]


def _is_distinctive(parent: Parent) -> bool:
    """Whether finding its values elsewhere means something. Any small number is among the ids 1 to n."""
    low, high = parent.column.low, parent.column.high
    if low is None or high is None:
        return not parent.column.codes or len(parent.values) > 2
    is_sparse = high - low > 3 * (parent.table.row_count or 0)
    return low >= 100 and is_sparse and not 1800 < low < 2100  # years turn up everywhere


def _support(run: Run, column: Column, values: list[str], parent: Parent, evidence: Evidence) -> float:
    """The share of `values` that the parent holds, or 0 if that is too little for a name like this."""
    if not values or not parent.values:
        return float(evidence >= Evidence.SHARED or (evidence == Evidence.ROLE and _is_key_name(column)))
    if column.high is not None and parent.column.high is not None and not _is_key_name(column):
        # A `rating` of 1 to 5, or a number of `orders`, is among the ids of the table of that name by chance.
        is_plural = column.name.lower().endswith("s") and not column.name.lower().endswith(("us", "ss"))
        if parent.table.name != column.table and (is_plural or column.high < parent.column.high / 3):
            return 0.0
    found = len(parent.values.intersection(values))
    if found < len(values) and (parent.table.row_count or 0) > SAMPLE_ROWS:
        with suppress(*QUERY_ERRORS):
            found = _count_in_parent(run, values, parent)
    share = found / len(values)
    return share if share >= NEEDED_SHARE[evidence] else 0.0


def _count_in_parent(run: Run, values: list[str], parent: Parent) -> int:
    key: exp.Expr = exp.column(parent.column.name, quoted=True)
    if not parent.column.declared_type:  # without a type, SQLite does not take '7' for 7
        key = exp.cast(key, "TEXT")
    query = f"SELECT COUNT(*) FROM {quoted(parent.table.name)} WHERE {key.isin(*values).sql('sqlite')}"
    return run(query, 1, TABLE_SECONDS).rows[0][0]
