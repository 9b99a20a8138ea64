"""A whole explanation as one HTML file that opens offline."""

from __future__ import annotations

from typing import TYPE_CHECKING

import plotly.graph_objects as go
from plotly.offline import get_plotlyjs

from bridge_core.database import Database
from bridge_core.explain import attention, inputs, steps
from bridge_core.explain.answers import answer_html
from bridge_core.explain.beam import candidates_html
from bridge_core.explain.chart import result_chart
from bridge_core.explain.guide import NOT_CAUSE, guide
from bridge_core.explain.importance import importance_figure
from bridge_core.explain.markup import Html, joined, muted, tag
from bridge_core.explain.style import CSS
from bridge_core.sql.vocabulary import token_label

if TYPE_CHECKING:
    from bridge_core.bridge import Bridge

PAGE_CSS = """
body { font: 15px system-ui, sans-serif; color: #1c2530; background: white; max-width: 70em; margin: 2em auto;
  padding: 0 1em }
h2 { margin: 1.6em 0 .3em } summary { cursor: pointer; padding: .2em 0 } .origins { margin-bottom: .8em }
"""


def report_html(bridge: Bridge, db: Database, question: str) -> str:
    answer = bridge.ask(db, question, trace=True)
    view, trace, chosen = answer.view, answer.trace, answer.chosen
    assert trace
    chart = result_chart(chosen.result) if chosen and chosen.result else None
    parts = [
        tag("h1", "Why the model wrote this query"),
        muted(f"BRIDGE Explorer, on {db.path.name}"),
        answer_html(answer),
        _figure(chart) if chart else joined(),
        _section("Anchors", inputs.anchors_html(answer), inputs.near_misses_html(answer, db)),
        _section("Input", inputs.sequence_html(view), inputs.left_out_html(view), inputs.links_html(view)),
        _section("Attention", _figure(attention.schema_heatmap(trace)), muted(NOT_CAUSE)),
    ]
    if chosen:
        details = []
        for at, number in enumerate(chosen.ids):
            summary = tag("summary", f"Step {at + 1}: {token_label(trace.tokens[number], view)}")
            details.append(tag("details", summary, steps.step_html(trace, chosen, at)))
        parts.append(_section("Decoding", steps.orders_html(trace, chosen), *details))
    parts.append(_section("Candidates", candidates_html(answer)))
    if chosen:
        parts.append(
            _section("Importance", _figure(importance_figure(answer, bridge.word_importance(answer))))
        )
    head = f'<meta charset="utf-8">{tag("title", answer.question).source}<style>{PAGE_CSS}{CSS}</style>'
    body = tag("body", *parts, kind="bx").source
    return f'<!doctype html><html lang="en"><head>{head}<script>{get_plotlyjs()}</script></head>{body}</html>'


def _section(title: str, *content: Html) -> Html:
    return joined(tag("h2", title), guide(title.lower()), *content)


def _figure(figure: go.Figure) -> Html:
    return Html(figure.to_html(full_html=False, include_plotlyjs=False, config={"displayModeBar": False}))
