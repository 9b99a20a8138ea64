"""BRIDGE's decoder: an LSTM pointer-generator.

At each step the LSTM's state attends over the encoder with several heads. The last head is the pointer. A
gate mixes generating a keyword with copying what the pointer looks at, and the encoder state of whatever was
copied is fed back with the next input (selective read). Ours: `reading_blocks` rounds of attention before
that, so that the decoder can look something up and then decide.

Shapes: B questions, P positions, V keywords, H width. S is the steps of a query in training and the
hypotheses of a beam in decoding; everything after the LSTM treats the two alike.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import logsigmoid

from bridge_core.model.config import Config
from bridge_core.model.encoder import Encoded
from bridge_core.model.sequence import ROLES
from bridge_core.sql.vocabulary import KEYWORDS

V = len(KEYWORDS)
START = KEYWORDS.index("END")  # the first input is the end of no query
NEVER = -1e9  # a finite stand-in for log 0, which keeps gradients finite

State = tuple[Tensor, Tensor]


class Context(NamedTuple):
    """What stays the same at every step, computed once for each question."""

    inputs: Tensor  # (B, V + P, 2H) the LSTM's input after each possible token
    keys_values: list[tuple[Tensor, Tensor]]  # for each attention
    padding: Tensor  # (B, 1, 1, P), added to attention scores
    state: State  # (B, H) each

    def only(self, rows: list[int] | slice) -> "Context":
        """The context of some of the questions."""
        keys_values = [(keys[rows], values[rows]) for keys, values in self.keys_values]
        return Context(
            self.inputs[rows], keys_values, self.padding[rows], (self.state[0][rows], self.state[1][rows])
        )


class Prediction(NamedTuple):
    log_probs: Tensor  # (B, S, V + P)
    gate: Tensor  # (B, S) the log-odds of generating against copying
    pointer: Tensor  # (B, S, P) the last head's scores, before any mask


class Attention(nn.Module):
    def __init__(self, hidden: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.query = nn.Linear(hidden, hidden)
        self.key_value = nn.Linear(hidden, 2 * hidden)

    def _split(self, x: Tensor) -> Tensor:
        return x.unflatten(-1, (self.heads, -1)).transpose(1, 2)  # (B, heads, length, H / heads)

    def remember(self, memory: Tensor) -> tuple[Tensor, Tensor]:
        keys, values = map(self._split, self.key_value(memory).chunk(2, dim=-1))
        return (keys.mT / keys.shape[-1] ** 0.5).contiguous(), values.contiguous()

    def forward(self, x: Tensor, keys: Tensor, values: Tensor, padding: Tensor) -> tuple[Tensor, Tensor]:
        scores = self._split(self.query(x)) @ keys + padding  # (B, heads, S, P)
        return (scores.softmax(-1) @ values).transpose(1, 2).flatten(2), scores


class ReadingBlock(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        self.attention = Attention(config.hidden, config.heads)
        self.mix = nn.Linear(2 * config.hidden, 2 * config.hidden)
        self.output = nn.Linear(2 * config.hidden, config.hidden)
        self.norm = nn.LayerNorm(config.hidden)
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, x: Tensor, keys: Tensor, values: Tensor, padding: Tensor) -> Tensor:
        read, _ = self.attention(x, keys, values, padding)
        return self.norm(x + self.dropout(self.output(self.mix(torch.cat([x, read], dim=-1)).relu())))


class Decoder(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        self.config, hidden = config, config.hidden
        self.keywords = nn.Embedding(V, hidden)
        self.copied = nn.Embedding(len(ROLES), hidden)  # says only whether a word, table, ... was copied
        self.lstm = nn.LSTM(2 * hidden, hidden, batch_first=True)
        self.blocks = nn.ModuleList(ReadingBlock(config) for _ in range(config.reading_blocks))
        self.attention = Attention(hidden, config.heads)
        self.generate = nn.Linear(2 * hidden, V)
        self.gate = nn.Linear(2 * hidden, 1)
        self.dropout = nn.Dropout(config.dropout)

    def prepare(self, encoded: Encoded) -> Context:
        memory = encoded.memory
        read = memory if self.config.selective_read else torch.zeros_like(memory)
        generated = nn.functional.pad(self.keywords.weight, (0, memory.shape[-1])).expand(len(memory), -1, -1)
        inputs = torch.cat([generated, torch.cat([self.copied(encoded.roles), read], dim=-1)], dim=1)
        attentions: list = [*(block.attention for block in self.blocks), self.attention]
        padding = torch.where(encoded.roles > 0, 0.0, NEVER)[:, None, None, :]
        state = encoded.question, torch.zeros_like(encoded.question)
        return Context(inputs, [attention.remember(memory) for attention in attentions], padding, state)

    def forward(self, context: Context, previous: Tensor, masks: Tensor) -> Prediction:
        """Every step of known queries at once. `previous` is (B, S), and `masks` (B, S, V + P)."""
        hidden, cell = context.state
        states, _ = self.lstm(self.dropout(_inputs(context, previous)), (hidden[None], cell[None]))
        return self._predict(context, self.dropout(states), masks)

    def step(
        self, context: Context, state: State, previous: Tensor, masks: Tensor
    ) -> tuple[Prediction, State]:
        """One step of S hypotheses, whose states are (B * S, H)."""
        hidden, cell = torch.lstm_cell(
            _inputs(context, previous).flatten(0, 1), state, *self.lstm.all_weights[0]
        )
        return self._predict(context, hidden.unflatten(0, previous.shape), masks), (hidden, cell)

    def _predict(self, context: Context, x: Tensor, masks: Tensor) -> Prediction:
        for block, (keys, values) in zip(self.blocks, context.keys_values, strict=False):
            x = block(x, keys, values, context.padding)
        read, scores = self.attention(x, *context.keys_values[-1], context.padding)
        both, pointer = torch.cat([x, read], dim=-1), scores[:, -1]
        may_generate, may_copy = masks[..., :V], masks[..., V:]
        # Where the grammar leaves only one of the two ways open, the gate has no say.
        gate = self.gate(both).where(may_copy.any(-1, keepdim=True), -NEVER)
        gate = gate.where(may_generate.any(-1, keepdim=True), NEVER)
        generating = logsigmoid(gate) + self.generate(both).where(may_generate, NEVER).log_softmax(-1)
        copying = logsigmoid(-gate) + pointer.where(may_copy, NEVER).log_softmax(-1)
        return Prediction(torch.cat([generating, copying], dim=-1), gate[..., 0], pointer)


def _inputs(context: Context, previous: Tensor) -> Tensor:
    return context.inputs.gather(1, previous[..., None].expand(-1, -1, context.inputs.shape[-1]))
