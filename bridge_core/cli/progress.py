"""Progress on stderr: a bar in a terminal, and a line now and then in a log file."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

LOG_SECONDS = 30


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[..., None]]:
    """Yields a function to call with the amount done and, optionally, a remark."""
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    logged_at = time.monotonic()
    with Progress(*columns, console=console, redirect_stdout=False) as bar:
        task = bar.add_task(title, total=total)

        def advance(done: int, remark: str = "") -> None:
            nonlocal logged_at
            bar.update(task, completed=done, description=f"{title} {remark}")
            if not console.is_terminal and time.monotonic() - logged_at > LOG_SECONDS:
                console.log(f"{title} {done}/{total} {remark}")
                logged_at = time.monotonic()

        yield advance


@contextmanager
def slow_progress() -> Iterator[Callable[[float, str], None]]:
    """Yields a `report(fraction, label)` whose bar appears only once the work has taken a second."""
    bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
    task, started = bar.add_task("Reading the database", total=1), time.monotonic()

    def report(fraction: float, _label: str) -> None:
        bar.update(task, completed=fraction)
        if time.monotonic() - started > 1:
            bar.start()

    try:
        yield report
    finally:
        if bar.live.is_started:
            bar.stop()
