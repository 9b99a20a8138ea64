"""Experiments: switch a part off, reword the question, or mask its words."""

import streamlit as st

from bridge_core.explain.answers import brief_html
from bridge_core.explain.comparing import clauses_html, verdict_html
from bridge_core.explain.guide import guide
from bridge_core.explain.importance import importance_figure
from bridge_core.explain.markup import beside, card, muted, notice, tag
from explorer import engine
from explorer.sources import Source
from explorer.widgets import errors_shown, modes, plot, show

# The fields of `Options`, with a label and what is lost without each.
SWITCHES = {
    "anchors": (
        "Anchors",
        "Off: no matched cell is shown to the model, nor its embeddings and attention biases.",
    ),
    "links": ("Link inputs", "Off: BERT is not told which words match which names and values."),
    "schema_masks": ("Schema masks", "Off: the decoder may use a column whose table is not in FROM."),
    "execution_guidance": ("Execution guidance", "Off: a query is kept even if running it fails."),
    "ranking": ("Re-scoring", "Off: candidates rank by the network’s probability alone."),
}
NAMES = ("As asked", "What if")


def draw(source: Source, question: str) -> None:
    if modes("Experiment", ("Switch parts off, or reword", "Mask each word")) == "Mask each word":
        answer = engine.answer(source, question)
        show(guide("importance"))
        plot(importance_figure(answer, engine.importance(source, question)))
        show(
            muted("A loss of 0.7 halves the probability of this query, and 2.3 leaves a tenth."),
            tag("pre", answer.sql),
        )
    else:
        show(guide("what if"))
        _switches(source, question)


def _switches(source: Source, question: str) -> None:
    with st.container(horizontal=True, gap="medium"):
        off = [name for name, (label, loss) in SWITCHES.items() if not st.toggle(label, True, help=loss)]
    left, right = st.columns(2)
    reworded = left.text_input(
        "Reword the question, and press Enter", question, key=f"reworded {source.key} {question}"
    )
    anchors = engine.answer(source, reworded).anchors
    without = right.multiselect(
        "Leave out single anchors",
        range(len(anchors)),
        format_func=lambda at: f"{anchors[at].value} in {anchors[at].column}",
        key=f"without {source.key} {reworded}",
        placeholder="None left out" if anchors else "This question has no anchors",
    )
    before = engine.answer(source, question)
    if not off and not without and reworded == question:
        show(
            beside(
                card(NAMES[0], brief_html(before)),
                card(NAMES[1], muted("Change something above, and the new answer appears here.")),
            )
        )
        return
    after = engine.altered(source, reworded, off, without)
    differences = []
    with errors_shown():
        if before.sql == after.sql:
            show(notice("good", tag("b", "The same query."), " See whether the confidence moved."))
        elif before.sql and after.sql:
            comparison = engine.compared(source, before.sql, after.sql)
            show(verdict_html(comparison))
            differences = [clauses_html(comparison, NAMES)]
    show(beside(card(NAMES[0], brief_html(before)), card(NAMES[1], brief_html(after))), *differences)
