"""Everything that `bridge-sql evaluate` measures, gathered one answer at a time."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple, get_args

from bridge_core.answer import Answer
from bridge_core.bridge import Bridge, Options
from bridge_core.database import Database
from bridge_core.errors import BridgeError
from bridge_core.evaluation.exact_match import Hardness, exact_set_match, hardness
from bridge_core.evaluation.execution import execution_match
from bridge_core.evaluation.linking import AnchorScore, SelectionScore
from bridge_core.evaluation.predictions import answers, open_databases, prediction
from bridge_core.questions import Entry

LEVELS = get_args(Hardness)
BINS = 10


class Outcome(NamedTuple):
    database: str
    hardness: str
    execution: bool
    exact: bool
    confidence: float
    unsure: bool


@dataclass
class Report:
    outcomes: list[Outcome] = field(default_factory=list)
    unanswerable: list[bool] = field(default_factory=list)  # whether each was met with "unsure"
    broken: int = 0  # gold queries that SQLite refuses, which say nothing about the model
    anchors: AnchorScore = field(default_factory=AnchorScore)
    selection: SelectionScore = field(default_factory=SelectionScore)

    def add(self, entry: Entry, db: Database, answer: Answer | BridgeError) -> None:
        confidence, unsure = (answer.confidence, answer.unsure) if isinstance(answer, Answer) else (0.0, True)
        if entry.query is None:
            self.unanswerable.append(unsure)
            return
        sql, gold = prediction(answer), entry.query
        try:
            db.run(f"EXPLAIN {gold}")
        except BridgeError:
            self.broken += 1
            return
        try:
            level: str = hardness(gold, db.schema)
            exact = exact_set_match(sql, gold, db.schema)
        except BridgeError:  # Spider's clause-by-clause metrics cover only Spider's kind of SQL
            level, exact = "other", False
        if isinstance(answer, Answer) and level != "other":
            self.anchors.add(answer.anchors, gold, db.schema)
            self.selection.add(answer.view.shown, gold, db.schema)
        right = execution_match(db, sql, gold)
        self.outcomes.append(Outcome(entry.database.stem, level, right, exact, confidence, unsure))

    def accuracy(self, by: str) -> list[dict[str, object]]:
        """Rows of accuracy by "hardness" or by "database", and last for all questions."""
        groups: dict[str, list[Outcome]] = defaultdict(list)
        for outcome in self.outcomes:
            groups[getattr(outcome, by)].append(outcome)
        order = sorted(groups, key=lambda name: (LEVELS.index(name) if name in LEVELS else len(LEVELS), name))
        return [
            {
                by: name,
                "questions": len(group),
                "execution": _percent([outcome.execution for outcome in group]),
                "exact-set match": _percent([outcome.exact for outcome in group]),
            }
            for name, group in [*((name, groups[name]) for name in order), ("all", self.outcomes)]
        ]

    def other_measures(self) -> dict[str, float | None]:
        measures = {
            "left out: the gold query fails": self.broken or None,
            "unsure, of unanswerable": _percent(self.unanswerable),
        }
        if not self.outcomes:
            return measures
        return measures | {
            "unsure, of answerable": _percent([outcome.unsure for outcome in self.outcomes]),
            "anchor precision": round(100 * self.anchors.precision, 1),
            "anchor recall": round(100 * self.anchors.recall, 1),
            "all gold tables shown": round(100 * self.selection.table_recall, 1),
            "calibration error": round(
                calibration_error([(o.confidence, o.execution) for o in self.outcomes]), 3
            ),
        }


def evaluate(
    bridge: Bridge,
    entries: Sequence[Entry],
    options: Options,
    advance: Callable[[int], None] = lambda done: None,
) -> Report:
    opened, report = open_databases(entries), Report()
    for at, answer in enumerate(answers(bridge, entries, opened, options)):
        report.add(entries[at], opened(entries[at].database), answer)
        advance(at + 1)
    return report


def calibration_error(outcomes: Sequence[tuple[float, bool]]) -> float:
    """The expected gap between confidence and accuracy, over ten bins of equal width."""
    gaps: dict[int, float] = defaultdict(float)
    for confidence, right in outcomes:
        gaps[min(int(confidence * BINS), BINS - 1)] += confidence - right
    return sum(map(abs, gaps.values())) / max(1, len(outcomes))


def _percent(verdicts: Sequence[bool]) -> float | None:
    return round(100 * fmean(verdicts), 1) if verdicts else None
