"""Running a model over a question file."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from bridge_core.answer import Answer
from bridge_core.database import Database
from bridge_core.database.files import Source
from bridge_core.errors import BridgeError
from bridge_core.questions import Entry

if TYPE_CHECKING:
    from bridge_core.bridge import Bridge, Options

OPEN_AT_ONCE = 256  # WikiSQL has a database for each table, and a process may open only so many files

Opener = Callable[[Path], Database]


def open_databases(entries: Sequence[Entry]) -> Opener:
    """Check every file now, so that a missing one stops the run at once, and open each on first use."""
    for path in {entry.database for entry in entries}:
        Source(path.resolve())
    return lru_cache(OPEN_AT_ONCE)(Database.open)


def answers(
    bridge: Bridge, entries: Sequence[Entry], opened: Opener, options: Options | None = None
) -> Iterator[Answer | BridgeError]:
    from bridge_core.bridge import DEFAULTS

    return bridge.ask_many(
        ((opened(entry.database), entry.question) for entry in entries), options or DEFAULTS
    )


def prediction(answer: Answer | BridgeError) -> str:
    """A query on one line. Scoring scripts need a line for every question, answered or not."""
    if isinstance(answer, BridgeError) or not answer.chosen:
        return "SELECT NULL"
    return answer.chosen.rendered.sql(pretty=False).replace("\n", " ")  # a quoted name may hold a line break
