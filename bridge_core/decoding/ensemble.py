"""One or more networks as one model. As in the authors' code, their log-probabilities are averaged."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from bridge_core.errors import BridgeError
from bridge_core.linking.view import View
from bridge_core.model.decoder import START, Context, Prediction, State, V
from bridge_core.model.kernels import freeze
from bridge_core.model.network import Network
from bridge_core.model.sequence import TaggedSequence, collate
from bridge_core.sql.grammar import Cursor, Grammar, unpack


@dataclass
class Reading:
    """A batch of B questions, encoded."""

    contexts: list[Context]  # one for each member
    used: Tensor  # (B, P) the log-odds that the query uses each position
    answerable: Tensor  # (B,) log-odds
    attentions: tuple[Tensor, ...] | None  # the first member's

    @property
    def size(self) -> int:
        return V + self.used.shape[1]

    def only(self, at: int) -> "Reading":
        row = slice(at, at + 1)
        attentions = self.attentions and tuple(layer[row] for layer in self.attentions)
        return Reading(
            [context.only(row) for context in self.contexts], self.used[row], self.answerable[row], attentions
        )


class Ensemble:
    def __init__(self, networks: Sequence[Network]) -> None:
        self.networks = networks
        self.config, self.tagger = networks[0].config, networks[0].tagger
        for network in networks:
            freeze(network.encoder.bert)
        inputs = {(n.config.anchors, n.config.show_codes, n.encoder.bert.config.vocab_size) for n in networks}
        if len(inputs) > 1:
            raise BridgeError(
                "The members of an ensemble must share a tokenizer and be shown the same values."
            )

    def read(self, sequences: Sequence[TaggedSequence], attentions: bool = False) -> Reading:
        batch = collate(sequences)
        encoded = [network.encoder(batch, attentions) for network in self.networks]
        pairs = list(zip(self.networks, encoded, strict=True))
        used, answerable = map(_mean, zip(*(network.judge(e) for network, e in pairs), strict=True))
        return Reading(
            [network.decoder.prepare(e) for network, e in pairs], used, answerable, encoded[0].attentions
        )

    def step(
        self, contexts: list[Context], states: list[State], previous: Tensor, masks: Tensor
    ) -> tuple[Tensor, list[State]]:
        members = zip(self.networks, contexts, states, strict=True)
        outputs = [
            network.decoder.step(context, state, previous, masks) for network, context, state in members
        ]
        return _mean([prediction.log_probs for prediction, _ in outputs]), [state for _, state in outputs]

    def follow(self, reading: Reading, view: View, ids: Sequence[int]) -> Prediction:
        """What the decoder predicts at each step of one given query, for each question of the batch."""
        cursor, syntax = Cursor(Grammar(view)), []
        for number in ids:
            syntax.append(cursor.mask.syntax)
            cursor.advance(number)
        count = len(reading.used)
        masks = torch.from_numpy(unpack(syntax, reading.size)).expand(count, -1, -1)
        previous = torch.tensor([START, *ids[:-1]]).expand(count, -1)
        members = zip(self.networks, reading.contexts, strict=True)
        predictions = [network.decoder(context, previous, masks) for network, context in members]
        return Prediction(*map(_mean, zip(*predictions, strict=True)))


def _mean(tensors: Sequence[Tensor]) -> Tensor:
    return tensors[0] if len(tensors) == 1 else torch.stack(list(tensors)).mean(0)
