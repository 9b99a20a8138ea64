"""The training loop, on accelerate: one CPU, a GPU, or several processes."""

import json
import time
import zlib
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path

import torch
from accelerate import Accelerator
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, nll_loss

from bridge_core.errors import BridgeError
from bridge_core.model import checkpoint
from bridge_core.model.config import Recipe
from bridge_core.model.kernels import fast_dtype
from bridge_core.model.network import Network
from bridge_core.model.sequence import WORD, Batch
from bridge_core.questions import Entry
from bridge_core.training.batches import IGNORED, Targets, collate_samples, stream
from bridge_core.training.corpus import Corpus
from bridge_core.training.optimizer import Optimizer

STATE_FILE = "training.safetensors"


class Loss(nn.Module):
    """Cross-entropy of the gold tokens, summed over a query, and the two side losses."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, batch: Batch, targets: Targets) -> Tensor:
        encoded = self.network.encoder(batch)
        decoder = self.network.decoder
        log_probs = decoder(decoder.prepare(encoded), targets.previous, targets.masks).log_probs
        query = nll_loss(
            log_probs.flatten(0, 1), targets.next.flatten(), ignore_index=IGNORED, reduction="sum"
        )
        used, answerable = self.network.judge(encoded)
        counted = (encoded.roles > WORD) * targets.answerable[:, None]
        side = binary_cross_entropy_with_logits(used, targets.used, counted, reduction="sum")
        side = side + 2 * binary_cross_entropy_with_logits(answerable, targets.answerable, reduction="sum")
        return (query + self.network.config.side_losses * side) / len(batch.ids)


def train(
    network: Network,
    entries: Sequence[Entry],
    recipe: Recipe,
    folder: Path,
    calibration: checkpoint.Calibration | None = None,
    report: Callable[[int, float], None] = lambda step, loss: None,
    save_seconds: float = 300,
) -> None:
    """Train into `folder`, carrying on from its last save if it holds one of the same run."""
    if not entries:
        raise BridgeError("There are no questions to train on.")
    accelerator = Accelerator(cpu=not torch.cuda.is_available())
    device, rank, processes = accelerator.device, accelerator.process_index, accelerator.num_processes
    optimizer = Optimizer(network.to(device).train(), recipe, fast_dtype(device.type))
    data = zlib.crc32(json.dumps([(entry.question, entry.query) for entry in entries]).encode())
    run = json.dumps({"model": asdict(network.config), "recipe": asdict(recipe), "data": data})
    done = _resume(folder, run, optimizer)
    loss_of = accelerator.prepare(Loss(network))
    batches = stream(Corpus(entries, network.config.anchors), network, recipe, done, rank, processes)
    saved_at = time.monotonic()
    for step in range(done + 1, recipe.steps + 1):
        torch.manual_seed(hash((recipe.seed, step, rank)))  # dropout too is the same after a resume
        loss = loss_of(*collate_samples(next(batches), device))
        accelerator.backward(loss)
        optimizer.step(step)
        if not accelerator.is_main_process:
            continue
        if step == recipe.steps or time.monotonic() - saved_at > save_seconds:
            checkpoint.write_tensors(folder / STATE_FILE, optimizer.state(), {"step": str(step), "run": run})
            checkpoint.save(folder, network, calibration or {}, optimizer.weights)
            saved_at = time.monotonic()
        report(step, loss.item())
    accelerator.end_training()


def _resume(folder: Path, run: str, optimizer: Optimizer) -> int:
    """The number of steps already taken."""
    if not (folder / STATE_FILE).exists():
        checkpoint.check_unused(folder)
        folder.mkdir(
            parents=True, exist_ok=True
        )  # a folder that cannot be made should not cost a training run
        return 0
    try:
        with safe_open(folder / STATE_FILE, "pt") as state:
            metadata = state.metadata()
    except SafetensorError as error:
        raise BridgeError(
            f"{folder / STATE_FILE} is damaged. Start a new run, with --from {folder}."
        ) from error
    if metadata["run"] != run:
        raise BridgeError(
            f"{folder} holds a run with other settings or data. Repeat those, or choose another --out."
        )
    optimizer.restore(load_file(folder / STATE_FILE))
    return int(metadata["step"])
