"""Question and SQL pairs made from a database's own tables and cells.

`catalog` reads what each table and column means. A `draft` is one query and its wording, grown together:
a head (`lists`, `totals`, `groups`) says what is asked, with `outputs`, `measures` and `sorting`;
`narrowing` adds conditions (`filters`, `dates`); `asides` adds talk that changes nothing; and `frames` makes
the sentences. `pairs` runs each query and keeps those that answer.
"""

from bridge_core.training.generator.pairs import generate

__all__ = ["generate"]
