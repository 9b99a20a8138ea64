"""The names, dates and gaps that the sample databases are filled with."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import product
from random import Random
from typing import TypeVar

T = TypeVar("T")
Row = tuple[object, ...]
Tables = Mapping[str, Sequence[Row]]


def listed(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]


WOMEN = listed("""Amara, Beatriz, Chloe, Dalia, Elin, Farah, Greta, Hana, Ines, Jun, Keira, Leila, Mirela,
    Noor, Odile, Priya, Rosa, Sanne, Talia, Yuki""")
MEN = listed("""Anton, Bruno, Caleb, Dmitri, Emeka, Felix, Goran, Hugo, Idris, Jonas, Kenji, Luca, Mateo,
    Nils, Omar, Pavel, Rafael, Soren, Tariq, Viktor""")
SURNAMES = listed("""Abara, Bellamy, Castell, Dunmore, Eklund, Farrow, Galvan, Halloran, Imamura, Jessop,
    Kovar, Lindqvist, Marchetti, Nakoa, Okonjo, Pereda, Quill, Rahimi, Sandoval, Thorne, Ueda, Varga,
    Whitlock, Yilmaz, Zeller, O'Dwyer""")


def people(rng: Random, count: int, first_names: Sequence[str] = (*WOMEN, *MEN)) -> list[tuple[str, str]]:
    """First and last names, no pair twice."""
    return rng.sample(list(product(first_names, SURNAMES)), count)


def day_between(rng: Random, first: str, last: str) -> str:
    return days_after(first, rng.randint(0, (date.fromisoformat(last) - date.fromisoformat(first)).days))


def days_after(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def favouring_first(rng: Random, items: Sequence[T]) -> T:
    """An uneven choice, so that "the most" has a clear answer and some items are never chosen."""
    return rng.choices(items, [1 / (rank + 2) for rank in range(len(items))])[0]


def sometimes_missing(rng: Random, value: T, chance: float) -> T | None:
    return None if rng.random() < chance else value


def numbered(rows: Iterable[Row]) -> list[Row]:
    """Put an id, counted from 1, in front of each row."""
    return [(number, *row) for number, row in enumerate(rows, 1)]
