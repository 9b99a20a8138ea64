"""How wide the output language is: a gold query turned into tokens, and those back into SQL."""

from bridge_core.database import Database
from bridge_core.linking.anchors import find_anchors
from bridge_core.linking.view import View
from bridge_core.linking.words import Question
from bridge_core.sql.grammar import Cursor, Grammar
from bridge_core.sql.literals import Inexpressible, Literals
from bridge_core.sql.parse import to_tokens
from bridge_core.sql.render import Rendered, render
from bridge_core.sql.vocabulary import token_id


def round_trip(db: Database, text: str, sql: str) -> Rendered:
    """What a perfect model would answer. Values must come from the question, so that is needed too."""
    question = Question(text)
    anchors = find_anchors(question, db.values)
    view = View(question, db.schema, {table: table.columns for table in db.schema.tables}, anchors)
    cursor = Cursor(Grammar(view))
    for token in to_tokens(sql, db.schema, Literals(question, anchors, db.values)):
        if not cursor.allows(token_id(token, view)):
            raise Inexpressible(f"the grammar has no {token} at that place")
        cursor.advance(token_id(token, view))
    assert cursor.tree
    return render(cursor.tree, view, db.values)
