"""What `Bridge.ask` returns."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bridge_core.database.result import Result
from bridge_core.errors import BridgeError

if TYPE_CHECKING:
    import pandas as pd

    from bridge_core.decoding.candidates import Candidate
    from bridge_core.decoding.trace import Trace
    from bridge_core.linking.anchors import Anchor
    from bridge_core.linking.view import View
    from bridge_core.linking.words import Word


@dataclass(eq=False)
class Answer:
    question: str
    anchors: list[Anchor]
    confidence: float  # the estimated chance that the rows are the right ones
    unsure: bool
    unmatched: list[Word]  # words that match nothing in the database
    notes: list[str]  # for the user: values that are not there, a cut-off result, an ambiguous date
    chosen: Candidate | None = field(repr=False)
    candidates: list[Candidate] = field(repr=False)  # the beam, best first, each with its verdict
    view: View = field(repr=False)  # what the model was shown
    evidence: dict[str, float] = field(repr=False)  # the features behind `confidence`
    trace: Trace | None = field(default=None, repr=False)

    @property
    def sql(self) -> str | None:
        """None if no candidate was valid."""
        return self.chosen.sql if self.chosen else None

    @property
    def result(self) -> Result:
        """Raises if the query was stopped, at the time limit say, so that this never passes for "no rows"."""
        if self.chosen and self.chosen.error:
            raise BridgeError(self.chosen.error)
        return self.chosen and self.chosen.result or Result([], [])

    @property
    def frame(self) -> pd.DataFrame:
        return self.result.frame

    def _repr_html_(self) -> str:
        """How Jupyter shows an answer."""
        from bridge_core.explain.answers import answer_html

        return answer_html(self)._repr_html_()
