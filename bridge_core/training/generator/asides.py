"""Sentences round a request that leave its query alone: stories, lesson remarks, hints and aliases.

They mention the database's own tables, columns and cells, so that a mention alone stops looking like a
request.
"""

import re

from bridge_core.training.generator.draft import Draft
from bridge_core.training.generator.english import expand, plural

SOMEONE = (
    "{A colleague|My manager|Our team lead|The director|An auditor|A journalist|A new intern|A researcher|"
    "My supervisor|The finance team|A visitor|Our analyst|The committee|A friend of mine}"
)
PAPER = "{report|newsletter|presentation|poster|audit|review|brochure|dashboard|blog post|survey}"
# In these, $things and $others are tables, $column is a column, and $value is a cell of the column $holder.
STORIES = [
    f"{SOMEONE} is {{preparing|working on|putting together|planning}} <a> {PAPER} {{about|on}} $others.",
    f"{SOMEONE} {{is curious about|keeps asking about|wants an overview of|is worried about}} the $things.",
    f"{SOMEONE} {{suspects|thinks|claims|has heard}} that the $column "
    "{matters more than it seems|is often entered wrongly|has changed a lot|tells us very little}.",
    f"{SOMEONE} {{asked|wrote to us|was talking}} about $value {{yesterday|last week|this morning}}"
    "{, but now has a different question|, and that raised a wider question| and has another request}.",
    "{Suppose|Imagine|Say} {you are|we are} {writing|planning|asked for} <a> " + PAPER + " on $things.",
    "We have {already|just} {looked at|dealt with} {the $column|$value|the $others|the $holder $value}"
    "{|, so let's move on|, and now we need something else}.",
    "{Last time|Earlier|In the previous exercise|Last week} we {listed|counted|sorted|filtered} the $things "
    "{by $column|with $holder $value|and the $others}.",
    "{Every|Each} $thing has <a> {$column|$holder, such as $value|$holder, for example $value}.",
    "The $table table {has a row per $thing|stores the $column, among other things|has <a> $column column}.",
    "{Our records|The $things} were {moved to a new system|cleaned up|checked} "
    "{recently|last year|$number weeks ago}.",
    "{It turns out that|We noticed that|People say that} {some|a few|many} $things "
    "{were entered twice|have an odd $column|get more attention than others}.",
    "{After|Following} a {complaint|question|discussion} about {$value|the $column|the $others}, "
    "we are {reviewing our data|taking a fresh look at things|checking the records}.",
]
REASONS = [
    f"{{This is|We need this|I want it}} for {{<a>|the next|our annual}} {PAPER} {{|on $others}}.",
    "{We will|I plan to|Someone else will} {look at|check|deal with} {the $column|$value|the $others} "
    "{later|next week|separately|in the next exercise}.",
    f"{SOMEONE} {{needs it|wants the answer|will read it}} {{by Friday|in $number days|before the meeting}}.",
    "{This|The result|The answer} {will|should} help us {plan for next year|understand the $others better|"
    "decide what to do about the $column|settle an argument about $value}.",
    "{You do not need|There is no need} to {show|use|worry about} the $column.",
    "The $column {does not matter|is not needed|is irrelevant} {here|this time|for now}.",
]
LESSONS = [
    "{Exercise|Question|Task|Problem|Challenge} $number.",
    "{Now|Next|This time} {it is your turn|try one yourself|for something harder|we go a step further}.",
    "{Let's|Time to} {practise|practice|review|combine} what we {have learned|saw in lesson $number}.",
    "This {exercise|question|one} {is worth $number points|builds on the last one|is a little trickier|"
    "should take about $number minutes}.",
    "{Remember|Recall|Note} that {SQL keywords are not case sensitive|text values go in single quotes|"
    "a query never changes the stored data|the order of the clauses matters|NULL is not the same as zero}.",
]
CLOSINGS = [
    "{What do you notice|Is the result what you expected|Does anything surprise you|Why might that be}?",
    "{How many rows {do you get|come back}|How long does it take to run|Is there another way to do it}?",
    "What {does this tell you|can you conclude|would you say} about the {$things|$others|$column}?",
    "{Would|Might} the {answer|result} {change|be different} {for $value alone|next year|with more data}?",
    "{Compare your answer with a neighbour's|Explain your result|Save the query for later|Thanks}.",
    "{Write it as a single query|Keep the query easy to read|Check that the output makes sense}.",
]
# Each is given only to a query that matches its pattern.
HINTS = {
    r"GROUP BY": "{you will need|use|think about} {GROUP BY|a GROUP BY clause|grouping}",
    r"HAVING": "{WHERE filters rows and HAVING filters groups|use HAVING|an aggregate cannot go in WHERE}",
    r"JOIN": "{you will need a join|this takes more than one table|join on the foreign key}",
    r"WHERE": "{use|you will need} a WHERE clause",
    r"ORDER BY": "{use ORDER BY|ORDER BY sorts in ascending order by default|DESC reverses a sort}",
    r"LIMIT": "{LIMIT cuts the result short|sort before you limit}",
    r"LIKE": "{use LIKE|LIKE takes wildcards}",
    r" IN \('": "{IN is shorter than a chain of ORs|try the IN operator}",
    r"\(SELECT": "{a subquery may help|one query can go inside another}",
    r"NULL": "NULL cannot be compared with an equals sign",
    r"DISTINCT": "{use DISTINCT|DISTINCT removes duplicates}",
    r"ROUND": "{use|look up} the ROUND function",
    r"COALESCE": "{use|look up} {COALESCE|IFNULL}",
    r"(AVG|SUM)\((?!COAL)": "{aggregates skip NULL values|use an aggregate function}",
    r"COUNT\(": "{use|try} the COUNT function",
    r"^SELECT": "{look at the schema first|build the query one step at a time|check the column names}",
}
IDLE_WORDS = frozenset({"of", "the", "and", "to", "in", "by", "between", "from"})


def alias(draft: Draft, words: str, chance: float = 0.2) -> str:
    """Now and then ask for a heading on the column that `words` describe, and return that heading."""
    if draft.style != "exercise" or not draft.chance(chance):
        return ""
    words = expand(words, draft.rng)
    parts = [word for word in re.findall(r"[a-z]+", words.lower()) if word not in IDLE_WORDS][:3]
    if draft.chance(0.2):
        parts = [*parts[:1], draft.pick(["value", "result", "figure"])]
    name = draft.pick(["".join(map(str.title, parts)), "_".join(parts)])
    quoted = f"{{'{name}'|'{name}'|\"{name}\"|“{name}”|{name}}}"
    column = f"{{the {words}|the {words} column|{{that|the new|the calculated|the resulting}} column}}"
    draft.sentences.append(
        f"{{{{Call|Name|Label}} {column} {quoted}|{{Alias|Label|Show}} {column} as {quoted}|"
        f"Give {column} the {{alias|heading|name}} {quoted}}}"
    )
    return name


def surround(draft: Draft, sql: str) -> None:
    """Put an aside or two before or after some requests."""
    if not draft.chance({"terse": 0, "full": 0.07, "exercise": 0.45}[draft.style]):
        return
    lesson = draft.style == "exercise"
    weights = {"story": 5, "reason": 2.5, "lesson": 2 * lesson, "closing": 2 * lesson, "hint": 2.5 * lesson}
    kinds = {draft.weighted(weights | {"unknown": 1.5}) for _ in range(draft.weighted({1: 3, 2: 1}))}
    if "unknown" in kinds:
        _unknowns_too(draft, sql)
    hint = draft.pick([hint for pattern, hint in HINTS.items() if re.search(pattern, sql)])
    hints = [f"Hint: {hint}.", f"(Hint: {hint}.)", f"Tip: {hint}."]
    places = [
        ("lesson", LESSONS, draft.opening),
        ("story", STORIES, draft.opening),
        ("reason", REASONS, draft.sentences),
        ("hint", hints, draft.sentences),
        ("closing", CLOSINGS, draft.sentences),
    ]
    bait = _bait(draft, sql)
    for kind, templates, place in places:
        if kind in kinds:
            usable = [each for each in templates if set(re.findall(r"\$(\w+)", each)) <= set(bait)]
            place.append(re.sub(r"\$(\w+)", lambda match: bait[match[1]], draft.pick(usable)))


def _bait(draft: Draft, sql: str) -> dict[str, str]:
    """Words of this database for an aside. Its column, cell and number are ones that the query lacks."""
    entity = draft.entity
    others = [each for each in draft.catalog.entities if not each.is_link] or [entity]
    bait = {"thing": entity.noun, "things": plural(entity.noun), "table": entity.title}
    bait["others"] = plural(draft.pick(others).noun)
    if numbers := [str(number) for number in range(2, 16) if str(number) not in sql]:
        bait["number"] = draft.pick(numbers)
    spare = [each for each in entity.fields if each.sql not in sql and each.role not in ("id", "flag")]
    if spare and not re.match(r"SELECT (DISTINCT )?(t1\.)?\*", sql):  # `*` shows every column
        bait["column"] = draft.name(draft.pick(spare))
    if holders := [each for each in spare if each.role in ("category", "text")]:
        holder = draft.pick(holders)
        cell = draft.pick(list(holder.cells.values()))
        if len(cell) > 2 and cell not in sql:
            bait |= {"holder": draft.name(holder), "value": f'{{{cell}|{cell}|"{cell}"}}'}
    return bait


def _unknowns_too(draft: Draft, sql: str) -> None:
    """Ask to keep rows with a missing value, which the query does anyway."""
    tested = " ".join(draft.conditions + re.findall(r"\([^()]*\)", sql))
    fields = [each for each in draft.entity.fields if each.role != "id" and each.sql not in tested]
    fields = [each for each in fields if not each.column.foreign_key and not each.column.primary_key]
    if not fields or "LIMIT" in sql:
        return
    field = draft.weighted({each: 1 + 5 * (each.sql in sql) + 8 * each.column.has_missing for each in fields})
    name = draft.name(field)
    those = f"{{those|{plural(draft.subject.noun)}}} "
    those += f"{{whose {name} is {{unknown|missing|NULL|not recorded}}|with no {name}|without <a> {name}}}"
    draft.add(f", {{including|including|even}} {those}", f"{{Include|Keep|Do not leave out}} {those}")
