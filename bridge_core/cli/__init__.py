"""The `bridge-sql` command. Each command imports what it needs when it runs, so that `--help` is instant."""

import sys
from collections.abc import Callable

import typer

from bridge_core.cli import asking, demo, measuring, training
from bridge_core.errors import BridgeError

app = typer.Typer(
    help="Ask a SQLite file questions in English.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
COMMANDS: list[Callable[..., None]] = [
    *(demo.demo, asking.ask, asking.predict, measuring.evaluate, measuring.bench, measuring.ablate),
    *(training.train, training.export, training.data, training.wikisql),
]
for command in COMMANDS:
    app.command()(command)


def main() -> None:
    try:
        app(prog_name="bridge-sql")
    except (BridgeError, OSError) as error:  # the second is a folder that cannot be written, say
        sys.exit(f"Error: {error}")
