"""Small pieces of English: alternatives, plurals, lists, numbers and slips of the finger."""

import re
from collections.abc import Sequence
from random import Random

from bridge_core.database.spelling import IRREGULAR
from bridge_core.linking.quantities import NUMBER_WORDS

ALTERNATIVES = re.compile(r"\{([^{}]*)\}")
PLURALS = {one: many for many, one in IRREGULAR.items()}
SINGULARS = IRREGULAR | {"movies": "movie"}
UNCOUNTED = {"staff", "series", "species", "equipment", "data", "news", "weather", "information", "faculty"}


def expand(template: str, rng: Random) -> str:
    """Choose among each `{this|that|}`, innermost first. Repeating an alternative makes it likelier."""
    while "{" in template:
        template = ALTERNATIVES.sub(lambda match: rng.choice(match[1].split("|")), template)
    return " ".join(template.split())


def plural(noun: str) -> str:
    first, of, rest = noun.partition(" of ")
    start, space, last = first.rpartition(" ")
    if last in PLURALS:
        last = PLURALS[last]
    elif re.search(r"(ss|us|x|ch|sh)$", last):
        last += "es"
    elif re.search(r"[^aeiou]y$", last):
        last = last[:-1] + "ies"
    elif last not in UNCOUNTED and re.search(r"[a-z](?<!s)(?<!ed)$", last):
        last += "s"
    return start + space + last + of + rest


def singular(word: str) -> str:
    if word in UNCOUNTED or word in SINGULARS:
        return SINGULARS.get(word, word)
    if word.endswith("ies"):
        return word[:-3] + "y"
    return re.sub(r"(?:(?<=ss)|(?<=x)|(?<=ch)|(?<=sh)|(?<=pus))es$|(?<=..[^sui])s$", "", word)


def listing(items: Sequence[str], last: str = "and") -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {last} {items[-1]}"


def digits(number: float) -> str:
    return f"{number:.4f}".rstrip("0").rstrip(".")


def number_words(number: int) -> list[str]:
    """The word that counts and the word that ranks: "two" and "second"."""
    return [word for word, value in NUMBER_WORDS.items() if value == number]


def spelled(number: float) -> str:
    """The ways to type a number, as alternatives."""
    ways = [digits(number)] * 2
    if number == int(number):
        whole = int(number)
        if 0 <= whole <= 20:
            ways.append(number_words(whole)[0])
        elif whole >= 1_000_000 and whole % 100_000 == 0:
            ways += [f"{whole:,}", f"{digits(whole / 1e6)} million"]
        elif whole >= 1000:
            ways += [f"{whole:,}"] * 2 + ([f"{whole // 1000}k"] if whole % 1000 == 0 else [])
    return "{" + "|".join(ways) + "}"


def ordinal(day: int) -> str:
    return f"{day}{'th' if 10 < day < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"


def typo(text: str, rng: Random) -> str:
    """Drop, double or swap one letter inside a long word."""
    spots = [match.start() for match in re.finditer(r"(?<=[A-Za-z]{3})[a-z](?=[a-z]{2})", text)]
    if len(text) < 7 or not spots:
        return text
    at = rng.choice(spots)
    this, following = text[at], text[at + 1]
    return text[:at] + rng.choice([following, this + this + following, following + this]) + text[at + 2 :]
