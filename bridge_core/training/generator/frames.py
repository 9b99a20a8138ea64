"""Whole sentences round a request, in the style of a search box, of speech or of a course exercise."""

import re

from bridge_core.training.generator.draft import Draft
from bridge_core.training.generator.english import expand

COMMAND = (
    "{Show|Show|Show me|List|List|Give me|Find|Get|Tell me|Display|Return|I need|I want to see|"
    "I'd like to know|Can you show me|Could you give me|Please list|Look up|Pull up}"
)
EXERCISE = (
    "{Write a query {that returns|that shows|that lists|to find|to get|to display|which selects}|"
    "Write {a|an SQL|a SELECT} {query|statement} {to show|returning|that gives}|"
    "Create a {report|list|query} {that shows|showing|with}|"
    "{Retrieve|Select|Display|Produce|Determine|Report}|{List|Show|Find|Get|Return}|{List|Show|Give}|"
    "{Using SQL,|From the database,|For a report,} {find|get|show}|"
    "We {need|would like to see|want to know}}"
)
QUESTION_START = re.compile(
    r"\b(what|which|who|how|when|where)\b|(can|could|are|do|is) (?!not )", re.IGNORECASE
)


def request(draft: Draft, wanted: str, many: bool = True) -> str:
    """Ask for `wanted`, a noun phrase with its article."""
    wanted = expand(wanted, draft.rng)
    if draft.style == "terse":
        return "{||||||list|show} " + wanted if many else wanted
    if draft.style == "exercise":
        one_table = not draft.joins and "SELECT" not in "".join(draft.conditions)
        if one_table and " table" not in wanted and draft.chance(0.12):
            return f"{{Using|From|In}} the {draft.entity.title} table, {{find|get|show|select|list}} {wanted}"
        return f"{EXERCISE} {wanted}"
    if draft.chance(0.55 if many else 0.3) or wanted.startswith(("all ", "every")):
        return f"{COMMAND} {wanted}" if many else f"{{Show|Find|Give me|Tell me|Get|I need}} {wanted}"
    return f"What are {wanted}" if many else f"{{What is|What is|What's}} {wanted}"


def either(draft: Draft, wanted: str, question: str, many: bool = True) -> str:
    """Ask for `wanted`, or put the direct `question`, which speech prefers."""
    direct = {"terse": 0.3, "full": 0.6, "exercise": 0.25}[draft.style]
    return question if draft.chance(direct) else request(draft, wanted, many)


def finish(draft: Draft, template: str) -> str:
    """The whole question: the request, its clauses, and the sentences round it."""
    templates = [*draft.opening, " ".join([template, *draft.clauses]), *draft.sentences]
    texts = [_settled(draft, each) for each in templates]
    if len(texts) == 1 and (draft.style == "terse" or (draft.style == "full" and draft.chance(0.2))):
        return texts[0][0].lower() + texts[0][1:] if re.match(r"[A-Z][a-z]", template) else texts[0]
    return " ".join(map(_punctuated, texts))


def _settled(draft: Draft, template: str) -> str:
    """Settle the alternatives and the articles."""
    text = expand(template, draft.rng)
    if draft.style == "terse":
        text = re.sub(r"<(the|a)> ", "", text)
    text = re.sub(r"<a> (?=[aeio]|u[^sn])", "an ", text).replace("<a>", "a").replace("<the>", "the")
    return re.sub(r" (?=,|[.?]( |$))", "", text).replace(",,", ",").replace("their sum of", "their total")


def _punctuated(text: str) -> str:
    asks = QUESTION_START.match(text) or re.search(r", (what|how) ", text)
    return text[0].upper() + text[1:] + ("" if text.endswith((".", "?", ".)")) else "?" if asks else ".")
