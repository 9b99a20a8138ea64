"""What a person would call a table or a column, given its name in the file."""

from bridge_core.database.schema import Schema
from bridge_core.linking.words import split_name
from bridge_core.training.generator import vocabulary
from bridge_core.training.generator.english import singular


def table_nouns(schema: Schema) -> dict[str, str]:
    """A singular noun for each table: `shop_orderitems` is "order item" if many names start with `shop`."""
    names = {table.name: list(split_name(table.name)) or ["row"] for table in schema.tables}
    whole = {singular(words[0]) for words in names.values() if len(words) == 1}
    known = {singular(word) for words in names.values() for word in words} | vocabulary.NAME_HALVES
    firsts = [words[0] for words in names.values() if len(words) > 1]
    all_prefixed = len(firsts) == len(names) >= 8  # as web frameworks name their tables
    nouns = {}
    for name, words in names.items():
        shared = all_prefixed or (firsts.count(words[0]) >= 3 and singular(words[0]) not in whole)
        if len(words) > 1 and (shared or words[0] in vocabulary.TABLE_PREFIXES):
            words = words[1:]
        nouns[name] = spelled_out([part for word in words for part in _halves(singular(word), known)])
    # Two tables must not come to share a noun by losing their prefixes.
    taken = list(nouns.values())
    return {name: noun if taken.count(noun) == 1 else " ".join(names[name]) for name, noun in nouns.items()}


def _halves(word: str, known: set[str]) -> list[str]:
    cuts = ([word[:at], word[at:]] for at in range(3, len(word) - 2))
    return next((cut for cut in cuts if cut[1] in known and (cut[0] in known or len(cut[0]) > 4)), [word])


def spelled_out(words: list[str]) -> str:
    return " ".join(vocabulary.ABBREVIATIONS.get(word, [word])[0] for word in words)


def column_name(words: list[str], noun: str) -> str:
    """The plainest name: abbreviations spelled out, and no repeat of the table's noun in front."""
    if len(words) > 1 and words[0] in ("f", "l") and words[1] == "name":
        return "first name" if words[0] == "f" else "last name"
    if len(words) > 1 and len(words[0]) == 1 and noun.startswith(words[0]):
        words = words[1:]
    if len(words) > 1 and words[0] in ("num", "number", "no", "n") and words[1] != "of":
        words = ["number", "of", *words[1:]]
    name = spelled_out(words)
    return name.removeprefix(f"{noun} ").removeprefix(f"{noun.split()[-1]} ").removeprefix("of ")
