"""The commands that make a checkpoint."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from bridge_core.errors import BridgeError


def train(
    questions: Annotated[list[Path], Argument(help="Question files in Spider's layout.")],
    out: Annotated[Path, Option(help="The checkpoint folder. A run that was interrupted there carries on.")],
    databases: Annotated[Path | None, Option(help="Default: `database` beside each file.")] = None,
    start: Annotated[Path | None, Option("--from", help="Start from this checkpoint.")] = None,
    preset: Literal["default", "paper"] = "default",
    settings: Annotated[
        list[str] | None,
        Option("--set", help="NAME=VALUE for a model or training setting, such as steps=500."),
    ] = None,
) -> None:
    """Train a model, or adapt one."""
    import logging

    import torch

    from bridge_core.cli.progress import progress_bar
    from bridge_core.model import checkpoint
    from bridge_core.model.config import PRESETS, with_settings
    from bridge_core.model.network import from_pretrained_encoder
    from bridge_core.questions import read_entries
    from bridge_core.training import loop

    logging.getLogger("transformers").setLevel(logging.ERROR)
    entries = [entry for path in questions for entry in read_entries(path, databases)]
    config, recipe = with_settings(*PRESETS[preset], settings or [])
    if start and config != PRESETS[preset][0]:
        raise BridgeError("With --from, the model's settings are those of that checkpoint.")
    torch.manual_seed(recipe.seed)
    network, calibration = checkpoint.load(start) if start else (from_pretrained_encoder(config), {})
    with progress_bar("Training", recipe.steps) as advance:
        loop.train(
            network, entries, recipe, out, calibration, lambda step, loss: advance(step, f"loss {loss:.2f}")
        )


def data(
    public: Annotated[Path, Argument(help="The folder that holds spider/, bird/ and wikisql/.")],
    out: Annotated[Path, Option(help="Where to write train.json, held_out.json and database/.")],
    written: Annotated[Path, Option(help="The model-labelled questions.")] = Path("training_data"),
    size: Annotated[int, Option(min=1, help="Entries in train.json.")] = 200_000,
    seed: int = 0,
) -> None:
    """Build the mixture that the shipped model is trained on."""
    from bridge_core.training import mixture

    mixture.build(public, written, out, size, seed)
