"""The app's behaviour, without a browser. `test_app_in_browser.py` checks what is drawn."""

import json
import os
import tomllib

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

from bridge_core import Bridge, BridgeError
from bridge_core.cli.demo import demo
from bridge_core.database.files import MAX_FILE_MB
from bridge_core.paths import DEMO

QUESTION = "List the names of the authors from Japan."


@pytest.fixture
def app(bridge, monkeypatch):
    monkeypatch.syspath_prepend(DEMO)
    monkeypatch.setattr(Bridge, "load", lambda *_: bridge)
    st.cache_resource.clear()
    return AppTest.from_file(DEMO / "app.py", default_timeout=120).run()


def visit(app, view, **state):
    for key, value in {"view": view, **state}.items():
        app.session_state[key] = value
    assert not app.run().exception
    return " ".join(element.proto.body for element in app.get("html"))


def test_only_the_open_view_is_computed_and_controls_do_not_run_the_model(app, bridge, monkeypatch):
    traces, real = [], bridge.ask
    monkeypatch.setattr(
        bridge, "ask", lambda *given, trace=False: traces.append(trace) or real(*given, trace=trace)
    )
    for view in ("Answer", "Data", "1 Anchors", "2 Input"):
        visit(app, view, question=QUESTION)
    assert traces == [False]
    visit(app, "3 Attention")
    visit(app, "3 Attention", Layer="layer 3", Head="head 5")
    visit(app, "4 Decoding")
    assert "Top choices" in visit(app, "4 Decoding", **{f"step library {QUESTION} 0": 4})
    visit(app, "5 Candidates")
    assert traces == [False, True]


def test_a_refused_question_is_a_message_and_the_app_carries_on(app):
    assert "The question is blank" in visit(app, "Answer", question="???")
    assert "Town library" in visit(app, "Answer", question="")


def test_accuracy_comes_from_the_checkpoint(app, tmp_path, monkeypatch):
    monkeypatch.setenv("BRIDGE_DEMO_CHECKPOINT", str(tmp_path))
    assert "no measured accuracy" in visit(app, "7 How it works", Chapter="How good is it?")
    table = {"title": "By kind", "note": "One run.", "rows": [{"Set": "A", "Right": 61.5}, {"Set": "B"}]}
    (tmp_path / "results.json").write_text(json.dumps({"tables": [table]}))
    assert "<td>A</td><td>61.5</td>" in visit(app, "7 How it works")


def test_the_defaults_are_private_and_the_upload_limit_is_the_documented_one():
    config = tomllib.loads((DEMO / ".streamlit" / "config.toml").read_text())
    assert config["server"]["address"] == "127.0.0.1"
    assert config["browser"]["gatherUsageStats"] is False
    assert config["server"]["maxUploadSize"] == MAX_FILE_MB


def test_the_network_is_an_opt_in(library, monkeypatch):
    started = []
    monkeypatch.setattr("streamlit.web.cli.main", lambda arguments, prog_name: started.append(arguments))
    monkeypatch.setenv("BRIDGE_DEMO_DB", "")
    demo(library.path, port=9000)
    demo(network=True)
    assert started[0] == ["run", str(DEMO / "app.py"), "--server.port=9000"]
    assert os.environ["BRIDGE_DEMO_DB"] == str(library.path)
    assert "--server.address=0.0.0.0" in started[1]


def test_the_command_refuses_a_missing_file_or_checkpoint(tmp_path):
    with pytest.raises(BridgeError, match="no file"):
        demo(tmp_path / "none.sqlite")
    with pytest.raises(BridgeError, match="no checkpoint"):
        demo(checkpoint=tmp_path / "none")
