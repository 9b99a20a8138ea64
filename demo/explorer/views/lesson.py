"""A short lesson. Its text is fixed, and every example in it is computed as it is shown."""

import json

import streamlit as st

from bridge_core.explain import attention, inputs
from bridge_core.explain.answers import answer_html, warnings_html
from bridge_core.explain.beam import candidates_html
from bridge_core.explain.comparing import comparison_html
from bridge_core.explain.guide import NOT_CAUSE, origin
from bridge_core.explain.markup import beside, card, heading, muted, notice, table, tag
from bridge_core.explain.steps import orders_html
from bridge_core.linking.anchors import find_anchors
from bridge_core.linking.words import Question
from explorer import engine, sources
from explorer.sources import Source
from explorer.widgets import ask, modes, plot, show

CHAPTERS = {
    "The task": "Text-to-SQL turns a question into a query, for a database that the model has never seen. "
    "It cannot know the tables by heart, so it must work out which words mean which tables, columns and "
    "values. BRIDGE (Lin, Socher and Xiong, 2020) does this in four stages, and this app runs a small "
    "version of it.",
    "Match": "Names are not enough: a question may name a city and never say “city”. So the question is "
    "first compared with the cells of the database. Each match is an anchor, and these are the bridge that "
    "gives the model its name.",
    "Read": "The question, the schema and the anchors are written as one sequence, and BERT reads it all at "
    "once. Through attention, each word takes in the columns that it may mean, and each column the words "
    "that mention it.",
    "Write": "A decoder writes the query token by token. It generates SQL keywords and copies everything "
    "else from the input, so it cannot invent a column. It starts with FROM, since the tables decide which "
    "columns make sense.",
    "Check": "The likeliest token at each step does not always lead to the best query, so several are kept. "
    "Queries that make no sense, or that fail to run, are dropped, and the best of the rest is the answer.",
    "A mistake": "A query can run, return sensible rows, and still answer another question. Nothing in the "
    "pipeline knows what you meant, so read the query before you trust its rows.",
    "How good is it?": "Accuracy is measured on databases that the model was not trained on. Execution "
    "accuracy counts an answer as right if it returns the same rows as a reference query.",
}
STAGES = {
    "1. Match": "Find cell values that the question mentions.",
    "2. Read": "BERT reads question and schema together.",
    "3. Write": "A decoder generates and copies tokens.",
    "4. Check": "The best valid candidate is run.",
}


def draw(source: Source, question: str) -> None:
    names = list(CHAPTERS)
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        chapter = modes("Chapter", names)
        if chapter != names[-1]:
            following = {"Chapter": names[names.index(chapter) + 1]}
            st.button(
                "Next",
                icon=":material/chevron_right:",
                type="primary",
                on_click=st.session_state.update,
                args=(following,),
            )
    show(tag("p", CHAPTERS[chapter], style="font-size: 1.1em"))
    if chapter == "How good is it?":
        _accuracy()
        return
    with st.spinner("Asking the model."):
        if chapter == "A mistake":
            _mistake(source)
        else:
            _live(chapter, source, question or _example(source))


def _example(source: Source) -> str:
    """The first example that has an anchor, so that every stage has something to show."""
    anchored = (text for text in source.examples if find_anchors(Question(text), source.db.values))
    return next(anchored, source.examples[0])


def _live(chapter: str, source: Source, question: str) -> None:
    answer = engine.answer(source, question)
    if chapter == "The task":
        labels = (
            origin("paper"),
            "as published. ",
            origin("ours"),
            "not in the paper. ",
            origin("rule"),
            "SQL that code adds to the model’s.",
        )
        stages = beside(*(card(title, muted(text)) for title, text in STAGES.items()))
        show(stages, muted("Each view labels its parts: ", *labels), answer_html(answer))
    elif chapter == "Match":
        show(
            inputs.anchors_html(answer), muted("Try it: misspell a value in your question, then open tab 1.")
        )
    elif chapter == "Read":
        show(inputs.sequence_html(answer.view))
        plot(attention.schema_heatmap(engine.traced(source, question)[1]))
        show(muted(NOT_CAUSE))
    elif chapter == "Write":
        traced, trace = engine.traced(source, question)
        show(
            tag("div", question, kind="question"),
            orders_html(trace, traced.chosen) if traced.chosen else warnings_html(traced),
        )
        show(
            muted("Try it: step through this in tab 4, and find the step at which the model was least sure.")
        )
    else:
        show(tag("div", question, kind="question"), candidates_html(engine.traced(source, question)[0]))


def _mistake(source: Source) -> None:
    sample = source if source.hard else next(shared for shared in sources.shared() if shared.hard)
    assert sample.hard
    if not sample.opened:
        sample.open(lambda done, label: None)
    question = sample.hard["question"]
    answer = engine.answer(sample, question)
    show(
        muted(f"A hard question for the sample “{sample.title}”:"),
        tag("div", question, kind="question"),
        warnings_html(answer),
    )
    if answer.sql:
        comparison = engine.compared(sample, answer.sql, sample.hard["query"])
        if comparison.same:
            show(
                notice(
                    "note", "This checkpoint gets it right. Reword it, or add a condition, until it does not."
                )
            )
        show(comparison_html(comparison, ("The model’s query", "A right query")))
    if sample is source:
        st.button("Ask it, and look for the cause in tabs 1 to 6", on_click=ask, args=(question,))


def _accuracy() -> None:
    path = engine.checkpoint() / "results.json"
    if not path.is_file():
        show(notice("note", "This checkpoint has no results.json, so there is no measured accuracy to show."))
        return
    for results in json.loads(path.read_text(encoding="utf-8"))["tables"]:
        columns = list(dict.fromkeys(name for row in results["rows"] for name in row))
        rows = (["–" if row.get(name) is None else row[name] for name in columns] for row in results["rows"])
        show(heading(results["title"]), muted(results["note"]), table(columns, rows))
