"""Timings of each stage and each interface, beside the time of one BERT-large pass on the same machine."""

import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from time import perf_counter

import numpy as np
import torch

from bridge_core.bridge import DEFAULTS, MARGIN, Bridge
from bridge_core.evaluation.predictions import answers, open_databases
from bridge_core.model.network import untrained_bert
from bridge_core.questions import Entry

BERT_LARGE = {
    "hidden_size": 1024,
    "num_hidden_layers": 24,
    "num_attention_heads": 16,
    "intermediate_size": 4096,
}
FLOOR_TOKENS = 104  # the length of a typical Spider input
FLOOR = "one BERT-large pass, fp32"
WARM_UP = 20  # questions
COMMAND_RUNS = 3


class Timings(defaultdict[str, list[float]]):
    def __init__(self) -> None:
        super().__init__(list)

    @contextmanager
    def of(self, name: str, items: int = 1) -> Iterator[None]:
        start = perf_counter()
        yield
        self[name].append((perf_counter() - start) * 1000 / items)

    def rows(self) -> list[dict[str, object]]:
        floor = np.median(self[FLOOR])
        return [
            {
                "what": name,
                "median ms": round(float(np.median(times)), 1),
                "mean ms": round(float(np.mean(times)), 1),
                "95th percentile ms": round(float(np.percentile(times, 95)), 1),
                "median / floor": round(float(np.median(times) / floor), 3),
            }
            for name, times in self.items()
        ]


def bench(
    bridge: Bridge, entries: Sequence[Entry], cli_options: list[str], advance: Callable[[], None]
) -> Timings:
    """Calls `advance` twice for each question."""
    timings, opened = Timings(), open_databases(entries)
    for path in dict.fromkeys(entry.database for entry in entries):
        with timings.of("open and index a database"):
            opened(path).prepare()
    for entry in entries[:WARM_UP]:
        bridge.ask(opened(entry.database), entry.question)
    for entry in entries:
        with timings.of("API: a whole question"):
            bridge.ask(opened(entry.database), entry.question).frame  # noqa: B018
        advance()
    for entry in entries:
        with timings.of("  link and tag"):
            job = bridge.link(opened(entry.database), entry.question)
        with timings.of("  encode"):
            reading = bridge.encode([job])
        with timings.of("  beam search"):
            [beam] = bridge.search([job], reading, DEFAULTS, MARGIN)
        with timings.of("  render, check and run"):
            bridge.conclude(job, reading, beam, DEFAULTS, trace=False)
        advance()
    with timings.of("predict: a question in a batch", len(entries)):
        for _ in answers(bridge, entries, opened):
            pass
    for entry in entries[:WARM_UP]:
        with timings.of("app: a question with its trace"):
            bridge.ask(opened(entry.database), entry.question, trace=True)
    asking = ["ask", *cli_options, "--", str(entries[0].database), entries[0].question]
    for name, arguments in [("CLI: --help", ["--help"]), ("CLI: a cold ask", asking)] * COMMAND_RUNS:
        with timings.of(name):
            subprocess.run([sys.executable, "-m", "bridge_core", *arguments], check=True, capture_output=True)
    _time_floor(timings)
    return timings


@torch.inference_mode()
def _time_floor(timings: Timings) -> None:
    """The paper's system makes this pass for every question. Random weights take the same time."""
    bert, ids = untrained_bert(BERT_LARGE).eval(), torch.randint(1000, 2000, (1, FLOOR_TOKENS))
    bert(ids)
    for _ in range(9):
        with timings.of(FLOOR):
            bert(ids)
