"""Making BERT fast on the processor at hand. The model stays the same; only its number format changes."""

from functools import cache

import torch
from torch import Tensor, nn


@cache
def fast_dtype(device: str = "cpu") -> torch.dtype:
    """bf16 is several times faster than fp32 where the processor has it, and slower where it is emulated."""
    if device == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.bfloat16 if native else torch.float32


class PackedLinear(nn.Module):
    """A linear layer whose weights are rearranged for oneDNN once, where `nn.Linear` does it on every call.

    These are the two operators that `torch.compile` uses for frozen weights; it would need a C++ compiler.
    """

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.packed = torch.ops.mkldnn._reorder_linear_weight(linear.weight.detach(), 128)
        self.bias = linear.bias.detach()

    def forward(self, x: Tensor) -> Tensor:
        return torch.ops.mkldnn._linear_pointwise(x, self.packed, self.bias, "none", [], "")


def freeze(bert: nn.Module) -> None:
    """Prepare BERT for answering. It can no longer be trained or saved."""
    bert.to(fast_dtype())
    if torch.backends.mkldnn.is_available() and torch.cpu.get_capabilities()["architecture"] == "x86_64":
        for module in list(bert.modules()):
            for name, child in module.named_children():
                if isinstance(child, nn.Linear):
                    setattr(module, name, PackedLinear(child))
