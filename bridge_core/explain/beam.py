"""The candidates of the beam, each with its score and the reason why it won or lost."""

import math
import re

from bridge_core.answer import Answer
from bridge_core.decoding.oddities import ODDITIES
from bridge_core.explain.markup import Html, badge, joined, meter, muted, notice, percent, table, tag
from bridge_core.explain.steps import written_order

VERDICT_KINDS = {"chosen": "good", "static check": "error", "failed": "error", "no rows": "warning"}
FAULTS = ("unused anchors", "unused numbers", "ignored names", "values not in their column")


def candidates_html(answer: Answer) -> Html:
    """What a candidate has that the chosen query lacks is highlighted."""
    if not answer.candidates:
        return notice("note", "The search finished no query.")
    chosen = {clause: text.split() for clause, text in written_order(answer.sql or "").items()}
    rows = []
    for rank, candidate in enumerate(answer.candidates, start=1):
        lines = []
        for clause, text in written_order(candidate.sql).items():
            shared = chosen.get(clause, []) if chosen else text.split()
            pieces = re.split(r"(\s+)", text)
            words = (p if p.isspace() or p in shared else tag("mark", p, kind="differs") for p in pieces)
            lines.append(tag("div", tag("code", *words)))
        counted = [f"{name}: {count:g}" for name in FAULTS if (count := candidate.features.get(name))]
        faults = "; ".join(counted + [name for name in ODDITIES if candidate.features.get(name)])
        verdict = badge(candidate.verdict, VERDICT_KINDS.get(candidate.verdict, "rule"))
        likelihood = math.exp(candidate.log_prob)
        why = joined(verdict, muted(candidate.reason, f" ({faults})" if faults else ""))
        rows.append(
            (rank, joined(*lines), meter(likelihood, percent(likelihood)), f"{candidate.score:.2f}", why)
        )
    key = (
        "Probability is the network’s own, for the whole query. The score starts from its logarithm, and "
        "our re-scoring adjusts it for faults such as an unused anchor. Marks show what a query has that the "
        "chosen one lacks."
    )
    return joined(muted(key), table(("", "Query", "Probability", "Score", "Verdict"), rows))
