"""A year of weather as importing a CSV file leaves it: one table, no keys, all text, '' for a gap."""

import math
from random import Random
from typing import NamedTuple

from sample_dbs.invent import Row, Tables, days_after, favouring_first, listed

SCHEMA = """
CREATE TABLE readings (
    "Date" TEXT,
    "Station" TEXT,
    "Region" TEXT,
    "Elevation (m)" TEXT,
    "Max Temperature" TEXT,
    "Min Temperature" TEXT,
    "Precipitation (mm)" TEXT,
    "Humidity" TEXT,
    "Wind Speed" TEXT,
    "Wind Direction" TEXT,
    "Pressure" TEXT,
    "Sunshine Hours" TEXT,
    "Conditions" TEXT
);
"""


class Station(NamedTuple):
    name: str
    region: str
    elevation: int
    temperature: float  # the yearly mean, in degrees Celsius
    swing: float  # how far summer and winter lie from it
    wet_days: float  # as a share of all days
    wind: float  # the usual speed, in km/h


STATIONS = [
    Station("Port Ellery", "Coast", 8, 13, 6, 0.42, 22),
    Station("Gull Rock", "Coast", 35, 11, 5, 0.5, 34),
    Station("Alderwick", "Lowlands", 120, 14, 11, 0.28, 12),
    Station("Fenbridge", "Lowlands", 64, 12, 10, 0.34, 14),
    Station("Raven Peak", "Mountains", 1840, 2, 11, 0.46, 28),
]
DIRECTIONS = listed("West, Southwest, Northwest, South, North, East, Southeast, Northeast")
COLDEST_DAY = 20


def tables(rng: Random) -> Tables:
    return {"readings": [_reading(rng, day, station) for day in range(366) for station in STATIONS]}


def _reading(rng: Random, day: int, station: Station) -> Row:
    summer = -math.cos(2 * math.pi * (day - COLDEST_DAY) / 366)
    temperature = station.temperature + station.swing * summer + rng.gauss(0, 2.5)
    wind = station.wind * rng.lognormvariate(0, 0.35)
    wet = rng.random() < station.wet_days
    if wet:
        conditions = "Snow" if temperature < 1 else "Storm" if wind > 45 else "Rain"
    else:
        conditions = favouring_first(rng, ["Sunny", "Cloudy", "Fog"])
    sunshine = (10 + 3.5 * summer) * (rng.uniform(0.7, 1) if conditions == "Sunny" else rng.uniform(0, 0.4))
    measured = [
        f"{temperature + rng.uniform(2, 7):z.1f}",
        f"{temperature - rng.uniform(2, 7):z.1f}",
        f"{0.2 + rng.expovariate(1 / 7) if wet else 0:.1f}",
        str(rng.randint(78, 100) if wet or conditions == "Fog" else rng.randint(35, 80)),
        f"{wind:.1f}",
        favouring_first(rng, DIRECTIONS),
        f"{rng.gauss(1003 if wet else 1018, 6):.0f}",
        f"{sunshine:.1f}",
    ]
    cells = ["" if rng.random() < 0.02 else cell for cell in measured]  # an instrument failed
    return (
        days_after("2024-01-01", day),
        station.name,
        station.region,
        str(station.elevation),
        *cells,
        conditions,
    )
