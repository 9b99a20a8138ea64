"""A town library: six related tables, with dates, and NULL for the loans that are still out."""

from itertools import product
from random import Random

from sample_dbs.invent import (
    Row,
    Tables,
    day_between,
    days_after,
    favouring_first,
    listed,
    numbered,
    people,
    sometimes_missing,
)

SCHEMA = """
CREATE TABLE branches (branch_id INTEGER PRIMARY KEY, name TEXT NOT NULL, city TEXT, opened_year INTEGER);
CREATE TABLE genres (genre_id INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE authors (author_id INTEGER PRIMARY KEY, name TEXT NOT NULL, country TEXT, birth_year INTEGER);
CREATE TABLE books (
    book_id INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    author_id INTEGER NOT NULL REFERENCES authors (author_id),
    genre_id INTEGER NOT NULL REFERENCES genres (genre_id),
    publication_year INTEGER,
    pages INTEGER,
    price REAL,
    rating REAL
);
CREATE TABLE members (
    member_id INTEGER PRIMARY KEY,
    first_name TEXT NOT NULL,
    last_name TEXT NOT NULL,
    email TEXT,
    membership_type TEXT,
    join_date DATE,
    branch_id INTEGER NOT NULL REFERENCES branches (branch_id)
);
CREATE TABLE loans (
    loan_id INTEGER PRIMARY KEY,
    book_id INTEGER NOT NULL REFERENCES books (book_id),
    member_id INTEGER NOT NULL REFERENCES members (member_id),
    loan_date DATE NOT NULL,
    due_date DATE NOT NULL,
    return_date DATE,
    fine REAL
);
"""
BRANCHES = [
    ("Old Mill", "Alderwick", 1921),
    ("Harbour Street", "Port Ellery", 1964),
    ("Northgate", "Alderwick", 1987),
    ("Willow Park", "Fenbridge", 2003),
    ("Lighthouse", "Port Ellery", 2015),
]
GENRES = listed("Mystery, Science Fiction, Fantasy, Romance, History, Biography, Poetry, Travel")
COUNTRIES = listed("Canada, Ireland, Nigeria, Japan, Brazil, Sweden, India")
ADJECTIVES = listed("Silent, Glass, Winter, Hollow, Amber, Drowned, Paper, Restless, Copper, Midnight, Salt")
NOUNS = listed("""Orchard, River, Cartographer, Garden, Lantern, Kingdom, Voyage, Archive, Tide, Clockmaker,
    Sparrow, Bridge, Letter, Island""")
LAST_DAY = "2024-12-31"
LOAN_DAYS = 21
FINE_PER_DAY = 0.25


def tables(rng: Random) -> Tables:
    born = [rng.randint(1925, 1992) for _ in range(36)]
    authors = [
        (" ".join(name), favouring_first(rng, COUNTRIES), sometimes_missing(rng, year, 0.1))
        for name, year in zip(people(rng, len(born)), born, strict=True)
    ]
    titles = [f"The {adjective} {noun}" for adjective, noun in product(ADJECTIVES, NOUNS)]
    books = [_book(rng, title, born) for title in rng.sample(titles, 140)]
    joined = sorted(day_between(rng, "2018-01-01", "2024-10-31") for _ in range(120))
    members = [_member(rng, *name, day) for name, day in zip(people(rng, len(joined)), joined, strict=True)]
    loans = [_loan(rng, len(books), joined) for _ in range(900)]
    return {
        "branches": numbered(BRANCHES),
        "genres": numbered((name,) for name in GENRES),
        "authors": numbered(authors),
        "books": numbered(books),
        "members": numbered(members),
        "loans": numbered(sorted(loans, key=lambda loan: str(loan[2]))),
    }


def _book(rng: Random, title: str, born: list[int]) -> Row:
    author = favouring_first(rng, range(len(born)))
    genre = favouring_first(rng, range(len(GENRES)))
    year = rng.randint(born[author] + 24, min(born[author] + 75, 2021))
    pages = rng.randint(90, 880)
    price = round(pages // 45 + rng.randint(4, 12) + 0.99, 2)
    rating = sometimes_missing(rng, round(rng.triangular(2, 5, 4), 1), 0.08)
    return title, author + 1, genre + 1, year, pages, price, rating


def _member(rng: Random, first_name: str, last_name: str, joined: str) -> Row:
    email = f"{first_name}.{last_name}@example.org".lower().replace("'", "")
    membership = favouring_first(rng, ["Adult", "Student", "Senior", "Child"])
    branch = favouring_first(rng, range(len(BRANCHES)))
    return first_name, last_name, sometimes_missing(rng, email, 0.15), membership, joined, branch + 1


def _loan(rng: Random, book_count: int, joined: list[str]) -> Row:
    book, member = favouring_first(rng, range(book_count)), favouring_first(rng, range(len(joined)))
    start = day_between(rng, max(joined[member], "2022-01-01"), LAST_DAY)
    kept = round(rng.triangular(2, 40, 12))
    end = days_after(start, kept)
    loan = (book + 1, member + 1, start, days_after(start, LOAN_DAYS))
    if end > LAST_DAY or rng.random() < 0.01:  # still out, or lost
        return *loan, None, None
    return *loan, end, max(kept - LOAN_DAYS, 0) * FINE_PER_DAY
