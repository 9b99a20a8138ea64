"""The stretches of a question that could be a value, and how each was typed."""

import re
from typing import NamedTuple

from bridge_core.database.spelling import plain_words
from bridge_core.linking.words import Question

LONGEST_SPAN = 14  # terms, unless in quotes
# A span never cuts a term: "mp" is not in "mp3", "C" in "C++" or "Brien" in "O'Brien". "Ann" is in "Ann's".
TERM = re.compile(
    r"(?:(?<!\w)[-<>$€£]=?(?=\d))?(?:[^\W_]|[\u0300-\u036f]|(?<=\d)\.(?=\d)|(?<=\w)['’](?=\w)(?!s\b))+"
    r"(?:(?:[+#]+|[-%])(?!\w))?|&"
)
QUOTED = re.compile(r"""(?<!\w)(?:["“”]([^"“”]+)["“”]|['‘’`](.+?)['‘’`])(?!\w)""")


class Span(NamedTuple):
    first: int  # word indices into the question, both included
    last: int
    text: str
    words: list[str]  # as the value index spells them
    quoted: bool  # it is all that a pair of quotes holds
    capitals: bool  # typed as a code is: LAX, B
    proper: bool  # typed as a name is, and not merely at the start of a sentence

    def holds(self, other: "Span") -> bool:
        return self.first <= other.first and other.last <= self.last


def value_spans(question: Question) -> list[Span]:
    """Every run of whole terms with a letter in it: a bare number is never an anchor."""
    text = question.text
    first_at = {word.start: index for index, word in enumerate(question.words)}
    last_at = {word.end: index for index, word in enumerate(question.words)}
    terms = [term for term in TERM.finditer(text) if term.start() in first_at and term.end() in last_at]
    plain = [plain_words(term[0]) for term in terms]
    quotes = [
        [i for i, term in enumerate(terms) if quote.start() < term.start() < quote.end()]
        for quote in QUOTED.finditer(text)
    ]
    quote_of = {i: (inside[0], inside[-1]) for inside in quotes for i in inside}
    shouted = text.isupper()  # then capitals say nothing
    spans = []
    for i, opening in enumerate(terms):
        start = opening.start()
        opens_sentence = i == 0 or text[:start].rstrip().endswith((".", "?", "!"))
        quote = quote_of.get(i, (-1, -1))
        words: list[str] = []
        lettered = False
        for j in range(i, min(len(terms), max(i + LONGEST_SPAN, quote[1] + 1 if i == quote[0] else 0))):
            end = terms[j].end()
            typed = text[start:end]
            words = words + plain[j]
            if j > i and terms[j][0] == "s" and len(words) > 1:  # a possessive is part of its word
                words = plain_words(typed)
            lettered = lettered or any(map(str.isalpha, terms[j][0]))
            if lettered and words:
                capitals = (
                    not shouted and typed.isupper() and typed != "I" and not (opens_sentence and typed == "A")
                )
                proper = (
                    not shouted and not opens_sentence and typed[0].isupper() and not terms[j][0].islower()
                )
                spans.append(
                    Span(
                        first_at[start],
                        last_at[end],
                        typed,
                        words,
                        quote == (i, j),
                        capitals,
                        proper,
                    )
                )
    return spans
