"""What each part of the model is worth: the same small training run without it, then the same evaluation."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

from bridge_core.bridge import DEFAULTS, Bridge
from bridge_core.evaluation.report import evaluate
from bridge_core.model.config import Config, Recipe
from bridge_core.model.network import from_pretrained_encoder
from bridge_core.questions import Entry
from bridge_core.training.loop import train

# Each variant's changes to the model, which need a training run of their own, and to the decoding.
VARIANTS: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
    "everything": ({}, {}),
    "no execution guidance": ({}, {"execution_guidance": False}),
    "no schema masks": ({}, {"schema_masks": False}),
    "no anchors": ({"anchors": False}, {}),
    "no key and type features": ({"meta_features": False}, {}),
    "no link inputs": ({"link_inputs": False}, {}),
    "no selective read": ({"selective_read": False}, {}),
    "1 attention head": ({"heads": 1}, {}),
    "8 attention heads": ({"heads": 8}, {}),
}


def ablate(
    entries: Sequence[Entry],
    tests: Sequence[Entry],
    config: Config,
    recipe: Recipe,
    out: Path,
    report: Callable[[int, str], None],
) -> Iterator[dict[str, object]]:
    """One row for each variant. Runs that `out` already holds are not repeated."""
    for at, (name, (changes, switches)) in enumerate(VARIANTS.items()):
        folder = out / (name.replace(" ", "-") if changes else "everything")

        def progress(step: int, loss: float, at: int = at, name: str = name) -> None:
            report(at * recipe.steps + step, name)

        torch.manual_seed(recipe.seed)
        train(from_pretrained_encoder(replace(config, **changes)), entries, recipe, folder, report=progress)
        total = evaluate(Bridge.load(folder), tests, replace(DEFAULTS, **switches)).accuracy("hardness")[-1]
        yield {"variant": name, "execution": total["execution"], "exact-set match": total["exact-set match"]}
