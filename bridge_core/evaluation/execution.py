"""Spider's execution accuracy: does a predicted query return the gold query's rows?"""

import re
from collections import Counter
from collections.abc import Sequence

import sqlglot
from sqlglot.errors import SqlglotError
from sqlglot.tokens import TokenType

from bridge_core.database import Database
from bridge_core.errors import BridgeError

Rows = Sequence[Sequence[object]]

# Far above the app's limits, so that a large or slow right answer is not marked wrong.
MAX_ROWS = 2_000_000
SECONDS = 20
ORDER_BY = re.compile(r"\border\s+by\b", re.IGNORECASE)


def execution_match(db: Database, predicted: str, gold: str) -> bool:
    """The official rule: DISTINCT is dropped, and row order counts if the gold query has any ORDER BY.

    If either query fails to run, there is no match.
    """
    try:
        predicted_rows, gold_rows = (
            db.run(_without_distinct(sql), max_rows=MAX_ROWS, seconds=SECONDS).rows
            for sql in (predicted, gold)
        )
    except (BridgeError, SqlglotError):
        return False
    return same_rows(gold_rows, predicted_rows, ordered=bool(ORDER_BY.search(gold)))


def same_rows(gold_rows: Rows, predicted_rows: Rows, ordered: bool) -> bool:
    """Whether some order of the predicted columns gives the gold rows: as a list if `ordered`, else a bag."""
    if len(gold_rows) != len(predicted_rows):
        return False
    gold, predicted = list(zip(*gold_rows, strict=True)), list(zip(*predicted_rows, strict=True))
    if ordered:
        return Counter(gold) == Counter(predicted)
    return len(gold) == len(predicted) and _can_arrange(gold, [], Counter(predicted))


def _can_arrange(gold: Rows, placed: Rows, spare: Counter[tuple[object, ...]]) -> bool:
    """Place one predicted column after another, going back as soon as the rows so far differ."""
    if Counter(zip(*gold[: len(placed)], strict=True)) != Counter(zip(*placed, strict=True)):
        return False
    return not spare or any(
        _can_arrange(gold, [*placed, column], spare - Counter([column])) for column in spare
    )


def _without_distinct(sql: str) -> str:
    """Cut the keyword out of the text, leaving strings and all else just as they were written."""
    for token in reversed(sqlglot.tokenize(sql, dialect="sqlite")):
        if token.token_type is TokenType.DISTINCT:
            sql = sql[: token.start] + sql[token.end + 1 :]
    return sql
