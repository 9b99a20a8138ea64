"""AdamW over fp32 master weights, and the learning-rate schedules."""

import math

import torch
from torch import Tensor

from bridge_core.model.config import Recipe
from bridge_core.model.migration import migrated
from bridge_core.model.network import Network


def rate_factor(recipe: Recipe, step: int) -> float:
    """The share of the peak rate at step n, counted from 1."""
    warmup, last = min(recipe.warmup, recipe.steps // 2), recipe.steps
    if step <= warmup:
        return step / warmup
    if recipe.schedule == "l-inv":  # the paper's: an inverse square root, tilted so as to end at zero
        return math.sqrt(warmup) * (1 / math.sqrt(step) - step / last**1.5)
    return 1.0 if recipe.schedule == "constant" else (last - step + 1) / (last - warmup)


class Optimizer:
    """Casts BERT to `dtype` for speed. Updates too small for bf16 still add up in the fp32 copies."""

    def __init__(self, network: Network, recipe: Recipe, dtype: torch.dtype) -> None:
        self.recipe = recipe
        self.weights = {name: weight.detach().clone() for name, weight in network.named_parameters()}
        bert = network.encoder.bert.to(dtype)  # type: ignore[arg-type]
        bert.embeddings.word_embeddings.requires_grad_(
            False
        )  # a third of BERT, and rare words would drift apart
        self.trained = {name: weight for name, weight in network.named_parameters() if weight.requires_grad}
        groups = [
            {"params": [self.weights[n] for n in self.trained if (".bert." in n) == in_bert], "peak": peak}
            for in_bert, peak in ((True, recipe.encoder_rate), (False, recipe.rate))
        ]
        self.adam = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
        for name in self.trained:
            self.weights[name].grad = torch.zeros_like(self.weights[name])

    @torch.no_grad()
    def step(self, number: int) -> None:
        masters = [self.weights[name] for name in self.trained]
        for master, weight in zip(masters, self.trained.values(), strict=True):
            assert master.grad is not None
            master.grad.copy_(0 if weight.grad is None else weight.grad)  # type: ignore[arg-type]
            weight.grad = None
        torch.nn.utils.clip_grad_norm_(masters, 5.0)
        for group in self.adam.param_groups:
            group["lr"] = group["peak"] * rate_factor(self.recipe, number)
        self.adam.step()
        for master, weight in zip(masters, self.trained.values(), strict=True):
            weight.copy_(master)

    def state(self) -> dict[str, Tensor]:
        """The weights and Adam's moments, flat, as safetensors needs them."""
        moments = self.adam.state_dict()["state"]
        return self.weights | {
            f"adam/{at}/{key}": t for at, state in moments.items() for key, t in state.items()
        }

    @torch.no_grad()
    def restore(self, tensors: dict[str, Tensor]) -> None:
        moments: dict[int, dict[str, Tensor]] = {}
        in_adam = sorted(self.trained, key=lambda name: ".bert." not in name)  # the order of its groups
        for name, tensor in tensors.items():
            if name.startswith("adam/"):
                _, at, key = name.split("/")
                moments.setdefault(int(at), {})[key] = migrated(in_adam[int(at)], tensor, fill=0.0)
            else:
                self.weights[name].copy_(migrated(name, tensor))
        self.adam.load_state_dict(self.adam.state_dict() | {"state": moments})
        for name, weight in self.trained.items():
            weight.copy_(self.weights[name])
