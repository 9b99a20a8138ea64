"""An answer as HTML: warnings first, then the SQL, its reading and its rows."""

from collections.abc import Iterable

from bridge_core.answer import Answer
from bridge_core.database.result import Result, display_cell
from bridge_core.errors import BridgeError
from bridge_core.explain.guide import origin
from bridge_core.explain.markup import Html, beside, card, counted, joined, meter, muted, notice, table, tag
from bridge_core.explain.reading import reading_html
from bridge_core.sql.render import Rule


def marked(text: str, spans: Iterable[tuple[int, int]], kind: str) -> Html:
    """The text with those character ranges highlighted. Ranges may overlap."""
    parts: list[object] = []
    done = 0
    for start, end in sorted(set(spans)):
        if end > done:
            parts += [text[done:start], tag("mark", text[max(start, done) : end], kind=kind)]
            done = end
    return joined(*parts, text[done:])


def warnings_html(answer: Answer) -> Html:
    """What to know before looking at any result."""
    notices = [notice("note", note) for note in answer.notes]
    if answer.unsure:
        text: list[object] = [
            tag("b", "The model is unsure."),
            " The query may be wrong, or the database may not hold the answer.",
        ]
        if answer.unmatched:
            words = marked(answer.question, ((word.start, word.end) for word in answer.unmatched), "warning")
            text.append(tag("div", "Nothing in the database matches the marked words: ", words))
        notices.insert(0, notice("warning", *text))
    return joined(*notices)


def confidence_html(answer: Answer) -> Html:
    label = f"{min(answer.confidence, 0.99):.0%} likely to be right, by the model’s own estimate"
    return muted(meter(answer.confidence, label, "warning" if answer.unsure else "good"))


def rules_html(rules: Iterable[Rule]) -> Html:
    return joined(*(muted(origin("rule"), rule.description) for rule in rules))


def rows_html(result: Result, limit: int = 10) -> Html:
    if not result.rows:
        return muted("No rows.")
    rows = ([display_cell(cell) for cell in row] for row in result.rows[:limit])
    count = ("more than " if result.truncated else "") + counted(len(result.rows), "row")
    return joined(
        table(result.columns, rows),
        muted(f"The first {limit} of {count}." if len(result.rows) > limit else count),
    )


def outcome_html(answer: Answer, limit: int = 10) -> Html:
    """The rows, or the limit that stopped the query."""
    try:
        return rows_html(answer.result, limit)
    except BridgeError as error:
        return notice("error", error)


def brief_html(answer: Answer) -> Html:
    """An answer in one narrow column."""
    if not answer.sql:
        return warnings_html(answer)
    return joined(
        warnings_html(answer), tag("pre", answer.sql), confidence_html(answer), outcome_html(answer, 5)
    )


def answer_html(answer: Answer) -> Html:
    spans = ((anchor.start, anchor.end) for anchor in answer.anchors)
    top = joined(tag("div", marked(answer.question, spans, "value"), kind="question"), warnings_html(answer))
    if not answer.chosen:
        return top
    sql = card(
        "SQL",
        tag("pre", answer.chosen.sql),
        rules_html(answer.chosen.rendered.rules),
        confidence_html(answer),
    )
    return joined(
        top, beside(sql, card("In plain English", reading_html(answer.chosen.sql))), outcome_html(answer)
    )
