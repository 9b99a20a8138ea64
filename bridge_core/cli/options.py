"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Checkpoints = Annotated[
    list[Path] | None, Option("--checkpoint", help="A checkpoint folder. Repeat it for an ensemble.")
]
Databases = Annotated[
    Path | None,
    Option(help="A folder of <db_id>/<db_id>.sqlite, or one file. Default: `database` beside the questions."),
]
Settings = Annotated[
    list[str] | None, Option("--set", help="NAME=VALUE for a model or training setting, such as steps=500.")
]
