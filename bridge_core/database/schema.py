"""What a database holds: tables, columns and keys. Plain data, compared by identity."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

Kind = Literal["text", "number", "date", "boolean", "blob"]


@dataclass(eq=False)
class Column:
    table: str
    name: str
    kind: Kind = "text"  # what the cells mean, which is not always what the file declares
    declared_type: str = ""
    primary_key: bool = False
    foreign_key: bool = False  # it refers to another column
    unique: bool = False  # no two rows share a value
    repeats: bool = False  # few values fill many rows, as in a category
    has_missing: bool = False  # some cell is NULL or one of `blanks`
    blanks: tuple[str, ...] = ()  # the strings that stand for a missing value here, such as ''
    padded: bool = False  # some text has spaces before or after it
    numbers_as_text: bool = False  # SQLite would compare these numbers as strings
    date_format: str | None = None  # how the dates are stored, if not as ISO text
    has_time: bool = False  # the dates carry a time of day
    low: float | None = None  # the range of a number column
    high: float | None = None
    codes: tuple[str, ...] = ()  # every value of a coded text column, such as ('F', 'M')
    whole: bool = False  # every number is an integer
    number_marks: str = ""  # the marks in numbers stored as text: "$," for '$1,200'
    ambiguous_date: bool = False  # day and month could be either way round; `date_format` is a guess
    never: tuple[int, ...] = ()  # the numbers that stand for no date here, such as 0
    clock_width: int = 0  # 5 if the cells are times like '10:30', and 8 if they have seconds
    short_hours: bool = False  # some of those times lack a leading zero
    case_variants: bool = False  # one category is spelt in several cases, as Paris and PARIS
    untyped_numbers: bool = False  # numbers among the text, which SQLite will not take for '101'
    legacy_text: bool = False  # some cells are not valid UTF-8

    def __repr__(self) -> str:
        return f"{self.table}.{self.name}"


@dataclass(eq=False)
class Table:
    name: str
    columns: list[Column]
    is_view: bool = False
    row_count: int | None = None

    def __repr__(self) -> str:
        return self.name

    def column(self, name: str) -> Column | None:
        """Find a column as SQLite does, ignoring case."""
        return next((column for column in self.columns if column.name.lower() == name.lower()), None)


@dataclass(eq=False)
class ForeignKey:
    """`columns` of one table refer to `references` of another; a composite key has several of each."""

    columns: tuple[Column, ...]
    references: tuple[Column, ...]
    inferred: bool = False

    @property
    def child(self) -> str:
        return self.columns[0].table

    @property
    def parent(self) -> str:
        return self.references[0].table


@dataclass(eq=False)
class Schema:
    tables: list[Table]
    foreign_keys: list[ForeignKey] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what was skipped or is ambiguous, for the user

    def table(self, name: str) -> Table | None:
        """Find a table as SQLite does, ignoring case."""
        return self._by_name.get(name.lower())

    @cached_property
    def _by_name(self) -> dict[str, Table]:
        return {table.name.lower(): table for table in self.tables}

    @cached_property
    def keys_of(self) -> dict[str, list[ForeignKey]]:
        """The foreign keys that leave or reach each table, by table name."""
        keys: dict[str, list[ForeignKey]] = {table.name: [] for table in self.tables}
        for key in self.foreign_keys:
            for name in {key.child, key.parent}:
                keys[name].append(key)
        return keys

    def path(self, sources: set[str], goals: set[str]) -> list[str] | None:
        """The shortest chain of tables, joined by foreign keys, from any of `sources` to any of `goals`."""
        paths = [[name] for name in sorted(sources)]
        seen = set(sources)
        for path in paths:  # grows as it is read: a breadth-first search
            if path[-1] in goals:
                return path
            for key in self.keys_of[path[-1]]:
                for name in (key.parent, key.child):
                    if name not in seen:
                        seen.add(name)
                        paths.append([*path, name])
        return None
