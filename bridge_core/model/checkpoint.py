"""Checkpoint folders: `config.json`, `model.safetensors` and `tokenizer.json`. Nothing is pickled.

A matrix is stored either as it is, or as int8 with a `.scale` for each row, at a quarter the size.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor
from transformers.initialization import no_init_weights

from bridge_core.errors import BridgeError
from bridge_core.model.config import Config
from bridge_core.model.migration import KEYWORDS_OF, migrated
from bridge_core.model.network import Network, untrained_bert
from bridge_core.sql.vocabulary import KEYWORDS

FORMAT_VERSION = 2
BERT_SHAPE = (
    "vocab_size",
    "hidden_size",
    "num_hidden_layers",
    "num_attention_heads",
    "intermediate_size",
    "max_position_embeddings",
    "type_vocab_size",
    "hidden_act",
    "layer_norm_eps",
)
SMALLEST_QUANTISED = 50_000  # smaller matrices save little, and some of them are sensitive

Weights = Mapping[str, Tensor]
Calibration = dict[str, dict[str, float]]  # the fitted weights of `decoding.ranking`


def save(
    folder: Path,
    network: Network,
    calibration: Calibration,
    weights: Weights | None = None,
    int8: bool = False,
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    tensors = {
        name: t.detach().float().cpu().contiguous() for name, t in (weights or network.state_dict()).items()
    }
    if int8:
        for name, matrix in list(tensors.items()):
            if matrix.dim() == 2 and matrix.numel() >= SMALLEST_QUANTISED:
                scale = matrix.abs().amax(1, keepdim=True).clamp(min=1e-12) / 127
                tensors |= {name: (matrix / scale).round().to(torch.int8), f"{name}.scale": scale}
    settings = {
        "format_version": FORMAT_VERSION,
        "model": asdict(network.config),
        "bert": {name: getattr(network.encoder.bert.config, name) for name in BERT_SHAPE},
        "keywords": KEYWORDS,
        "calibration": calibration,
    }
    write_tensors(folder / "model.safetensors", tensors)
    network.tagger.tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    (folder / "config.json").write_text(json.dumps(settings, indent=1) + "\n", encoding="utf-8")


def check_unused(folder: Path) -> None:
    if (folder / "model.safetensors").exists():
        raise BridgeError(f"{folder} already holds a checkpoint. Choose another --out.")


def write_tensors(path: Path, tensors: dict[str, Tensor], metadata: dict[str, str] | None = None) -> None:
    """Replace the file in one move, so that an interruption leaves the old one whole."""
    partial = path.with_suffix(".partial")
    save_file(tensors, partial, metadata)
    partial.replace(path)


def load(folder: Path) -> tuple[Network, Calibration]:
    if not (folder / "config.json").is_file():
        raise BridgeError(f"There is no checkpoint in {folder}: it has no config.json.")
    try:
        settings = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        if settings["format_version"] > FORMAT_VERSION:
            raise BridgeError(f"The checkpoint in {folder} is from a newer release. Upgrade to open it.")
        if settings["keywords"] != list(KEYWORDS_OF[settings["format_version"]]):
            raise ValueError("its keywords are not those of its format")
        tensors = load_file(folder / "model.safetensors")
        for name in [name for name in tensors if name.endswith(".scale")]:
            matrix = name.removesuffix(".scale")
            tensors[matrix] = tensors[matrix] * tensors.pop(name)
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        with no_init_weights():
            network = Network(Config(**settings["model"]), untrained_bert(settings["bert"]), tokenizer)
        network.load_state_dict({name: migrated(name, t) for name, t in tensors.items()}, assign=True)
        return network.eval(), settings["calibration"]
    except BridgeError:
        raise
    except Exception as error:  # the tokenizers library raises nothing narrower
        reason = str(error).partition("\n")[0]
        raise BridgeError(f"The checkpoint in {folder} is damaged: {reason}") from error
