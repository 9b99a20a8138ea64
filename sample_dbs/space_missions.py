"""A space agency. Astronauts refer to their mentors, and a mission has two keys to `sites`."""

from itertools import product
from random import Random

from sample_dbs.invent import (
    WOMEN,
    Row,
    Tables,
    day_between,
    favouring_first,
    listed,
    numbered,
    people,
)

SCHEMA = """
CREATE TABLE sites (id INTEGER PRIMARY KEY, name TEXT NOT NULL, country TEXT, latitude REAL);
CREATE TABLE rockets (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    manufacturer TEXT,
    height_m REAL,
    reusable BOOLEAN
);
CREATE TABLE astronauts (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    sex TEXT,
    country TEXT,
    specialty TEXT,
    birth_date DATE,
    mentor_id INTEGER REFERENCES astronauts (id)
);
CREATE TABLE missions (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    destination TEXT,
    launch_date DATE,
    duration_days INTEGER,
    payload_kg INTEGER,
    cost_millions REAL,
    outcome TEXT,
    rocket_id INTEGER NOT NULL REFERENCES rockets (id),
    launch_site_id INTEGER NOT NULL REFERENCES sites (id),
    landing_site_id INTEGER REFERENCES sites (id)
);
CREATE TABLE crew (
    mission_id INTEGER REFERENCES missions (id),
    astronaut_id INTEGER REFERENCES astronauts (id),
    role TEXT,
    spacewalk_hours REAL,
    PRIMARY KEY (mission_id, astronaut_id)
);
"""
SITES = [
    ("Cape Meridian", "Brazil", -2.4),
    ("Red Basin", "Australia", -30.9),
    ("Kestrel Point", "Kenya", -3.0),
    ("Skarvik Range", "Norway", 69.1),
    ("Shirahama Field", "Japan", 30.6),
    ("Saltpan Flats", "Australia", -28.4),
]
ROCKETS = [
    ("Heron", "Highmoor Aerospace", 58.0, True),
    ("Albatross", "Highmoor Aerospace", 94.5, True),
    ("Javelin", "Tessera Dynamics", 47.2, False),
    ("Colossus", "Tessera Dynamics", 112.0, False),
    ("Firecrest", "Okonjo Orbital", 39.6, True),
    ("Petrel", "Okonjo Orbital", 63.8, False),
]
# The usual days away, cost in millions, and whether people go.
DESTINATIONS = {
    "Space Station": (120, 180, True),
    "Moon": (24, 750, True),
    "Earth Orbit": (9, 90, True),
    "Mars": (620, 1900, False),
    "Venus": (410, 820, False),
    "Asteroid Belt": (1100, 1150, False),
}
PROGRAMMES = listed("Aurora, Beacon, Daybreak, Halcyon, Lodestar, Solstice, Wayfarer, Zephyr")
NUMERALS = listed("I, II, III, IV, V, VI, VII, VIII, IX, X")
COUNTRIES = listed("Brazil, Japan, Kenya, Norway, Australia, Canada, India")
SPECIALTIES = listed("Engineering, Geology, Medicine, Physics, Biology")
ROLES = listed("Commander, Pilot, Flight Engineer, Scientist")
ASTRONAUTS = 48
VETERANS = 8  # the first astronauts, who have no mentor and mentor the rest


def tables(rng: Random) -> Tables:
    astronauts = [_astronaut(rng, *name, i < VETERANS) for i, name in enumerate(people(rng, ASTRONAUTS))]
    names = [f"{programme} {numeral}" for numeral, programme in product(NUMERALS, PROGRAMMES)]
    launches = sorted(day_between(rng, "2008-01-01", "2023-12-31") for _ in names)
    missions: list[Row] = []
    crew: list[Row] = []
    for mission_id, (name, launch) in enumerate(zip(names, launches, strict=True), 1):
        destination = favouring_first(rng, list(DESTINATIONS))
        days, cost, crewed = DESTINATIONS[destination]
        outcome = rng.choices(["Success", "Aborted" if crewed else "Lost"], [6, 1])[0]
        duration = {"Success": round(days * rng.uniform(0.6, 1.5)), "Aborted": 1, "Lost": None}[outcome]
        figures = (duration, rng.randrange(800, 24_000, 10), round(cost * rng.uniform(0.7, 1.4), 1))
        rocket, site = favouring_first(rng, range(len(ROCKETS))), favouring_first(rng, range(len(SITES)))
        landing_site_id = rng.randint(1, len(SITES)) if crewed else None  # probes do not come back
        keys = (rocket + 1, site + 1, landing_site_id)
        missions.append((mission_id, name, destination, launch, *figures, outcome, *keys))
        if crewed:
            crew += _crew(rng, mission_id, flew=outcome == "Success")
    return {
        "sites": numbered(SITES),
        "rockets": numbered(ROCKETS),
        "astronauts": numbered(astronauts),
        "missions": missions,
        "crew": crew,
    }


def _astronaut(rng: Random, first_name: str, last_name: str, veteran: bool) -> Row:
    born = ("1958-01-01", "1968-12-31") if veteran else ("1969-01-01", "1983-12-31")
    return (
        f"{first_name} {last_name}",
        "F" if first_name in WOMEN else "M",
        favouring_first(rng, COUNTRIES),
        favouring_first(rng, SPECIALTIES),
        day_between(rng, *born),
        None if veteran else favouring_first(rng, range(1, VETERANS + 1)),
    )


def _crew(rng: Random, mission_id: int, flew: bool) -> list[Row]:
    # A dict drops an astronaut who is drawn twice, and keeps the order.
    aboard = dict.fromkeys(favouring_first(rng, range(1, ASTRONAUTS + 1)) for _ in ROLES)
    return [
        (mission_id, astronaut_id, role, round(rng.uniform(2, 16), 1) if flew and rng.random() < 0.4 else 0)
        for astronaut_id, role in zip(aboard, ROLES, strict=False)
    ]
