import json
import math
import os
import subprocess
import sys
from dataclasses import replace

import pytest
import torch
from safetensors.torch import load_file

from bridge_core import Bridge, BridgeError
from bridge_core.evaluation.execution import execution_match
from bridge_core.model.config import PAPER, PAPER_RECIPE, Config, Recipe, with_settings
from bridge_core.model.network import from_pretrained_encoder
from bridge_core.questions import sample_entries
from bridge_core.training.loop import train
from bridge_core.training.optimizer import rate_factor

ENTRIES = sample_entries()[:5]


def tiny(encoder, config=Config(), **changes):  # noqa: B008
    torch.manual_seed(0)
    return from_pretrained_encoder(replace(config, encoder=str(encoder), hidden=64, **changes))


def test_a_tiny_model_overfits_a_few_examples(tiny_encoder, library, tmp_path):
    recipe = Recipe(steps=400, batch_size=5, rate=5e-3, encoder_rate=2e-3, warmup=10, short_inputs=False)
    train(tiny(tiny_encoder, dropout=0.0), ENTRIES, recipe, tmp_path)
    bridge = Bridge.load(tmp_path)
    for entry in ENTRIES:
        assert execution_match(library, bridge.ask(library, entry.question).sql, entry.query), entry.question


def test_an_interrupted_run_resumes_to_the_same_weights(tiny_encoder, tmp_path):
    recipe = Recipe(steps=8, batch_size=2, warmup=2)
    train(tiny(tiny_encoder), ENTRIES, recipe, tmp_path / "whole")

    def interrupt(step, loss):
        if step == 5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(tiny(tiny_encoder), ENTRIES, recipe, tmp_path / "cut", report=interrupt, save_seconds=0)
    steps = []
    train(tiny(tiny_encoder), ENTRIES, recipe, tmp_path / "cut", report=lambda step, loss: steps.append(step))

    assert steps == [6, 7, 8]
    whole, cut = (load_file(tmp_path / name / "model.safetensors") for name in ("whole", "cut"))
    torch.testing.assert_close(cut, whole)
    with pytest.raises(BridgeError, match="other settings or data"):
        train(tiny(tiny_encoder), ENTRIES[1:], recipe, tmp_path / "cut")


def test_the_papers_model_learns(tiny_encoder, tmp_path):
    losses = []
    recipe = replace(PAPER_RECIPE, steps=40, batch_size=4, warmup=10, rate=1e-2)
    train(tiny(tiny_encoder, PAPER), ENTRIES, recipe, tmp_path, report=lambda step, loss: losses.append(loss))
    assert sum(losses[-5:]) < 0.6 * sum(losses[:5])


@pytest.mark.parametrize("switch", ["anchors", "meta_features", "selective_read", "link_inputs"])
def test_a_model_trains_and_answers_with_a_part_switched_off(tiny_encoder, library, tmp_path, switch):
    train(tiny(tiny_encoder, **{switch: False}), ENTRIES, Recipe(steps=2, batch_size=2), tmp_path)
    bridge = Bridge.load(tmp_path)
    assert getattr(bridge.model.config, switch) is False
    assert bool(bridge.ask(library, "authors from Japan").anchors) == (switch != "anchors")


def test_two_processes_train_one_checkpoint(tiny_encoder, tmp_path):
    pairs = tmp_path / "pairs.json"
    pairs.write_text(json.dumps([{"question": entry.question, "query": entry.query} for entry in ENTRIES]))
    launch = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1"]
    command = ["train", pairs, "--databases", ENTRIES[0].database, "--out", tmp_path / "run"]
    settings = [f"--set={setting}" for setting in (f"encoder={tiny_encoder}", "steps=3", "batch_size=2")]
    environment = os.environ | {"CUDA_VISIBLE_DEVICES": ""}
    subprocess.run(
        [*launch, "--master-port=29617", "-m", "bridge_core", *command, *settings],
        check=True,
        env=environment,
    )
    assert Bridge.load(tmp_path / "run").model.config.encoder == str(tiny_encoder)


def test_l_inv_follows_the_papers_formula():
    assert rate_factor(PAPER_RECIPE, 2000) == 0.5
    assert rate_factor(PAPER_RECIPE, 16_000) == pytest.approx(0.5 - math.sqrt(4000) * 16_000 / 10**7.5)
    assert rate_factor(PAPER_RECIPE, 100_000) == pytest.approx(0)


def test_settings_reach_the_model_and_the_recipe():
    config, recipe = with_settings(Config(), Recipe(), ["heads=8", "anchors=false", "rate=2e-4"])
    assert (config.heads, config.anchors, recipe.rate) == (8, False, 2e-4)


@pytest.mark.parametrize(
    "setting", ["colour=red", "steps=many", "steps=0", "heads=7", "schedule=x", "anchors=2"]
)
def test_a_bad_setting_is_refused(setting):
    with pytest.raises(BridgeError):
        with_settings(Config(), Recipe(), [setting])
