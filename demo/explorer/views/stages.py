"""The stages that need no controls: anchors, input and candidates."""

from bridge_core.explain import inputs
from bridge_core.explain.beam import candidates_html
from bridge_core.explain.guide import guide
from explorer import engine
from explorer.sources import Source
from explorer.widgets import show


def draw_anchors(source: Source, question: str) -> None:
    answer = engine.answer(source, question)
    show(guide("anchors"))
    show(inputs.anchors_html(answer))
    show(inputs.near_misses_html(answer, source.db))


def draw_input(source: Source, question: str) -> None:
    view = engine.answer(source, question).view
    show(guide("input"))
    show(inputs.sequence_html(view))
    show(inputs.left_out_html(view))
    show(inputs.links_html(view))


def draw_candidates(source: Source, question: str) -> None:
    show(guide("candidates"))
    show(candidates_html(engine.traced(source, question)[0]))
