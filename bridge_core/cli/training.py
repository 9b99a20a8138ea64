"""The commands that make a checkpoint."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from bridge_core.cli.options import Databases, Settings
from bridge_core.errors import BridgeError


def train(
    out: Annotated[Path, Option(help="The checkpoint folder. A run that was interrupted there carries on.")],
    questions: Annotated[
        list[Path] | None, Argument(help="JSON arrays of db_id, question and query.")
    ] = None,
    databases: Databases = None,
    generate: Annotated[
        Path | None, Option(help="Also train on questions generated from this SQLite file.")
    ] = None,
    start: Annotated[
        Path | None, Option("--from", help="Adapt this checkpoint; `default` is the shipped one.")
    ] = None,
    preset: Literal["default", "paper"] = "default",
    settings: Settings = None,
) -> None:
    """Train a model, or adapt one."""
    import torch

    from bridge_core.cli.progress import progress_bar
    from bridge_core.model import checkpoint
    from bridge_core.model.config import ADAPTING, PRESETS, with_settings
    from bridge_core.model.network import from_pretrained_encoder
    from bridge_core.paths import CHECKPOINT
    from bridge_core.questions import read_entries
    from bridge_core.training import loop
    from bridge_core.training.mixture import with_generated

    config, recipe = PRESETS[preset]
    config, recipe = with_settings(config, ADAPTING if start else recipe, settings or [])
    if start and config != PRESETS["default"][0]:
        raise BridgeError("With --from, the model's settings are those of that checkpoint.")
    entries = [entry for path in questions or [] for entry in read_entries(path, databases)]
    if generate:
        entries = with_generated(entries, generate, recipe.seed)
    torch.manual_seed(recipe.seed)
    if start:
        network, calibration = checkpoint.load(CHECKPOINT if str(start) == "default" else start)
    else:
        network, calibration = from_pretrained_encoder(config), {}
    with progress_bar("Training", recipe.steps) as advance:
        loop.train(
            network, entries, recipe, out, calibration, lambda step, loss: advance(step, f"loss {loss:.2f}")
        )


def export(
    run: Annotated[Path, Argument(help="The folder that `train` wrote.")],
    held_out: Annotated[Path, Argument(help="Questions on databases that the run did not train on.")],
    out: Annotated[Path, Option(help="The checkpoint folder to write.")],
    databases: Databases = None,
) -> None:
    """Fit a trained model's ranking and confidence, and store it as int8."""
    from bridge_core.bridge import Bridge
    from bridge_core.model import checkpoint
    from bridge_core.questions import read_entries
    from bridge_core.training.calibrate import calibrate

    checkpoint.check_unused(out)
    calibration = calibrate(Bridge.load(run), read_entries(held_out, databases))
    checkpoint.save(out, checkpoint.load(run)[0], calibration, int8=True)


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


def wikisql(
    questions: Annotated[Path, Argument(help="A WikiSQL file such as dev.jsonl, beside dev.tables.jsonl.")],
    out: Annotated[Path, Option(help="The question file to write; `database` is made beside it.")],
) -> None:
    """Convert WikiSQL to the layout that train and evaluate read."""
    from bridge_core.questions import write_entries
    from bridge_core.training.wikisql import convert

    write_entries(out, convert(questions, out.parent / "database"))
