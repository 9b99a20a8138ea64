"""Questions and schema names as words. A word is the unit that is linked, pointed at and copied."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from bridge_core.errors import BridgeError

MAX_QUESTION = 1000  # characters

# "1,000" and "1.99" stay whole, "55mm" parts into "55" and "mm", and each punctuation mark stands alone.
WORD = re.compile(r"\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)|\d+(?:\.\d+)?|(?<![\w.])\.\d+|[^\W\d_]+|\S")
CASE_CHANGE = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
NAME_PART = re.compile(r"[^\W\d_]+|\d+|[%#$]")


@dataclass(frozen=True)
class Word:
    text: str
    start: int  # character offsets into the question
    end: int


class Question:
    def __init__(self, text: str) -> None:
        self.text = text
        self.words = [Word(match[0], match.start(), match.end()) for match in WORD.finditer(text)]

    def span(self, first: int, last: int) -> str:
        """The text from word `first` to word `last`, both included, as it was typed."""
        return self.text[self.words[first].start : self.words[last].end]


def checked_question(text: str) -> Question:
    """A user's text as a question, or the reason why it is none."""
    if not isinstance(text, str) or not any(character.isalnum() for character in text):
        raise BridgeError("The question is blank. Ask something about the data, in English.")
    if len(text) > MAX_QUESTION:
        raise BridgeError(f"The question has {len(text):,} characters, and the limit is {MAX_QUESTION:,}.")
    # An accent typed as a separate mark would part its word, and invisible characters would count as words.
    visible = "".join(c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return Question(unicodedata.normalize("NFC", visible))


@lru_cache(maxsize=65536)
def split_name(name: str) -> tuple[str, ...]:
    """The lower-case words of a table or column name: `UnitPrice` and `unit_price` give the same two."""
    return tuple(part.lower() for part in NAME_PART.findall(CASE_CHANGE.sub(" ", name)))
