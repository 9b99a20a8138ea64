"""Which tables and columns the model is shown.

The encoder's time grows with the length of its input, but a table or column left out can never be
chosen. So a small schema is shown whole, and a large one is cut by the evidence in the question.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import accumulate

from bridge_core.database.schema import Column, Schema, Table
from bridge_core.linking.anchors import Anchor
from bridge_core.linking.names import QUERY_WORDS, STOP_WORDS, content_words, name_links, stem
from bridge_core.linking.words import Question, split_name

MOST_PIECES = 380  # leaves room for the question and the anchors in the encoder's 512
PIECES_PER_WORD = 1.2
MOST_TABLES = 20  # beside the core ones
RUNNERS_UP = 2  # shown even if that takes the input past its budget
MOST_TRIMMED = 16  # columns
YEAR = re.compile(r"\b(18|19|20)\d\d\b")
LABEL_WORDS = frozenset({"name", "title", "label", "fname", "lname", "surname", "firstname", "lastname"})

# What one question word says for a table, by what it matches there.
TABLE_EXACT, TABLE_PARTIAL, COLUMN_EXACT, COLUMN_PARTIAL, VALUE = 3.0, 2.0, 1.5, 0.8, 2.5
VIEW_SHARE = 0.4
PARENT_SHARE, CHILD_SHARE = 0.35, 0.2  # of the score of a table one foreign key away
REPEAT_SHARE = 0.3  # of a word that a better table has explained already

Evidence = dict[Table, dict[int, float]]  # by question word


def rank_tables(question: Question, schema: Schema, anchors: Sequence[Anchor]) -> list[tuple[Table, float]]:
    """Every table with a score, the likeliest first."""
    return _rank(schema, _evidence(question, schema, anchors))


def select(
    question: Question, schema: Schema, anchors: Sequence[Anchor], budget: int = 150
) -> dict[Table, list[Column]]:
    """The tables and columns to show, in the schema's order.

    They take about `budget` word pieces, and up to twice that when the question needs wide tables or its
    words match little.
    """
    names = (name for table in schema.tables for name in (table.name, *(c.name for c in table.columns)))
    if all(size <= min(budget, MOST_PIECES) for size in accumulate(map(pieces, names))):
        return {table: list(table.columns) for table in schema.tables}
    evidence = _evidence(question, schema, anchors)
    ranked = [table for table, _ in _rank(schema, evidence)]
    core = _core(schema, ranked, evidence)
    # A view has no keys to join on and repeats its tables' columns, so only the question can call for one.
    others = [table for table in ranked if table not in core and not table.is_view][:MOST_TABLES]
    usual = min(budget * (1 + _doubt(question, evidence)), MOST_PIECES)
    utmost = min(2 * budget, MOST_PIECES)
    ordered, trimmed = {}, {}
    for table in (*core, *others):
        ordered[table], trimmed[table] = _by_need(question, schema, anchors, table)

    # In order of what it would hurt most to lack, so that it is the least likely things that do not fit.
    shown = Shown()
    for table in core:
        shown.add_what_fits(table, trimmed[table], utmost)
    for table in others[:RUNNERS_UP]:
        shown.add_all_or_none(table, trimmed[table], utmost)
    for table in core:
        shown.add_what_fits(table, ordered[table], utmost)
    for table in others[:RUNNERS_UP]:
        shown.add_all_or_none(table, ordered[table], usual)
    for table in others:
        shown.add_all_or_none(table, trimmed[table], usual)
    for table in others:
        if table in shown.columns:
            shown.add_what_fits(table, ordered[table], usual)
    return {
        table: [column for column in table.columns if column in shown.columns[table]]
        for table in schema.tables
        if table in shown.columns
    }


@dataclass
class Shown:
    """The columns chosen so far, and the word pieces that they and their tables take."""

    columns: dict[Table, set[Column]] = field(default_factory=dict)
    spent: float = 0.0

    def add_all_or_none(self, table: Table, columns: list[Column], limit: float) -> None:
        new = [column for column in columns if column not in self.columns.get(table, ())]
        cost = sum(pieces(column.name) for column in new) + (table not in self.columns) * pieces(table.name)
        if self.spent + cost <= limit:
            self.spent += cost
            self.columns.setdefault(table, set()).update(new)

    def add_what_fits(self, table: Table, columns: list[Column], limit: float) -> None:
        for column in columns:
            self.add_all_or_none(table, [column], limit)


def _by_need(
    question: Question, schema: Schema, anchors: Sequence[Anchor], table: Table
) -> tuple[list[Column], list[Column]]:
    """A table's columns, most needed first, and the few that it keeps when trimmed."""
    anchored = {anchor.column for anchor in anchors}
    referenced = {column for key in schema.keys_of[table.name] for column in key.references}
    dated = YEAR.search(question.text) is not None
    needs = {}
    for column in table.columns:
        links = name_links(question, column.name).values()
        words = split_name(column.name)
        key = column.primary_key or column.foreign_key or column in referenced
        implied = not LABEL_WORDS.isdisjoint(words) or (dated and (column.kind == "date" or "year" in words))
        needs[column] = 6 * (column in anchored) + 3 * ("exact" in links) + 3 * key + len(links) / 2 + implied
    ordered = sorted(needs, key=lambda column: -needs[column])
    needed = sum(need > 0 for need in needs.values())
    return ordered, ordered[: min(max(needed, 3), MOST_TRIMMED)]


@lru_cache(maxsize=65536)
def pieces(name: str) -> float:
    """Roughly how many word pieces a name takes, with its tag."""
    return 1 + PIECES_PER_WORD * len(split_name(name))


def _evidence(question: Question, schema: Schema, anchors: Sequence[Anchor]) -> Evidence:
    """How strongly each word points to each table. A word that fits many tables says little for any."""
    evidence: Evidence = {table: {} for table in schema.tables}

    @cache
    def strengths(name: str, exact: float, partial: float) -> list[tuple[int, float]]:
        links = name_links(question, name)
        share = min(1.0, len(links) / max(1, len(content_words(name))))
        return [(word, exact if link == "exact" else partial * share) for word, link in links.items()]

    for table, words in evidence.items():
        words.update(strengths(table.name, TABLE_EXACT, TABLE_PARTIAL))
        for column in table.columns:
            for word, strength in strengths(column.name, COLUMN_EXACT, COLUMN_PARTIAL):
                # A foreign key is named after another table, which is the one the word means.
                words[word] = max(words.get(word, 0), strength / 2 if column.foreign_key else strength)
        for anchor in anchors:
            if anchor.table == table.name:
                for word in range(anchor.first, anchor.last + 1):
                    share = anchor.score / (anchor.last - anchor.first + 1) ** 0.5
                    words[word] = max(words.get(word, 0), VALUE * share)
    explained = {word for table, words in evidence.items() if not table.is_view for word in words}
    explained |= {at for at, word in enumerate(question.words) if stem(word.text.lower()) in QUERY_WORDS}
    for table, words in evidence.items():
        if table.is_view and not _is_named(question, table):
            evidence[table] = {word: words[word] * VIEW_SHARE for word in words.keys() - explained}
    # Each table keeps its share of a word, softened by a cube root so that common words still count.
    totals: dict[int, float] = defaultdict(float)
    for words in evidence.values():
        for word, strength in words.items():
            totals[word] += strength**2
    return {
        table: {word: strength * (strength**2 / totals[word]) ** 0.33 for word, strength in words.items()}
        for table, words in evidence.items()
    }


def _is_named(question: Question, table: Table) -> bool:
    """Whether the name stands in the question as one phrase, and not as words scattered through it."""
    words = [word for word, link in name_links(question, table.name).items() if link == "exact"]
    return bool(words) and max(words) - min(words) < len(split_name(table.name))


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
        # A table that a likely one refers to holds its labels, and is needed more often than the reverse.
        nearby: dict[str, float] = {}
        for key in schema.keys_of[table.name]:
            if key.child != key.parent:
                other, share = (
                    (key.child, PARENT_SHARE) if key.parent == table.name else (key.parent, CHILD_SHARE)
                )
                nearby[other] = share * own[other]
        prior = 0.01 * min(len(nearby), 5) - 0.05 * table.is_view
        scores.append((table, own[table.name] + sum(sorted(nearby.values())[-2:]) + prior))
    return sorted(scores, key=lambda pair: -pair[1])


def _core(schema: Schema, ranked: list[Table], evidence: Evidence) -> list[Table]:
    """The best table, a best table for each matched word, and the tables that join them."""
    best: dict[int, float] = defaultdict(float)
    for words in evidence.values():
        for word, strength in words.items():
            best[word] = max(best[word], strength)
    core = [ranked[0].name]
    for table in ranked:
        # Nearly the best match for a word that is still open, and more than a faint one.
        covered = [word for word, strength in evidence[table].items() if strength >= 0.8 * best[word] > 0.4]
        if covered:
            path = schema.path(set(core), {table.name}) or []
            core += [name for name in (table.name, *path) if name not in core]
            best.update(dict.fromkeys(covered, 0.0))
    by_name = {table.name: table for table in ranked}
    return [by_name[name] for name in dict.fromkeys(core)]


def _doubt(question: Question, evidence: Evidence) -> float:
    """From 0 to 1: how much of the question matches nothing, as when it uses synonyms."""
    words = {index: word.text.lower() for index, word in enumerate(question.words) if word.text.isalpha()}
    content = {
        index for index, word in words.items() if word not in STOP_WORDS and stem(word) not in QUERY_WORDS
    }
    matched = {index for found in evidence.values() for index in found}
    return min(1.0, max(0.0, 2.5 * len(content - matched) / max(1, len(content)) - 0.25))
