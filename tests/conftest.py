import os

import pytest

from bridge_core import Database
from bridge_core.paths import CHECKPOINT, SAMPLES

os.environ["HF_HUB_OFFLINE"] = "1"  # nothing that is tested may need the network


@pytest.fixture(scope="session")
def bridge():
    from bridge_core import Bridge

    return Bridge.load()


@pytest.fixture(scope="session")
def library():
    return Database.open(SAMPLES / "library.sqlite")


@pytest.fixture(scope="session")
def space():
    return Database.open(SAMPLES / "space_missions.sqlite")


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    """A folder with a one-layer BERT of random weights, and the shipped vocabulary."""
    import torch
    from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

    folder = tmp_path_factory.mktemp("encoder")
    torch.manual_seed(0)
    config = BertConfig(hidden_size=32, num_hidden_layers=1, num_attention_heads=2, intermediate_size=64)
    BertModel(config).save_pretrained(folder)
    PreTrainedTokenizerFast(tokenizer_file=str(CHECKPOINT / "tokenizer.json")).save_pretrained(folder)
    return folder
