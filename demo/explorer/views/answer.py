"""The answer: SQL, its reading, the rows and a chart, with ways to correct it."""

import streamlit as st

from bridge_core.answer import Answer
from bridge_core.database.result import Result, display_cell
from bridge_core.decoding.candidates import Candidate
from bridge_core.explain.answers import confidence_html, rules_html, warnings_html
from bridge_core.explain.chart import result_chart
from bridge_core.explain.comparing import comparison_html
from bridge_core.explain.markup import counted, heading, muted, notice, tag
from bridge_core.explain.reading import reading_html
from bridge_core.explain.report import report_html
from explorer import engine
from explorer.sources import Source
from explorer.widgets import errors_shown, plot, show

SHOWN_ROWS = 5000
EDIT, OTHERS, COMPARE = "Edit the SQL", "Other candidates", "Compare with your SQL"
TOOLS = ("The model’s answer", EDIT, OTHERS, COMPARE)


def draw(source: Source, question: str) -> None:
    answer = engine.answer(source, question)
    key = f"{source.key} {question}"  # widgets start afresh with each question
    show(warnings_html(answer))
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        tool = st.segmented_control(
            "View", TOOLS, default=TOOLS[0], required=True, key=f"tool {key}", label_visibility="collapsed"
        )
        bridge = engine.model()
        st.download_button(
            "Save the explanation",
            lambda: report_html(bridge, source.db, question),
            "explanation.html",
            "text/html",
            help="Every stage for this question, as one HTML file that opens offline.",
            icon=":material/download:",
            on_click="ignore",
        )
    if tool == COMPARE:
        _compare(source, answer, key)
        return
    left, right = st.columns(2, gap="medium")
    with left:
        if tool == EDIT:
            sql, rules = _editor(answer, key), []
        elif candidate := _other_candidate(source, question, key) if tool == OTHERS else answer.chosen:
            sql, rules = candidate.sql, candidate.rendered.rules
            st.code(sql, "sql", wrap_lines=True)
            show(muted(candidate.reason) if tool == OTHERS else confidence_html(answer))
        else:
            return
        if not sql:
            return
        show(heading("In plain English"), reading_html(sql))
        show(rules_html(rules))
    with right, errors_shown():
        _result(answer.result if sql == answer.sql else engine.rows(source, sql))


def _editor(answer: Answer, key: str) -> str:
    with st.form(f"edit {key}", border=False):
        sql = st.text_area(
            "Your SQL", answer.sql or "", height="content", key=f"sql {key}", persist_state="session"
        )
        st.form_submit_button("Run", type="primary", icon=":material/play_arrow:")
    return sql.strip()


def _other_candidate(source: Source, question: str, key: str) -> Candidate | None:
    candidates = engine.traced(source, question)[0].candidates
    if not candidates:
        return None
    labels = [f"{at + 1}. {c.verdict}: {c.rendered.sql(pretty=False)}" for at, c in enumerate(candidates)]
    at = st.selectbox(
        "Candidate", range(len(labels)), min(1, len(labels) - 1), labels.__getitem__, key=f"other {key}"
    )
    return candidates[at]


def _result(result: Result) -> None:
    count = len(result.rows)
    show(
        heading(
            "Result: ", counted(count, "row"), ", cut off: the query has more" if result.truncated else ""
        )
    )
    if not count:
        show(notice("note", "No rows: nothing in the database meets these conditions."))
        return
    chart = result_chart(result)
    if count == len(result.columns) == 1 and len(cell := display_cell(result.rows[0][0])) < 25:
        show(tag("div", muted(result.columns[0]), tag("div", cell, kind="figure"), kind="card"))
    else:
        frame = Result(result.columns, result.rows[:SHOWN_ROWS]).display_frame()
        st.dataframe(
            frame,
            hide_index=True,
            row_height=28,
            height=min(count, 8 if chart else 14) * 28 + 37,
            placeholder="NULL",
        )
    if count > SHOWN_ROWS:
        show(muted(f"The table shows the first {SHOWN_ROWS:,} rows, and the download has {count:,}."))
    if chart:
        plot(chart)
    st.download_button(
        "Download CSV", result.to_csv, "result.csv", "text/csv", icon=":material/download:", on_click="ignore"
    )


def _compare(source: Source, answer: Answer, key: str) -> None:
    with st.form(f"compare {key}", border=False):
        expected = st.text_area("The SQL that you expected", key=f"expected {key}", persist_state="session")
        st.form_submit_button("Compare", type="primary")
    if not answer.sql:
        show(muted("The model has no query to compare with."))
    elif expected.strip():
        show(
            comparison_html(
                engine.compared(source, answer.sql, expected), ("The model’s query", "Your query")
            )
        )
