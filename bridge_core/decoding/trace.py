"""A record of how one answer came about. It is made afterwards, and only when asked for."""

from dataclasses import dataclass, replace

import numpy as np
import torch

from bridge_core.decoding.candidates import Candidate
from bridge_core.decoding.ensemble import Ensemble, Reading
from bridge_core.linking.view import View
from bridge_core.model.decoder import V
from bridge_core.model.sequence import TaggedSequence
from bridge_core.sql.grammar import Cursor, Grammar, unpack
from bridge_core.sql.vocabulary import Token, all_tokens

MASKED_AT_ONCE = 8


@dataclass
class Step:
    """One decoding step. The V + P entries of an array follow `Trace.tokens`: keywords, then positions."""

    chosen: int
    probabilities: np.ndarray  # (V + P,) after the syntax mask, before the schema mask
    generate: float  # the gate: the probability of generating, as against copying
    pointer: np.ndarray  # (P,) where the last attention head looked, before any mask
    grammatical: np.ndarray  # (V + P,) bool: what the syntax mask left
    inconsistent: np.ndarray  # (V + P,) bool: what the schema mask removes from that


@dataclass
class Trace:
    view: View
    sequence: TaggedSequence
    pieces: list[str]  # (T,) the word pieces and tags
    attention: np.ndarray  # (layers, heads, T, T) float16; row i is where piece i looks
    relation_bias: np.ndarray  # (heads, relations) added to every layer's scores, by `sequence.relations`
    steps: dict[Candidate, list[Step]]

    @property
    def tokens(self) -> list[Token]:
        return all_tokens(self.view)


def record(
    model: Ensemble, reading: Reading, view: View, sequence: TaggedSequence, candidates: list[Candidate]
) -> Trace:
    assert reading.attentions is not None
    length = len(sequence.ids)
    attention = torch.cat(reading.attentions)[..., :length, :length].to(torch.float16).numpy()
    steps = {candidate: _steps(model, reading, view, candidate.ids) for candidate in candidates}
    bias = model.networks[0].encoder.biases().numpy()
    return Trace(view, sequence, model.tagger.labels(sequence), attention, bias, steps)


def _steps(model: Ensemble, reading: Reading, view: View, ids: list[int]) -> list[Step]:
    log_probs, gates, pointers = (tensor[0] for tensor in model.follow(reading, view, ids))
    cursor, steps = Cursor(Grammar(view)), []
    for number, step_log_probs, gate, pointer in zip(ids, log_probs, gates, pointers, strict=True):
        grammatical, inconsistent = unpack(cursor.mask, V + len(view))
        probabilities, looked = step_log_probs.exp().numpy(), pointer.softmax(-1).numpy()
        steps.append(Step(number, probabilities, gate.sigmoid().item(), looked, grammatical, inconsistent))
        cursor.advance(number)
    return steps


def word_importance(model: Ensemble, view: View, ids: list[int]) -> list[float]:
    """For each word, how far the query's log-probability falls when BERT reads [MASK] in its place."""
    sequences = [model.tagger.tag(view)]
    mask = model.tagger.mask
    for word in range(len(view.question.words)):
        sequence = model.tagger.tag(view.with_links([link for link in view.links if link.word != word]))
        hidden = [
            mask if owner == word else piece
            for piece, owner in zip(sequence.ids, sequence.owners, strict=True)
        ]
        sequences.append(replace(sequence, ids=hidden))
    totals: list[float] = []
    for start in range(0, len(sequences), MASKED_AT_ONCE):
        log_probs = model.follow(model.read(sequences[start : start + MASKED_AT_ONCE]), view, ids).log_probs
        totals += log_probs[:, range(len(ids)), ids].sum(1).tolist()
    return [totals[0] - total for total in totals[1:]]
