"""The one model that all visitors share, and each visitor's own recent answers.

Answers are cached for each session, so changing a layer, a head or a step never runs the model again.
"""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import streamlit as st

import bridge_core
from bridge_core.answer import Answer
from bridge_core.database.files import stamp
from bridge_core.database.result import Result
from bridge_core.explain.comparing import Comparison, compare
from bridge_core.paths import CHECKPOINT
from explorer.sources import Source

if TYPE_CHECKING:
    from bridge_core.decoding.trace import Trace

PER_VISITOR: dict[str, Any] = {
    "scope": "session",
    "show_spinner": False,
    "hash_funcs": {Source: lambda source: (source.key, stamp(source.path))},  # a changed file is asked again
}


def checkpoint() -> Path:
    return Path(os.environ.get("BRIDGE_DEMO_CHECKPOINT") or CHECKPOINT)


@st.cache_resource(show_spinner=False)
def model() -> bridge_core.Bridge:
    return bridge_core.Bridge.load(checkpoint())  # the first mention of Bridge imports torch


@st.cache_resource(max_entries=12, **PER_VISITOR)
def answer(source: Source, question: str) -> Answer:
    return model().ask(source.db, question)


@st.cache_resource(max_entries=4, **PER_VISITOR)
def altered(source: Source, question: str, off: list[str], without: list[int]) -> Answer:
    """The answer with the options named in `off` switched off, and some anchors left out, by their places."""
    anchors = answer(source, question).anchors
    switches: dict[str, Any] = dict.fromkeys(off, False)
    options = bridge_core.Options(without=frozenset(anchors[at] for at in without), **switches)
    return model().ask(source.db, question, options)


@st.cache_resource(max_entries=2, **PER_VISITOR)  # a trace holds megabytes of attention
def traced(source: Source, question: str) -> tuple[Answer, Trace]:
    found = model().ask(source.db, question, trace=True)
    assert found.trace
    return found, found.trace


@st.cache_resource(max_entries=12, **PER_VISITOR)
def importance(source: Source, question: str) -> list[float]:
    return model().word_importance(answer(source, question))


@st.cache_resource(max_entries=2, **PER_VISITOR)
def rows(source: Source, sql: str) -> Result:
    return source.db.run(sql)


@st.cache_resource(max_entries=2, **PER_VISITOR)
def compared(source: Source, first: str, second: str) -> Comparison:
    return compare(source.db, first, second)
