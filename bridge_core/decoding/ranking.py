"""Ranking the beam and judging the winner, by a few readable features. This is our addition.

The weights are fitted on databases that the network was not trained on (`training.calibrate`) and stored
with the checkpoint. Without them, candidates rank by log-probability alone.
"""

import math
from collections.abc import Mapping, Sequence

from bridge_core.database.schema import Column, Table
from bridge_core.decoding.candidates import Candidate
from bridge_core.decoding.oddities import oddities
from bridge_core.linking.names import QUERY_WORDS, STOP_WORDS, stem
from bridge_core.linking.quantities import read_number
from bridge_core.linking.view import Item, Value, View
from bridge_core.model.checkpoint import Calibration
from bridge_core.model.decoder import V
from bridge_core.sql.tree import Span, nodes

DOUBTED = 0.9  # an answer is "unsure" if the question is less likely than this to have one,
UNLIKELY = 0.4  # or if its confidence is lower than this
# Statistics that the output language lacks. Asked for one, the network confidently writes AVG or SUM.
STATISTICS = "median percentile quartile variance deviation stdev stddev correlation cumulative"
BEYOND_THE_LANGUAGE = frozenset(map(stem, STATISTICS.split()))

Features = dict[str, float]


def weigh(features: Features, weights: Mapping[str, float]) -> float:
    return sum(weight * features[name] for name, weight in weights.items())


def probability(features: Features, weights: Mapping[str, float]) -> float:
    return 0.5 + math.tanh(weigh(features, weights) / 2) / 2  # the logistic function, without overflow


def candidate_features(candidate: Candidate, view: View, used_odds: Sequence[float]) -> Features:
    """`used_odds` is the encoder's own guess, as log-odds, that the query uses each position."""
    word_count = len(view.question.words)
    positions = {number - V for number in candidate.ids if number - V >= word_count}
    items: set[Item] = {view.items[at - word_count] for at in positions}
    copied = {
        at for node in nodes(candidate.tree) if isinstance(node, Span) for at in range(node[0], node[1] + 1)
    }
    copied |= {link.word for link in view.links if link.item in items and isinstance(link.item, Value)}
    explained = copied | {link.word for link in view.links if link.item in items and link.kind != "range"}
    anchors = {
        (item.anchor.first, item.anchor.last)
        for item in view.items
        if isinstance(item, Value) and item.anchor
    }
    numbers = {at for at, word in enumerate(view.question.words) if read_number(word.text) not in (None, 1)}
    named = {link.word for link in view.links if link.kind == "exact"}
    with_columns = {item.table for item in items if isinstance(item, Column)}
    return {
        "log-probability": candidate.log_prob,
        "length": len(candidate.ids),
        "unused anchors": sum(explained.isdisjoint(range(first, last + 1)) for first, last in anchors),
        "unused numbers": len(numbers - explained),
        "ignored names": len(named - explained),
        "values not in their column": len(candidate.rendered.absent),
        "text against a number": sum(not c or c.kind != "text" for c, _ in candidate.rendered.absent),
        "tables that give no column": sum(isinstance(i, Table) and i.name not in with_columns for i in items),
        "joins": sum(rule.kind == "join" for rule in candidate.rendered.rules),
        "expected items": sum(max(-4.0, min(4.0, used_odds[at])) for at in positions),
        **oddities(candidate.tree, view.schema),
    }


def unmatched_words(view: View) -> list[int]:
    """The words with a meaning of their own that match no name and no cell."""
    linked = {link.word for link in view.links}
    return [
        at
        for at, word in enumerate(view.question.words)
        if at not in linked
        and word.text.isalpha()
        and word.text.lower() not in STOP_WORDS
        and stem(word.text.lower()) not in QUERY_WORDS
        and read_number(word.text) is None
    ]


def beyond_the_language(view: View) -> list[str]:
    """The statistics asked for that no query of ours can compute, and that no column holds ready."""
    words = (view.question.words[at].text for at in unmatched_words(view))
    return [word for word in words if stem(word) in BEYOND_THE_LANGUAGE]


def answer_features(
    best: Candidate, candidates: Sequence[Candidate], view: View, answerable: float
) -> Features:
    """What tells whether the chosen query is right, and whether the question had an answer at all."""
    rivals = [c.score for c in candidates if c is not best and c.verdict == "outscored"]
    unmatched = len(unmatched_words(view))
    return {
        "bias": 1.0,
        "surprise": math.log(0.01 + max(0.0, -best.log_prob)),
        "log-probability": max(best.log_prob, -6.0),
        "lead": min(6.0, best.score - max(rivals, default=-math.inf)),
        "answerable": max(-6.0, min(6.0, answerable)),
        "unmatched share": unmatched / (1 + unmatched + len({link.word for link in view.links})),
        "no rows": float(not best.result or not best.result.rows),
        "length": math.log(len(best.ids)),
        **{
            name: min(2.0, best.features[name])
            for name in ("unused anchors", "unused numbers", "ignored names")
        },
        "absent value": float(bool(best.rendered.absent)),
    }


def judge(evidence: Features, calibration: Calibration) -> tuple[float, bool]:
    """The confidence, and whether to say "unsure". With no fitted weights, the network speaks for itself."""
    fitted = calibration.get("right")
    right = probability(evidence, fitted) if fitted else math.exp(evidence["log-probability"])
    answerable = probability(evidence, calibration.get("answerable", {"answerable": 1.0}))
    return right * answerable, answerable < DOUBTED or right * answerable < UNLIKELY
