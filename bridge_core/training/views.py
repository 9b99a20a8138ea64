"""What the model is shown in training: a different, mostly short, part of the schema each time."""

import re
from random import Random

from bridge_core.database.schema import Column, Table
from bridge_core.linking.names import name_links
from bridge_core.linking.selection import rank_tables, select
from bridge_core.linking.view import Value, View
from bridge_core.linking.words import split_name
from bridge_core.training.corpus import Example

Shown = dict[Table, list[Column]]

AS_AT_INFERENCE = 0.2  # the share of long inputs, which cost twice as much to train on
RENAMED = 0.12
FEWER_LINKS = 0.1  # a synonym gives no link, so the model must not lean on them alone
PREFIXES = ("tbl", "app", "core", "main", "site", "dim", "t", "db", "crm", "data")


def training_view(
    example: Example, rng: Random, codes: bool, short: bool, without: Column | None = None
) -> View:
    """`without` hides a column that the query needs, which makes the question one that has no answer."""
    if not short:
        shown = select(example.question, example.schema, example.anchors, budget=380)
    elif rng.random() < AS_AT_INFERENCE or not example.tokens:
        shown = select(example.question, example.schema, example.anchors)
    else:
        shown = _few_tables(example, rng)
    needed = {token.column if isinstance(token, Value) else token for token in example.tokens}
    tables = [table for table in example.schema.tables if table in shown or table in needed]
    rng.shuffle(tables)  # as in the paper, so that no table is favoured for its place
    shown = {
        table: [c for c in table.columns if (c in needed or c in shown.get(table, ())) and c is not without]
        for table in tables
    }
    renamed = _renamed(shown, rng) if short and rng.random() < RENAMED else None
    view = View(example.question, example.schema, shown, example.anchors, codes, renamed)
    if short and rng.random() < FEWER_LINKS:
        return view.with_links([link for link in view.links if link.kind == "value" or rng.random() < 0.5])
    return view


def _few_tables(example: Example, rng: Random) -> Shown:
    """The gold tables and the likeliest others, with the columns that could mislead and some more."""
    gold = [token for token in dict.fromkeys(example.tokens) if isinstance(token, Table)]
    ranked = [table for table, _ in rank_tables(example.question, example.schema, example.anchors)]
    others = [table for table in ranked if table not in gold]
    others = [table for table in others[:6] if rng.random() < 0.75][: rng.choice((1, 1, 2, 2, 3))]
    anchored = {anchor.column for anchor in example.anchors}
    shown: Shown = {}
    for table in gold + others:
        share = min(0.9, (rng.uniform(2, 8) if table in gold else rng.uniform(1, 3)) / len(table.columns))
        shown[table] = [
            column
            for column in table.columns
            if column in anchored
            or column.primary_key
            or rng.random() < (0.85 if _could_mislead(example, column, table in gold) else share)
        ]
    return shown


def _could_mislead(example: Example, column: Column, in_gold: bool) -> bool:
    is_label = in_gold and bool({"name", "title"} & set(split_name(column.name)))
    return is_label or column.foreign_key and in_gold or bool(name_links(example.question, column.name))


def _renamed(shown: Shown, rng: Random) -> dict[Table | Column, str]:
    """Names as other people would have written them: prefixed, run together or abbreviated."""
    style = rng.choice(("prefixed", "prefixed", "run together", "abbreviated"))
    if style == "prefixed":
        prefixes, glue = rng.sample(PREFIXES, 2), rng.choice(("", "_"))
        return {table: f"{rng.choice(prefixes)}_{glue.join(split_name(table.name))}" for table in shown}
    items: list[Table | Column] = [*shown, *(column for columns in shown.values() for column in columns)]
    if style == "run together":
        return {item: "".join(split_name(item.name)) for item in items}
    return {item: "_".join(_shortened(word, rng) for word in split_name(item.name)) for item in items}


def _shortened(word: str, rng: Random) -> str:
    if len(word) < 6 or rng.random() < 0.6:
        return word
    return word[:4] if rng.random() < 0.7 else word[0] + re.sub("[aeiou]", "", word[1:])
