"""BERT's attention as heatmaps. Layers and heads count from 0, as in bertviz, and None means their mean."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import plotly.graph_objects as go

from bridge_core.database.schema import Column, Table
from bridge_core.explain.style import COLOURS, RED, SHADES, SIGNED_SHADES, plot_text, role, styled
from bridge_core.linking.view import Value, View

if TYPE_CHECKING:
    from bridge_core.decoding.trace import Trace

# Who looks at whom, for each relation and for its opposite direction. Some are the same both ways.
DIRECTIONS = {
    "exact": ("word → item of that name", "item → word that names it"),
    "partial": ("word → item named partly so", "item → word in its name"),
    "value": ("word → its anchor", "anchor → its word"),
    "range": ("number → column in range", "column → number in range"),
    "own": ("within one word or name",),
    "column of": ("column → its table", "table → its column"),
    "same table": ("column → column beside it",),
    "value of": ("value → its column", "column → its value"),
    "refers to": ("foreign key → its target", "target → foreign key"),
    "table refers to": ("table → table it refers to", "table → table referring to it"),
}


def merged(trace: Trace, pieces: np.ndarray) -> np.ndarray:
    """Attention between pieces (..., T, T) as that between positions (..., P, P), without [CLS] and [SEP].

    A word receives the sum of what its pieces receive, and gives the mean of what they give.
    """
    owned = (np.arange(len(trace.view))[:, None] == np.array(trace.sequence.owners)).astype(np.float32)
    return owned / owned.sum(1, keepdims=True) @ pieces.astype(np.float32) @ owned.T


def chosen_attention(trace: Trace, layer: int | None, head: int | None) -> np.ndarray:
    layers, heads = (slice(None) if at is None else slice(at, at + 1) for at in (layer, head))
    return trace.attention[layers, heads].mean((0, 1), dtype=np.float32)


def position_names(view: View, qualified: bool = False) -> list[str]:
    names = [f"'{i.text}'" if isinstance(i, Value) else str(i) if qualified else i.name for i in view.items]
    return [word.text for word in view.question.words] + names


def schema_heatmap(trace: Trace, layer: int | None = None, head: int | None = None) -> go.Figure:
    """Question words against tables, columns and values. Dots mark the pairs that link inputs push."""
    view = trace.view
    pairs = [(link.word, view.position[link.item]) for link in view.links]
    return positions_heatmap(
        trace, layer, head, range(len(view.question.words)), pairs, "pushed by a link input"
    )


def positions_heatmap(
    trace: Trace,
    layer: int | None,
    head: int | None,
    rows: Sequence[int],
    dots: list[tuple[int, int]],
    meaning: str,
) -> go.Figure:
    """Some positions against the schema, with a dot on each of the (row, column) pairs."""
    view = trace.view
    first = len(view.question.words)
    weights = merged(trace, chosen_attention(trace, layer, head))[list(rows), first:]
    full = [plot_text(name) for name in position_names(view, qualified=True)]
    ticks = []
    for item, name in zip(view.items, position_names(view)[first:], strict=True):
        text, colour = plot_text(name, 18), COLOURS[role(item)]
        ticks.append(
            text if isinstance(item, Column) else f'<b><span style="color:{colour}">{text}</span></b>'
        )
    hover = [[f"{full[row]} → {target}" for target in full[first:]] for row in rows]
    figure = _heatmap(weights, ticks, [full[row] for row in rows], 150 + min(max(21 * len(rows), 100), 900))
    figure.update_traces(text=hover, hovertemplate="%{text}: %{z:.1%}<extra></extra>", xgap=1, ygap=1)
    figure.add_scatter(
        x=[column - first for _, column in dots],
        y=[rows.index(row) for row, _ in dots],
        mode="markers",
        marker={"color": RED, "size": 6, "line": {"color": "white", "width": 1}},
        name=meaning,
        showlegend=True,
        hoverinfo="skip",
    )
    borders = [at - first - 0.5 for item, at in view.position.items() if isinstance(item, Table)][1:]
    line = {"type": "line", "yref": "paper", "y0": 0, "y1": 1, "line": {"color": COLOURS["word"], "width": 1}}
    return figure.update_layout(
        shapes=[{**line, "x0": x, "x1": x} for x in borders], legend={"y": 0, "yanchor": "top", "x": 0}
    )


def full_matrix(trace: Trace, layer: int | None = None, head: int | None = None) -> go.Figure:
    weights, labels = chosen_attention(trace, layer, head), [plot_text(piece) for piece in trace.pieces]
    figure = _heatmap(weights, labels, labels, 120 + min(10 * len(labels), 1600))
    # A few very strong cells, mostly at [CLS] and [SEP], would otherwise leave all the others blank.
    figure.update_traces(
        zmax=float(np.quantile(weights, 0.995)), hovertemplate="%{y} → %{x}: %{z:.1%}<extra></extra>"
    )
    return figure.update_xaxes(tickfont_size=8, tickangle=-90).update_yaxes(tickfont_size=9)


def bias_heatmap(trace: Trace) -> go.Figure:
    from bridge_core.model.sequence import RELATIONS  # it imports torch

    rows = {
        label: 1 + 2 * at + way
        for at, name in enumerate(RELATIONS)
        for way, label in enumerate(DIRECTIONS[name])
    }
    biases = trace.relation_bias.T[list(rows.values())]
    figure = _heatmap(
        biases, [f"head {head}" for head in range(biases.shape[1])], list(rows), 50 + 21 * len(rows)
    )
    figure.update_traces(
        colorscale=SIGNED_SHADES,
        zmin=None,
        zmid=0,
        xgap=1,
        ygap=1,
        colorbar={"tickformat": "+.1f", "len": 300},
        hovertemplate="%{y}, %{x}: %{z:+.2f}<extra></extra>",
    )
    return figure.update_xaxes(tickangle=0)


def _heatmap(weights: np.ndarray, columns: list[str], rows: list[str], height: int) -> go.Figure:
    """Cells stand at numbered places, because labels repeat and plotly would merge those that do."""
    bar = {
        "tickformat": ".1~%",
        "thickness": 10,
        "outlinewidth": 0,
        "lenmode": "pixels",
        "len": 150,
        "y": 1,
        "yanchor": "top",
    }
    figure = styled(go.Figure(go.Heatmap(z=weights, zmin=0, colorscale=SHADES, colorbar=bar)), height)
    across, down = len(columns), len(rows)
    figure.update_xaxes(
        tickvals=list(range(across)), ticktext=columns, range=(-0.5, across - 0.5), showgrid=False
    )
    figure.update_yaxes(tickvals=list(range(down)), ticktext=rows, range=(down - 0.5, -0.5), showgrid=False)
    return figure.update_xaxes(side="top", tickangle=-60, tickfont_size=12)
