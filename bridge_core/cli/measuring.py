"""The commands that measure a model."""

import json
from itertools import count
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from bridge_core.cli.options import AsJson, Checkpoints, Databases, Settings
from bridge_core.errors import BridgeError

Rows = list[dict[str, object]]


def evaluate(
    questions: Annotated[Path, Argument(help="A JSON array of db_id, question and query.")],
    databases: Databases = None,
    checkpoints: Checkpoints = None,
    by: Literal["hardness", "database"] = "hardness",
    without: Annotated[
        list[str] | None,
        Option(help="Switch off anchors, links, schema-masks, execution-guidance or ranking."),
    ] = None,
    beam: Annotated[int, Option(min=1, max=64)] = 8,
    as_json: AsJson = False,
) -> None:
    """Report execution accuracy and exact-set match."""
    from dataclasses import replace

    from bridge_core.bridge import DEFAULTS, Bridge
    from bridge_core.cli.progress import progress_bar
    from bridge_core.evaluation.report import evaluate as measure
    from bridge_core.questions import read_entries

    options = replace(DEFAULTS, beam=beam)
    for name in without or []:
        if getattr(DEFAULTS, name.replace("-", "_"), None) is not True:
            raise BridgeError(f"There is no part called {name} to switch off. See --help.")
        options = replace(options, **{name.replace("-", "_"): False})  # type: ignore[arg-type]
    entries = read_entries(questions, databases)
    if not entries:
        raise BridgeError(f"{questions} holds no questions.")
    bridge = Bridge.load(checkpoints or [])
    with progress_bar("Evaluating", len(entries)) as advance:
        report = measure(bridge, entries, options, advance)
    others: Rows = [{"measure": k, "value": v} for k, v in report.other_measures().items() if v is not None]
    _print({"accuracy": report.accuracy(by), "other measures": others}, as_json)


def bench(
    questions: Annotated[Path | None, Argument(help="Default: the sample databases' examples.")] = None,
    databases: Databases = None,
    checkpoints: Checkpoints = None,
    as_json: AsJson = False,
) -> None:
    """Time each stage and each interface, against one pass of BERT-large."""
    from bridge_core.bridge import Bridge
    from bridge_core.cli.progress import progress_bar
    from bridge_core.evaluation import bench as timing
    from bridge_core.questions import read_entries, sample_entries

    entries = read_entries(questions, databases, with_queries=False) if questions else sample_entries()
    if not entries:
        raise BridgeError(f"{questions} holds no questions.")
    bridge, done = Bridge.load(checkpoints or []), count(1)
    options = [f"--checkpoint={folder}" for folder in checkpoints or []]
    with progress_bar("Timing", 2 * len(entries)) as advance:
        timings = timing.bench(bridge, entries, options, lambda: advance(next(done)))
    _print({"timings": timings.rows()}, as_json)


def ablate(
    questions: Annotated[Path, Argument(help="The questions to train on.")],
    tests: Annotated[Path, Argument(help="The questions to evaluate on.")],
    out: Annotated[Path, Option(help="The folder for the runs. Interrupted ones carry on.")],
    databases: Databases = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Train and evaluate the model with each part switched off in turn."""
    from bridge_core.cli.progress import progress_bar
    from bridge_core.model.config import ABLATING, Config, with_settings
    from bridge_core.questions import read_entries
    from bridge_core.training import ablation

    config, recipe = with_settings(Config(), ABLATING, settings or [])
    entries, tested = read_entries(questions, databases), read_entries(tests, databases)
    with progress_bar("Training", len(ablation.VARIANTS) * recipe.steps) as advance:
        rows = list(ablation.ablate(entries, tested, config, recipe, out, advance))
    _print({"ablations": rows}, as_json)


def _print(tables: dict[str, Rows], as_json: bool) -> None:
    from rich.console import Console

    from bridge_core.cli.tables import print_table

    if as_json:
        print(json.dumps(tables, indent=1))
        return
    for title, rows in tables.items():
        print_table(Console(), list(rows[0]), [list(row.values()) for row in rows], title.capitalize())
