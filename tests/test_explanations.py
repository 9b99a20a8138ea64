import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from bridge_core.explain import attention, heads, inputs, steps
from bridge_core.explain.answers import warnings_html
from bridge_core.explain.beam import candidates_html
from bridge_core.explain.diagram import keys_dot
from bridge_core.explain.guide import GUIDES
from bridge_core.explain.markup import percent, tag
from bridge_core.explain.steps import Clause
from bridge_core.explain.suggestions import suggest_questions
from bridge_core.linking.words import Word
from bridge_core.paths import DEMO, PACKAGE


@pytest.fixture(scope="module")
def answer(bridge, library):
    return bridge.ask(library, "List the names of the authors from Japan.", trace=True)


def test_text_and_attributes_are_escaped():
    assert tag("p", "<i>", title='"x').source == '<p title="&quot;x">&lt;i&gt;</p>'


def test_a_probability_is_not_rounded_to_certainty():
    assert [percent(p) for p in (0, 1e-6, 0.5, 0.99999, 1)] == ["0%", "<0.1%", "50%", ">99.9%", "100%"]


def test_each_view_has_two_sentences():
    assert {guide.text.count(". ") for guide in GUIDES.values()} == {1}


def test_the_page_needs_no_torch():
    code = f"import sys; sys.path += [{str(DEMO)!r}]; import explorer.page; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=PACKAGE.parent).returncode == 0


def test_merging_pieces_loses_only_what_cls_and_sep_receive(answer):
    trace = answer.trace
    pieces, owners = attention.chosen_attention(trace, 3, 2), np.array(trace.sequence.owners)
    hidden = [pieces[owners == at][:, owners < 0].sum(1).mean() for at in range(len(trace.view))]
    assert attention.merged(trace, pieces).sum(1) + hidden == pytest.approx(1, abs=0.02)


def test_the_heatmap_has_a_row_for_each_word_and_a_dot_for_each_link(answer):
    figure = attention.schema_heatmap(answer.trace)
    assert np.shape(figure.data[0].z) == (9, len(answer.view.items))
    assert figure.layout.yaxis.ticktext[7] == "Japan"
    assert len(figure.data[1].x) == len(answer.view.links)


@pytest.mark.parametrize("pattern", heads.PATTERNS)
def test_the_head_finder_finds_a_planted_head(answer, pattern):
    pairs = heads.PATTERNS[pattern](answer.view)
    owners = np.array(answer.trace.sequence.owners)
    planted = np.zeros_like(answer.trace.attention)
    for source, target in dict(pairs).items():
        planted[1, 2, owners == source, np.argmax(owners == target)] = 1
    best = heads.rank_heads(replace(answer.trace, attention=planted), pairs)[0]
    assert (best.layer, best.head, best.share) == (1, 2, pytest.approx(1))


def test_a_subquery_stays_in_its_clause_and_a_set_operation_starts_a_part():
    query = "FROM t WHERE c IN FROM u SELECT d END SELECT c EXCEPT FROM v SELECT e END"
    assert steps.execution_order(query.split()) == {
        Clause(0, "FROM"): [0, 1],
        Clause(0, "WHERE"): [2, 3, 4, 5, 6, 7, 8, 9],
        Clause(0, "SELECT"): [10, 11],
        Clause(1, "EXCEPT"): [12],
        Clause(1, "FROM"): [13, 14],
        Clause(1, "SELECT"): [15, 16, 17],
    }


def test_every_step_of_every_candidate_draws_beside_its_written_clause(answer):
    for candidate in answer.candidates:
        for at in range(len(candidate.ids)):
            assert steps.orders_html(answer.trace, candidate, at).source.count(" now") == 2
            assert "current" in steps.step_html(answer.trace, candidate, at).source


def test_each_candidate_gives_its_reason(answer):
    page = candidates_html(answer).source
    assert page.count('class="badge') == len(answer.candidates) > 1


def test_anchors_and_input(answer):
    assert '<mark class="value">Japan</mark>' in inputs.anchors_html(answer).source
    assert "<small>[V]</small>Japan" in inputs.sequence_html(answer.view).source


def test_doubt_and_notes_come_before_the_result(answer):
    doubtful = replace(answer, unsure=True, unmatched=[Word("names", 9, 14)], notes=["<A note>"])
    page = doubtful._repr_html_()
    assert (
        page.index("unsure")
        < page.index(">names</mark>")
        < page.index("&lt;A note&gt;")
        < page.index("SELECT")
    )
    assert warnings_html(replace(answer, unsure=False, notes=[])).source == ""


def test_the_diagram_has_an_arrow_for_each_key(library):
    assert keys_dot(library.schema, library.schema.tables).count(" -> ") == 5


def test_suggestions_come_from_the_schema(library):
    questions = suggest_questions(library)
    assert len(set(questions)) == 8
    assert "How many books are there?" in questions
