"""Which tables and columns the model is shown.

The encoder's time grows with the length of its input, but a table or column left out can never be
chosen. So a small schema is shown whole, and a large one is cut by the evidence in the question.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from bridge_core.database.schema import Column, Schema, Table
from bridge_core.linking.anchors import Anchor
from bridge_core.linking.names import STOP_WORDS, content_words, name_links
from bridge_core.linking.words import Question, split_name

MOST_PIECES = 380  # leaves room for the question and the anchors in the encoder's 512
PIECES_PER_WORD = 1.2
LABEL_WORDS = frozenset({"name", "title", "label", "fname", "lname", "surname", "firstname", "lastname"})

# What one question word says for a table, by what it matches there.
TABLE_EXACT, TABLE_PARTIAL, COLUMN_EXACT, COLUMN_PARTIAL, VALUE = 3.0, 2.0, 1.5, 0.8, 2.5
VIEW_SHARE = 0.4
NEIGHBOUR_SHARE = 0.25
REPEAT_SHARE = 0.3  # of a word that a better table has explained already

Evidence = dict[Table, dict[int, float]]  # by question word


def rank_tables(question: Question, schema: Schema, anchors: Sequence[Anchor]) -> list[tuple[Table, float]]:
    """Every table with a score, the likeliest first."""
    return _rank(schema, _evidence(question, schema, anchors))


def select(
    question: Question, schema: Schema, anchors: Sequence[Anchor], budget: int = 150
) -> dict[Table, list[Column]]:
    """The tables and columns to show, in the schema's order, in about `budget` word pieces."""
    if sum(_whole(table) for table in schema.tables) <= min(budget, MOST_PIECES):
        return {table: list(table.columns) for table in schema.tables}
    evidence = _evidence(question, schema, anchors)
    ranked = [table for table, _ in _rank(schema, evidence)]
    core = _core(schema, ranked, evidence)
    limit = min(budget * (1 + _doubt(question, evidence)), MOST_PIECES)
    stretch = min(2 * budget, MOST_PIECES)
    anchored = {anchor.column for anchor in anchors}
    referenced = {column for key in schema.foreign_keys for column in key.references}
    shown: dict[Table, set[Column]] = {}
    spent = 0.0

    def need(column: Column) -> float:
        """Above zero for the columns that even a trimmed table keeps."""
        links = name_links(question, column.name).values()
        key = column.primary_key or column.foreign_key or column in referenced
        label = not LABEL_WORDS.isdisjoint(split_name(column.name))
        return 4 * (column in anchored) + 3 * ("exact" in links) + 2 * key + len(links) / 2 + label

    def show(table: Table, columns: list[Column], ceiling: float, *, all_or_none: bool = False) -> None:
        nonlocal spent
        tag = 0 if table in shown else pieces(table.name)
        columns = [column for column in columns if column not in shown.get(table, ())]
        if all_or_none and spent + tag + sum(pieces(column.name) for column in columns) > ceiling:
            return
        for column in columns:
            if spent + tag + pieces(column.name) <= ceiling:
                spent += tag + pieces(column.name)
                tag = 0
                shown.setdefault(table, set()).add(column)

    def essentials(table: Table) -> list[Column]:
        needs = {column: need(column) for column in table.columns}
        return sorted(filter(needs.__getitem__, needs), key=lambda c: -needs[c])[:16] or table.columns[:2]

    for table in core:
        show(table, essentials(table), stretch)
    others = [table for table in ranked if table not in core]
    for table in others[:2]:
        show(table, essentials(table), stretch, all_or_none=True)
    for table in core:
        show(table, sorted(table.columns, key=lambda column: -need(column)), stretch)
    for table in others[:30]:
        show(table, essentials(table), limit, all_or_none=True)
        if table in others[:2] and table in shown:
            show(table, table.columns, limit, all_or_none=True)
    for table in others:
        if table in shown:
            show(table, table.columns, limit)
    return {
        table: [c for c in table.columns if c in shown[table]] for table in schema.tables if table in shown
    }


@lru_cache(maxsize=65536)
def pieces(name: str) -> float:
    """Roughly how many word pieces a name takes, with its tag."""
    return 1 + PIECES_PER_WORD * len(split_name(name))


def _whole(table: Table) -> float:
    return pieces(table.name) + sum(pieces(column.name) for column in table.columns)


def _evidence(question: Question, schema: Schema, anchors: Sequence[Anchor]) -> Evidence:
    """How strongly each word points to each table. A word that fits many tables says little for any."""
    evidence: Evidence = {table: {} for table in schema.tables}

    @lru_cache(maxsize=None)  # noqa: UP033
    def strengths(name: str, exact: float, partial: float) -> list[tuple[int, float]]:
        links = name_links(question, name)
        share = min(1.0, len(links) / max(1, len(content_words(name))))
        return [(word, exact if link == "exact" else partial * share) for word, link in links.items()]

    for table, words in evidence.items():
        words.update(strengths(table.name, TABLE_EXACT, TABLE_PARTIAL))
        named = TABLE_EXACT in words.values()
        for column in table.columns:
            for word, strength in strengths(column.name, COLUMN_EXACT, COLUMN_PARTIAL):
                # A foreign key is named after another table, which is the one the word means.
                words[word] = max(words.get(word, 0), strength / 2 if column.foreign_key else strength)
        for anchor in anchors:
            if anchor.table == table.name:
                words[anchor.first] = max(words.get(anchor.first, 0), VALUE * anchor.score)
        if table.is_view and not named:
            evidence[table] = {word: strength * VIEW_SHARE for word, strength in words.items()}
    totals: dict[int, float] = defaultdict(float)
    for words in evidence.values():
        for word, strength in words.items():
            totals[word] += strength**2
    return {
        table: {word: strength * (strength**2 / totals[word]) ** 0.33 for word, strength in words.items()}
        for table, words in evidence.items()
    }


def _rank(schema: Schema, evidence: Evidence) -> list[tuple[Table, float]]:
    """Score tables by their words, mostly those no better table explains, and by their neighbours' scores."""
    own: dict[str, float] = {}
    explained: dict[int, float] = defaultdict(float)
    for table in sorted(evidence, key=lambda table: -sum(evidence[table].values())):
        own[table.name] = 0.0
        for word, strength in evidence[table].items():
            own[table.name] += strength - (1 - REPEAT_SHARE) * min(strength, explained[word])
            explained[word] = max(explained[word], strength)
    scores = []
    for table in schema.tables:
        neighbours = {name for key in schema.keys_of[table.name] for name in (key.child, key.parent)}
        nearby = sorted((own[name] for name in neighbours - {table.name}), reverse=True)
        prior = 0.01 * min(len(neighbours), 5) - 0.05 * table.is_view
        scores.append((table, own[table.name] + NEIGHBOUR_SHARE * sum(nearby[:2]) + prior))
    return sorted(scores, key=lambda pair: -pair[1])


def _core(schema: Schema, ranked: list[Table], evidence: Evidence) -> list[Table]:
    """The best table, a best table for each matched word, and the tables that join them."""
    best: dict[int, float] = defaultdict(float)
    for words in evidence.values():
        for word, strength in words.items():
            best[word] = max(best[word], strength)
    core = [ranked[0].name]
    for table in ranked:
        covered = [word for word, strength in evidence[table].items() if strength >= 0.8 * best[word] > 0.4]
        if covered:
            path = schema.path(set(core), {table.name}) or []
            core += [name for name in (table.name, *path) if name not in core]
            best.update(dict.fromkeys(covered, 0.0))
    return [table for name in dict.fromkeys(core) if (table := schema.table(name))]


def _doubt(question: Question, evidence: Evidence) -> float:
    """From 0 to 1: how much of the question matches nothing, as when it uses synonyms."""
    content = {
        i
        for i, word in enumerate(question.words)
        if word.text.isalpha() and word.text.lower() not in STOP_WORDS
    }
    matched = {word for words in evidence.values() for word in words}
    return min(1.0, max(0.0, 2 * len(content - matched) / max(1, len(content)) - 0.5))
