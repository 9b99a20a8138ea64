import json
from dataclasses import replace

import pytest
import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from bridge_core import Bridge
from bridge_core.model import checkpoint
from bridge_core.model.config import Config, Recipe
from bridge_core.model.network import from_pretrained_encoder
from bridge_core.paths import CHECKPOINT
from bridge_core.questions import sample_entries
from bridge_core.training.loop import train

# Written out, so that a change to the keywords which would break stored checkpoints fails here.
FORMAT_1 = (  # noqa: SIM905
    "FROM,LEFT JOIN,ON,WHERE,GROUP BY,HAVING,SELECT,ORDER BY,LIMIT,END,UNION,INTERSECT,EXCEPT,"
    "=,!=,<,>,<=,>=,CONTAINS,STARTS WITH,ENDS WITH,AND,OR,NOT,(,),IN,BETWEEN,IS NULL,IS NOT NULL,"
    "COUNT,COUNT DISTINCT,SUM,AVG,MIN,MAX,COUNT IF,PERCENT IF,SUM IF,+,-,*,/,LENGTH,ABS,UPPER,LOWER,"
    "DAYS BETWEEN,CONCAT,YEAR,YEAR-MONTH,DATE,MONTH,DAY,WEEKDAY,HOUR,"
    "0,1,2,7,10,12,24,60,100,365,1000,1024,3600,60000,1000000,"
    "DISTINCT,ASC,DESC,ALL COLUMNS,COUNT(*),ROUND,OTHER,RESULT"
).split(",")
FORMAT_2 = [*FORMAT_1, "COALESCE", "OFFSET", "NTH"]


def to_format_1(folder):
    settings = json.loads((folder / "config.json").read_text())
    assert settings["keywords"] == FORMAT_2
    (folder / "config.json").write_text(json.dumps(settings | {"format_version": 1, "keywords": FORMAT_1}))
    for path in folder.glob("*.safetensors"):
        with safe_open(path, "pt") as stored:
            metadata = stored.metadata()
        tensors = {
            name: (t[: len(FORMAT_1)] if t.shape[:1] == (len(FORMAT_2),) else t).clone()
            for name, t in load_file(path).items()
        }
        path.unlink()
        save_file(tensors, path, metadata)


def test_a_format_1_checkpoint_opens_whole_and_writes_no_new_keyword(bridge, library, space, tmp_path):
    checkpoint.save(tmp_path, *checkpoint.load(CHECKPOINT))
    to_format_1(tmp_path)
    weights = checkpoint.load(tmp_path)[0].state_dict()
    for name, stored in load_file(tmp_path / "model.safetensors").items():
        assert torch.equal(weights[name][: len(stored)], stored)

    old = Bridge.load(tmp_path)
    assert old.calibration == bridge.calibration
    for entry in sample_entries()[:5]:
        assert old.ask(library, entry.question).sql == bridge.ask(library, entry.question).sql
    assert "OFFSET" not in old.ask(space, "Which rocket is the second tallest?").sql


def test_a_format_1_run_resumes(tiny_encoder, tmp_path):
    def run(report):
        network = from_pretrained_encoder(replace(Config(), encoder=str(tiny_encoder), hidden=64))
        train(network, sample_entries()[:5], Recipe(steps=4, batch_size=2), tmp_path, None, report, 0)

    def interrupt(step, loss):
        if step == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(interrupt)
    to_format_1(tmp_path)
    steps = []
    run(lambda step, loss: steps.append(step))
    assert steps == [3, 4]
    assert json.loads((tmp_path / "config.json").read_text())["keywords"] == FORMAT_2
