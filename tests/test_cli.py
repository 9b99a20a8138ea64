import json
import subprocess
import sys
from pathlib import Path

import pytest

from bridge_core.cli import COMMANDS, main
from bridge_core.evaluation.report import calibration_error
from bridge_core.paths import SAMPLES
from bridge_core.training.ablation import VARIANTS

LIBRARY = SAMPLES / "library.sqlite"
JAPAN = "SELECT name FROM authors WHERE country = 'Japan'"


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs `bridge-sql`, and returns its exit status (or the message that stands for 1) and its output."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["bridge-sql", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, capsys.readouterr().out

    return run


@pytest.fixture
def pairs(tmp_path):
    """A question file in Spider's layout."""
    (tmp_path / "database" / "library").mkdir(parents=True)
    (tmp_path / "database" / "library" / "library.sqlite").write_bytes(LIBRARY.read_bytes())
    rows = [
        ("List the names of the authors from Japan.", JAPAN),
        (" ", "SELECT 1 FROM books"),
        ("How many books are there?", "SELECT COUNT(*) FROM books"),
    ]
    entries = [{"db_id": "library", "question": question, "query": query} for question, query in rows]
    (tmp_path / "dev.json").write_text(json.dumps(entries))
    return tmp_path / "dev.json"


def test_ask_prints_sql_rows_and_anchors(run, library):
    status, output = run("ask", LIBRARY, "List the names of the authors from Japan.")
    assert status == 0
    for expected in ("country = 'Japan'", library.run(JAPAN).rows[0][0], "matches authors.country"):
        assert expected in output


def test_ask_says_unsure_before_any_result(run):
    status, output = run("ask", LIBRARY, "What is the blood type of each author?")
    assert status == 0
    assert output.startswith("Unsure")
    assert "blood" in output.splitlines()[1]


def test_ask_as_json(run, library):
    answer = json.loads(run("ask", LIBRARY, "List the names of the authors from Japan.", "--json")[1])
    assert answer.keys() == {"sql", "columns", "rows", "anchors", "confidence", "unsure", "notes"}
    assert (answer["columns"], answer["rows"]) == (["name"], list(map(list, library.run(JAPAN).rows)))
    assert answer["anchors"] == [
        {
            "text": "Japan",
            "start": 35,
            "end": 40,
            "table": "authors",
            "column": "country",
            "value": "Japan",
            "score": 1,
        }
    ]


def test_predict_prints_one_line_for_each_question(run, pairs):
    status, output = run("predict", pairs, "--databases", pairs.parent / "database")
    assert (status, output.splitlines()) == (0, [JAPAN, "SELECT NULL", "SELECT COUNT(*) FROM books"])


def test_evaluate_reports_both_metrics_by_hardness(run, pairs):
    rows = json.loads(run("evaluate", pairs, "--json")[1])["accuracy"]
    assert rows[-1] == {"hardness": "all", "questions": 3, "execution": 66.7, "exact-set match": 66.7}
    assert rows[0]["hardness"] == "easy"


def test_calibration_error_is_the_weighted_gap_of_the_bins():
    assert calibration_error([(0.95, True), (0.95, False), (0.1, False), (0.1, False)]) == pytest.approx(
        0.275
    )


def test_train_adapts_the_shipped_checkpoint_on_generated_questions(run, tmp_path):
    settings = ("--set", "steps=1", "--set", "batch_size=2")
    assert (
        run("train", "--from", "default", "--generate", LIBRARY, "--out", tmp_path / "mine", *settings)[0]
        == 0
    )
    assert (
        "COUNT(*)" in run("ask", LIBRARY, "How many books are there?", "--checkpoint", tmp_path / "mine")[1]
    )


def test_ablate_gives_a_row_for_each_variant(run, pairs, tiny_encoder, tmp_path):
    settings = [
        f"--set={setting}" for setting in (f"encoder={tiny_encoder}", "steps=1", "hidden=16", "batch_size=2")
    ]
    rows = json.loads(run("ablate", pairs, pairs, "--out", tmp_path / "runs", "--json", *settings)[1])[
        "ablations"
    ]
    assert [row["variant"] for row in rows] == list(VARIANTS)
    assert (
        json.loads((tmp_path / "runs" / "1-attention-head" / "config.json").read_text())["model"]["heads"]
        == 1
    )


def test_bad_input_gets_one_clear_line(run, tmp_path):
    (tmp_path / "notes.txt").write_text("This is no database.")
    (tmp_path / "config.json").write_text("{")
    cases = {
        "missing.db": ("ask", tmp_path / "missing.db", "how many"),
        "SQLite": ("ask", tmp_path / "notes.txt", "how many"),
        "blank": ("ask", LIBRARY, "  "),
        "damaged": ("ask", LIBRARY, "how many", "--checkpoint", tmp_path),
        "JSON array": ("predict", tmp_path / "notes.txt"),
    }
    for cause, arguments in cases.items():
        message, output = run(*arguments)
        assert cause in message
        assert "\n" not in message
        assert output == ""


def test_an_error_exits_with_1_and_needs_no_torch():
    script = "import sys, runpy; sys.modules['torch'] = None; runpy.run_module('bridge_core')"
    done = subprocess.run(
        [sys.executable, "-c", script, "ask", "missing.db", "why"], capture_output=True, text=True
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.__name__)
def test_every_command_is_documented(command):
    manual = (Path(__file__).parents[1] / "docs" / "usage.md").read_text(encoding="utf-8")
    assert f"bridge-sql {command.__name__}" in manual


def test_evaluate_reports_only_what_unanswerable_questions_measure(run):
    questions = LIBRARY.parent / "unanswerable" / "library.json"
    [row] = json.loads(run("evaluate", questions, "--databases", LIBRARY, "--json")[1])["other measures"]
    assert row["measure"] == "unsure, of unanswerable"
    assert row["value"] >= 80
