"""The shipped checkpoint, through the public API."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from sqlite_files import open_script

from bridge_core import Bridge, BridgeError, Database, Options
from bridge_core.evaluation.execution import execution_match
from bridge_core.paths import CHECKPOINT
from bridge_core.questions import sample_entries


@pytest.mark.parametrize("entry", sample_entries(), ids=lambda entry: entry.question)
def test_the_sample_questions_get_the_right_rows(bridge, entry):
    with Database.open(entry.database) as db:
        assert execution_match(db, bridge.ask(db, entry.question).sql, entry.query)


def test_an_answer_has_its_rows_and_anchors(bridge, space):
    answer = bridge.ask(space, "How many missions went to mars?")
    [anchor] = answer.anchors
    assert (anchor.text, anchor.table, anchor.column.name, anchor.value) == (
        "mars",
        "missions",
        "destination",
        "Mars",
    )
    assert answer.frame.equals(space.query("SELECT COUNT(*) FROM missions WHERE destination = 'Mars'"))
    assert answer.confidence > 0.5
    assert not answer.unsure
    assert answer.trace is None


def test_a_value_that_is_not_there_gets_no_rows_and_a_hint(bridge, library):
    answer = bridge.ask(library, "List the names of authors whose country is Java.")
    assert answer.frame.empty
    assert "'Java'" in answer.sql
    assert "“Japan”" in answer.notes[0]


def test_a_condition_is_not_dropped_in_order_to_find_rows(bridge, library):
    answer = bridge.ask(library, "Which books have more than 90000 pages?")
    assert "pages > 90000" in answer.sql
    assert answer.frame.empty


@pytest.mark.parametrize("question", ["tell me a joke", "What is the blood type of each author?"])
def test_a_question_without_an_answer_is_met_with_doubt(bridge, library, question):
    answer = bridge.ask(library, question)
    assert answer.unsure
    assert answer.unmatched


def test_with_no_valid_candidate_there_is_no_sql(bridge, library, monkeypatch):
    monkeypatch.setattr("bridge_core.decoding.candidates.static_faults", lambda candidate: iter(["A fault."]))
    answer = bridge.ask(library, "How many books are there?")
    assert (answer.sql, answer.frame.empty, answer.unsure, answer.confidence) == (None, True, True, 0)
    assert "No valid query" in answer.notes[0]


def test_a_query_that_meets_a_limit_does_not_pass_for_no_rows(bridge, library, monkeypatch):
    def too_slow(sql):
        raise BridgeError("The query ran past its time limit.")

    monkeypatch.setattr(library, "run", too_slow)
    answer = bridge.ask(library, "How many books are there?")
    assert "COUNT(*)" in answer.sql
    with pytest.raises(BridgeError, match="time limit"):
        answer.frame  # noqa: B018


@pytest.mark.parametrize("question", ["", " \n", "???", None, "books " * 200, "a" + "!" * 900])
def test_a_blank_or_overlong_question_is_refused(bridge, library, question):
    with pytest.raises(BridgeError):
        bridge.ask(library, question)


def test_the_trace_is_of_the_same_computation(bridge, library):
    question = "Which author has the most books?"
    answer = bridge.ask(library, question, trace=True)
    steps = answer.trace.steps[answer.chosen]
    assert answer.sql == bridge.ask(library, question).sql
    assert sum(np.log(step.probabilities[step.chosen]) for step in steps) == pytest.approx(
        answer.chosen.log_prob, abs=1e-3
    )
    assert answer.trace.pieces[:2] == ["[CLS]", "which"]
    assert {"[T]", "[C]"} <= set(answer.trace.pieces)
    np.testing.assert_allclose(answer.trace.attention.sum(-1, dtype=float), 1, atol=0.02)
    assert [candidate.verdict for candidate in answer.candidates].count("chosen") == 1


def test_anchors_can_be_switched_off(bridge, space):
    question = "How many missions went to Mars?"
    anchors = frozenset(bridge.ask(space, question).anchors)
    for options in (Options(anchors=False), Options(without=anchors)):
        answer = bridge.ask(space, question, options, trace=True)
        assert answer.anchors == []
        assert "mars" not in answer.trace.pieces[answer.trace.pieces.index("[SEP]") :]


def test_the_query_depends_on_the_words_that_matter(bridge, library):
    answer = bridge.ask(library, "What is the average price of the books?")
    importance = dict(zip(answer.question.split(), bridge.word_importance(answer), strict=False))
    assert importance["average"] > 1 > importance["is"]


def test_batches_threads_and_an_ensemble_agree_with_single_questions(bridge, library):
    questions = [entry.question for entry in sample_entries()[:8]]
    expected = [bridge.ask(library, question).sql for question in questions]
    *batched, refused = bridge.ask_many((library, question) for question in [*questions, " "])
    assert [answer.sql for answer in batched] == expected
    assert isinstance(refused, BridgeError)
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda question: bridge.ask(library, question).sql, questions)) == expected
    ensemble = Bridge.load([CHECKPOINT, CHECKPOINT])
    assert [ensemble.ask(library, question).sql for question in questions] == expected


def test_a_statistic_outside_the_language_is_unsure_unless_a_column_holds_it(bridge, library, tmp_path):
    answer = bridge.ask(library, "What is the median price of the books?")
    assert (answer.unsure, answer.confidence) == (True, 0)
    assert "“median”" in answer.notes[0]
    script = """CREATE TABLE towns (name TEXT, median_rent INT);
        INSERT INTO towns VALUES ('Ash', 700), ('Elm', 900);"""
    answer = bridge.ask(open_script(tmp_path, script), "What is the median rent in Elm?")
    assert (answer.result.rows, answer.unsure) == ([(900,)], False)


@pytest.mark.parametrize(
    ("question", "gold"),
    [
        (
            "What is the name of the second tallest rocket?",
            "SELECT name FROM rockets ORDER BY height_m DESC LIMIT 1 OFFSET 1",
        ),
        (
            "Show the name and payload of each mission, with 0 where the payload is missing.",
            "SELECT name, COALESCE(payload_kg, 0) FROM missions",
        ),
    ],
)
def test_the_nth_row_and_a_stand_in_for_missing_values(bridge, space, question, gold):
    assert bridge.ask(space, question).chosen.rendered.sql(pretty=False) == gold
