"""The whole network: encoder, decoder, and two small heads of ours that judge the input."""

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoTokenizer, BertConfig, BertModel, logging

from bridge_core.errors import BridgeError
from bridge_core.model.config import Config
from bridge_core.model.decoder import Decoder
from bridge_core.model.encoder import Encoded, Encoder
from bridge_core.model.sequence import TAGS, Tagger

# Only eager attention returns its weights. Dropout inside BERT costs a CPU more than it gains.
BERT_SETTINGS: dict = {
    "attn_implementation": "eager",
    "hidden_dropout_prob": 0.0,
    "attention_probs_dropout_prob": 0.0,
}


class Network(nn.Module):
    def __init__(self, config: Config, bert: BertModel, tokenizer: Tokenizer) -> None:
        super().__init__()
        self.config = config
        self.tagger = Tagger(tokenizer)
        self.encoder = Encoder(config, bert)
        self.decoder = Decoder(config)
        self.used = nn.Linear(config.hidden, 1)
        self.answerable = nn.Linear(bert.config.hidden_size, 1)

    def judge(self, encoded: Encoded) -> tuple[Tensor, Tensor]:
        """The log-odds that the query uses each position (B, P), and that there is a query at all (B,)."""
        return self.used(encoded.memory)[..., 0], self.answerable(encoded.cls)[..., 0]


def untrained_bert(shape: dict) -> BertModel:
    return BertModel(BertConfig(**shape, **BERT_SETTINGS), add_pooling_layer=False)


def from_pretrained_encoder(config: Config) -> Network:
    """A network ready to train, round the BERT that the config names: a hub name or a folder."""
    logging.set_verbosity_error()  # it would report the pooler, which we leave out, as unexpected
    try:
        bert = BertModel.from_pretrained(config.encoder, add_pooling_layer=False, **BERT_SETTINGS)
        tokenizer = AutoTokenizer.from_pretrained(config.encoder).backend_tokenizer
    except OSError as error:
        raise BridgeError(f"The encoder {config.encoder} could not be downloaded or read.") from error
    with torch.no_grad():
        table = bert.embeddings.word_embeddings.weight
        for slot, mark in TAGS.values():
            table[tokenizer.token_to_id(slot)] = table[tokenizer.token_to_id(mark)]
    return Network(config, bert, tokenizer).train()
