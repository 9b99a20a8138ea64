"""Small pieces that several views use.

Streamlit reads most labels and messages as Markdown. So a user's text goes through `show`, which escapes it.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import plotly.graph_objects as go
import streamlit as st

from bridge_core.errors import BridgeError
from bridge_core.explain.markup import Html, notice, tag
from bridge_core.explain.style import shortened


def show(*parts: Html) -> None:
    if any(part.source for part in parts):
        st.html(tag("div", *parts, kind="bx").source)


def plot(figure: go.Figure, key: str | None = None) -> None:
    """With a key, the browser updates the chart in place, which is faster than drawing a new one."""
    st.plotly_chart(figure, key=key, config={"displayModeBar": False})


def literal(text: str) -> str:
    """Text for a label that cannot be anything but Markdown."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text)


@contextmanager
def errors_shown() -> Iterator[None]:
    """Show what the user can put right, and carry on with the rest of the page."""
    try:
        yield
    except BridgeError as error:
        show(notice("error", error))


def modes(label: str, options: Sequence[str]) -> str:
    """A row of buttons, of which one is always down."""
    return st.segmented_control(
        label,
        options,
        default=options[0],
        required=True,
        key=label,
        label_visibility="collapsed",
        persist_state="session",
    )


def ask(question: str) -> None:
    """A callback that makes this the current question."""
    st.session_state.typed = st.session_state.question = question


def question_buttons(questions: Sequence[str], place: str) -> None:
    for at, question in enumerate(questions):
        st.button(
            literal(shortened(question, 120)),
            key=f"{place}-{at}",
            on_click=ask,
            args=(question,),
            width="stretch",
        )
