"""The tagged sequence, `[CLS] question [SEP] [T] table [C] column [V] value ... [SEP]`, and its features."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import get_args

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor

from bridge_core.database.schema import Column, Kind, Table
from bridge_core.linking.quantities import read_number
from bridge_core.linking.view import LinkKind, Value, View

MAX_PIECES = 512  # BERT has no more positions
PAD_TO = 4  # each new length costs the matrix library some milliseconds of set-up
MAX_PIECES_EACH = 12  # of one word, name or value
# Each tag takes a spare slot of BERT's vocabulary, and starts out as a punctuation mark of like meaning.
TAGS = {"[T]": ("[unused0]", ";"), "[C]": ("[unused1]", ","), "[V]": ("[unused2]", "=")}
TAG_OF = {Table: "[T]", Column: "[C]", Value: "[V]"}

# The features of a position. Index 0 always means "none", as for [CLS], [SEP] and padding.
ROLES = ("", "word", "table", "column", "value")
TYPES = ("", *get_args(Kind), "capitalised word", "number word")
LINKS = get_args(LinkKind)
FEATURE_SIZES = {
    "role": len(ROLES),
    "type": len(TYPES),
    "primary": 2,
    "foreign": 2,
    "repeats": 2,
    "match": 2 ** len(LINKS),
}
WORD = ROLES.index("word")

# How two positions can be related. Each has a second index for the opposite direction.
RELATIONS = (*LINKS, "own", "column of", "same table", "value of", "refers to", "table refers to")
RELATION_COUNT = 1 + 2 * len(RELATIONS)


@dataclass
class TaggedSequence:
    """T word pieces that make up the P positions of a view."""

    ids: list[int]  # (T,)
    owners: list[int]  # (T,) the position that each piece belongs to, or -1 for [CLS] and [SEP]
    features: np.ndarray  # (P, 6) in the order of FEATURE_SIZES
    relations: np.ndarray  # (P, P)


@dataclass
class Batch:
    """Padded sequences. Position 0 is added for the pieces that have no owner, so a view's start at 1."""

    ids: Tensor  # (B, T)
    lengths: Tensor  # (B,)
    owners: Tensor  # (B, T)
    features: Tensor  # (B, 1 + P, 6)
    relations: Tensor  # (B, 1 + P, 1 + P)


class Tagger:
    def __init__(self, tokenizer: Tokenizer) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # a cell that reads "[SEP]" is text like any other
        self.tokenizer = tokenizer
        ids = tokenizer.get_vocab()
        self.tag_ids = {tag: ids[slot] for tag, (slot, _) in TAGS.items()}
        self.cls, self.sep, self.unknown, self.mask = (
            ids[name] for name in ("[CLS]", "[SEP]", "[UNK]", "[MASK]")
        )
        self.pieces = lru_cache(maxsize=100_000)(self._pieces)

    def _pieces(self, text: str) -> list[int]:
        return self.tokenizer.encode(text, add_special_tokens=False).ids[:MAX_PIECES_EACH] or [self.unknown]

    def labels(self, sequence: TaggedSequence) -> list[str]:
        tags = {number: tag for tag, number in self.tag_ids.items()}
        return [tags.get(number) or str(self.tokenizer.id_to_token(number)) for number in sequence.ids]

    def tag(self, view: View) -> TaggedSequence:
        parts = [(-1, [self.cls])]
        parts += [(at, self.pieces(word.text)) for at, word in enumerate(view.question.words)]
        parts.append((-1, [self.sep]))
        for item, at in view.position.items():
            parts.append((at, [self.tag_ids[TAG_OF[type(item)]], *self.pieces(view.text(item))]))
        parts.append((-1, [self.sep]))
        ids = [piece for _, pieces in parts for piece in pieces]
        owners = [owner for owner, pieces in parts for _ in pieces]
        return TaggedSequence(ids, owners, _features(view), _relations(view))


def _features(view: View) -> np.ndarray:
    rows = []
    for at, word in enumerate(view.question.words):
        # BERT reads lower case only, and a capital often marks a value.
        shape = "capitalised word" if at and word.text[0].isupper() else ""
        rows.append(
            [WORD, TYPES.index(shape if read_number(word.text) is None else "number word"), 0, 0, 0, 0]
        )
    for item in view.items:
        if isinstance(item, Column):
            rows.append(
                [
                    ROLES.index("column"),
                    TYPES.index(item.kind),
                    item.primary_key,
                    item.foreign_key,
                    item.repeats,
                    0,
                ]
            )
        else:
            rows.append([ROLES.index("table" if isinstance(item, Table) else "value"), 0, 0, 0, 0, 0])
    for word_at, item, kind in view.links:
        for at in (word_at, view.position[item]):
            rows[at][-1] |= 1 << LINKS.index(kind)
    return np.array(rows, dtype=np.int64)


def _relations(view: View) -> np.ndarray:
    relations = np.zeros((len(view), len(view)), dtype=np.int64)
    position = view.position

    def relate(one: int | np.ndarray, other: int | np.ndarray, name: str) -> None:
        relations[other, one] = 2 + 2 * RELATIONS.index(name)
        relations[one, other] = 1 + 2 * RELATIONS.index(name)

    tables = {table.name: position[table] for table in view.shown}
    for table, columns in view.shown.items():
        own = np.array([position[column] for column in columns], dtype=np.int64)
        relate(own[:, None], own[None, :], "same table")
        relate(own, position[table], "column of")
        for key in view.schema.keys_of[table.name]:
            if key.child == table.name and key.parent in tables:
                relate(tables[key.child], tables[key.parent], "table refers to")
    for key in {key for name in tables for key in view.schema.keys_of[name]}:
        for column, reference in zip(key.columns, key.references, strict=True):
            if column in position and reference in position:
                relate(position[column], position[reference], "refers to")
    for item in view.items:
        if isinstance(item, Value):
            relate(position[item], position[item.column], "value of")
    for word, item, kind in view.links:
        relate(word, position[item], kind)
    relate(np.arange(len(view)), np.arange(len(view)), "own")
    return relations


def collate(sequences: Sequence[TaggedSequence], device: torch.device | None = None) -> Batch:
    count = len(sequences)
    pieces, positions = max(len(s.ids) for s in sequences), 1 + max(len(s.features) for s in sequences)
    pieces += -pieces % PAD_TO
    ids, owners = np.zeros((2, count, pieces), dtype=np.int64)
    features = np.zeros((count, positions, len(FEATURE_SIZES)), dtype=np.int64)
    relations = np.zeros((count, positions, positions), dtype=np.int64)
    for row, sequence in enumerate(sequences):
        used = slice(1, 1 + len(sequence.features))
        ids[row, : len(sequence.ids)] = sequence.ids
        owners[row, : len(sequence.ids)] = np.array(sequence.owners) + 1
        features[row, used] = sequence.features
        relations[row, used, used] = sequence.relations
    lengths = np.array([len(sequence.ids) for sequence in sequences])
    return Batch(
        *(torch.from_numpy(array).to(device) for array in (ids, lengths, owners, features, relations))
    )
