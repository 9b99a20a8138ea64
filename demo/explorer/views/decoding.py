"""The decoder, one step at a time."""

import streamlit as st

from bridge_core.explain.answers import rules_html
from bridge_core.explain.guide import guide
from bridge_core.explain.markup import notice
from bridge_core.explain.steps import orders_html, step_html
from explorer import engine
from explorer.sources import Source
from explorer.widgets import show


def draw(source: Source, question: str) -> None:
    answer, trace = engine.traced(source, question)
    candidates = answer.candidates
    show(guide("decoding"))
    if not candidates:
        show(notice("note", "The search finished no query, so there are no steps to show."))
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        rank = st.selectbox(
            "Candidate",
            range(len(candidates)),
            candidates.index(answer.chosen) if answer.chosen else 0,
            lambda at: f"Candidate {at + 1}: {candidates[at].verdict}",
            key=f"decoded {source.key} {question}",
            label_visibility="collapsed",
            width=220,
        )
        candidate = candidates[rank]
        step = _stepper(f"step {source.key} {question} {rank}", len(candidate.ids))
    show(orders_html(trace, candidate, step), step_html(trace, candidate, step))
    show(rules_html(candidate.rendered.rules))


def _stepper(key: str, count: int) -> int:
    def move(by: int) -> None:
        st.session_state[key] = min(count, max(1, st.session_state[key] + by))

    st.session_state.setdefault(key, 2)  # the first step is always FROM
    st.button("Back", icon=":material/chevron_left:", on_click=move, args=(-1,))
    st.button("Next", icon=":material/chevron_right:", on_click=move, args=(1,), type="primary")
    return st.slider("Step", 1, count, key=key, format="step %d", label_visibility="collapsed") - 1
