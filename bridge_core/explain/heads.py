"""The head finder: which of BERT's heads follow the patterns that the paper reports."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import plotly.graph_objects as go

from bridge_core.explain.attention import merged, positions_heatmap
from bridge_core.explain.markup import Html, meter, percent, table
from bridge_core.explain.style import SHADES, styled
from bridge_core.linking.view import Value, View

if TYPE_CHECKING:
    from bridge_core.decoding.trace import Trace

Pairs = list[tuple[int, int]]  # the position that looks, and the one that it should look at


def mention_to_anchor(view: View) -> Pairs:
    return [(link.word, view.position[link.item]) for link in view.links if isinstance(link.item, Value)]


def table_to_key(view: View) -> Pairs:
    at = view.position
    return [
        (at[table], at[column])
        for table, shown in view.shown.items()
        for column in shown
        if column.primary_key
    ]


def foreign_key_pairs(view: View) -> Pairs:
    at = view.position
    ends = [
        pair for key in view.schema.foreign_keys for pair in zip(key.columns, key.references, strict=True)
    ]
    pairs = [(at[column], at[reference]) for column, reference in ends if column in at and reference in at]
    return pairs + [(second, first) for first, second in pairs]


PATTERNS: dict[str, Callable[[View], Pairs]] = {
    "Mention to anchor": mention_to_anchor,
    "Table to its key": table_to_key,
    "Foreign-key pairs": foreign_key_pairs,
}


class Head(NamedTuple):
    layer: int
    head: int
    share: float  # of a looking position's attention that follows the pattern, on average
    push: float  # what link inputs add to the scores of those pairs


def rank_heads(trace: Trace, pairs: Pairs) -> list[Head]:
    """Every head, best first. Empty if the pattern does not occur in this input."""
    if not pairs:
        return []
    sources, targets = np.array(sorted(set(pairs))).T
    pushes = trace.relation_bias[:, trace.sequence.relations[sources, targets]].mean(1)
    heads = []
    for layer, attention in enumerate(trace.attention):
        shares = merged(trace, attention)[:, sources, targets].sum(1) / len(set(sources))
        heads += [Head(layer, at, float(share), float(pushes[at])) for at, share in enumerate(shares)]
    return sorted(heads, key=lambda head: -head.share)


def heads_html(heads: list[Head]) -> Html:
    rows = ((h.layer, h.head, meter(h.share, percent(h.share)), f"{h.push:+.2f}") for h in heads)
    return table(("Layer", "Head", "Attention along the pattern", "Our push"), rows)


def heads_heatmap(heads: list[Head]) -> go.Figure:
    layers, numbers, shares, _ = zip(*heads, strict=True)
    cells = go.Heatmap(x=numbers, y=layers, z=shares, zmin=0, colorscale=SHADES, xgap=1, ygap=1)
    cells.update(
        colorbar={"tickformat": ".0%", "thickness": 10, "outlinewidth": 0},
        hovertemplate="layer %{y}, head %{x}: %{z:.1%}<extra></extra>",
    )
    figure = styled(go.Figure(cells), 250).update_xaxes(title="head", dtick=1, showgrid=False)
    return figure.update_yaxes(title="layer", dtick=1, autorange="reversed", showgrid=False)


def pattern_heatmap(trace: Trace, pairs: Pairs, head: Head) -> go.Figure:
    rows = sorted({source for source, _ in pairs})
    return positions_heatmap(trace, head.layer, head.head, rows, pairs, "where the pattern says to look")
