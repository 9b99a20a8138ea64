"""HTML in which text stays text: whatever is not already `Html` is escaped on the way in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape

from bridge_core.explain.style import CSS


@dataclass(frozen=True)
class Html:
    source: str

    def _repr_html_(self) -> str:
        return f'<style>{CSS}</style><div class="bx">{self.source}</div>'


def joined(*parts: object) -> Html:
    return Html("".join(part.source if isinstance(part, Html) else escape(str(part)) for part in parts))


def tag(name: str, *children: object, kind: str = "", **attributes: str) -> Html:
    """An element, with `kind` as its CSS classes."""
    pairs = "".join(
        f' {key}="{escape(value)}"' for key, value in {"class": kind, **attributes}.items() if value
    )
    return Html(f"<{name}{pairs}>{joined(*children).source}</{name}>")


def heading(*text: object) -> Html:
    return tag("div", *text, kind="heading")


def muted(*text: object) -> Html:
    return tag("p", *text, kind="muted")


def chip(text: object, kind: str, mark: str = "", **attributes: str) -> Html:
    """A token in its colour, after a small mark such as [T]."""
    return tag("span", tag("small", mark) if mark else "", text, kind=f"chip {kind}", **attributes)


def badge(text: str, kind: str) -> Html:
    return tag("span", text, kind=f"badge {kind}")


def notice(kind: str, *text: object) -> Html:
    """`kind` is good, note, warning or error."""
    return tag("div", *text, kind=f"notice {kind}")


def card(title: str, *content: object) -> Html:
    return tag("div", heading(title), *content, kind="card")


def beside(*cards: Html) -> Html:
    return tag("div", *cards, kind="beside")


def meter(share: float, label: str, kind: str = "note") -> Html:
    fill = tag("span", kind="fill", style=f"width: {100 * share:.1f}%")
    return tag("span", tag("span", fill, kind="track"), label, kind=f"meter {kind}")


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> Html:
    head = tag("tr", *(tag("th", name) for name in header)) if header else ""
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    return tag("div", tag("table", head, *body), kind="scroll")


def percent(share: float) -> str:
    """A probability, never rounded to a certainty that it is not."""
    if 0 < share < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < share < 1 else f"{share:.1%}".replace(".0%", "%")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
