"""One season of a football league, with CamelCase names. Every goal of every score has its own row."""

from collections.abc import Iterator
from random import Random

from sample_dbs.invent import MEN, Row, Tables, days_after, favouring_first, listed, numbered, people

SCHEMA = """
CREATE TABLE Stadium (StadiumId INTEGER PRIMARY KEY, Name TEXT NOT NULL, City TEXT, Capacity INTEGER);
CREATE TABLE Team (
    TeamId INTEGER PRIMARY KEY,
    Name TEXT NOT NULL,
    FoundedYear INTEGER,
    Coach TEXT,
    StadiumId INTEGER NOT NULL REFERENCES Stadium (StadiumId)
);
CREATE TABLE Player (
    PlayerId INTEGER PRIMARY KEY,
    Name TEXT NOT NULL,
    Position TEXT,
    Nationality TEXT,
    Age INTEGER,
    HeightCm INTEGER,
    Salary INTEGER,
    TeamId INTEGER NOT NULL REFERENCES Team (TeamId)
);
CREATE TABLE Game (
    GameId INTEGER PRIMARY KEY,
    GameDate DATE,
    HomeTeamId INTEGER NOT NULL REFERENCES Team (TeamId),
    AwayTeamId INTEGER NOT NULL REFERENCES Team (TeamId),
    HomeScore INTEGER,
    AwayScore INTEGER,
    Attendance INTEGER
);
CREATE TABLE Goal (
    GoalId INTEGER PRIMARY KEY,
    GameId INTEGER NOT NULL REFERENCES Game (GameId),
    PlayerId INTEGER NOT NULL REFERENCES Player (PlayerId),
    Minute INTEGER,
    GoalType TEXT
);
"""
# Team, stadium, city and capacity, from the strongest team to the weakest.
CLUBS = [
    ("Alderwick Rovers", "Foundry Lane", "Alderwick", 42_500),
    ("Ellery Mariners", "The Quayside", "Port Ellery", 36_200),
    ("Fenbridge Town", "Heron Meadow", "Fenbridge", 18_400),
    ("Stonehollow United", "Quarry Road", "Stonehollow", 27_800),
    ("Castle Athletic", "Rampart Park", "Alderwick", 31_000),
    ("Marrow Vale Foxes", "Bracken Field", "Marrow Vale", 12_600),
    ("Dockside Wanderers", "Anchor Ground", "Port Ellery", 15_900),
    ("Highmoor Falcons", "Summit Arena", "Highmoor", 22_300),
    ("Thistledown Albion", "Orchard End", "Thistledown", 9_700),
    ("Brightwater Otters", "Millrace Park", "Brightwater", 11_200),
]
# In the order of their chances to score. The goalkeepers come last, and never do.
SQUAD = ["Forward"] * 4 + ["Midfielder"] * 6 + ["Defender"] * 6 + ["Goalkeeper"] * 2
NATIONALITIES = listed("England, Spain, Brazil, France, Nigeria, Japan, Croatia, Denmark")
GOAL_TYPES = listed("Open Play, Header, Penalty, Free Kick")
FIRST_SATURDAY = "2023-09-02"


def tables(rng: Random) -> Tables:
    names = iter(" ".join(name) for name in people(rng, len(CLUBS) * (len(SQUAD) + 1), MEN))
    teams = [(club[0], rng.randint(1878, 1965), next(names), i) for i, club in enumerate(CLUBS, 1)]
    players = [_player(rng, next(names), position, team) for team in range(len(CLUBS)) for position in SQUAD]
    games: list[Row] = []
    goals: list[tuple[int, int, int, str]] = []
    for game_id, (day, home, away) in enumerate(_fixtures(), 1):
        home_goals, away_goals = _goals(rng, game_id, home, chances=10), _goals(rng, game_id, away, chances=8)
        attendance = round(CLUBS[home][3] * rng.uniform(0.55, 1))
        games.append((game_id, day, home + 1, away + 1, len(home_goals), len(away_goals), attendance))
        goals += sorted(home_goals + away_goals, key=lambda goal: goal[2])
    return {
        "Stadium": numbered(club[1:] for club in CLUBS),
        "Team": numbered(teams),
        "Player": numbered(players),
        "Game": games,
        "Goal": numbered(goals),
    }


def _player(rng: Random, name: str, position: str, team: int) -> Row:
    height = round(rng.gauss(190 if position == "Goalkeeper" else 180, 6))
    salary = round(CLUBS[team][3] * rng.uniform(8, 45) / 500) * 500
    return name, position, favouring_first(rng, NATIONALITIES), rng.randint(18, 36), height, salary, team + 1


def _fixtures() -> Iterator[tuple[str, int, int]]:
    """Date, home team and away team. Rotating all teams but one makes each pair meet once per half season."""
    order = list(range(len(CLUBS)))
    for round_number in range(2 * (len(CLUBS) - 1)):
        for i in range(len(CLUBS) // 2):
            home, away = (order[i], order[-1 - i]) if round_number % 2 else (order[-1 - i], order[i])
            yield days_after(FIRST_SATURDAY, 14 * round_number + i % 2), home, away
        order.insert(1, order.pop())


def _goals(rng: Random, game_id: int, team: int, chances: int) -> list[tuple[int, int, int, str]]:
    scorers = range(team * len(SQUAD) + 1, team * len(SQUAD) + 1 + SQUAD.index("Goalkeeper"))
    return [
        (
            game_id,
            favouring_first(rng, scorers),
            rng.randint(1, 90),
            rng.choices(GOAL_TYPES, [14, 4, 2, 1])[0],
        )
        for _ in range(chances)
        if rng.random() < 0.24 - 0.012 * team
    ]
