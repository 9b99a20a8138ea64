"""What goes into the model: the anchors, and the tagged sequence."""

from collections.abc import Callable

from bridge_core.answer import Answer
from bridge_core.database import Database
from bridge_core.database.schema import Column, Table
from bridge_core.explain.answers import marked
from bridge_core.explain.markup import Html, chip, counted, heading, joined, meter, muted, notice, table, tag
from bridge_core.explain.style import role
from bridge_core.linking.anchors import near_misses
from bridge_core.linking.view import Item, Value, View

TAGS = {"table": "[T]", "column": "[C]", "value": "[V]"}
MAX_LISTED = 40
LINK_MEANINGS = {
    "exact": "names",
    "partial": "partly names",
    "value": "is in a value of",
    "range": "is in the range of",
}


def anchors_html(answer: Answer) -> Html:
    spans = ((anchor.start, anchor.end) for anchor in answer.anchors)
    question = tag("div", marked(answer.question, spans, "value"), kind="question")
    if not answer.anchors:
        why = " No words matched a cell. Numbers and dates are never anchors: the decoder copies them."
        return joined(question, notice("note", tag("b", "No anchors."), why))
    rows = (_match(anchor.text, anchor.column, anchor.value, anchor.score) for anchor in answer.anchors)
    header = ("These words", "match this cell", "in this column", "of this table", "Score")
    unseen = [chip(a.column, "column") for a in answer.anchors if a.column not in answer.view.position]
    remark = muted("Left out of the model’s input, with their anchors: ", *unseen) if unseen else ""
    return joined(question, table(header, rows), remark)


def near_misses_html(answer: Answer, db: Database) -> Html:
    misses = near_misses(answer.view.question, db.values)
    rows = ((*_match(miss.text, miss.column, miss.value, miss.score), miss.reason) for miss in misses)
    listed = table(("Words", "Cell", "Column", "Table", "Score", "Rejected because"), rows)
    return joined(
        heading("Near misses"), listed if misses else muted("No other cell came close to these words.")
    )


def _match(text: str, column: Column, value: str, score: float) -> tuple[object, ...]:
    place = chip(value, "value"), chip(column.name, "column"), chip(column.table, "table")
    return f"“{text}”", *place, meter(score, f"{score:.2f}")


def position_lines(view: View, draw: Callable[[int, int | Item], Html]) -> list[list[Html]]:
    """Every position as a chip: the question's words on one line, then a line for each table."""
    lines = [[draw(at, at) for at in range(len(view.question.words))]]
    for item, at in view.position.items():
        if isinstance(item, Table):
            lines.append([])
        lines[-1].append(draw(at, item))
    return lines


def sequence_html(view: View) -> Html:
    """The words that BERT reads, in order. The lines are broken only for the eye."""
    linked = {at for link in view.links for at in (link.word, view.position[link.item])}

    def draw(at: int, item: int | Item) -> Html:
        kind = role(item) + (" linked" if at in linked else "")
        if isinstance(item, int):
            return chip(view.question.words[item].text, kind)
        return chip(view.text(item), kind, TAGS[role(item)], title=describe(item))

    lines = position_lines(view, draw)
    lines[0] = [chip("[CLS]", "word later"), *lines[0], chip("[SEP]", "word later")]
    lines[-1].append(chip("[SEP]", "word later"))
    key = "[CLS] opens BERT’s input and [SEP] closes each half. Point at a column to see its type and keys."
    return joined(*(tag("div", *line, kind="ruled") for line in lines), muted(key))


def describe(item: Item) -> str:
    if isinstance(item, Value):
        return f"{'an anchor in' if item.anchor else 'one of the few codes of'} {item.column}"
    if isinstance(item, Table):
        return f"the table {item}"
    return f"{item}: {item.kind}" + ", primary key" * item.primary_key + ", foreign key" * item.foreign_key


def left_out_html(view: View) -> Html:
    tables = [chip(table.name, "table") for table in view.schema.tables if table not in view.shown]
    columns = [
        chip(column, "column")
        for table, shown in view.shown.items()
        for column in table.columns
        if column not in shown
    ]
    if not tables and not columns:
        return joined(heading("Left out"), muted("Nothing: the whole schema fits."))
    why = "The model sees the likeliest tables and those that join them, and cannot use the rest."
    parts = [heading("Left out"), muted(why)]
    for noun, chips in (("table", tables), ("column", columns)):
        if chips:
            parts.append(
                tag(
                    "p",
                    f"{counted(len(chips), noun)}: ",
                    *chips[:MAX_LISTED],
                    "…" * (len(chips) > MAX_LISTED),
                )
            )
    return joined(*parts)


def links_html(view: View) -> Html:
    found: dict[tuple[int, str], list[Html]] = {}
    for word, item, kind in sorted(view.links, key=lambda link: link.word):
        if not isinstance(item, Value):
            found.setdefault((word, kind), []).append(chip(item, role(item)))
    rows = (
        (f"“{view.question.words[word].text}”", tag("b", LINK_MEANINGS[kind]), joined(*chips))
        for (word, kind), chips in found.items()
    )
    why = muted(
        "Matches found by comparing text. BERT is told of each through an embedding and a push on attention."
    )
    return joined(
        heading("Link inputs"), why, table((), rows) if found else muted("No word matches a name or a value.")
    )
