"""A query in plain English, clause by clause, in the order in which a database works through it.

It reads the SQL itself and not the model's tokens, so it covers edited queries too, and says what will run.
"""

import re
from collections.abc import Iterator

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from bridge_core.database.guards import decode
from bridge_core.database.reading import converted_column
from bridge_core.errors import BridgeError
from bridge_core.explain.markup import Html, muted, table, tag
from bridge_core.linking.words import split_name

INFIX: dict[type[exp.Expr], str] = {
    **{exp.EQ: "is", exp.NEQ: "is not", exp.GT: "is above", exp.GTE: "is at least"},
    **{exp.LT: "is below", exp.LTE: "is at most", exp.And: "and", exp.Or: "or", exp.DPipe: "followed by"},
    **{exp.Add: "plus", exp.Sub: "minus", exp.Mul: "times", exp.Div: "divided by"},
}
IN_TIME: dict[type[exp.Expr], str] = {
    **{exp.GT: "is after", exp.GTE: "is no earlier than"},
    **{exp.LT: "is before", exp.LTE: "is no later than"},
}
MOMENT = re.compile(r"[12]\d{3}(-\d\d.*)?|\d?\d:\d\d.*")
FUNCTIONS = {
    **{"SUM": "the total {}", "TOTAL": "the total {}", "AVG": "the average {}", "MIN": "the lowest {}"},
    **{"MAX": "the highest {}", "LENGTH": "the length of {}", "ABS": "{} without its sign"},
    **{"UPPER": "{} in capitals", "LOWER": "{} in lower case", "ROUND": "{}, rounded"},
    **{"DATE": "the day of {}", "JULIANDAY": "{} in days"},
}
DATE_PARTS = {
    **{"%Y": "year", "%m": "month", "%Y-%m": "year and month", "%d": "day of the month"},
    **{"%w": "weekday (0 is Sunday)", "%H": "hour", "%m-%d": "month and day"},
}
SET_OPERATIONS = {
    exp.Union: "Add to these the rows of a second query, and drop repeats:",
    exp.Intersect: "Keep only the rows that a second query also gives:",
    exp.Except: "Take away the rows that a second query gives:",
}
# Wrappers that change how a cell is stored, and not what it means.
TRANSPARENT = (exp.Alias, exp.Cast, exp.Collate, exp.TsOrDsToTimestamp)


def parse_query(sql: str) -> exp.Query:
    try:
        statements = sqlglot.parse(sql, dialect="sqlite")
    except (SqlglotError, RecursionError) as error:
        raise BridgeError("This SQL cannot be read clause by clause.") from error
    # A comment after the last semicolon is parsed as a statement.
    queries = [each for each in statements if each and not isinstance(each, exp.Semicolon)]
    if len(queries) != 1 or not isinstance(query := queries[0], exp.Select | exp.SetOperation):
        raise BridgeError("Only a SELECT can be read clause by clause.")
    return query


def read_sql(sql: str) -> list[tuple[str, str]]:
    """Each clause's keyword, with a sentence for it."""
    try:
        return list(_clauses(parse_query(sql)))
    except RecursionError as error:
        raise BridgeError("This query is too long to read out.") from error


def reading_html(sql: str) -> Html:
    try:
        return table((), ((tag("b", keyword), sentence) for keyword, sentence in read_sql(sql)))
    except BridgeError as error:
        return muted(error)


def _clauses(query: exp.Expr) -> Iterator[tuple[str, str]]:
    for cte in getattr(query, "ctes", ()):
        yield "WITH", f"Call this {cte.alias}: {_inline(cte.this)}."
    if isinstance(query, exp.SetOperation):
        yield from _clauses(query.this)
        if isinstance(query, exp.Union) and not query.args.get("distinct"):
            yield "UNION ALL", "Add to these the rows of a second query, and keep repeats:"
        else:
            yield query.key.upper(), SET_OPERATIONS[type(query)]
        yield from _clauses(query.expression)
    else:
        yield from _select(query)
    if order := query.args.get("order"):
        keys = [
            f"{_say(_item(query, key.this))}, {'highest' if key.args.get('desc') else 'lowest'} first"
            for key in order.expressions
        ]
        yield "ORDER BY", f"Sort by {', then by '.join(keys)}."
    if offset := query.args.get("offset"):
        yield "OFFSET", f"Skip the first {_say(offset.expression)}."
    if limit := query.args.get("limit"):
        count = _say(limit.expression)
        yield "LIMIT", "Keep only the first row." if count == "1" else f"Keep the first {count} rows."


def _select(query: exp.Expr) -> Iterator[tuple[str, str]]:
    if source := query.args.get("from_"):
        yield "FROM", f"Start with the rows of {_say(source.this)}."
    for join in query.args.get("joins") or ():
        yield "JOIN", _join(join)
    if where := query.args.get("where"):
        yield "WHERE", f"Keep the rows where {_say(where.this)}."
    if group := query.args.get("group"):
        keys = [_item(query, key) for key in group.expressions]
        yield "GROUP BY", f"Make one group for each {_listed(keys).removeprefix('the ')}."
    if having := query.args.get("having"):
        yield "HAVING", f"Keep the groups where {_say(having.this)}."
    repeats = ", without repeats" if query.args.get("distinct") else ""
    yield "SELECT", f"{'For each group, show' if group else 'Show'} {_listed(query.expressions)}{repeats}."


def _item(query: exp.Expr, key: exp.Expr) -> exp.Expr:
    """What a key such as the 1 of `ORDER BY 1` stands for."""
    if not (isinstance(key, exp.Literal) and key.is_int and isinstance(query, exp.Query)):
        return key
    items = query.selects[: int(key.name)]
    is_known = len(items) == int(key.name) > 0 and not any(item.is_star for item in items)
    return items[-1] if is_known else exp.var(f"column {key.name}")


def _join(join: exp.Join) -> str:
    other, on = _say(join.this), join.args.get("on")
    if isinstance(on, exp.EQ) and isinstance(on.left, exp.Column) and on.left.name == on.right.name:
        sentence = f"Pair each with the rows of {other} that have the same {name_in_words(on.left.name)}"
    elif on and on != exp.true():
        sentence = f"Pair each with the rows of {other} where {_say(on)}"
    elif join.args.get("using") or join.method:
        shared = _listed(join.args.get("using") or []) or "values in columns of the same name"
        sentence = f"Pair each with the rows of {other} that have the same {shared}"
    else:
        sentence = f"Pair each with every row of {other}"
    return sentence + (", and keep rows that find no partner." if join.side else ".")


def _inline(query: exp.Expr) -> str:
    steps = [sentence[0].lower() + sentence[1:].rstrip(".:") for _, sentence in _clauses(query)]
    return f"[{'; '.join(steps)}]"


def _listed(nodes: list[exp.Expr], last: str = "and") -> str:
    words = [_say(node) for node in nodes]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def name_in_words(name: str) -> str:
    """`unit_price` as "unit price". A name that is more than letters and digits stays as it is."""
    return " ".join(split_name(name)) if name.replace("_", "").isalnum() else name


def _say(node: exp.Expr) -> str:
    """An expression in words. What has no wording here stays as SQL, so that nothing is left out."""
    match node:
        case exp.Cast(this=exp.HexString() as raw) if node.is_type("text") and len(raw.name) % 2 == 0:
            return f"“{decode(bytes.fromhex(raw.name))}”"
        case exp.Cast() if type(node.this) in INFIX and isinstance(node.parent, exp.Binary):
            return f"({_say(node.this)})"  # the cast was all that held these terms together
        case _ if isinstance(node, TRANSPARENT):
            return _say(node.this)
        case exp.Func() | exp.DPipe() if column := converted_column(node):
            return _column(column)
        case exp.Column():
            return _column(node)
        case exp.Star():
            return "every column"
        case exp.Table() if node.name:
            return node.name + (f" (called {node.alias})" if node.alias else "")
        case exp.Literal() if node.is_string:
            return f"“{node.name}”"
        case exp.Subquery():
            return _say(node.this)
        case exp.Select() | exp.SetOperation():
            return f"the result of {_inline(node)}"
        case exp.Paren():
            return f"({_say(node.this)})"
        case exp.Not():
            return _test(node.this, negated=True) or f"it is not true that {_say(node.this)}"
        case exp.Distinct():
            return f"different values of {_listed(node.expressions)}"
        case exp.Case() if len(node.args["ifs"]) == 1 and not node.args.get("default") and not node.this:
            return f"{_say(node.args['ifs'][0].args['true'])} where {_say(node.args['ifs'][0].this)}"
        case exp.Count():
            return _count(node.this)
        case exp.TimeToStr() if node.text("format") in DATE_PARTS:
            return f"the {DATE_PARTS[node.text('format')]} of {_say(node.this)}"
        case exp.Coalesce() if len(node.expressions) == 1:
            return f"{_say(node.this)} ({_say(node.expressions[0])} if it is missing)"
        case exp.Func() if phrase := _function(node):
            return phrase
    if type(node) in INFIX:
        wording = INFIX | IN_TIME if any(map(_is_moment, node.iter_expressions())) else INFIX
        return f"{_say(node.this)} {wording[type(node)]} {_say(node.expression)}"
    return _test(node, negated=False) or node.sql("sqlite", comments=False)


def _is_moment(node: exp.Expr) -> bool:
    return isinstance(node, exp.TimeToStr | exp.Date) or node.is_string and bool(MOMENT.fullmatch(node.name))


def _column(column: exp.Column) -> str:
    if column.is_star:
        return f"every column of {column.table}"
    select = column.parent_select
    owner = column.table if column.table and select and select.args.get("joins") else ""
    return (f"{owner}{'’' if owner.endswith('s') else '’s'} " if owner else "") + name_in_words(column.name)


def _count(what: exp.Expr | None) -> str:
    if what is None or isinstance(what, exp.Star):
        return "the number of rows"
    if isinstance(what, exp.Case) and _say(what).startswith("1 where "):
        return f"the number of rows {_say(what).removeprefix('1 ')}"
    return (
        f"the number of {_say(what)}"
        if isinstance(what, exp.Distinct)
        else f"the number of rows with any {_say(what)}"
    )


def _function(call: exp.Func) -> str | None:
    named = isinstance(call, exp.Anonymous)
    name, arguments = (
        (call.name.upper(), call.expressions) if named else (call.sql_name(), list(call.iter_expressions()))
    )
    if name in FUNCTIONS and (len(arguments) == 1 or name == "ROUND"):
        return FUNCTIONS[name].format(_say(call.expressions[0] if named else call.this))
    return None


def _test(node: exp.Expr, negated: bool) -> str | None:
    """The conditions that read better with their own negative than after "it is not true that"."""
    negated ^= bool(node.args.get("negate"))
    verb = "is not" if negated else "is"
    match node:
        case exp.Is() if isinstance(node.expression, exp.Null):
            return f"{_say(node.this)} {verb} missing"
        case exp.Between():
            return f"{_say(node.this)} {verb} between {_say(node.args['low'])} and {_say(node.args['high'])}"
        case exp.In() if node.args.get("query"):
            return f"{_say(node.this)} {verb} in {_say(node.args['query'])}"
        case exp.In() if node.expressions:
            return f"{_say(node.this)} {verb} {_listed(node.expressions, 'or')}"
        case exp.Like() if node.expression.is_string:
            return _like(node, "", negated)
        case exp.Escape(this=exp.Like() as like) if like.expression.is_string and node.expression.is_string:
            return _like(like, node.expression.name, negated ^ bool(like.args.get("negate")))
    return None


def _like(like: exp.Like, escape: str, negated: bool) -> str:
    subject, pattern = _say(like.this), like.expression.name
    escaped = f"{re.escape(escape)}(.)" if escape else "(?!)(.)"
    match = re.fullmatch(f"(%*)((?:{escaped}|[^%_{re.escape(escape)}])+)(?P<end>%*)", pattern)
    if not match or not (match[1] or match["end"]):
        escaping = f" (with {escape} as its escape)" if escape else ""
        return f"{subject} {'is not' if negated else 'is'} like “{pattern}”{escaping}"
    verb, rest = ("start", " with") if not match[1] else ("contain", "") if match["end"] else ("end", " with")
    text = re.sub(escaped, r"\1", match[2])
    return f"{subject} {f'does not {verb}' if negated else f'{verb}s'}{rest} “{text}”"
