import json
from pathlib import Path

from bridge_core import Database
from bridge_core.training import wikisql
from bridge_core.training.corpus import Corpus
from bridge_core.training.mixture import written_entries


def test_the_model_labelled_queries_run_and_can_be_learned(tmp_path):
    entries = [e for e in written_entries(Path(__file__).parents[1] / "training_data", tmp_path) if e.query]
    for path in {entry.database for entry in entries}:
        with Database.open(path) as db:
            for query in {entry.query for entry in entries if entry.database == path}:
                assert db.run(query).columns
    sample = entries[::15]
    corpus = Corpus(sample)
    assert sum(corpus.example(entry) is not None for entry in sample) > 0.98 * len(sample)


def test_wikisql_becomes_sql_with_the_same_answer(tmp_path):
    table = {
        "id": "1-1",
        "header": ["Driver", "Laps [total]", "driver"],
        "types": ["text", "real", "text"],
        "rows": [["O'Hara", "1,200", "x"], ["O'Hara", "9", "y"], ["Lee", "5000", "z"]],
    }
    question = {
        "table_id": "1-1",
        "question": "Most laps?",
        "sql": {"sel": 1, "agg": 1, "conds": [[0, 0, "O'HARA"]]},
    }
    (tmp_path / "dev.tables.jsonl").write_text(json.dumps(table))
    (tmp_path / "dev.jsonl").write_text(json.dumps(question))
    [entry] = wikisql.convert(tmp_path / "dev.jsonl", tmp_path / "database")
    assert Database.open(entry.database).run(entry.query).rows == [(1200.0,)]
