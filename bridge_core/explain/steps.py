"""The decoder at work: a query in both its orders, and what happened at one step."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from bridge_core.explain.attention import position_names
from bridge_core.explain.inputs import position_lines
from bridge_core.explain.markup import Html, beside, card, chip, joined, meter, muted, percent, table, tag
from bridge_core.explain.style import role
from bridge_core.linking.view import Item
from bridge_core.sql.vocabulary import KEYWORDS, SET_OPERATIONS, Token, token_label

if TYPE_CHECKING:
    from bridge_core.decoding.candidates import Candidate
    from bridge_core.decoding.trace import Step, Trace

OPENERS = ("FROM", "WHERE", "GROUP BY", "HAVING", "SELECT", "ORDER BY", "LIMIT", *SET_OPERATIONS)
CHOICES = 5
LISTED = 4


class Clause(NamedTuple):
    """A clause of the outermost query. A subquery belongs to the clause that holds it."""

    part: int  # how many set operations have begun
    keyword: str


def execution_order(tokens: list[Token]) -> dict[Clause, list[int]]:
    """The steps that wrote each clause."""
    clauses: dict[Clause, list[int]] = {}
    clause, depth = Clause(0, "FROM"), 0
    for at, token in enumerate(tokens):
        depth += token == "FROM" and (at == 0 or tokens[at - 1] not in SET_OPERATIONS)
        if depth == 1 and token in OPENERS:
            clause = Clause(clause.part + (token in SET_OPERATIONS), str(token))
        clauses.setdefault(clause, []).append(at)
        depth -= token == "END"
    return clauses


def written_order(sql: str) -> dict[Clause, str]:
    """The text of each clause. In formatted SQL, only the outermost ones start at the margin."""
    clauses: dict[Clause, str] = {}
    clause = Clause(0, "SELECT")
    for line in sql.splitlines():
        if keyword := next((word for word in OPENERS if line.startswith(word)), None):
            clause = Clause(clause.part + (keyword in SET_OPERATIONS), keyword)
        gap = "\n" if line.startswith(("JOIN", "LEFT JOIN")) else " "
        clauses[clause] = f"{clauses.get(clause, '')}{gap}{line.strip()}".lstrip()
    return clauses


def orders_html(trace: Trace, candidate: Candidate, step: int | None = None) -> Html:
    """The tokens as they were decoded beside the finished SQL, with one step and its clause highlighted."""
    every = trace.tokens
    tokens = [every[number] for number in candidate.ids]
    clauses = execution_order(tokens)
    numbers = {clause: number for number, clause in enumerate(clauses, start=1)}

    def line(clause: Clause, *content: object) -> Html:
        kind = "line numbered" + (" now" if step in clauses.get(clause, ()) else "")
        return tag(
            "div", tag("span", numbers.get(clause, ""), kind="muted"), tag("span", *content), kind=kind
        )

    def draw(at: int) -> Html:
        state = "" if step is None or at < step else "current" if at == step else "later"
        return _chip(trace, tokens[at], state)

    decoded = (line(clause, *map(draw, steps)) for clause, steps in clauses.items())
    written = (line(clause, tag("code", text)) for clause, text in written_order(candidate.sql).items())
    return beside(
        card("Execution order: the model’s tokens", *decoded),
        card("Written order: the finished SQL", *written),
    )


def step_html(trace: Trace, candidate: Candidate, at: int) -> Html:
    step = trace.steps[candidate][at]
    cards = card("Generate or copy?", _gate(trace, step)), card("Top choices", _choices(trace, step))
    return joined(beside(*cards, card("What the masks removed", _masks(trace, step))), _pointer(trace, step))


def _chip(trace: Trace, token: Token, state: str = "") -> Html:
    return chip(token_label(token, trace.view), f"{role(token)} {state}")


def _gate(trace: Trace, step: Step) -> Html:
    token, count = trace.tokens[step.chosen], len(KEYWORDS)
    ways = [
        ("Generate", meter(step.generate, percent(step.generate), "keyword")),
        ("Copy", meter(1 - step.generate, percent(1 - step.generate))),
    ]
    action = "It generated the keyword " if isinstance(token, str) else f"It copied the {role(token)} "
    remarks = []
    if not (step.grammatical[:count].any() and step.grammatical[count:].any()):
        remarks.append("The grammar left only this way open.")
    if isinstance(token, int):
        remarks.append("A value from the question is copied as its first word, then its last.")
    return joined(table((), ways), tag("p", action, _chip(trace, token)), muted(" ".join(remarks)))


def _choices(trace: Trace, step: Step) -> Html:
    tokens = trace.tokens
    best = [int(at) for at in np.argsort(-step.probabilities)[:CHOICES] if step.grammatical[at]]
    rows = []
    for at in best if step.chosen in best else [*best[:-1], step.chosen]:
        state = "current" if at == step.chosen else "masked" if step.inconsistent[at] else ""
        share = float(step.probabilities[at])
        rows.append(
            tag(
                "div",
                _chip(trace, tokens[at], state),
                meter(share, percent(share), role(tokens[at])),
                kind="choice",
            )
        )
    return joined(*rows)


def _masks(trace: Trace, step: Step) -> Html:
    tokens, left = trace.tokens, int(step.grammatical.sum())
    syntax = tag(
        "p", tag("b", "Syntax: "), f"{len(tokens) - left} of {len(tokens)} tokens cannot come next in SQL."
    )
    removed = sorted(np.flatnonzero(step.inconsistent), key=lambda at: -step.probabilities[at])
    if not removed:
        return joined(syntax, tag("p", tag("b", "Schema: "), "nothing more to remove here."))
    lost = percent(float(step.probabilities[removed].sum()))
    schema = f"{len(removed)} more do not fit the tables in FROM. They held {lost} of the probability."
    examples = (_chip(trace, tokens[at], "masked") for at in removed[:LISTED])
    return joined(syntax, tag("p", tag("b", "Schema: "), schema), tag("div", *examples, kind="muted"))


def _pointer(trace: Trace, step: Step) -> Html:
    allowed = (step.grammatical & ~step.inconsistent)[len(KEYWORDS) :]
    names, strongest = position_names(trace.view), float(step.pointer.max())

    def draw(at: int, item: int | Item) -> Html:
        weight = float(step.pointer[at])
        label = f"{names[at]} · {weight:.0%}" if weight >= 0.05 else names[at]
        kind = role(item) + ("" if allowed[at] else " barred") + (" linked" if weight >= 0.05 else "")
        return chip(label, kind, style=f"--tint: {70 * weight / strongest:.0f}%", title=percent(weight))

    lines = (tag("div", *line) for line in position_lines(trace.view, draw))
    how = "The last attention head, before any mask. A copy must take something underlined, however faint."
    return card("Where the pointer looked", muted(how), *lines)
