"""What a user should know about an answer before trusting its rows."""

import re

from bridge_core.database.values import ValueIndex
from bridge_core.decoding.candidates import Candidate
from bridge_core.decoding.ranking import beyond_the_language
from bridge_core.linking.dates import read_period
from bridge_core.linking.view import View
from bridge_core.sql.tree import Ref, Span, nodes


def notes_on(chosen: Candidate | None, view: View, index: ValueIndex) -> list[str]:
    if not chosen:
        return ["No valid query was found for this question. Try naming the table or column that you mean."]
    notes = [
        f"The model has no way to compute “{word}”, so this query does not."
        for word in beyond_the_language(view)
    ]
    for column, text in chosen.rendered.absent:
        if column:
            nearest = ", ".join(f"“{cell}”" for cell in index.nearest(column, text))
            notes.append(
                f"“{text}” is not a value of {column}." + (f" The nearest: {nearest}." if nearest else "")
            )
    for node in nodes(chosen.tree):
        if isinstance(node, Ref):  # such as dates whose day and month cannot be told apart
            notes += [
                note
                for note in view.schema.notes
                if re.search(rf"(?<!\w){re.escape(str(node.column))}(?!\w)", note)
            ]
        if isinstance(node, Span) and (period := read_period(view.question.span(*node))) and period.ambiguous:
            notes.append(
                f"“{view.question.span(*node)}” could be either of two dates. Check the one in the SQL."
            )
    if chosen.result and chosen.result.truncated:
        notes.append(f"The result is cut off after {len(chosen.result.rows):,} rows.")
    return list(dict.fromkeys(notes))
