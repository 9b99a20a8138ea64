"""Which words of the question the query depends on."""

from collections.abc import Sequence

import plotly.graph_objects as go

from bridge_core.answer import Answer
from bridge_core.explain.style import BLUE, ORANGE, plot_text, styled


def importance_figure(answer: Answer, losses: Sequence[float]) -> go.Figure:
    """`losses` is what `Bridge.word_importance` returns."""
    words = [plot_text(word.text, 20) for word in answer.view.question.words]
    bars = go.Bar(
        y=list(losses),
        marker_color=[BLUE if loss > 0 else ORANGE for loss in losses],
        texttemplate="%{y:.1f}",
        textposition="outside",
        cliponaxis=False,
        hovertemplate="%{x}: %{y:.2f}<extra></extra>",
    )
    figure = styled(go.Figure(bars), 320).update_xaxes(
        tickvals=list(range(len(words))), ticktext=words, tickfont_size=15
    )
    # The axis reaches at least 1, so that a query which depends on no one word shows no tall bar.
    low, high = min(0, *losses), max(1, *losses)
    room = 0.12 * (high - low)  # for the labels, which stand under the bars that point down
    return figure.update_yaxes(title="log-probability lost", range=(low - room, high + room))
