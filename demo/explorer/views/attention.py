"""BERT's attention, from one readable heatmap down to single heads."""

from __future__ import annotations

from typing import TYPE_CHECKING

import streamlit as st

from bridge_core.answer import Answer
from bridge_core.explain import attention, heads
from bridge_core.explain.guide import NOT_CAUSE, guide
from bridge_core.explain.markup import muted, notice
from bridge_core.sql.vocabulary import KEYWORDS
from explorer import engine
from explorer.bertviz_pages import bertviz_page
from explorer.sources import Source
from explorer.widgets import modes, plot, show

if TYPE_CHECKING:
    from bridge_core.decoding.trace import Trace

MODES = {
    "Words to schema": "attention",
    "Full matrix": "matrix",
    "Head finder": "heads",
    "Our push": "bias",
    "bertviz head view": "head view",
    "bertviz model view": "model view",
}
MAX_TOKENS = 24
MAX_LAYERS = 4
TOP_HEADS = 6


def draw(source: Source, question: str) -> None:
    answer, trace = engine.traced(source, question)
    mode = MODES[modes("Attention view", list(MODES))]
    show(guide(mode))
    if mode in ("attention", "matrix"):
        with st.container(horizontal=True, gap="large"):
            layer, head = (
                _one_or_all("Layer", trace.attention.shape[0]),
                _one_or_all("Head", trace.attention.shape[1]),
            )
        plot(
            (attention.schema_heatmap if mode == "attention" else attention.full_matrix)(trace, layer, head),
            key=mode,
        )
    elif mode == "heads":
        _head_finder(trace)
    elif mode == "bias":
        plot(attention.bias_heatmap(trace))
    else:
        _bertviz(answer, trace, one_layer=mode == "head view", key=f"{source.key} {question}")
    show(muted(NOT_CAUSE, " Tab 6 does that."))


def _one_or_all(label: str, count: int) -> int | None:
    noun = label.lower()
    options = {f"mean of all {noun}s": None, **{f"{noun} {at}": at for at in range(count)}}
    return options[
        st.select_slider(
            label, list(options), key=label, label_visibility="collapsed", persist_state="session"
        )
    ]


def _head_finder(trace: Trace) -> None:
    patterns = {name: find(trace.view) for name, find in heads.PATTERNS.items()}
    first = next((at for at, pairs in enumerate(patterns.values()) if pairs), 0)
    pairs = patterns[st.radio("Pattern", patterns, first, horizontal=True, label_visibility="collapsed")]
    ranked = heads.rank_heads(trace, pairs)
    if not ranked:
        show(notice("note", "This pattern does not occur in this input. Try another pattern or question."))
        return
    left, right = st.columns(2, gap="medium")
    with left:
        show(heads.heads_html(ranked[:TOP_HEADS]))
    with right:
        plot(heads.heads_heatmap(ranked))
    labels = {f"layer {head.layer}, head {head.head}": head for head in ranked[:TOP_HEADS]}
    plot(heads.pattern_heatmap(trace, pairs, labels[st.radio("Look inside", labels, horizontal=True)]))


def _bertviz(answer: Answer, trace: Trace, one_layer: bool, key: str) -> None:
    view, count = trace.view, len(trace.attention)
    words = range(len(view.question.words))
    copied = [number - len(KEYWORDS) for number in (answer.chosen.ids if answer.chosen else [])]
    items = [at for at in copied if at >= len(words)] + [at for _, at in heads.mention_to_anchor(view)]
    items = list(dict.fromkeys(items))[: MAX_TOKENS // 2]
    # Words repeat, and a menu tells its entries apart by their labels.
    names = [f"{at} {name}" for at, name in enumerate(attention.position_names(view, qualified=True))]

    controls, picture = (
        st.columns(2, gap="medium") if one_layer else (st.expander("Layers and tokens"), st.container())
    )
    with controls:
        if one_layer:
            layers = [
                st.slider("Layer", 0, count - 1, count // 2, key="bertviz layer", persist_state="session")
            ]
        else:
            layers = st.multiselect(
                "Layers", range(count), sorted({0, count // 2, count - 1}), max_selections=MAX_LAYERS
            )
        positions = st.multiselect(
            "Tokens (at first, the question and what the query uses)",
            range(len(view)),
            [*words[: MAX_TOKENS - len(items)], *sorted(items)],
            names.__getitem__,
            key=f"tokens {key}",
            max_selections=MAX_TOKENS,
            wrap=True,
            persist_state="session",
        )
    with picture:
        if layers and positions:
            st.iframe(
                bertviz_page("head" if one_layer else "model", trace, sorted(positions), sorted(layers))
            )
        else:
            show(notice("note", "Choose at least one layer and one token."))
