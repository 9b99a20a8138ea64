"""How well linking does its two jobs: finding a question's values, and keeping its tables in view."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import sqlglot
from sqlglot import exp
from sqlglot.optimizer.scope import traverse_scope

from bridge_core.database.schema import Column, Schema, Table
from bridge_core.database.spelling import plain_words, value_key
from bridge_core.linking.anchors import Anchor


@dataclass
class AnchorScore:
    """The paper's coarse measure of anchors, summed over questions.

    A question has two sets of normalised strings, without columns: its anchors' cell values, and its gold
    query's strings that have a letter in them (so no numbers or dates), less LIKE's wildcards. Precision is
    the share of the first that is in the second, and recall the reverse. A gold value that no cell holds
    can never be an anchor, and counts as missed.
    """

    right: int = 0
    found: int = 0
    wanted: int = 0

    def add(self, anchors: Sequence[Anchor], query: str, schema: Schema) -> None:
        found = _normalised(anchor.value for anchor in anchors)
        wanted = _normalised(gold_values(query, schema))
        self.right += len(found & wanted)
        self.found += len(found)
        self.wanted += len(wanted)

    @property
    def precision(self) -> float:
        return self.right / max(1, self.found)

    @property
    def recall(self) -> float:
        return self.right / max(1, self.wanted)


@dataclass
class SelectionScore:
    """The share of questions for which the model is shown every gold table, and every gold column too."""

    questions: int = 0
    with_tables: int = 0
    with_columns: int = 0

    def add(self, shown: Mapping[Table, Sequence[Column]], query: str, schema: Schema) -> None:
        tables, columns = gold_items(query, schema)
        self.questions += 1
        if tables <= shown.keys():
            self.with_tables += 1
            self.with_columns += columns <= {column for kept in shown.values() for column in kept}

    @property
    def table_recall(self) -> float:
        return self.with_tables / max(1, self.questions)

    @property
    def column_recall(self) -> float:
        return self.with_columns / max(1, self.questions)


def gold_values(query: str, schema: Schema) -> list[str]:
    """A query's strings. As in SQLite, a word in double quotes is a string unless it names a column."""
    tree = sqlglot.parse_one(query, read="sqlite")
    names = {column.name.lower() for column in gold_items(query, schema)[1]}
    strings = [literal.this for literal in tree.find_all(exp.Literal) if literal.is_string]
    for column in tree.find_all(exp.Column):
        if not column.table and column.this.args.get("quoted") and column.name.lower() not in names:
            strings.append(column.name)
    formats = {call.args["format"].name for call in tree.find_all(exp.TimeToStr)}
    return [string.replace("%", " ") for string in strings if string not in formats]


def gold_items(query: str, schema: Schema) -> tuple[set[Table], set[Column]]:
    """The tables and columns that a query names."""
    tables: set[Table] = set()
    columns: set[Column] = set()
    for scope in traverse_scope(sqlglot.parse_one(query, read="sqlite")):
        sources = {
            node.alias_or_name.lower(): table for node in scope.tables if (table := schema.table(node.name))
        }
        tables.update(sources.values())
        for node in scope.find_all(exp.Column):
            owners = [table for alias, table in sources.items() if node.table.lower() in ("", alias)]
            columns.update(column for table in owners if (column := table.column(node.name)))
    return tables, columns


def _normalised(values: Iterable[str]) -> set[str]:
    return {value_key(plain_words(value)) for value in values if any(map(str.isalpha, value))}
