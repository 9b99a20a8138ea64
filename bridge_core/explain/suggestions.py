"""Questions to start from, made from a database's own names and values."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, zip_longest

from bridge_core.database import Database
from bridge_core.database.reading import quoted
from bridge_core.database.schema import Column, Table
from bridge_core.errors import BridgeError
from bridge_core.explain.reading import name_in_words
from bridge_core.linking.words import split_name

COUNT = 8
TABLES = 4
SAMPLE_ROWS = 200
NOT_A_MEASURE = {"id", "key", "code", "no", "zip", "phone", "year", "isbn"}
SPEAKABLE = re.compile(r"[^\W\d_][\w .'-]{1,30}")


def suggest_questions(db: Database) -> list[str]:
    """The best-connected and largest tables take turns, each starting from another kind of question."""
    schema = db.schema
    tables = sorted(
        schema.tables, key=lambda t: (t.is_view, -len(schema.keys_of[t.name]), -(t.row_count or 0))
    )
    lists = [list(_questions(db, table)) for table in tables[:TABLES]]
    turns = zip_longest(*(questions[at:] + questions[:at] for at, questions in enumerate(lists)))
    return list(dict.fromkeys(filter(None, chain.from_iterable(turns))))[:COUNT]


def _questions(db: Database, table: Table) -> Iterator[str]:
    name = name_in_words(table.name)
    things = name if name.endswith("s") else f"{name} records"
    plain = [column for column in table.columns if not column.foreign_key]
    texts = [column for column in plain if column.kind == "text"]
    label = next((c for c in texts if {"name", "title"} & set(split_name(c.name))), None)
    measure = next(
        (
            c
            for c in plain
            if c.kind == "number" and not c.primary_key and NOT_A_MEASURE.isdisjoint(split_name(c.name))
        ),
        None,
    )
    category, value = next(
        ((c, value) for c in texts if c is not label and (value := _common_value(db, c))), (None, None)
    )

    yield f"How many {things} are there?"
    if category:
        yield f"How many {things} have the {name_in_words(category.name)} {value}?"
        yield f"How many {things} are there for each {name_in_words(category.name)}?"
    if measure:
        per = f" for each {name_in_words(category.name)}" if category else ""
        yield f"What is the average {name_in_words(measure.name)} of {things}{per}?"
    if measure and label:
        highest = f"the 5 {things} with the highest {name_in_words(measure.name)}"
        yield f"Show the {name_in_words(label.name)} of {highest}."
    for column in [column for column in plain if column.kind == "date"][:1]:
        yield f"How many {things} are there for each year of {name_in_words(column.name)}?"
    if label:
        yield f"List the {name_in_words(label.name)} of all {things}."


def _common_value(db: Database, column: Column) -> str | None:
    """A value that repeats in the first rows, and that a person might type."""
    cells = f"SELECT {quoted(column.name)} AS cell FROM {quoted(column.table)} LIMIT {SAMPLE_ROWS}"
    with suppress(BridgeError):  # a slow view gets no suggestion
        common = db.run(
            f"SELECT cell FROM ({cells}) GROUP BY 1 HAVING COUNT(*) > 1 ORDER BY COUNT(*) DESC", seconds=1
        )
        return next(
            (cell for (cell,) in common.rows if isinstance(cell, str) and SPEAKABLE.fullmatch(cell)), None
        )
    return None
