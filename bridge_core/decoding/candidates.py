"""Finished hypotheses as queries, and the checks that choose among them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from bridge_core.database import Database
from bridge_core.database.result import Result
from bridge_core.errors import BridgeError, InvalidQuery
from bridge_core.sql.render import Rendered
from bridge_core.sql.tree import Call, Node, Ref, Select, nodes
from bridge_core.sql.vocabulary import COLUMN_PAIRS, COMPARISONS

NEAR_TIE = 1.0  # in score, which is on the scale of log-probability
NEED_DISTINCT_PARTS = (*COMPARISONS, *COLUMN_PAIRS, "AND", "OR", "BETWEEN", "-", "/")

Verdict = Literal["chosen", "static check", "failed", "no rows", "outscored", "pruned"]


@dataclass(eq=False)
class Candidate:
    ids: list[int]  # its tokens, in execution order
    tree: Select
    rendered: Rendered
    log_prob: float
    features: dict[str, float] = field(default_factory=dict)
    score: float = 0.0  # the log-probability, adjusted by the features
    verdict: Verdict = "outscored"
    reason: str = "Another valid query scored higher."
    result: Result | None = None  # only the candidates that matter are run
    error: str | None = None  # the limit that stopped it

    @cached_property
    def sql(self) -> str:
        return self.rendered.sql()

    def decide(self, verdict: Verdict, reason: str) -> None:
        self.verdict, self.reason = verdict, reason


def static_faults(candidate: Candidate) -> Iterator[str]:
    """What is wrong with a query, as far as can be told without running it."""
    if candidate.rendered.unjoined:
        yield "No key joins its tables, so it would pair every row with every other."
    for select in (node for node in nodes(candidate.tree) if isinstance(node, Select)):
        if any(a.column is b.column and a.column.primary_key for a, b in select.on):
            yield "It joins each row to itself."
        for node in nodes(select, into_subqueries=False):
            if isinstance(node, Ref) and node.source not in select.sources:
                yield f"It uses {node.column}, whose table is not in FROM."
            if isinstance(node, Call) and node.keyword in NEED_DISTINCT_PARTS and _repeats(node.args):
                yield "It repeats a condition, or compares something with itself."
        if (
            _repeats(select.items)
            or _repeats(select.group_by)
            or _repeats([key for key, _ in select.order_by])
        ):
            yield "It lists the same thing twice."


def _repeats(terms: Sequence[Node]) -> bool:
    return any(term in terms[:at] for at, term in enumerate(terms))


def choose(candidates: Sequence[Candidate], db: Database, guided: bool) -> Candidate | None:
    """The best candidate that passes the checks. They come best first, and get their verdicts here.

    The paper's execution guidance drops any query that finds no rows. But "no rows" is often the truth,
    so here it only breaks a near tie between queries that state the same conditions.
    """
    valid = []
    for candidate in candidates:
        if fault := next(static_faults(candidate), None):
            candidate.decide("static check", fault)
        else:
            valid.append(candidate)
    best = next((candidate for candidate in valid if _runs(candidate, db) or not guided), None)
    if best is None:
        return None
    if guided and best.result and not best.result.rows:
        for rival in valid[valid.index(best) + 1 :]:
            close = best.score - rival.score < NEAR_TIE and _conditions(rival) == _conditions(best)
            if close and _runs(rival, db) and rival.result and rival.result.rows:
                best.decide("no rows", "It found no rows, and a near tie with the same conditions did.")
                best = rival
                break
    best.decide("chosen", "The best score among the valid queries.")
    return best


def _runs(candidate: Candidate, db: Database) -> bool:
    try:
        candidate.result = db.run(candidate.sql)
    except BridgeError as error:
        candidate.error = str(error)
        # A query that only met a limit may well be the right one, and must not make way for a wrong one.
        if isinstance(error, InvalidQuery):
            candidate.decide("failed", str(error))
            return False
    return True


def _conditions(candidate: Candidate) -> list[object]:
    selects = (node for node in nodes(candidate.tree) if isinstance(node, Select))
    return [(select.where, select.having, select.compound and select.compound[0]) for select in selects]
