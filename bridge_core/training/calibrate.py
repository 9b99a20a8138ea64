"""Fit the weights of `decoding.ranking` on databases that the network has not seen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, pad

from bridge_core.answer import Answer
from bridge_core.bridge import Bridge
from bridge_core.decoding.ranking import Features
from bridge_core.errors import BridgeError
from bridge_core.evaluation.execution import execution_match
from bridge_core.evaluation.predictions import Opener, answers, open_databases
from bridge_core.model.checkpoint import Calibration
from bridge_core.questions import Entry

MISPLACED = 0.04  # the share of questions that are also put to a wrong database, as ones without an answer


def calibrate(bridge: Bridge, entries: Sequence[Entry]) -> Calibration:
    rng = Random(0)
    moved = [(entry, rng.choice(entries).database) for entry in entries if rng.random() < MISPLACED]
    entries = [*entries, *(replace(e, database=path, query=None) for e, path in moved if path != e.database)]
    opened = open_databases(entries)

    def is_right(entry: Entry, sql: str) -> bool:
        return entry.query is not None and execution_match(opened(entry.database), sql, entry.query)

    bridge.calibration = {}
    beams = [
        [(c.features, is_right(entry, c.sql)) for c in answer.candidates if c.verdict != "static check"]
        for entry, answer in _answered(bridge, entries, opened)
    ]
    bridge.calibration = {"ranking": _fit_ranking(beams)}
    answered = _answered(bridge, entries, opened)  # again, since the ranking changes which query is judged
    right = [
        (answer.evidence, is_right(entry, answer.sql or "")) for entry, answer in answered if entry.query
    ]
    answerable = [(answer.evidence, entry.query is not None) for entry, answer in answered]
    return bridge.calibration | {"right": _fit_logistic(right), "answerable": _fit_logistic(answerable)}


def _answered(bridge: Bridge, entries: Sequence[Entry], opened: Opener) -> list[tuple[Entry, Answer]]:
    pairs = zip(entries, answers(bridge, entries, opened), strict=True)
    return [(entry, answer) for entry, answer in pairs if isinstance(answer, Answer) and answer.chosen]


def _fit_ranking(beams: list[list[tuple[Features, bool]]]) -> Features:
    """Make the right candidates of each beam as likely as can be, under a softmax over the beam."""
    beams = [beam for beam in beams if len({right for _, right in beam}) == 2]
    if not beams:
        raise BridgeError(
            "Too few questions to fit the ranking: no beam held both a right and a wrong query."
        )
    width = max(map(len, beams))
    rows = [torch.tensor([[*features.values(), right, 1.0] for features, right in beam]) for beam in beams]
    table = torch.stack([pad(row, (0, 0, 0, width - len(row))) for row in rows])
    features, right, real = table[..., :-2], table[..., -2].bool(), table[..., -1].bool()

    def loss(weights: Tensor) -> Tensor:
        scores = (features @ weights).where(real, -1e9)
        return (scores.logsumexp(1) - scores.where(right, -1e9).logsumexp(1)).sum()

    weights = _minimise(loss, list(beams[0][0][0]), prior=3.0)
    # Scores stay on the scale of log-probability, in which near ties are defined.
    return {name: round(weight / max(weights["log-probability"], 0.1), 4) for name, weight in weights.items()}


def _fit_logistic(cases: list[tuple[Features, bool]]) -> Features:
    features = torch.tensor([list(features.values()) for features, _ in cases])
    labels = torch.tensor([float(label) for _, label in cases])

    def loss(weights: Tensor) -> Tensor:
        return binary_cross_entropy_with_logits(features @ weights, labels, reduction="sum")

    return _minimise(loss, list(cases[0][0]), prior=0.5)


def _minimise(loss: Callable[[Tensor], Tensor], names: list[str], prior: float) -> Features:
    """`prior` pulls the weights towards zero, since there are few held-out questions."""
    weights = torch.zeros(len(names), requires_grad=True)
    optimizer = torch.optim.LBFGS([weights], max_iter=500, line_search_fn="strong_wolfe")

    def closure() -> Tensor:
        optimizer.zero_grad()
        total = loss(weights) + prior * weights.square().sum()
        total.backward()
        return total

    optimizer.step(closure)
    return {name: round(weight, 4) for name, weight in zip(names, weights.tolist(), strict=True)}
