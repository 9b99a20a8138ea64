"""The sqlglot expressions that rendering is built from, and how they are written out."""

import re
from functools import reduce

from sqlglot import exp
from sqlglot.dialects.sqlite import SQLite

from bridge_core.database.guards import LegacyText
from bridge_core.linking.dates import Period
from bridge_core.sql.grounding import Cells, Grounded

BINARY: dict[str, type[exp.Binary]] = {
    **{"=": exp.EQ, "!=": exp.NEQ, "<": exp.LT, ">": exp.GT, "<=": exp.LTE, ">=": exp.GTE},
    **{"+": exp.Add, "-": exp.Sub, "*": exp.Mul, "/": exp.Div, "AND": exp.And, "OR": exp.Or},
}
SET_OPERATIONS = {"UNION": exp.Union, "INTERSECT": exp.Intersect, "EXCEPT": exp.Except}
RESULT = "result"


class Writer(SQLite.Generator):  # type: ignore[misc, valid-type]
    def not_sql(self, expression: exp.Not) -> str:
        """Write `x NOT IN ...` as people do, where sqlglot has `NOT x IN ...`."""
        test = expression.this
        if not isinstance(test, exp.In | exp.Is | exp.Like | exp.Between):
            return super().not_sql(expression)
        subject = self.sql(test, "this")
        rest = self.sql(test).removeprefix(subject)
        return f"{subject} IS NOT NULL" if isinstance(test, exp.Is) else f"{subject} NOT{rest}"


def function(keyword: str, args: list[exp.Expr]) -> exp.Expr:
    """The keywords that only wrap their arguments."""
    match keyword:
        case "ALL COLUMNS":
            return exp.Star()
        case "RESULT":
            return exp.column(RESULT)
        case "COUNT(*)":
            return _named("COUNT", exp.Star())
        case "COUNT DISTINCT":
            return _named("COUNT", exp.Distinct(expressions=args))
        case "COUNT IF":
            return _named("COUNT", _case(args[0], literal(1)))
        case "SUM IF":
            return _named("TOTAL", _case(args[1], args[0]))
        case "PERCENT IF":
            hits = exp.Mul(this=literal(100.0), expression=function("COUNT IF", args))
            return chain(exp.Div, [hits, function("COUNT(*)", [])])
        case "DAYS BETWEEN":
            return exp.Sub(this=_named("JULIANDAY", args[0]), expression=_named("JULIANDAY", args[1]))
        case "CONCAT":
            return chain(exp.DPipe, [args[0], string(" "), args[1]])
        case "IN":
            return exp.In(this=args[0], query=args[1])
        case "IS NULL":
            return exp.Is(this=args[0], expression=exp.Null())
        case "IS NOT NULL":
            return exp.Not(this=function("IS NULL", args))
        case "NOT":
            return exp.Not(this=args[0])
    return _named(keyword, *args)


def _named(name: str, *args: exp.Expr) -> exp.Expr:
    return exp.Anonymous(this=name, expressions=list(args))


def _case(condition: exp.Expr, value: exp.Expr) -> exp.Expr:
    return exp.Case(ifs=[exp.If(this=condition, true=value)])


def date_part(pattern: str, date: exp.Expr) -> exp.Expr:
    return _named("DATE", date) if pattern == "%Y-%m-%d" else _named("STRFTIME", string(pattern), date)


def like(subject: exp.Expr, pattern: str, text: str) -> exp.Expr:
    """`subject LIKE pattern`, in which any wildcard of `text` stands for itself."""
    escaped = re.sub(r"[%_!]", r"!\g<0>", text) if re.search(r"[%_]", text) else text
    test = exp.Like(this=subject, expression=string(pattern.format(escaped)))
    return test if escaped == text else exp.Escape(this=test, expression=string("!"))


def chain(kind: type[exp.Binary], terms: list) -> exp.Expr:
    if kind is exp.Div:  # the flags keep sqlglot from adding casts of its own
        return exp.Div(this=terms[0], expression=terms[1], typed=True, safe=True)
    return reduce(lambda left, right: kind(this=left, expression=right), terms)


def bracketed(term: exp.Expr, parent: type[exp.Binary], at: int) -> exp.Expr:
    """Bracket an operand where SQL's precedence would otherwise regroup it."""
    if parent in (exp.And, exp.Or):
        loose = parent is exp.And and isinstance(term, exp.Or)
    elif parent in (exp.Add, exp.Sub):
        loose = at > 0 and isinstance(term, exp.Add | exp.Sub)
    else:
        loose = isinstance(term, exp.Binary) and (
            at > 0 or parent is exp.Mul and not isinstance(term, exp.Mul)
        )
    return exp.Paren(this=term) if loose else term


def literal(value: Grounded) -> exp.Expr:
    if isinstance(value, Period):
        return string(value.value)
    return (
        string(value.spellings[0])
        if isinstance(value, Cells)
        else exp.Literal(this=repr(value), is_string=False)
    )


def string(text: str) -> exp.Expr:
    """A string literal. Line breaks are spelled CHAR(10), so that a query can always stand on one line."""
    if isinstance(text, LegacyText):  # only the stored bytes equal such a cell
        return exp.Cast(this=exp.HexString(this=text.raw.hex()), to=exp.DataType.build("TEXT"))
    parts = [part for part in re.split(r"([\0\r\n])", text) if part] or [""]
    return chain(
        exp.DPipe,
        [
            _named("CHAR", literal(ord(p))) if p in ("\0", "\r", "\n") else exp.Literal.string(p)
            for p in parts
        ],
    )
