"""The words that the decoder can generate. Everything else in a query is copied from the input."""

from bridge_core.database.schema import Column, Table
from bridge_core.linking.view import Value, View

CLAUSES = ("FROM", "LEFT JOIN", "ON", "WHERE", "GROUP BY", "HAVING", "SELECT", "ORDER BY", "LIMIT", "END")
SET_OPERATIONS = ("UNION", "INTERSECT", "EXCEPT")
COMPARISONS = ("=", "!=", "<", ">", "<=", ">=")
PATTERNS = {"CONTAINS": "%{}%", "STARTS WITH": "{}%", "ENDS WITH": "%{}"}
LOGIC = ("AND", "OR", "NOT", "(", ")", "IN", "BETWEEN", "IS NULL", "IS NOT NULL")
AGGREGATES = ("COUNT", "COUNT DISTINCT", "SUM", "AVG", "MIN", "MAX")
CONDITIONAL_AGGREGATES = ("COUNT IF", "PERCENT IF", "SUM IF")
ARITHMETIC = ("+", "-", "*", "/")
FUNCTIONS = ("LENGTH", "ABS", "UPPER", "LOWER")
COLUMN_PAIRS = ("DAYS BETWEEN", "CONCAT")
DATE_PARTS = {
    "YEAR": "%Y",
    "YEAR-MONTH": "%Y-%m",
    "DATE": "%Y-%m-%d",
    "MONTH": "%m",
    "DAY": "%d",
    "WEEKDAY": "%w",
    "HOUR": "%H",
}
# Numbers that a question implies without spelling them out: "any", "the most", "in minutes".
CONSTANTS = (
    "0",
    "1",
    "2",
    "7",
    "10",
    "12",
    "24",
    "60",
    "100",
    "365",
    "1000",
    "1024",
    "3600",
    "60000",
    "1000000",
)
# OTHER marks a column of a table's second copy, and RESULT the last column of a subquery in FROM.
MARKS = ("DISTINCT", "ASC", "DESC", "ALL COLUMNS", "COUNT(*)", "ROUND", "OTHER", "RESULT")

KEYWORDS = (
    *CLAUSES,
    *SET_OPERATIONS,
    *COMPARISONS,
    *PATTERNS,
    *LOGIC,
    *AGGREGATES,
    *CONDITIONAL_AGGREGATES,
    *ARITHMETIC,
    *FUNCTIONS,
    *COLUMN_PAIRS,
    *DATE_PARTS,
    *CONSTANTS,
    *MARKS,
    # A checkpoint has a row for each keyword, so new ones go last: see `model.migration`.
    "COALESCE",
    "OFFSET",
    "NTH",  # "the third largest": LIMIT 1 OFFSET 2
)
KEYWORD_IDS = {keyword: number for number, keyword in enumerate(KEYWORDS)}

# A keyword, the index of a question word, or a shown item.
Token = str | int | Table | Column | Value


def token_id(token: Token, view: View) -> int:
    """The decoder numbers its outputs keywords first, then the positions of the view."""
    if isinstance(token, str):
        return KEYWORD_IDS[token]
    return len(KEYWORDS) + (token if isinstance(token, int) else view.position[token])


def all_tokens(view: View) -> list[Token]:
    """The inverse of `token_id`."""
    return [*KEYWORDS, *range(len(view.question.words)), *view.items]


def token_label(token: Token, view: View) -> str:
    if isinstance(token, int):
        return f"“{view.question.words[token].text}”"
    return f"'{token.text}'" if isinstance(token, Value) else str(token)
