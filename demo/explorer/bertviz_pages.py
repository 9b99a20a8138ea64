"""bertviz's head view and model view as pages that work offline, stay small, and keep labels as text."""

import json
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from bridge_core.explain.attention import merged, position_names
from bridge_core.explain.style import shortened

if TYPE_CHECKING:
    from bridge_core.decoding.trace import Trace

CDN = re.compile(r"https://cdnjs\.cloudflare\.com/ajax/libs/[^/]+/[^/]+/")
# bertviz writes labels into a script element, which "</script>" would end. So "<" passes through it as a
# private-use character, and comes out as the escape that JavaScript reads as "<".
STAND_IN = "\ue000"
# bertviz writes in black whatever the theme, at a fixed width, under a layer menu that ours replaces.
STYLE = (
    "<style>body { margin: 0; padding: 12px; background: white; zoom: .92 } span { display: none }</style>"
)


def bertviz_page(
    kind: Literal["head", "model"], trace: "Trace", positions: Sequence[int], layers: list[int]
) -> str:
    """Only these positions and layers are sent: all of them would be megabytes, and hang the browser."""
    import bertviz
    import torch

    names = position_names(trace.view)
    labels = [shortened(names[at], 13).replace("<", STAND_IN) for at in positions]
    attention = {}  # bertviz looks up only the layers that it is told to include
    for layer in layers:
        weights = merged(trace, trace.attention[layer])[:, positions][:, :, positions]
        attention[layer] = torch.from_numpy(weights)[None].double().round(decimals=3)
    every = [attention.get(layer, attention[layers[0]]) for layer in range(len(trace.attention))]
    settings = {"include_layers": layers, "prettify_tokens": False, "html_action": "return"}
    if kind == "head":
        # All heads at once are a blur, so start with the one that carries most from words to schema.
        words = sum(at < len(trace.view.question.words) for at in positions)
        head = int(attention[layers[0]][0, :, :words, words:].sum((1, 2)).argmax())
        page = bertviz.head_view(every, labels, layer=layers[0], heads=[head], **settings)
    else:
        page = bertviz.model_view(every, labels, display_mode="light", **settings)
    source = page.data.replace(json.dumps(STAND_IN).strip('"'), r"\u003c")
    return STYLE + CDN.sub("app/static/", source).replace("static/require.min.js", "static/require.js")
