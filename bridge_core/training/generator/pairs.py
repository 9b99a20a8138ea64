"""Draw questions of every kind, run their queries, and keep those that answer."""

from collections.abc import Callable
from random import Random

from bridge_core.database import Database
from bridge_core.errors import BridgeError
from bridge_core.training.generator import asides, groups, lists, totals
from bridge_core.training.generator.catalog import Catalog, Entity
from bridge_core.training.generator.draft import Draft, Style, Unfit
from bridge_core.training.generator.frames import finish
from bridge_core.training.generator.lists import Pair

Head = Callable[[Draft], Pair]

HEADS: dict[Head, float] = {
    lists.names: 13,
    lists.records: 2,
    lists.columns: 10,
    lists.lookup: 6,
    lists.distinct: 3,
    lists.calculated: 1.5,
    lists.top: 10,
    totals.count: 12,
    totals.variety: 2.5,
    totals.aggregate: 9,
    totals.spread: 0.4,
    totals.percentage: 2.5,
    groups.breakdown: 15,
    groups.qualifying: 4,
    groups.leading: 10,
    groups.shares: 1,
    groups.average_count: 1,
    groups.counts_with_zeros: 0.8,
}
# Course exercises lean towards long lists of columns and towards groups.
EXERCISE_HEADS = HEADS | {lists.columns: 42, lists.records: 8, lists.names: 9, groups.breakdown: 34}
LINK_HEADS = (groups.breakdown, groups.qualifying, groups.leading)
STYLES: dict[Style, float] = {"terse": 24, "full": 35, "exercise": 41}
TRIES_PER_HEAD = 8  # so that the kinds which are hard to fit still get their share
MAX_WORDS = 60
LARGE_TABLE = 10_000


def generate(db: Database, count: int, seed: int) -> list[tuple[str, str]]:
    """`count` distinct pairs of a question and its SQL, or fewer if the database is too small for them."""
    # The table names join the seed, so that one seed does not ask every database the same kinds in turn.
    rng, catalog = Random(f"{seed} {db.schema.tables}"), Catalog(db)
    if not catalog.entities:
        return []
    weights = [_interest(entity) for entity in catalog.entities]
    pairs: dict[str, str] = {}
    queries: set[str] = set()
    for style in rng.choices(list(STYLES), list(STYLES.values()), k=4 * count):
        if len(pairs) == count:
            break
        heads = EXERCISE_HEADS if style == "exercise" else HEADS
        [head] = rng.choices(list(heads), list(heads.values()))
        for entity in rng.choices(catalog.entities, weights, k=TRIES_PER_HEAD):
            if entity.is_link and head not in LINK_HEADS:
                continue
            draft = Draft(catalog, entity, rng, style)
            try:
                template, sql = head(draft)
            except Unfit:
                continue
            asides.surround(draft, sql)
            question = finish(draft, template)
            # A query may come again in other words, but seldom, or the simplest few would crowd out the rest.
            fresh = question not in pairs and (sql not in queries or draft.chance(0.15))
            if fresh and len(question.split()) <= MAX_WORDS and _answers(db, draft, sql):
                pairs[question] = sql
                queries.add(sql)
                break
    return list(pairs.items())


def _interest(entity: Entity) -> float:
    """Tables with more to ask about come up more often, and those that are slow to query less."""
    askable = min(len(entity.having("category", "measure", "date", "year", "flag")), 6)
    parents = min(sum(route[0].up for route in entity.routes), 4)
    speed = LARGE_TABLE / max(entity.table.row_count or 0, LARGE_TABLE)
    return (1 + askable + 2 * bool(entity.names) + 1.5 * parents) * speed


def _answers(db: Database, draft: Draft, sql: str) -> bool:
    """Whether the query finds something. A few that find nothing pass too: "no rows" is a real answer."""
    try:
        rows = db.run(sql).rows
    except BridgeError:  # it ran out of time
        return False
    found = any(cell for row in rows[:20] for cell in row)
    return found or draft.expects_nothing or (len(draft.conditions) not in (0, 2) and draft.chance(0.25))
