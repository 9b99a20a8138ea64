"""The frame of the page: the database in the sidebar, the question on top, and one tab for each view."""

from contextlib import suppress
from pathlib import Path

import streamlit as st

from bridge_core.database.files import MAX_FILE_MB
from bridge_core.errors import BridgeError
from bridge_core.explain.markup import heading, muted, notice, tag
from bridge_core.explain.style import CSS
from explorer import engine, sources
from explorer.sources import Source
from explorer.views import answer, attention, data, decoding, lesson, stages, what_if
from explorer.widgets import ask, errors_shown, literal, question_buttons, show

HISTORY = 20
STYLE = CSS + Path(__file__).with_name("page.css").read_text(encoding="utf-8")
VIEWS = {
    "Answer": answer.draw,
    "Data": data.draw,
    "1 Anchors": stages.draw_anchors,
    "2 Input": stages.draw_input,
    "3 Attention": attention.draw,
    "4 Decoding": decoding.draw,
    "5 Candidates": stages.draw_candidates,
    "6 What if": what_if.draw,
    "7 How it works": lesson.draw,
}
WITHOUT_QUESTION = (data.draw, lesson.draw)


def draw() -> None:
    st.set_page_config("BRIDGE Explorer", "🌉", layout="wide", initial_sidebar_state=270)
    st.html(f"<style>{STYLE}</style>")
    with errors_shown():
        with st.sidebar:
            source = _choose_source()
        _open(source)
        question = _question(source)
        with st.sidebar:
            _history(source, question)
        _views(source, question)
    # Last, so that the page is drawn first and the model loads while the visitor reads it.
    with suppress(BridgeError):  # a bad checkpoint is reported when a question is asked
        engine.model()


def _choose_source() -> Source:
    show(
        tag("div", "BRIDGE Explorer", style="font-size: 1.45em; font-weight: 700"),
        muted("From English to SQL, explained."),
    )
    menu = st.container()
    files = st.file_uploader(
        "Or upload a SQLite file",
        accept_multiple_files=True,
        key="files",
        help=f"Up to {MAX_FILE_MB:,} MB, with its -wal file if any. It is removed when you close the page.",
    )
    offered = {source.key: source for source in sources.shared()}
    if files:
        upload = sources.uploaded(files)
        offered = {upload.key: upload, **offered}
    else:
        sources.uploaded.clear()
    # The menu's key follows its first entry, so a new upload is selected as it arrives.
    key = menu.selectbox(
        "Database", offered, format_func=lambda key: offered[key].title, key=f"db-{next(iter(offered))}"
    )
    return offered[key]


def _open(source: Source) -> None:
    slot = st.empty()

    def report(done: float, label: str) -> None:
        slot.progress(min(done, 1.0), literal(label))

    if not source.opened:
        try:
            source.open(report)
        finally:
            slot.empty()
    source.db.refresh()


def _question(source: Source) -> str:
    if st.session_state.get("source") != source.key:
        st.session_state.source = source.key
        ask(next(iter(_asked(source)), ""))
    with st.container(key="asking"), st.form("ask", border=False), st.container(horizontal=True):
        st.text_input(
            "Question",
            key="typed",
            placeholder="Ask about the data, in English",
            label_visibility="collapsed",
        )
        st.form_submit_button(
            "Ask", type="primary", width=80, on_click=lambda: ask(st.session_state.typed.strip())
        )
    return st.session_state.question


def _asked(source: Source) -> list[str]:
    """This visitor's questions about a database, the latest first."""
    return st.session_state.setdefault("history", {}).setdefault(source.key, [])


def _history(source: Source, question: str) -> None:
    asked = _asked(source)
    if question and question not in asked:
        asked[:] = [question, *asked][:HISTORY]
    if question:
        st.button(
            "Example questions", icon=":material/lightbulb:", on_click=_back_to_examples, width="stretch"
        )
    if asked:
        show(heading("Your questions"))
        with st.container(gap="xsmall"):
            question_buttons(asked, "earlier")


def _back_to_examples() -> None:
    ask("")
    st.session_state.view = "Answer"


def _views(source: Source, question: str) -> None:
    for tab, view in zip(st.tabs(list(VIEWS), key="view", on_change="rerun"), VIEWS.values(), strict=True):
        if not tab.open:
            continue
        with tab, errors_shown():
            if source.folder and source.db.log_missing:
                show(
                    notice(
                        "warning",
                        "This file keeps recent changes in a -wal file. If there is one, upload it too, or "
                        "rows may be missing.",
                    )
                )
            if question and view is not data.draw:
                with st.spinner("Asking the model. The first question waits for it to load."):
                    engine.answer(source, question)
            if question or view in WITHOUT_QUESTION:
                view(source, question)
            else:
                _welcome(source)


def _welcome(source: Source) -> None:
    show(
        tag("div", source.title, style="font-size: 1.6em; font-weight: 700"),
        tag("p", source.description),
        muted(
            "A neural network turns your question into SQL. Tabs 1 to 7 then show how, in the order that "
            "the data flows."
        ),
        heading("Click a question, or type your own"),
    )
    half = (len(source.examples) + 1) // 2
    for at, column in enumerate(st.columns(2)):
        with column.container(gap="xsmall"):
            question_buttons(source.examples[at * half : (at + 1) * half], f"example-{at}")
