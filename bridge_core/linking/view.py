"""What the model is shown for one question: tables, columns and values, and their links to its words."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from bridge_core.database.schema import Column, Schema, Table
from bridge_core.database.spelling import as_typed
from bridge_core.linking.anchors import Anchor
from bridge_core.linking.dates import read_period
from bridge_core.linking.names import STOP_WORDS, name_links
from bridge_core.linking.quantities import read_quantity
from bridge_core.linking.words import Question, split_name

LinkKind = Literal["exact", "partial", "value", "range"]


@dataclass(frozen=True)
class Value:
    """A cell shown after its column: an anchor, or one of the few codes of a column such as `sex`."""

    column: Column
    text: str
    anchor: Anchor | None = field(default=None, compare=False)

    @property
    def spellings(self) -> tuple[str, ...]:
        if self.anchor:
            return as_typed(self.anchor.text, self.anchor.spellings)
        own = self.text.strip().lower()
        others = (code for code in self.column.codes if code != self.text and code.strip().lower() == own)
        return (self.text, *others)


Item = Table | Column | Value


class Link(NamedTuple):
    word: int
    item: Item
    kind: LinkKind


def values_of(column: Column, anchors: Sequence[Anchor], codes: bool = True) -> list[Value]:
    matched = [Value(column, anchor.value, anchor) for anchor in anchors if anchor.column is column]
    return list(dict.fromkeys(matched + [Value(column, code) for code in column.codes if codes]))


class View:
    """The question's words, then the shown items. An index into that list is a *position*."""

    def __init__(
        self,
        question: Question,
        schema: Schema,
        shown: Mapping[Table, Sequence[Column]],
        anchors: Sequence[Anchor],
        codes: bool = True,
        renamed: Mapping[Table | Column, str] | None = None,  # training varies the names
    ) -> None:
        self.question, self.schema, self.shown = question, schema, shown
        self.renamed = renamed or {}
        self.items: list[Item] = []
        for table, columns in shown.items():
            self.items.append(table)
            for column in columns:
                self.items += [column, *values_of(column, anchors, codes)]
        self.position = {item: at for at, item in enumerate(self.items, start=len(question.words))}

    def __len__(self) -> int:
        return len(self.question.words) + len(self.items)

    def name(self, item: Table | Column) -> str:
        return self.renamed.get(item, item.name)

    def text(self, item: Item) -> str:
        """The words that BERT reads for an item."""
        return item.text if isinstance(item, Value) else " ".join(split_name(self.name(item)))

    def with_links(self, links: list[Link]) -> "View":
        """The same view with other links, to see what they are worth."""
        view = copy(self)
        view.links = links
        return view

    @cached_property
    def links(self) -> list[Link]:
        """Every match between a word and an item. These are our addition; the paper has only anchors."""
        links: list[Link] = []
        for item in self.items:
            if not isinstance(item, Value):
                matches = name_links(self.question, self.name(item))
                links += [Link(word, item, kind) for word, kind in matches.items()]
            else:
                anchor = item.anchor
                for word in range(anchor.first, anchor.last + 1) if anchor else self._spelling_out(item):
                    links += [Link(word, item, "value"), Link(word, item.column, "value")]
        return self._range_links() + links

    def _spelling_out(self, code: Value) -> list[int]:
        """The words that a code stands for: `hum` for "humidity", or `N` for "north" beside its column."""
        text, words = code.text.strip().lower(), [word.text.lower() for word in self.question.words]
        found = [at for at, word in enumerate(words) if word.startswith(text) and len(word) > len(text) + 2]
        if not found or not text.isalpha():
            return []
        if len(text) >= 3:
            return found
        named = name_links(self.question, self.name(code.column))
        beside = {at + step for at in named for step in (-2, -1, 1, 2)} - named.keys()
        return [at for at in found if at in beside and words[at] not in STOP_WORDS]

    def _range_links(self) -> list[Link]:
        """Tie each number to the columns whose range holds it, and each date to the date columns."""
        columns = [item for item in self.items if isinstance(item, Column)]
        links = []
        for at, word in enumerate(self.question.words):
            is_date = read_period(word.text) is not None
            if not is_date and not word.text[-1].isdigit():
                continue
            for column in columns:
                if column.kind == "date" and is_date:
                    links.append(Link(at, column, "range"))
                elif column.low is not None and column.high is not None and not column.foreign_key:
                    number = read_quantity(self.question, at, at, column)
                    if number is not None and column.low <= number <= column.high:
                        links.append(Link(at, column, "range"))
        return links
