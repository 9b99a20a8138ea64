"""How to read each view, in two sentences, and which of its parts are the paper's, ours, or a rule's."""

from typing import NamedTuple

from bridge_core.explain.markup import Html, badge, joined, tag

ORIGINS = {"paper": "In the paper", "ours": "Our addition", "rule": "Written by a rule"}


class Guide(NamedTuple):
    text: str
    paper: str = ""
    ours: str = ""
    rule: str = ""


GUIDES = {
    "anchors": Guide(
        "The model never reads the rows, so a search first looks for cell values that the question "
        "mentions. Each match, called an anchor, is highlighted below and tells the model which column "
        "holds that value.",
        paper="fuzzy matches that score 0.85 or more",
        ours="typos, aliases, and the rules that reject chance matches",
    ),
    "input": Guide(
        "The question and the schema become one line of text for BERT, the network that reads. "
        "A tag opens each table [T], column [C] and value [V], and bold marks what matched across the two.",
        paper="the tagged sequence, with key and type features",
        ours="choosing tables, link inputs, a column's codes",
    ),
    "attention": Guide(
        "BERT builds each word's meaning by looking at the other tokens, in many layers of many heads. "
        "Each row is a question word, and a stronger cell is a table, column or value that it looks at more.",
        paper="BERT's attention across question and schema",
        ours="link inputs push the dotted cells",
    ),
    "matrix": Guide(
        "This is everything that BERT reads, as word pieces, against itself. "
        "A row shows how one piece shares out its attention, and adds up to 100%.",
        paper="BERT's attention",
        ours="link inputs push matched words, keys, and items of one table",
    ),
    "heads": Guide(
        "The paper's authors found heads that seem to specialise, and this ranks every head by one such "
        "pattern. A head scores the share of attention that it sends along the pattern, for this question.",
        paper="the three patterns",
        ours="the ranking, and a push that the paper's heads did not get",
    ),
    "bias": Guide(
        "Our link inputs add a learned number to the attention score of two related tokens, in every layer. "
        "Blue pushes a head towards such pairs and orange away from them; +0.7 doubles the odds.",
        ours="all of this: the paper's BERT has to find these relations by itself",
    ),
    "head view": Guide(
        "A line joins a token on the left to one that it looks at on the right, starting with the head that "
        "links words to the schema most. Click the coloured squares to switch heads on and off, and point "
        "at a token to see only its lines.",
        paper="BERT's attention, drawn by bertviz",
        ours="link inputs push related pairs",
    ),
    "model view": Guide(
        "Each small picture is one head of one layer, with lines from the tokens that look to those looked "
        "at. Click a picture to enlarge it and read its tokens.",
        paper="BERT's attention, drawn by bertviz",
        ours="link inputs push related pairs",
    ),
    "decoding": Guide(
        "The decoder writes one token at a time, FROM first, in the order in which a database works. At "
        "each step it generates a SQL keyword or copies from the input, and masks rule out what cannot "
        "follow.",
        paper="execution order, gate, pointer, masks",
        ours="a wider grammar, copying anchors",
        rule="ON clauses, casts, final values",
    ),
    "candidates": Guide(
        "The search keeps several queries alive at once, called the beam, and the finished ones are listed "
        "here. The best score that passes the checks becomes the answer, and each of the others says why it "
        "lost.",
        paper="beam search, static checks, execution guidance",
        ours="re-scoring; “no rows” only breaks ties",
    ),
    "what if": Guide(
        "Switch off a part of the system, or reword the question, and the model answers again. "
        "If the answer changes, that part mattered for this question.",
        paper="anchors, schema masks, execution guidance",
        ours="link inputs, re-scoring",
    ),
    "importance": Guide(
        "Each word is hidden from BERT in turn, with its links, and the same query is scored again. "
        "A tall bar is a word that the query depends on: unlike attention, this is an experiment on cause.",
        ours="this experiment",
    ),
}
NOT_CAUSE = "Attention shows where the model looked, and is no proof of cause. To test a word, mask it."


def origin(key: str) -> Html:
    return badge(ORIGINS[key], key)


def guide(view: str) -> Html:
    entry = GUIDES[view]
    parts = (tag("span", origin(key), text) for key in ORIGINS if (text := getattr(entry, key)))
    return joined(tag("p", entry.text), tag("div", *parts, kind="origins"))
