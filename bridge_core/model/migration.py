"""Bringing the weights of an earlier format up to date. Each format so far only added keywords at the end."""

from torch import Tensor
from torch.nn.functional import pad

from bridge_core.sql.vocabulary import KEYWORDS

KEYWORDS_OF = {1: KEYWORDS[: KEYWORDS.index("COALESCE")], 2: KEYWORDS}
# The weights with a row for each keyword, and what a new row holds. The bias keeps a model from writing a
# keyword that it never learned, yet is near enough for further training to undo.
NEW_ROWS = {"decoder.keywords.weight": 0.0, "decoder.generate.weight": 0.0, "decoder.generate.bias": -30.0}


def migrated(name: str, tensor: Tensor, fill: float | None = None) -> Tensor:
    """A weight as today's network needs it. Adam's moments of that weight pass a `fill` of zero."""
    if name not in NEW_ROWS or not tensor.dim():
        return tensor
    padding = (0, 0) * (tensor.dim() - 1) + (0, len(KEYWORDS) - len(tensor))
    return pad(tensor, padding, value=NEW_ROWS[name] if fill is None else fill)
