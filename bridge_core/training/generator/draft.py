"""One query and the words for its subject, grown together so that they always agree."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Literal, TypeVar

from bridge_core.training.generator.catalog import SAMPLE_ROWS, Catalog, Entity, Field, Role, Route
from bridge_core.training.generator.english import digits, expand, listing, plural

T = TypeVar("T")
Style = Literal["terse", "full", "exercise"]

# Stands for the subject's alias until it is known whether the query has a join, and so needs one.
SUBJECT = "\0"
AGREEMENT = {"<is>": ("is", "are"), "<has>": ("has", "have"), "<does>": ("does", "do"), "<s>": ("s", "")}
# How a phrase after a noun becomes a predicate: "with a pool" gives "have a pool". The first match counts.
PREDICATES = [
    (r"(that|who) ", ""),
    (r"with ", "<has> "),
    (r"(?=(in|from|not|named|called|born|due|over|under|\w+er than|(more|less) \w+ than) )", "<is> "),
    (r"(?=(\w+ed|sold|built|sent|bought) (in|on|before|after|since|between|during) )", "<was> "),
]


class Unfit(Exception):
    """The database lacks what this kind of question needs, so another kind is tried."""


@dataclass(eq=False)
class Source:
    """A table in the FROM clause."""

    entity: Entity
    prefix: str
    noun: str
    route: Route = ()
    join: str = ""  # the clause that brings it in

    def ref(self, field: Field) -> str:
        return self.prefix + field.sql

    @property
    def label(self) -> list[str]:
        """The columns that answer "which one?"."""
        fields = self.entity.names or ([self.entity.key] if self.entity.key else [])
        return [self.ref(field) for field in fields] or [f"{self.prefix}*"]

    @property
    def identity(self) -> str:
        if self.entity.key is None:
            raise Unfit
        return self.ref(self.entity.key)


class Draft:
    def __init__(self, catalog: Catalog, entity: Entity, rng: Random, style: Style, alias: str = "t") -> None:
        self.catalog, self.entity, self.rng, self.style, self.alias = catalog, entity, rng, style, alias
        self.subject = Source(entity, SUBJECT, rng.choice(entity.wordings))
        self.sources: dict[Route, Source] = {(): self.subject}
        self.conditions: list[str] = []
        self.adjectives: list[str] = []  # the words before the subject's noun
        self.phrases: list[str] = []  # and after it
        self.opening: list[str] = []  # sentences before the request
        self.clauses: list[str] = []  # the end of the request's own sentence
        self.sentences: list[str] = []  # and sentences after it
        self.used: set[Field] = set()
        self.expects_nothing = False
        self._row = rng.randrange(SAMPLE_ROWS)

    def subquery(self, entity: Entity) -> "Draft":
        return Draft(self.catalog, entity, self.rng, self.style, alias="s")

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def pick(self, options: Sequence[T]) -> T:
        if not options:
            raise Unfit
        return self.rng.choice(options)

    def weighted(self, weights: dict[T, float]) -> T:
        return self.rng.choices(list(weights), list(weights.values()))[0]

    def take(self, fields: Sequence[Field]) -> Field:
        """One of `fields` that the question has not used yet."""
        field = self.pick([each for each in fields if each not in self.used])
        self.used.add(field)
        return field

    def spare(self, *roles: Role, source: Source | None = None) -> list[Field]:
        """The columns with those roles that the question has not used yet."""
        return [each for each in (source or self.subject).entity.having(*roles) if each not in self.used]

    def field(self, *roles: Role) -> Field:
        return self.take(self.entity.having(*roles))

    def cell(self, field: Field) -> Any:
        """A cell of the column. A draft keeps to one row, so that its conditions can all hold at once."""
        rows = list(field.cells)
        if not rows:
            raise Unfit
        return field.cells[rows[self._row % len(rows)]]

    def join(self, route: Route, kind: str = "JOIN") -> Source:
        if route not in self.sources:
            near, step = self.join(route[:-1], kind), route[-1]
            alias = f"{self.alias}{len(self.sources) + 1}"
            noun = step.role if step.role and step.up else self.pick(step.target.wordings)
            far = self.sources[route] = Source(step.target, f"{alias}.", noun, route)
            far.join = f"{kind} {step.target.sql} {alias} ON {near.ref(step.near)} = {far.ref(step.far)}"
        return self.sources[route]

    def reach(self, many: bool = False) -> Source:
        """Join a related table. With `many`, one subject may have many of its rows."""
        routes = [
            route for route in self.entity.routes if (many or route[0].up) and not route[-1].target.is_link
        ]
        return self.join(self.pick(routes))

    @property
    def joins(self) -> bool:
        return len(self.sources) > 1

    @property
    def repeats(self) -> bool:
        """Whether the joins can give one subject several times."""
        return any(not route[0].up for route in self.sources if route)

    def name(self, field: Field, source: Source | None = None) -> str:
        """Words for a column, with its table's noun if it lies in another table and could be mistaken."""
        name = self.pick(field.wordings)
        if source is None or not source.route or name.startswith(source.noun):
            return name
        clear = self.catalog.name_uses[field.name] == 1 and not source.route[-1].role
        return (
            name
            if clear and field not in source.entity.names and self.chance(0.6)
            else f"{source.noun} {name}"
        )

    def require(self, condition: str, phrase: str = "", adjective: str = "") -> None:
        self.conditions.append(condition)
        if adjective:
            self.adjectives.append(expand(adjective, self.rng))
        elif phrase:
            self.phrases.append(expand(phrase, self.rng))

    def add(self, clause: str, sentence: str) -> None:
        """Say something more, at the end of the request or in a sentence of its own."""
        if self.sentences or self.chance({"terse": 0, "full": 0.12, "exercise": 0.55}[self.style]):
            self.sentences.append(sentence)
        else:
            self.clauses.append(clause)

    def postpone(self) -> None:
        """Move the last few conditions into a sentence after the request."""
        at = self.rng.randrange(len(self.phrases))
        kept, self.phrases = self.phrases[:at], self.phrases[at:]
        those = f"{plural(self.subject.noun)} {self.restriction()}"
        self.sentences.append(
            f"{{{{Only include|Include only|Consider only|Limit it to|Restrict this to}} {those}|"
            f"We {{are only interested in|only care about|only want}} {those}|"
            f"Only {those} should be included}}"
        )
        self.phrases = kept

    def noun(self, many: bool = True) -> str:
        return " ".join([*self.adjectives, plural(self.subject.noun) if many else self.subject.noun])

    def restriction(self, many: bool = True) -> str:
        """The phrases that follow the subject's noun."""
        # Short prepositions first, as in "shops in Leeds whose rent is under 500".
        phrases = sorted(
            self.phrases, key=lambda phrase: not phrase.startswith(("in ", "from ", "of ", "for "))
        )
        text = "".join(phrases[:1])
        for previous, phrase in zip(phrases, phrases[1:], strict=False):
            bare = previous.startswith(("in ", "from ")) and not phrase.startswith(("in ", "from "))
            text += f" {phrase}" if bare else f" and {phrase}" if phrase is phrases[-1] else f", {phrase}"
        return _agree(text.replace(" and with ", " and " if text.startswith("with ") else " and with "), many)

    def things(self, many: bool = True) -> str:
        return f"{self.noun(many)} {self.restriction(many)}".strip()

    def predicate(self) -> str | None:
        """The phrases as what the subjects are or do, if they can all be put that way."""
        predicates = []
        for phrase in self.phrases:
            rule = next((rule for rule in PREDICATES if re.match(rule[0], phrase)), None)
            if rule is None:
                return None
            predicates.append(re.sub(f"^{rule[0]}", rule[1], phrase))
        return _agree(listing(predicates), many=True) if predicates else None

    def sql(self, select: Sequence[str], tail: str = "", distinct: bool = False) -> str:
        where = f" WHERE {' AND '.join(self.conditions)}" if self.conditions else ""
        head, rest = f"SELECT {'DISTINCT ' * distinct}{', '.join(select)}", f"{where} {tail}".rstrip()
        joined = False
        for route, source in reversed(list(self.sources.items())[1:]):
            step, text = route[-1], head + rest
            key = re.compile(re.escape(source.ref(step.far)) + r"(?!\w)")
            if step.up and source.prefix not in key.sub("", text):
                # Only its key is used, and the foreign key holds that already.
                foreign_key = self.sources[route[:-1]].ref(step.near)
                head, rest = (foreign_key.join(key.split(part)) for part in (head, rest))
            else:
                rest, joined = f" {source.join}{rest}", True
        alias = f"{self.alias}1"
        text = f"{head} FROM {self.entity.sql}{f' {alias}' * joined}{rest}"
        return text.replace(SUBJECT, f"{alias}." * joined)


def _agree(text: str, many: bool) -> str:
    for mark, forms in (AGREEMENT | {"<was>": ("was", "were")}).items():
        text = text.replace(mark, forms[many])
    return text


def literal(cell: Any) -> str:
    return "'" + cell.replace("'", "''") + "'" if isinstance(cell, str) else digits(cell)
