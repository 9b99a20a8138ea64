"""A database as a questioner sees it: things, what each column is good for, and the ways between tables."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal

from bridge_core.database import Database
from bridge_core.database.reading import identifier
from bridge_core.database.schema import Column, ForeignKey, Table
from bridge_core.linking.words import split_name
from bridge_core.training.generator import vocabulary
from bridge_core.training.generator.naming import column_name, spelled_out, table_nouns

Role = Literal["id", "category", "text", "measure", "year", "date", "flag", "other"]

SAMPLE_ROWS = 200
MAX_JOINS = 3
# Short enough to type, and free of the characters that wordings use as markup.
TYPEABLE = re.compile(r"(?=.*[^\W\d_])[^\s{}|<>#\"\\%\0][^{}|<>#\"\\%\0\n\r\t]{0,38}(?<!\s)")
ISO_DAY = re.compile(r"[12]\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])")
RELATION_NAME = re.compile(r"^(has|is) |\b(by|in|of|to|with|for|at|on)\b")


@dataclass(eq=False)
class Field:
    column: Column
    sql: str
    name: str
    role: Role
    unit: list[str]  # the spellings of the unit that the column's name gives
    cells: dict[int, Any]  # the usable sample cells, by row
    wordings: list[str]  # the likelier ones are repeated

    def among(self, words: frozenset[str]) -> bool:
        return not words.isdisjoint(self.name.split())

    def look_up(self, entries: dict[str, list[str]]) -> list[str]:
        """The entry for the last word of the name, which says what the column is."""
        return entries.get(self.name.split()[-1], [])


@dataclass(eq=False)
class Step:
    """One join. It goes `up` from a foreign key to the one row that it refers to, or down to many rows."""

    near: Field
    far: Field
    target: "Entity"
    up: bool
    role: str | None  # the key's own name, where the table's would not tell which key is meant


Route = tuple[Step, ...]


@dataclass(eq=False)
class Entity:
    table: Table
    sql: str
    noun: str
    wordings: list[str]
    fields: list[Field]
    names: list[Field]  # its name, or its first and last names
    key: Field | None
    steps: list[Step] = field(default_factory=list)
    routes: list[Route] = field(default_factory=list)

    def having(self, *roles: Role) -> list[Field]:
        return [each for each in self.fields if each.role in roles]

    @property
    def nullable(self) -> list[Field]:
        """The columns with missing values, all of them stored as NULL."""
        return [each for each in self.fields if each.column.has_missing and not each.column.blanks]

    @property
    def title(self) -> str:
        """The table's own name, as in "the order_items table"."""
        return re.sub(r"\W+", " ", self.table.name)

    @property
    def is_link(self) -> bool:
        """Whether it only ties other tables together, so that nobody asks about its rows."""
        ties = sum(step.up for step in self.steps) >= 2 and not self.names
        return ties and (self.fields == self.having("id") or bool(RELATION_NAME.search(self.noun)))


class Catalog:
    def __init__(self, db: Database) -> None:
        nouns = table_nouns(db.schema)
        tables = [table for table in db.schema.tables if not table.is_view]
        self.entities = [entity for table in tables if (entity := _entity(db, table, nouns))]
        fields = [each for entity in self.entities for each in entity.fields]
        self.name_uses = Counter(each.name for each in fields)
        owners = {each.column: (entity, each) for entity in self.entities for each in entity.fields}
        for key in db.schema.foreign_keys:
            if len(key.columns) == 1 and key.columns[0] in owners and key.references[0] in owners:
                (child, near), (parent, far) = owners[key.columns[0]], owners[key.references[0]]
                role = _key_role(key, db.schema.foreign_keys)
                child.steps.append(Step(near, far, parent, True, role))
                parent.steps.append(Step(far, near, child, False, role))
        for entity in self.entities:
            entity.routes = _routes(entity)


def _entity(db: Database, table: Table, nouns: dict[str, str]) -> Entity | None:
    sql, noun = identifier(table.name).sql("sqlite"), nouns[table.name]
    columns = [column for column in table.columns if column.kind != "blob" and split_name(column.name)]
    if not columns:
        return None
    selected = ", ".join(identifier(column.name).sql("sqlite") for column in columns)
    rows = db.run(f"SELECT {selected} FROM {sql} LIMIT {SAMPLE_ROWS}").rows
    if not rows:
        return None
    fields = [_field(column, noun, [row[at] for row in rows]) for at, column in enumerate(columns)]
    taken = [each.name for each in fields]
    for each in fields:
        if taken.count(each.name) > 1:
            each.wordings = [" ".join(split_name(each.column.name))]
        else:
            each.wordings += [word for word in vocabulary.SYNONYMS.get(each.name, []) if word not in taken]
    keys = [each for each in fields if each.column.primary_key]
    if not keys and fields[0].role == "id" and columns[0].unique and not columns[0].foreign_key:
        keys = fields[:1]
    synonyms = [word for word in vocabulary.TABLE_SYNONYMS.get(noun, []) if word not in nouns.values()]
    if len(nouns) == 1:
        synonyms += ["row", "record"]
    names = _names(fields, noun)
    return Entity(table, sql, noun, [noun] * 6 + synonyms, fields, names, keys[0] if len(keys) == 1 else None)


def _field(column: Column, noun: str, sample: list[Any]) -> Field:
    words = list(split_name(column.name))
    typed = " ".join(words)
    unit = vocabulary.UNITS.get(words[-1], []) if column.kind == "number" and "of" not in words else []
    counts_time = words[-1] in ("hours", "days", "months", "years")  # "lesson hours" is not a "lesson"
    if unit and len(words) > 1 and words[0] not in ("num", "number", "total") and not counts_time:
        words = words[:-2] if len(words) > 2 and words[-2] == "in" else words[:-1]
    elif len(words[-1]) == 1:
        unit = []
    name = column_name(words, noun)
    cells = {row: cell for row, cell in enumerate(sample) if _usable(cell, column)}
    role = _role(column, name, list(cells.values()))
    if role == "category" and len(words) > 1:
        name = (
            name.removesuffix(" code") if name.endswith(("type code", "status code", "method code")) else name
        )
    if role in ("date", "year") and (event := re.fullmatch(r"(\w+ed)( at| on)?", name)):
        name = f"{event[1]} {role}"
    wordings = [name] * 4 + [spelled_out(words), typed]
    if "_" in column.name and re.fullmatch(r"\w+", column.name):
        wordings = [*wordings, *wordings, column.name]
    return Field(column, identifier(column.name).sql("sqlite"), name, role, unit, cells, wordings)


def _usable(cell: Any, column: Column) -> bool:
    if not isinstance(cell, str):
        return column.kind != "date" and isinstance(cell, int | float) and abs(cell) < 1e15
    if column.kind == "date":
        return bool(ISO_DAY.match(cell))
    return column.kind != "number" and cell not in column.blanks and bool(TYPEABLE.fullmatch(cell))


def _role(column: Column, name: str, cells: list[Any]) -> Role:
    words = name.split()
    distinct = {str(cell).lower() for cell in cells}
    is_key = column.primary_key or column.foreign_key
    if words[-1] == "id" or (is_key and column.kind == "number" and words[-1] != "year"):
        return "id"
    if not cells or column.date_format or len({isinstance(cell, str) for cell in cells}) > 1:
        return "other"
    if column.kind == "date":
        return "date"
    if name in ("sex", "gender"):
        return "category" if isinstance(cells[0], str) else "other"
    if distinct <= vocabulary.TRUE | vocabulary.FALSE and (len(distinct) == 2 or column.kind == "boolean"):
        return "flag"
    if isinstance(cells[0], str):
        if words[-1] in vocabulary.PROSE or "password" in words:
            return "other"
        repeats = len(distinct) <= 0.8 * len(cells) and not name.endswith(("first name", "last name"))
        return "category" if repeats or words[-1] in vocabulary.PLACES else "text"
    if all(cell == int(cell) and 1500 < cell < 2100 for cell in cells) and (
        "year" in words or words[-1] in vocabulary.DATE_VERBS or words[-1].endswith("ed")
    ):
        return "year"
    labels = words[-1] in vocabulary.LABELS or words[-1].endswith("id") or {"year", "date"} & set(words)
    return "other" if labels or len(name) < 3 else "measure"


def _names(fields: list[Field], noun: str) -> list[Field]:
    texts = {each.name: each for each in fields if each.column.kind == "text" and each.role != "id"}
    first = [each for name, each in texts.items() if name.endswith(("first name", "given name"))]
    last = [each for name, each in texts.items() if name.endswith(("last name", "surname", "family name"))]
    if first and last:
        return [first[0], last[0]]
    for name in ("name", "full name", "title", noun, f"{noun}name", "username", "label", "headline"):
        if name in texts:
            return [texts[name]]
    return [each for name, each in texts.items() if name.endswith(("name", "title")) and each.role == "text"][
        :1
    ]


def _key_role(key: ForeignKey, keys: list[ForeignKey]) -> str | None:
    twins = [other for other in keys if (other.child, other.parent) == (key.child, key.parent)]
    if len(twins) == 1 and key.child != key.parent:
        return None
    words = [word for word in split_name(key.columns[0].name) if word not in ("id", "code", "no", "num")]
    role = spelled_out(words) or "parent"
    return {"reports to": "manager", "from": "origin", "to": "destination"}.get(role, role)


def _routes(start: Entity) -> list[Route]:
    """The joins that a question can leave unsaid, being the one shortest way, and the keys named by role."""
    routes: list[Route] = [(step,) for step in start.steps if step.up and step.role]
    seen = {start} | {route[0].target for route in routes}
    frontier: list[Route] = [()]
    for _ in range(MAX_JOINS):
        found: dict[Entity, list[Route]] = {}
        for route in frontier:
            for step in (route[-1].target if route else start).steps:
                # Up and then down would pair rows that merely share a parent.
                if step.target not in seen and not step.role and (step.up or not route or not route[-1].up):
                    found.setdefault(step.target, []).append((*route, step))
        seen |= set(found)
        frontier = [ways[0] for ways in found.values() if len(ways) == 1]
        routes += frontier
    return routes
