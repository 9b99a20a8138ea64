"""The commands that answer questions."""

from __future__ import annotations

import json
import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from bridge_core.cli.options import AsJson, Checkpoints, Databases

if TYPE_CHECKING:
    from bridge_core.answer import Answer

SHOWN_ROWS = 50


def ask(
    database: Annotated[Path, Argument(help="A SQLite file. It is only read.")],
    question: str,
    as_json: AsJson = False,
    checkpoints: Checkpoints = None,
) -> None:
    """Answer one question: print the SQL, its rows and the anchors."""
    from bridge_core import Database
    from bridge_core.cli.progress import slow_progress
    from bridge_core.linking.words import checked_question

    checked_question(question)  # bad input is refused before the model loads
    with slow_progress() as report:
        db = Database.open(database, report)
        db.prepare(report)

    from bridge_core import Bridge

    answer = Bridge.load(checkpoints or []).ask(db, question)
    if as_json:
        print(json.dumps(_as_json(answer)))
    else:
        _show(answer)


def _as_json(answer: Answer) -> dict[str, object]:
    from bridge_core.database.result import blob_hex

    def cell(value: object) -> object:  # JSON has neither bytes nor infinity
        if isinstance(value, bytes):
            return blob_hex(value)
        return str(value) if isinstance(value, float) and math.isinf(value) else value

    return {
        "sql": answer.sql,
        "columns": answer.result.columns,
        "rows": [list(map(cell, row)) for row in answer.result.rows],
        "anchors": [
            {key: getattr(anchor, key) for key in ("text", "start", "end", "table", "value", "score")}
            | {"column": anchor.column.name}
            for anchor in answer.anchors
        ],
        "confidence": answer.confidence,
        "unsure": answer.unsure,
        "notes": answer.notes,
    }


def _show(answer: Answer) -> None:
    from rich.console import Console

    from bridge_core.cli.tables import print_table, printable
    from bridge_core.database.result import display_cell

    console = Console(markup=False, emoji=False, highlight=False)

    def say(text: str, style: str = "") -> None:
        console.print(printable(text), style=style, soft_wrap=True)

    if answer.unsure and answer.sql:
        unmatched = ", ".join(word.text for word in answer.unmatched)
        say("Unsure: this may not answer your question.", "bold yellow")
        say(f"Nothing in the database matched: {unmatched}\n" if unmatched else "", "yellow")
    if answer.sql:
        say(f"{answer.sql}\n", "bold")
        rows = answer.result.rows
        print_table(
            console, answer.result.columns, [list(map(display_cell, row)) for row in rows[:SHOWN_ROWS]]
        )
        more = f"; the first {SHOWN_ROWS} are shown, and --json gives all" if len(rows) > SHOWN_ROWS else ""
        say(f"{len(rows):,} row{'s' * (len(rows) != 1)}{more}. Confidence: {answer.confidence:.0%}.")
    for note in answer.notes:
        say(note, "yellow")
    for anchor in answer.anchors:
        say(f"Anchor: “{anchor.text}” matches {anchor.column} = '{anchor.value}' ({anchor.score:.2f})")


def predict(
    questions: Annotated[Path, Argument(help="A JSON array of db_id and question.")],
    databases: Databases = None,
    checkpoints: Checkpoints = None,
) -> None:
    """Print one query a line: the best guess even when unsure, and SELECT NULL if there is none."""
    from bridge_core.cli.progress import progress_bar
    from bridge_core.evaluation.predictions import answers, open_databases, prediction
    from bridge_core.questions import read_entries

    entries = read_entries(questions, databases, with_queries=False)
    opened = open_databases(entries)

    from bridge_core import Bridge

    bridge = Bridge.load(checkpoints or [])
    with progress_bar("Predicting", len(entries)) as advance:
        for done, answer in enumerate(answers(bridge, entries, opened), start=1):
            print(prediction(answer))
            advance(done)
