"""When two strings are one value: case, accents, punctuation, plurals and slips of the finger."""

import re
import unicodedata
from collections.abc import Sequence

from rapidfuzz.distance import OSA, Indel

# Punctuation is dropped unless it changes the meaning: 'A+' and 'A-', 'C' and 'C#', '-5' and '5', '<18'.
TOKEN = re.compile(
    r"[^\W\d_]+(?:(?:[+#]+|-)(?!\w))?|(?:(?<!\w)-)?\d+(?:\.\d+)*\+?|[<>=%$€£]"
    r"|[\u0900-\u0eff]"  # the vowel signs of Indic scripts and Thai, which Python does not count as letters
)
SILENT = re.compile("[\u0300-\u036f'‘’`ʼ]")  # accents, once split from their letters, and apostrophes
PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "−": "-"})
DOUBLED = re.compile(r"(.)\1")
ROMAN_NUMERAL = re.compile(r"[ivx]+")
NEGATIONS = frozenset({"not", "no", "non", "without", "never"})
IRREGULAR = {
    "men": "man", "women": "woman", "children": "child", "people": "person", "mice": "mouse",
    "geese": "goose", "feet": "foot", "teeth": "tooth", "wolves": "wolf", "knives": "knife",
    "shelves": "shelf", "halves": "half", "buses": "bus", "statuses": "status", "campuses": "campus",
    "bonuses": "bonus", "viruses": "virus", "heroes": "hero", "potatoes": "potato", "tomatoes": "tomato",
    "volcanoes": "volcano", "quizzes": "quiz", "genera": "genus", "taxa": "taxon", "news": "news",
}  # fmt: skip


def plain_words(text: str) -> list[str]:
    """The words of a value in lower case, without accents or idle punctuation."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", SILENT.sub("", unicodedata.normalize("NFKD", text)))
        text = text.casefold().translate(PLAIN_LETTERS)
    # A value made of nothing but symbols is those symbols.
    return TOKEN.findall(text.lower().replace("'", "").replace("&", " and ")) or text.split()


def singular(word: str) -> str:
    """A form that a lower-case noun shares with its plural. It need not be a word: movie(s) gives movy."""
    if word in IRREGULAR:
        return IRREGULAR[word]
    if word[-1] != "s":
        return word[:-2] + "y" if len(word) > 4 and word.endswith("ie") else word
    if len(word) < 3 or word.endswith(("ss", "us", "is")) or (len(word) == 3 and word[1] in "aeiou"):
        return word
    if len(word) > 4 and word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes")) else word[:-1]


def value_key(words: Sequence[str]) -> str:
    """What all spellings of a value share. Spaces count only around numbers, so 'Ph.D.' is 'PhD'."""
    return "".join([singular(word) if word.isalpha() else f" {word} " for word in words])


def as_typed(text: str, cells: Sequence[str]) -> tuple[str, ...]:
    """The spellings that `text` means. In an email address marks count: joann@ is not jo.ann@."""
    exact = [cell for cell in cells if "@" in cell and cell.strip().lower() == text.strip().lower()]
    return tuple(exact or cells)


def is_slip(typed: str, meant: str) -> bool:
    """Whether one word is a mistyping of another, and unlikely to be a word in its own right."""
    length = max(len(typed), len(meant))
    if length >= 8 and DOUBLED.sub(r"\1", typed) == DOUBLED.sub(r"\1", meant):  # Phillipines
        return typed.isalpha()
    edits = OSA.distance(typed, meant, score_cutoff=2)  # swapping two neighbours is one edit
    if edits > (2 if length >= 11 else 1) or length < 4:
        return False
    if not (typed + meant).isalpha() or ROMAN_NUMERAL.fullmatch(typed):
        return False
    if sorted(typed) == sorted(meant):
        return True
    if typed[0] != meant[0]:  # Gambia and Zambia
        return False
    if typed[: length - 1] == meant[: length - 1]:  # Daniel and Daniela, but Philip for Philipp
        return length >= 8 or max(typed, meant, key=len)[-1] == max(typed, meant, key=len)[-2]
    return len(typed) != len(meant) or length >= 6  # Jason and Jaxon


def typo_score(typed: Sequence[str], stored: Sequence[str]) -> float:
    """The match ratio of two values that differ only by slips, or else 0.

    Each word is judged alone: 'Mark Smith' is no nearer to 'Mary Smith' than 'Mark' is to 'Mary'.
    """
    left, right = "".join(typed), "".join(stored)
    if len(typed) != len(stored) or max(len(left), len(right)) < 5:
        return 0.0
    for a, b in zip(typed, stored, strict=True):
        if not (singular(a) == singular(b) or is_slip(a, b) or is_slip(singular(a), b)):
            return 0.0
    # A swap or a wrong letter is one slip, though the usual ratio charges it as two.
    slips = (OSA.distance(left, right) + Indel.distance(left, right)) / 2
    return 1 - slips / (len(left) + len(right))
