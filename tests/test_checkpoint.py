import json
import shutil
from dataclasses import replace

import pytest
import torch

from bridge_core import Bridge, BridgeError
from bridge_core.model import checkpoint
from bridge_core.model.config import Config
from bridge_core.model.network import from_pretrained_encoder
from bridge_core.paths import CHECKPOINT
from bridge_core.questions import sample_entries
from bridge_core.training.calibrate import calibrate


@pytest.fixture(scope="module")
def network(tiny_encoder):
    return from_pretrained_encoder(Config(encoder=str(tiny_encoder)))


def test_the_shipped_checkpoint_is_within_its_size_limit():
    assert sum(path.stat().st_size for path in CHECKPOINT.iterdir()) <= 45_000_000


@pytest.mark.parametrize(("int8", "tolerance"), [(False, 0), (True, 0.002)])
def test_weights_come_back(network, tmp_path, int8, tolerance):
    checkpoint.save(tmp_path, network, {"ranking": {"length": 0.5}}, int8=int8)
    loaded, calibration = checkpoint.load(tmp_path)
    torch.testing.assert_close(loaded.state_dict(), network.state_dict(), atol=tolerance, rtol=0)
    assert (loaded.config, calibration) == (network.config, {"ranking": {"length": 0.5}})


@pytest.mark.parametrize("name", ["config.json", "model.safetensors", "tokenizer.json"])
def test_a_cut_off_file_is_called_damaged(tmp_path, name):
    folder = shutil.copytree(CHECKPOINT, tmp_path / "copy")
    (folder / name).write_bytes((folder / name).read_bytes()[:200])
    with pytest.raises(BridgeError, match="is damaged") as caught:
        Bridge.load(folder)
    assert "\n" not in str(caught.value)


def test_a_later_format_asks_for_an_upgrade(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps({"format_version": checkpoint.FORMAT_VERSION + 1}))
    with pytest.raises(BridgeError, match="newer release"):
        Bridge.load(tmp_path)


def test_calibration_trusts_likelier_queries_and_doubts_unanswerable_questions():
    entries = sample_entries()
    absent = [
        replace(entries[0], question=text, query=None) for text in ("hello", "What will it cost to fly?")
    ]
    fitted = calibrate(Bridge.load(), entries + absent)
    assert fitted["ranking"]["log-probability"] == 1
    assert fitted["answerable"]["answerable"] > 0
    assert fitted["right"].keys() == fitted["answerable"].keys()
