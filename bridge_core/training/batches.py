"""The stream of training batches. It depends only on the seed and the step, so a run can resume anywhere."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from random import Random

import numpy as np
import torch
from torch import Tensor

from bridge_core.database.schema import Column
from bridge_core.errors import BridgeError
from bridge_core.linking.view import Value
from bridge_core.model.config import Recipe
from bridge_core.model.decoder import START, V
from bridge_core.model.network import Network
from bridge_core.model.sequence import MAX_PIECES, Batch, TaggedSequence, collate
from bridge_core.sql.grammar import Cursor, Grammar, unpack
from bridge_core.sql.vocabulary import token_id
from bridge_core.training.corpus import Corpus, Example
from bridge_core.training.views import training_view

POOL = 32  # batches drawn together and sorted by length, to waste little on padding
MADE_UNANSWERABLE = 0.03
IGNORED = -100


@dataclass
class Sample:
    sequence: TaggedSequence
    ids: list[int]  # empty if the question has no answer
    masks: list[int]


@dataclass
class Targets:
    previous: Tensor  # (B, S)
    next: Tensor  # (B, S), IGNORED at padding
    masks: Tensor  # (B, S, V + P)
    used: Tensor  # (B, P)
    answerable: Tensor  # (B,)


def make_sample(example: Example, network: Network, recipe: Recipe, rng: Random) -> Sample | None:
    """None if the grammar refuses the tokens, or the input is too long."""
    config, hidden = network.config, None
    if config.side_losses and rng.random() < MADE_UNANSWERABLE:
        columns = [
            t for t in example.tokens if isinstance(t, Column) and not (t.primary_key or t.foreign_key)
        ]
        hidden = rng.choice(columns) if columns else None
    view = training_view(example, rng, config.show_codes, recipe.short_inputs, without=hidden)
    sequence = network.tagger.tag(view)
    if len(sequence.ids) > MAX_PIECES:
        return None
    if hidden or not example.tokens:
        return Sample(sequence, [], [])
    cursor, masks = Cursor(Grammar(view)), []
    for token in example.tokens:
        if isinstance(token, Value) and token not in view.position:
            return None
        number = token_id(token, view)
        if not cursor.allows(number):
            return None
        # Only syntax is masked here. The model so learns to want the right column even where FROM lacks
        # its table, and in decoding that wasted probability counts against a hypothesis with a wrong FROM.
        masks.append(cursor.mask.syntax)
        cursor.advance(number)
    return Sample(sequence, cursor.ids, masks) if cursor.tree else None


def collate_samples(samples: list[Sample], device: torch.device) -> tuple[Batch, Targets]:
    batch = collate([sample.sequence for sample in samples], device)
    steps, size = max(1, *(len(sample.ids) for sample in samples)), V + batch.features.shape[1] - 1
    previous = np.full((len(samples), steps), START)
    following = np.full((len(samples), steps), IGNORED)
    masks = np.ones((len(samples), steps, size), dtype=bool)
    used = np.zeros((len(samples), size), dtype=np.float32)
    for row, sample in enumerate(samples):
        if length := len(sample.ids):
            previous[row, 1:length], following[row, :length] = sample.ids[:-1], sample.ids
            masks[row, :length] = unpack(sample.masks, size)
            used[row, sample.ids] = 1
    answerable = np.array([bool(sample.ids) for sample in samples], dtype=np.float32)
    arrays = previous, following, masks, used[:, V:], answerable
    return batch, Targets(*(torch.from_numpy(array).to(device) for array in arrays))


def stream(
    corpus: Corpus, network: Network, recipe: Recipe, first_step: int, rank: int, processes: int
) -> Iterator[list[Sample]]:
    @lru_cache(maxsize=2)
    def epoch(number: int) -> np.ndarray:
        return np.random.default_rng([recipe.seed, number]).permutation(len(corpus.entries))

    size = POOL * recipe.batch_size
    for pool in count(first_step // POOL):
        rng, start = Random(f"{recipe.seed} {pool} {rank}"), (pool * processes + rank) * size
        places = (divmod(at, len(corpus.entries)) for at in range(start, start + size))
        examples = filter(None, (corpus.example(corpus.entries[epoch(e)[at]]) for e, at in places))
        samples = list(filter(None, (make_sample(example, network, recipe, rng) for example in examples)))
        if len(samples) < POOL:
            raise BridgeError("Too few of the training queries can be learned: see docs/sql.md for what can.")
        samples.sort(key=lambda sample: len(sample.sequence.ids))
        # Every process takes its batches in the same order of length, so that none waits for another.
        order = Random(f"{recipe.seed} {pool}").sample(range(POOL), POOL)
        for at in order[max(0, first_step - pool * POOL) :]:
            yield samples[at * len(samples) // POOL : (at + 1) * len(samples) // POOL]
