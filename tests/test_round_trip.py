import pytest
from sqlite_files import open_script

from bridge_core import Database
from bridge_core.evaluation.execution import execution_match
from bridge_core.evaluation.round_trip import round_trip
from bridge_core.questions import sample_entries
from bridge_core.sql.literals import Inexpressible

# A question, its gold query, and the SQL that should be written for it if that differs.
WRITTEN = [
    (
        "missions to mars",
        'select T1.name from missions as T1 where T1.destination = "Mars"',
        "SELECT name FROM missions WHERE destination = 'Mars'",
    ),
    ("payload over 1,000", "SELECT name FROM missions WHERE payload_kg > 1000", None),
    ("payload over 22 tonnes", "SELECT name FROM missions WHERE payload_kg > 22000", None),
    ("top three by payload", "SELECT name FROM missions ORDER BY payload_kg DESC LIMIT 3", None),
    ("female astronauts", "SELECT name FROM astronauts WHERE sex = 'F'", None),
    ("with a mentor", "SELECT name FROM astronauts WHERE mentor_id IS NOT NULL", None),
    ("names with 5%", "SELECT name FROM missions WHERE name NOT LIKE '%5%'", None),
    (
        "launched after March 2020",
        "SELECT name FROM missions WHERE launch_date >= '2020-04-01'",
        "SELECT name FROM missions WHERE STRFTIME('%Y-%m', launch_date) > '2020-03'",
    ),
    (
        "launched in 2020",
        "SELECT name FROM missions WHERE launch_date BETWEEN '2020-01-01' AND '2020-12-31'",
        "SELECT name FROM missions WHERE STRFTIME('%Y', launch_date) = '2020'",
    ),
    (
        "Mars or Venus, over 100 days",
        "SELECT name FROM missions WHERE destination IN ('Mars', 'Venus') AND duration_days > 100",
        "SELECT name FROM missions"
        " WHERE (destination = 'Mars' OR destination = 'Venus') AND duration_days > 100",
    ),
    (
        "over 100 days, to Mars or Venus",
        "SELECT id FROM missions WHERE duration_days > 100 AND destination = 'Mars' OR destination = 'Venus'",
        "SELECT id FROM missions"
        " WHERE duration_days > 100 AND (destination = 'Mars' OR destination = 'Venus')",
    ),
    (
        "payload per day",
        "SELECT ROUND(payload_kg * 1.0 / (duration_days + 1), 2) FROM missions",
        "SELECT ROUND(CAST(payload_kg AS REAL) / (duration_days + 1), 2) FROM missions",
    ),
    (
        "share of missions to Mars",
        "SELECT SUM(destination = 'Mars') * 100.0 / COUNT(*) FROM missions",
        "SELECT 100.0 * COUNT(CASE WHEN destination = 'Mars' THEN 1 END) / COUNT(*) FROM missions",
    ),
    (
        "mentors",
        "SELECT a.name, m.name FROM astronauts m JOIN astronauts a ON m.id = a.mentor_id",
        "SELECT astronauts.name, other_astronauts.name FROM astronauts"
        " JOIN astronauts AS other_astronauts ON astronauts.mentor_id = other_astronauts.id",
    ),
    ("landings", "SELECT sites.name FROM sites JOIN missions ON missions.landing_site_id = sites.id", None),
    (
        "launches or landings",
        "SELECT sites.name FROM sites JOIN missions"
        " ON missions.launch_site_id = sites.id OR missions.landing_site_id = sites.id",
        None,
    ),
    (
        "flights of each rocket, even none",
        "SELECT rockets.name, COUNT(missions.id) FROM rockets"
        " LEFT JOIN missions ON missions.rocket_id = rockets.id GROUP BY rockets.id",
        None,
    ),
    (
        "sites with no landing",
        "SELECT name FROM sites WHERE id NOT IN (SELECT landing_site_id FROM missions)",
        "SELECT name FROM sites WHERE id NOT IN"
        " (SELECT landing_site_id FROM missions WHERE landing_site_id IS NOT NULL)",
    ),
    (
        "average crew size",
        "SELECT AVG(result) FROM (SELECT COUNT(*) AS result FROM crew GROUP BY mission_id)",
        None,
    ),
    ("the third heaviest", "SELECT name FROM missions ORDER BY payload_kg DESC LIMIT 1 OFFSET 2", None),
    ("the 12th heaviest", "SELECT name FROM missions ORDER BY payload_kg DESC LIMIT 1 OFFSET 11", None),
    ("skip 5 and show 3", "SELECT name FROM missions ORDER BY name LIMIT 3 OFFSET 5", None),
    ("mean payload, 2 tonnes if unknown", "SELECT AVG(COALESCE(payload_kg, 2000)) FROM missions", None),
    (
        "outcomes, with 'Succes?' if missing",
        "SELECT IFNULL(outcome, 'Succes?') FROM missions",
        "SELECT COALESCE(outcome, 'Succes?') FROM missions",
    ),
    ("last site", "SELECT COALESCE(landing_site_id, launch_site_id) FROM missions", None),
    ("both", "SELECT country FROM sites INTERSECT SELECT country FROM astronauts", None),
]


@pytest.mark.parametrize(("question", "gold", "expected"), WRITTEN)
def test_sql_reads_as_a_person_would_write_it(space, question, gold, expected):
    assert round_trip(space, question, gold).sql(pretty=False) == (expected or gold)


@pytest.mark.parametrize("entry", sample_entries(), ids=lambda entry: entry.question)
def test_gold_queries_keep_their_rows(entry):
    with Database.open(entry.database) as db:
        assert execution_match(db, round_trip(db, entry.question, entry.query).sql(), entry.query)


def test_what_a_rule_wrote_is_recorded(space):
    gold = "SELECT r.name FROM rockets r JOIN missions m ON m.rocket_id = r.id WHERE payload_kg > 2000"
    assert {rule.kind for rule in round_trip(space, "over 2 tonnes", gold).rules} == {"join", "value"}


@pytest.mark.parametrize(
    "gold",
    [
        "SELECT name FROM missions WHERE payload_kg > 4321",
        "WITH m AS (SELECT 1) SELECT * FROM m",
        "SELECT RANK() OVER (ORDER BY id) FROM missions",
        "SELECT name FROM nowhere",
        "SELECT nothing FROM missions",
        "SELECT FROM",
        "DROP TABLE missions",
    ],
)
def test_a_query_outside_the_language_is_refused(space, gold):
    with pytest.raises(Inexpressible):
        round_trip(space, "heavy missions", gold)


def test_padded_keys_join_and_padded_or_blank_cells_compare_as_clean_ones(tmp_path):
    db = open_script(
        tmp_path,
        """CREATE TABLE ports (code TEXT PRIMARY KEY, city TEXT);
        CREATE TABLE calls (port TEXT REFERENCES ports, tonnes REAL);
        INSERT INTO ports VALUES ('OSL', 'Oslo '), ('BGO', 'Bergen'), ('XXX', '');
        INSERT INTO calls VALUES (' OSL', 1), ('OSL ', 2), (' BGO', 4);""",
    )
    answers = {
        "SELECT SUM(tonnes) FROM calls JOIN ports ON port = code WHERE city = 'Oslo'": [(3,)],
        "SELECT code FROM ports WHERE code NOT IN (SELECT port FROM calls)": [("XXX",)],
        "SELECT port, COUNT(*) FROM calls GROUP BY port": [("BGO", 1), ("OSL", 2)],
        "SELECT code FROM ports WHERE city != 'Oslo'": [("BGO",)],
    }
    assert {gold: db.run(round_trip(db, "Oslo", gold).sql()).rows for gold in answers} == answers


def test_a_copied_word_finds_its_cell_whatever_its_ending(tmp_path):
    db = open_script(
        tmp_path, "CREATE TABLE t (result); INSERT INTO t VALUES ('Fail'), ('Rejected'), ('Pass');"
    )
    for question, cell in [("failed tests", "Fail"), ("what did we reject", "Rejected")]:
        gold = f"SELECT * FROM t WHERE result = '{cell}'"
        assert round_trip(db, question, gold).sql(pretty=False) == gold


@pytest.fixture(scope="module")
def untidy(tmp_path_factory):
    script = """CREATE TABLE people (id TEXT, name TEXT, born TEXT);
        CREATE TABLE calls (person_id TEXT, day DATE, duration_min INT, age_min INT, loss_pct REAL, cost INT);
        INSERT INTO people VALUES ('1', 'José Díaz', '03/04/2001'), ('2', 'Pat O’Brien', '25/04/2001');
        INSERT INTO calls VALUES ('1.0', '2020-12-05', 30, 12, 0.4, 900),
            ('2.0', '2021-02-01', 90, 18, 0.9, 1500),
            ('', '2021-06-01', 200, 21, 0.2, 2500);"""
    return open_script(tmp_path_factory.mktemp("untidy"), script)


@pytest.mark.parametrize(
    ("question", "source", "count"),
    [
        ("callers", "people JOIN calls ON id = person_id", 2),
        ("between 1 and 2 hours", "calls WHERE duration_min BETWEEN 60 AND 120", 1),
        ("costing 1 to 2k", "calls WHERE cost BETWEEN 1000 AND 2000", 1),
        ("for over 12 years", "calls WHERE age_min > 12", 2),
        ("loss above 0.7%", "calls WHERE loss_pct > 0.7", 1),
        ("between November and February", "calls WHERE strftime('%m', day) BETWEEN '11' AND '02'", 2),
        ("between December and March 2021", "calls WHERE day BETWEEN '12' AND '2021-03'", 2),
        ("born on 03/04/2001", "people WHERE born = '03/04/2001'", 1),
        ("names with jose", "people WHERE name LIKE '%jose%'", 1),
        ("names with O'Brien", "people WHERE name LIKE '%O''Brien%'", 1),
    ],
)
def test_values_are_read_as_they_were_meant(untidy, question, source, count):
    assert untidy.run(round_trip(untidy, question, f"SELECT COUNT(*) FROM {source}").sql()).rows == [(count,)]


@pytest.mark.parametrize(
    ("question", "gold", "expected"),
    [
        ("shifts after 1 pm", "COUNT(*) FROM shifts WHERE starts > 1", 1),
        ("shifts before 10", "COUNT(*) FROM shifts WHERE starts < 10", 1),
        ("shifts at 9am", "COUNT(*) FROM shifts WHERE starts = '9'", 1),
        ("shifts at 2:30 PM", "COUNT(*) FROM shifts WHERE starts = '2:30 PM'", 1),
        ("shifts since 3/1/21", "COUNT(*) FROM shifts WHERE day >= '2021-03-01'", 2),
        ("paid shifts", "SUM(paid) FROM shifts", 1),
        ("share of paid shifts", "AVG(paid) FROM shifts", 0.5),
    ],
)
def test_clocks_short_years_and_words_for_yes(tmp_path, question, gold, expected):
    script = """CREATE TABLE shifts (starts TEXT, day DATE, paid TEXT);
        INSERT INTO shifts VALUES ('9:00', '2021-02-01', 'True'), ('12:00', '2021-03-01', 'False'),
            ('14:30', '2021-04-01', '');"""
    db = open_script(tmp_path, script)
    assert db.run(round_trip(db, question, f"SELECT {gold}").sql()).rows == [(expected,)]
