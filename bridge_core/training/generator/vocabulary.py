"""What common words in table and column names mean, and what else people call them."""

from dataclasses import dataclass


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _entries(text: str) -> dict[str, list[str]]:
    """Read `key key: one, other; ...`, where `_` in a key stands for a space."""
    pairs = [entry.split(":") for entry in text.split(";")]
    return {
        key.replace("_", " "): [item.strip() for item in items.split(",")]
        for keys, items in pairs
        for key in keys.split()
    }


ABBREVIATIONS = _entries("""
    qty: quantity; amt: amount; dob: date of birth; dept: department; emp: employee; stu: student;
    fname firstname forename: first name; lname lastname: last name; num no nbr nr: number; addr: address;
    desc descr: description; cust: customer; prod: product; crs: course; prof: professor; apt: apartment;
    hrs: hours; yr: year; dt: date; mgr: manager; cat: category; org: organization; acct acc: account;
    pos: position; loc: location; tel: phone; temp: temperature; pop: population; txn: transaction;
    avg: average; nm: name; cnt: count; wt: weight; ht: height; sal: salary; inv: invoice; ref: reference""")

SYNONYMS = _entries("""
    price: cost; unit_price: price; cost: price; salary: pay, wage, earnings; wage: pay; amount: value;
    quantity: units, amount; city: town; town: city; country: nation; nationality: country, citizenship;
    gender: sex; sex: gender; phone: phone number, telephone, contact number; phone_number: phone, telephone;
    email: email address, e-mail; email_address: email; last_name: surname, family name; surname: last name;
    first_name: given name, forename; title: name; type: kind, category; category: type, kind; kind: type;
    status: state; rating: score, stars; score: points, mark; duration: length, running time; weight: mass;
    mass: weight; population: number of inhabitants, number of residents; location: place; venue: place;
    date_of_birth: birth date, birthday; birth_date: date of birth, birthday; attendance: crowd, turnout;
    enrollment: enrolment, number of students; capacity: size; revenue: income, takings; budget: funding;
    zip zip_code zip_postcode postal_code: postcode, zip code, postal code; description: details;
    position: role; role: job, position; job_title: job, role, position; color: colour; colour: color;
    region: area; district: area; fee: charge, cost; brand: make; manufacturer: maker; grade: mark;
    hire_date: start date, hiring date; company: firm; total: amount, value; stock: stock level, inventory;
    elevation: altitude, height; altitude: elevation; major: field of study; headquarters: head office""")

TABLE_SYNONYMS = _entries("""
    customer: client, buyer; client: customer; employee: staff member, worker; staff: employee, staff member;
    product: item; item: product; order: purchase; student: pupil, learner; teacher: instructor;
    instructor: teacher, lecturer; author: writer; film: movie; movie: film; company: firm, business;
    physician: doctor; doctor: physician; store: shop; shop: store; user: account holder; city: town;
    supplier: vendor; vendor: supplier; invoice: bill; booking: reservation; reservation: booking;
    course: class; university: college; college: university; match: game, fixture; game: match; team: club;
    paper: article; apartment: flat; trip: journey, ride; person: individual; organization: organisation;
    ship: vessel; payment: transaction; department: division; document: file; faculty: faculty member""")

# The highest, the lowest, higher, lower.
ADJECTIVES = _entries("""
    price cost fee fare rent charge: {most expensive|most expensive|priciest|costliest},
        {cheapest|cheapest|least expensive}, {more expensive|more expensive|pricier},
        {cheaper|cheaper|less expensive};
    weight mass: heaviest, lightest, heavier, lighter; age: oldest, youngest, older, younger;
    height: tallest, shortest, taller, shorter; width: widest, narrowest, wider, narrower;
    length duration runtime milliseconds minutes seconds distance: longest, shortest, longer, shorter;
    size area capacity bytes volume: {largest|biggest}, smallest, {larger|bigger}, smaller;
    salary wage pay: {highest paid|best paid|top earning}, {lowest paid|worst paid}, better paid, paid less;
    rating stars: {best rated|highest rated|top rated}, {worst rated|lowest rated}, rated higher, rated lower;
    speed: fastest, slowest, faster, slower; depth: deepest, shallowest, deeper, shallower;
    temperature: {hottest|warmest}, coldest, warmer, colder;
    elevation altitude: highest, lowest, higher, lower;
    population: {most populous|most populated}, least populous, more populous, less populous""")

# The verb, with its ending for one thing, and its participle.
MEASURE_VERBS = _entries("""
    price cost fee fare: cost<s>, {costing|priced}; weight mass: weigh<s>, weighing;
    salary wage pay: {earn|make}<s>, {earning|making|paid}; duration runtime milliseconds: last<s>, lasting;
    capacity: hold<s>, holding; score: scored, scoring""")

DATE_VERBS = _entries("""
    birth dob born: born; hire: hired; order: placed, ordered; ship shipping: shipped;
    start starting: started;
    end: ended, finished; release: released; publication publish pub: published; open opening: opened;
    close closing: closed; join: joined; registration: registered; payment paid: paid; due: due;
    sale sold: sold; delivery: delivered; creation created: created, added; built build: built;
    return: returned; sent: sent;
    purchase: bought, purchased; founded: founded, established;
    launch: launched; issue: issued""")

UNITS = _entries("""
    kg: kg, kilograms, kilos; g grams: g, grams; mm: mm, millimetres, millimeters; cm: cm, centimetres;
    m meters metres: m, meters, metres; km: km, kilometres; miles: miles; feet ft: ft, feet; inches: inches;
    ms milliseconds: ms, milliseconds; s sec secs seconds: seconds, sec; min mins minutes: minutes, min;
    hours hrs: hours; days: days; years: years; months: months; bytes: bytes; mb: MB; gb: GB; kb: KB;
    mph: mph; kmh kph: km/h; lb lbs: lbs, pounds; ml: ml; l litres liters: litres, liters; kwh: kWh; kw: kW;
    ha: hectares, ha; sqm: square metres; sqft: square feet; pct percent %: %, percent; c f: degrees;
    usd dollars: dollars; eur: euros; gbp: pounds; cents: cents; tonnes: tonnes; mg: mg""")

# From a unit's first spelling to larger units, each with how many of the small one it holds.
CONVERSIONS = {
    "ms": [("seconds", 1000), ("minutes", 60000)],
    "seconds": [("minutes", 60), ("hours", 3600)],
    "minutes": [("hours", 60)],
    "g": [("kg", 1000)],
    "mm": [("cm", 10)],
    "cm": [("metres", 100)],
    "m": [("km", 1000)],
    "ml": [("litres", 1000)],
    "cents": [("dollars", 100)],
}

MONEY = _words("price cost fee fare rent charge salary wage pay amount budget revenue balance payment total")
PLACES = _words("city country state region county district town location province continent hometown borough")
MAKERS = _words("author artist director writer manufacturer publisher brand maker composer creator supplier")
KINDS = _words("type kind category role position class genre species breed")
BOSSES = _words("manager supervisor boss")
PEOPLE = _words("""person customer client employee staff student teacher author user member player doctor
    patient captain physician instructor driver artist actor manager coach guest owner professor""")
# Numbers that label a thing, so that their sum or mean says nothing.
LABELS = _words("""id code zip zipcode postcode phone fax ssn isbn number no num key lat latitude long lon lng
    longitude month day rank ranking round season position floor room advisor major version pin level""")
# Measures that have a mean but no meaningful total.
LEVELS = _words("""age rating rate height temperature speed percent percentage pct gpa average avg mean max
    min ratio depth width elevation altitude humidity pressure stars share grade discount ph price score""")
PROSE = _words(
    "password description details notes note comment comments text abstract body url email phone fax"
)
FLAG_WORDS = _words("is has yn flag or not if whether")
TABLE_PREFIXES = _words("ref tbl dim fact view")
# Halves of run-together names, besides the words of the schema at hand.
NAME_HALVES = _words(
    "item line type name date user profile group order log entry page code time tag team room"
)

GENDERS = {
    "f": ("female", "{women|females}"),
    "m": ("male", "{men|males}"),
    "female": ("female", "{women|females}"),
    "male": ("male", "{men|males}"),
}
TRUE = _words("1 y yes t true")
FALSE = _words("0 n no f false")
ABSENT_PLACES = ("Iceland", "Lisbon", "Peru", "Nairobi", "Tasmania", "New Delhi", "Quebec", "Osaka", "Fiji")
ABSENT_NAMES = ("Zelda", "Marlowe", "Blue Heron", "Okafor", "Halcyon", "Iron Gate", "Quill", "Nakamura")


@dataclass(frozen=True)
class Comparison:
    operator: str
    wording: str  # `#` stands for the number


COMPARISONS = [
    *[Comparison(">", "{over|over|above|more than|more than|greater than|higher than|exceeding|>} #")] * 4,
    *[Comparison("<", "{under|under|below|less than|less than|lower than|smaller than|<} #")] * 3,
    Comparison(">=", "{at least #|at least #|# or more|no less than #|# or higher|# and above|>= #}"),
    Comparison("<=", "{at most #|no more than #|# or less|up to #|# or lower|not more than #|<= #}"),
    Comparison("=", "{exactly|} #"),
]
COUNT_COMPARISONS = [
    *[Comparison(">", "{more than|more than|over} #")] * 3,
    *[Comparison(">=", "{at least #|at least #|# or more}")] * 2,
    Comparison("<", "{fewer than|less than|under} #"),
    Comparison("<=", "{at most #|no more than #|# or fewer}"),
    Comparison("=", "{exactly|just} #"),
]
