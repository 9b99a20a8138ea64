"""The `bridge-sql` command. Each command imports what it needs when it runs, so that `--help` is instant."""

import sys

import typer

from bridge_core.cli import training
from bridge_core.errors import BridgeError

app = typer.Typer(
    help="Ask a SQLite file questions in English.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (training.train, training.data):
    app.command()(command)


def main() -> None:
    try:
        app(prog_name="bridge-sql")
    except BridgeError as error:
        sys.exit(f"Error: {error}")
