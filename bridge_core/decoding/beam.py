"""Beam search under the grammar's masks, for several questions at once.

A hypothesis is dropped once it is `margin` less likely, in log-probability, than the best finished or live
one. Most steps have one clear winner, so the beam is usually far narrower than its width and stops early.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import torch

from bridge_core.decoding.ensemble import Ensemble, Reading
from bridge_core.model.decoder import START
from bridge_core.sql.grammar import Cursor, Grammar, Mask, unpack

MAX_STEPS = 100


class Hypothesis(NamedTuple):
    cursor: Cursor
    log_prob: float
    parent: int = 0  # the place, in the previous step's beam, of the hypothesis that this one extends


@dataclass
class Beam:
    live: list[Hypothesis]
    finished: list[Hypothesis] = field(default_factory=list)

    def extend(self, choices: list[tuple[float, int, int]], width: int, margin: float) -> None:
        """Take the best of `choices`, which are (log-probability, parent, token id) in falling order."""
        finished = sorted((hypothesis.log_prob for hypothesis in self.finished), reverse=True)
        floor = max([choices[0][0], *finished[:1]]) - margin
        floor = max([floor, *finished[width - 1 : width]])
        parents, self.live = self.live, []
        taken: set[int] = set()
        for log_prob, parent, number in choices:
            if log_prob <= floor:
                break
            cursor = parents[parent].cursor
            if parent in taken:  # a coroutine cannot be copied, so a second child replays its parent's tokens
                cursor = Cursor(cursor.grammar, cursor.ids[:-1])
            taken.add(parent)
            cursor.advance(number)
            (self.finished if cursor.tree else self.live).append(Hypothesis(cursor, log_prob, parent))


def search(
    model: Ensemble,
    reading: Reading,
    grammars: Sequence[Grammar],
    width: int,
    margin: float,
    schema_masks: bool,
) -> list[list[Hypothesis]]:
    """The finished hypotheses of each question, likeliest first."""
    beams = [Beam([Hypothesis(Cursor(grammar), 0.0)]) for grammar in grammars]
    active, contexts, size = beams, reading.contexts, reading.size
    states, slots = [context.state for context in contexts], 1
    for _ in range(MAX_STEPS):
        # Each question has the same number of slots; the spare ones allow nothing.
        padded = [beam.live[at] if at < len(beam.live) else None for beam in active for at in range(slots)]
        masks = [hypothesis.cursor.mask if hypothesis else Mask(0) for hypothesis in padded]
        syntax = unpack([mask.syntax for mask in masks], size)
        allowed = unpack([mask.allowed for mask in masks], size) if schema_masks else syntax
        previous = torch.tensor([h.cursor.ids[-1] if h and h.cursor.ids else START for h in padded])
        log_probs, states = model.step(
            contexts, states, previous.view(-1, slots), torch.from_numpy(syntax).view(-1, slots, size)
        )
        # What the schema mask removes is not shared out again: a wrong FROM pays for the columns it lacks.
        so_far = np.array([[hypothesis.log_prob if hypothesis else 0.0] for hypothesis in padded])
        totals = np.where(allowed, log_probs.numpy().reshape(-1, size) + so_far, -np.inf).reshape(
            len(active), -1
        )
        for beam, row in zip(active, totals, strict=True):
            best = np.argpartition(-row, width)[:width]
            beam.extend(
                sorted(((row[at], *divmod(at, size)) for at in best.tolist()), reverse=True), width, margin
            )

        going = [at for at, beam in enumerate(active) if beam.live]
        if not going:
            break
        if len(going) < len(active):
            contexts, active = [context.only(going) for context in contexts], [active[at] for at in going]
        new_slots = max(len(beam.live) for beam in active)
        rows = [
            at * slots + beam.live[min(slot, len(beam.live) - 1)].parent
            for at, beam in zip(going, active, strict=True)
            for slot in range(new_slots)
        ]
        if rows != list(range(len(padded))):
            index = torch.tensor(rows)
            states = [(hidden[index], cell[index]) for hidden, cell in states]
        slots = new_slots
    return [sorted(beam.finished, key=lambda hypothesis: -hypothesis.log_prob)[:width] for beam in beams]
