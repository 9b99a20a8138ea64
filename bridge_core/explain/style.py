"""One look for every figure. Colours are tints over the page's own, so they suit light and dark themes."""

import html

import plotly.graph_objects as go

from bridge_core.database.schema import Column, Table
from bridge_core.sql.vocabulary import Token

# After Okabe and Ito's palette for colour-blind readers. A tag or a word always says what the colour says.
BLUE, GREEN, ORANGE, PINK, RED, GREY = "#2B8CD0", "#009E73", "#D98E00", "#CC79A7", "#D55E00", "#8A8F98"
SERIES = (BLUE, ORANGE, GREEN, PINK, RED, "#56B4E9", GREY)
COLOURS = {"keyword": PINK, "word": GREY, "table": BLUE, "column": GREEN, "value": ORANGE}
KINDS = {
    "paper": BLUE,
    "ours": PINK,
    "rule": GREY,
    "differs": ORANGE,
    "good": GREEN,
    "note": BLUE,
    "warning": ORANGE,
    "error": RED,
}
SHADES = [(0, "rgba(43,140,208,0.04)"), (1, "rgba(20,135,235,1)")]
SIGNED_SHADES = [(0, "rgba(217,142,0,1)"), (0.5, "rgba(138,143,152,0.06)"), (1, "rgba(20,135,235,1)")]

CSS = f"""
.bx {{ --line: #8884; --wash: #8881; --c: {GREY}; line-height: 1.5;
  overflow-wrap: anywhere; text-align: left }}
{" ".join(f".bx .{kind} {{ --c: {colour} }}" for kind, colour in (COLOURS | KINDS).items())}
.bx p {{ margin: 0 0 .4em }} .bx .muted {{ opacity: .75; font-size: .9em }}
.bx .heading {{ font-weight: 600; margin: .8em 0 .3em }} .bx > .heading:first-child {{ margin-top: .2em }}
.bx .chip, .bx .badge, .bx .notice, .bx mark, .bx .now {{
  background: color-mix(in srgb, var(--c) var(--tint, 16%), transparent); color: inherit }}
.bx .chip {{ display: inline-block; padding: 0 .4em; margin: .12em .2em .12em 0; border-radius: .3em;
  border-bottom: 2px solid var(--c) }}
.bx .chip small {{ font-weight: 700; opacity: .7; margin-right: .3em; font-size: .75em }}
.bx .linked {{ font-weight: 700; --tint: 42% }} .bx .later {{ opacity: .5 }}
.bx .current {{ outline: 2px solid currentColor; font-weight: 700; --tint: 42% }}
.bx .masked {{ text-decoration: line-through; opacity: .75; border-bottom-color: transparent }}
.bx .barred {{ border-bottom-color: transparent }} .bx .barred:not(.linked) {{ opacity: .55 }}
.bx .badge {{ font-size: .78em; font-weight: 600; padding: .1em .6em; margin-right: .45em; border-radius: 1em;
  white-space: nowrap; border: 1px solid var(--c) }}
.bx .origins {{ margin-bottom: .45em }} .bx .origins > span {{ margin-right: 1.1em; font-size: .9em }}
.bx .notice {{ padding: .5em .8em; margin: .25em 0; border-left: 4px solid var(--c); border-radius: .3em }}
.bx .question {{ font-size: 1.35em; line-height: 1.9; margin: .2em 0 }}
.bx mark {{ padding: .1em .25em; border-radius: .25em; border-bottom: 3px solid var(--c); --tint: 28% }}
.bx .card {{ border: 1px solid var(--line); border-radius: .6em; padding: .6em .8em; min-width: 0 }}
.bx .card > .heading:first-child {{ margin-top: 0 }}
.bx .beside {{ display: grid; grid-template-columns: repeat(auto-fit, minmax(10em, 1fr)); gap: .7em;
  margin: .6em 0 }}
.bx .line {{ padding: .12em .4em; border-radius: .3em }} .bx .now {{ --c: {BLUE}; --tint: 14% }}
.bx .ruled {{ border-top: 1px solid var(--line); padding: .25em 0 }}
.bx .numbered {{ display: grid; grid-template-columns: 1.4em 1fr; align-items: baseline }}
.bx table {{ border-collapse: collapse; width: 100%; margin: 0; font-size: .95em; table-layout: auto }}
.bx th {{ font-weight: 600; font-size: .85em; opacity: .75; white-space: nowrap }}
.bx td, .bx th {{ text-align: left; vertical-align: top; padding: .3em .8em .3em .3em; border: 0;
  border-bottom: 1px solid var(--line); overflow-wrap: break-word }}
.bx code mark {{ padding: 0; border-bottom-width: 2px }}
.bx .scroll {{ overflow-x: auto }}
.bx code, .bx pre {{ font-size: .85em; color: inherit; background: none; padding: 0; white-space: pre-wrap }}
.bx td > code {{ overflow-wrap: anywhere }} .bx td > b {{ white-space: nowrap; font-size: .85em }}
.bx pre {{ background: var(--wash); padding: .6em .8em; border-radius: .4em; margin: .3em 0 }}
.bx .meter {{ display: inline-flex; align-items: center; gap: .5em; white-space: nowrap }}
.bx .track {{ width: 5.5em; height: .65em; border-radius: .2em; background: #8883; overflow: hidden }}
.bx .fill {{ display: block; height: 100%; background: var(--c) }}
.bx .choice {{ display: flex; justify-content: space-between; align-items: center; font-size: .92em }}
.bx .choice .track {{ width: 3em }} .bx .choice .meter {{ flex: 0 0 6.6em }}
.bx .figure {{ font-size: 2.6em; font-weight: 600; line-height: 1.2 }}
"""


def role(token: Token) -> str:
    """The key of a token's colour."""
    return {str: "keyword", int: "word", Table: "table", Column: "column"}.get(type(token), "value")


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def plot_text(text: object, length: int = 60) -> str:
    """Plotly reads tags in labels, so a user's text is escaped for it too."""
    return html.escape(shortened(str(text), length), quote=False)


def styled(figure: go.Figure, height: int) -> go.Figure:
    clear = "rgba(0,0,0,0)"
    figure.update_layout(
        template="none",
        height=height,
        margin={"l": 8, "r": 8, "t": 8, "b": 8},
        paper_bgcolor=clear,
        plot_bgcolor=clear,
        colorway=SERIES,
        font_size=13,
        legend={"orientation": "h", "y": 1, "yanchor": "bottom"},
        xaxis={"automargin": True, "zeroline": False},
        yaxis={"automargin": True, "zeroline": False},
    )
    return figure
