"""BRIDGE's encoder: BERT, a BiLSTM over everything, another over the question, and key and type features.

Ours, when `link_inputs` is on: embeddings that tell BERT what each piece is and whether it matched, and a
learned attention bias for each head and relation. The bias goes in as an additive attention mask, so that
the stock BERT serves unchanged.

Shapes: B sequences, T word pieces, P positions (words, then items), E BERT's width, H ours.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from transformers import BertModel

from bridge_core.model.config import Config
from bridge_core.model.sequence import FEATURE_SIZES, RELATION_COUNT, WORD, Batch

BIAS_SCALE = 10.0  # the few bias values must move further than other weights, so they learn this much faster
FEATURE_WIDTH = 32


class Encoded(NamedTuple):
    memory: Tensor  # (B, P, H) one state for each word, table, column and value
    roles: Tensor  # (B, P), 0 at padding
    question: Tensor  # (B, H) the final states of the question's BiLSTM
    cls: Tensor  # (B, E)
    attentions: tuple[Tensor, ...] | None  # for each layer (B, heads, T, T), if asked for


class BiLSTM(nn.Module):
    """Two LSTMs over padded rows. Reversing each row by hand is much faster on a CPU than packing."""

    def __init__(self, inputs: int, hidden: int) -> None:
        super().__init__()
        self.rightward = nn.LSTM(inputs, hidden // 2, batch_first=True)
        self.leftward = nn.LSTM(inputs, hidden // 2, batch_first=True)

    def forward(self, x: Tensor, lengths: Tensor) -> Tensor:
        rows = torch.arange(len(x), device=x.device)[:, None]
        flipped = (lengths[:, None] - 1 - torch.arange(x.shape[1], device=x.device)) % x.shape[1]
        return torch.cat([self.rightward(x)[0], self.leftward(x[rows, flipped])[0][rows, flipped]], dim=-1)


class Encoder(nn.Module):
    def __init__(self, config: Config, bert: BertModel) -> None:
        super().__init__()
        self.config, self.bert = config, bert
        width, hidden = bert.config.hidden_size, config.hidden
        if config.link_inputs:
            # Both start at zero, so that training begins from BERT as it was pre-trained.
            self.link_embeddings = nn.ModuleList(nn.Embedding(size, width) for size in FEATURE_SIZES.values())
            self.relation_bias = nn.Embedding(RELATION_COUNT, bert.config.num_attention_heads)
            for weight in (*self.link_embeddings.parameters(), self.relation_bias.weight):
                nn.init.zeros_(weight)
        self.lstm = BiLSTM(width, hidden)
        self.question_lstm = BiLSTM(hidden, hidden)
        self.meta = nn.ModuleList(
            nn.Embedding(FEATURE_SIZES[f], FEATURE_WIDTH) for f in ("type", "primary", "foreign")
        )
        self.fuse = nn.Linear(hidden + 3 * FEATURE_WIDTH, hidden)
        if config.skip_connection:
            self.skip = nn.Linear(width, hidden)
            self.norm = nn.LayerNorm(hidden)
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, batch: Batch, attentions: bool = False) -> Encoded:
        features = batch.features
        if not self.config.meta_features:
            features = features * features.new_tensor([name in ("role", "match") for name in FEATURE_SIZES])
        pieces, maps = self._read(batch, features, attentions)  # (B, T, E)
        pieces = self.dropout(pieces)
        roles, *meta, _repeats, _match = features[:, 1:].unbind(-1)
        is_word, word_counts = roles == WORD, (roles == WORD).sum(1)

        pooling = self._pooling(batch, is_word)  # (B, P, T)
        states = pooling @ self.lstm(pieces, batch.lengths)  # (B, P, H)
        words = self.question_lstm(states[:, : int(word_counts.max())], word_counts)
        items = self.fuse(
            torch.cat([states, *(embed(f) for embed, f in zip(self.meta, meta, strict=True))], -1)
        )
        padded = nn.functional.pad(words, (0, 0, 0, states.shape[1] - words.shape[1]))
        memory = torch.where(is_word[..., None], padded, items.relu())
        if self.config.skip_connection:
            memory = self.norm(memory + self.skip(pooling @ pieces))

        rightward, leftward = words.chunk(2, dim=-1)
        question = torch.cat([rightward[torch.arange(len(words)), word_counts - 1], leftward[:, 0]], dim=-1)
        return Encoded(memory, roles, question, pieces[:, 0], maps)

    def biases(self) -> Tensor:
        """What each relation adds to each head's attention scores, (heads, relations)."""
        if not self.config.link_inputs:
            return torch.zeros(self.bert.config.num_attention_heads, RELATION_COUNT)
        return BIAS_SCALE * self.relation_bias.weight.T

    def _read(
        self, batch: Batch, features: Tensor, attentions: bool
    ) -> tuple[Tensor, tuple[Tensor, ...] | None]:
        """BERT's pass, in whichever precision its weights have."""
        dtype, owners = self.bert.dtype, batch.owners
        rows = torch.arange(len(owners), device=owners.device)[:, None]
        steps = torch.arange(owners.shape[1], device=owners.device)
        embeddings = self.bert.embeddings.word_embeddings(batch.ids)
        mask = torch.where(steps < batch.lengths[:, None], 0.0, -1e4)[:, None, None, :].to(dtype)
        if self.config.link_inputs:
            added = sum(embed(f) for embed, f in zip(self.link_embeddings, features.unbind(-1), strict=True))
            embeddings = embeddings + added[rows, owners].to(dtype)  # type: ignore[index]
            relations = batch.relations[rows[..., None], owners[:, :, None], owners[:, None, :]]  # (B, T, T)
            bias = self.biases().index_select(1, relations.flatten())
            mask = mask + bias.to(dtype).view(-1, *relations.shape).transpose(0, 1).contiguous()
        in_schema = (features[..., 0][rows, owners] > WORD).cummax(1).values.long()  # BERT's second segment
        output = self.bert(
            inputs_embeds=embeddings,
            attention_mask=mask,
            token_type_ids=in_schema,
            output_attentions=attentions,
        )
        return output.last_hidden_state.float(), output.attentions

    def _pooling(self, batch: Batch, is_word: Tensor) -> Tensor:
        """The weights that turn piece states into position states."""
        positions = torch.arange(1, batch.features.shape[1], device=is_word.device)
        owned = batch.owners[:, None, :] == positions[None, :, None]
        if (
            not self.config.pool_pieces
        ):  # the paper takes the state at an item's tag, which is its first piece
            owned = owned & (is_word[..., None] | (owned.cumsum(-1) == 1))
        return owned / owned.sum(-1, keepdim=True).clamp(min=1)
