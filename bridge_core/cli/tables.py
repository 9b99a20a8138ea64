"""Tables in a terminal, in which users' text stays text."""

import re
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")  # a cell could otherwise send commands to the terminal


def printable(text: str) -> str:
    return CONTROL.sub("�", text)


def print_table(
    console: Console, header: Sequence[str], rows: Iterable[Sequence[object]], title: str = ""
) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, title=title or None, title_justify="left")
    for name in header:
        table.add_column(Text(printable(name)), overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    console.print(table)
