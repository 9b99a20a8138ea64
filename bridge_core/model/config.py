"""The model's shape and its training settings. Each of our additions to the paper is a switch here."""

import math
from dataclasses import asdict, dataclass, replace
from typing import Literal, get_args

from bridge_core.errors import BridgeError

Schedule = Literal["linear", "constant", "l-inv"]


@dataclass(frozen=True)
class Config:
    encoder: str = "intfloat/e5-small-v2"  # a 12-layer BERT of 33M parameters
    hidden: int = 256  # of the BiLSTMs and the decoder
    heads: int = 4  # of the decoder's attention; the last one is the pointer
    dropout: float = 0.15

    # The paper's parts, which can be switched off to see what each is worth.
    anchors: bool = True
    meta_features: bool = True  # primary key, foreign key and type
    selective_read: bool = True

    # Our additions.
    link_inputs: bool = True  # embeddings and attention biases that tell BERT of matches and keys
    show_codes: bool = True  # the values of coded columns, such as F and M, stand beside the anchors
    pool_pieces: bool = True  # an item is the mean of its word pieces, not the state at its tag
    skip_connection: bool = True  # BERT's states reach the decoder around the BiLSTMs too
    reading_blocks: int = 2  # attention blocks between the decoder's LSTM and its output
    side_losses: float = 0.5  # the weight of "is this item used?" and "can this be answered?"


@dataclass(frozen=True)
class Recipe:
    steps: int = 7000
    batch_size: int = 16  # for each process
    rate: float = 1e-3
    encoder_rate: float = 1.5e-4
    warmup: int = 150
    schedule: Schedule = "linear"
    short_inputs: bool = True  # show the gold tables and a few others, not the whole schema
    seed: int = 0


PAPER = replace(
    Config(encoder="google-bert/bert-large-uncased", hidden=512, heads=8),
    link_inputs=False,
    show_codes=False,
    pool_pieces=False,
    skip_connection=False,
    reading_blocks=0,
    side_losses=0.0,
)
PAPER_RECIPE = Recipe(
    steps=100_000,
    batch_size=32,
    rate=5e-4,
    encoder_rate=6e-5,
    warmup=4000,
    schedule="l-inv",
    short_inputs=False,
)
ADAPTING = Recipe(steps=800, rate=2e-4, encoder_rate=3e-5, warmup=30)  # gently, to keep what was learned
ABLATING = Recipe(steps=600, warmup=50)
PRESETS = {"default": (Config(), Recipe()), "paper": (PAPER, PAPER_RECIPE)}


def with_settings(config: Config, recipe: Recipe, settings: list[str]) -> tuple[Config, Recipe]:
    """Apply settings written as `heads=8` or `anchors=false`."""
    values = asdict(config) | asdict(recipe)
    for setting in settings:
        name, _, text = setting.partition("=")
        if name not in values:
            raise BridgeError(f"There is no setting called {name}. The settings are: {', '.join(values)}.")
        kind, usual = type(values[name]), str(values[name]).lower()
        try:
            values[name] = {"true": True, "false": False}[text.lower()] if kind is bool else kind(text)
            if kind in (int, float) and not 0 <= values[name] < (1 if name == "dropout" else math.inf):
                raise ValueError
        except (KeyError, ValueError) as error:
            raise BridgeError(f"{name} needs a value like {usual}, not {text}.") from error
    config = Config(**{name: values[name] for name in asdict(config)})
    recipe = Recipe(**{name: values[name] for name in asdict(recipe)})
    if recipe.schedule not in get_args(Schedule):
        raise BridgeError(f"schedule must be one of: {', '.join(get_args(Schedule))}.")
    if 0 in (recipe.steps, recipe.batch_size, config.hidden, config.heads) or config.hidden % (
        2 * config.heads
    ):
        raise BridgeError(
            "steps, batch_size, hidden and heads must be above 0, and hidden a multiple of twice heads."
        )
    return config, recipe
