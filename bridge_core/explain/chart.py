"""A chart of a result, where its shape suits one."""

import math
import re
from collections.abc import Sequence

import plotly.graph_objects as go

from bridge_core.database.numerals import read_number
from bridge_core.database.result import Result, display_cell
from bridge_core.explain.style import SERIES, plot_text, styled
from bridge_core.linking.words import split_name

MAX_BARS = 30
MAX_POINTS = 5000
HEIGHT = 280
DATE = re.compile(r"\d{4}-\d\d(-\d\d([ T][\d:.]+)?)?")


def result_chart(result: Result) -> go.Figure | None:
    """Bars for a measure by label, a line for one by date, and points for one measure against another."""
    if not 2 <= len(result.rows) <= MAX_POINTS or not 2 <= len(result.columns) <= 3 or result.truncated:
        return None
    columns = list(zip(*result.rows, strict=True))
    numbers = {at: found for at, cells in enumerate(columns) if (found := _numbers(cells))}
    measures = [at for at in numbers if split_name(result.columns[at])[-1:] != ("id",)]
    x = next((at for at in range(len(columns)) if at not in numbers), 0)
    y = next((at for at in reversed(measures) if at != x), None)
    if y is None:
        return None

    labels = [display_cell(cell) for cell in columns[x]]
    series = _series(columns, labels, [at for at in range(len(columns)) if at not in (x, y)])
    dated = all(cell is None or DATE.fullmatch(str(cell)) for cell in columns[x])
    titles = plot_text(result.columns[x], 40), plot_text(result.columns[y], 40)
    if series and dated:
        traces = []
        for name, rows in series.items():
            rows = sorted((row for row in rows if columns[x][row]), key=labels.__getitem__)
            dates, values = [labels[row] for row in rows], [numbers[y][row] for row in rows]
            traces.append(go.Scatter(x=dates, y=values, name=name, mode="lines+markers", marker_size=4))
        return _titled(traces, *titles)
    whole = x not in numbers or all(number is None or number.is_integer() for number in numbers[x])
    if series and whole and len(set(labels)) <= MAX_BARS:
        return _bars(labels, numbers[y], series, titles, upright=x in numbers)
    if x in numbers and x in measures:
        return _titled([go.Scatter(x=numbers[x], y=numbers[y], mode="markers")], *titles)
    return None


def _numbers(cells: Sequence[object]) -> list[float | None]:
    """The cells as numbers, those stored as text included. Empty if the column holds anything else."""
    try:
        read = [read_number(cell) if isinstance(cell, str) else cell for cell in cells]
    except ValueError:
        return []
    if not all(cell is None or isinstance(cell, int | float) and math.isfinite(cell) for cell in read):
        return []
    numbers = [float(cell) if isinstance(cell, int | float) else None for cell in read]
    return numbers if any(number is not None for number in numbers) else []


def _series(columns: list[tuple], labels: list[str], spare: list[int]) -> dict[str, list[int]]:
    """The rows of each series. Empty if labels repeat, since a chart would then add rows up unasked."""
    if len(set(labels)) == len(labels):
        return {"": list(range(len(labels)))}
    series: dict[str, list[int]] = {}
    if spare and len(set(zip(labels, columns[spare[0]], strict=True))) == len(labels):
        for row, cell in enumerate(columns[spare[0]]):
            series.setdefault(plot_text(display_cell(cell)), []).append(row)
    return series if len(series) <= len(SERIES) else {}


def _bars(
    labels: list[str],
    values: list[float | None],
    series: dict[str, list[int]],
    titles: tuple[str, str],
    upright: bool,
) -> go.Figure:
    # Bars stand at numbered places, so that two long labels stay apart when they are shortened alike.
    places = {label: at for at, label in enumerate(dict.fromkeys(labels))}
    ticks = {"tickvals": list(places.values()), "ticktext": [plot_text(label, 24) for label in places]}
    traces = []
    for name, rows in series.items():
        where, sizes = [places[labels[row]] for row in rows], [values[row] for row in rows]
        bar = go.Bar(x=where, y=sizes) if upright else go.Bar(x=sizes, y=where, orientation="h")
        traces.append(bar.update(name=name))
    if upright:
        return _titled(traces, *titles).update_xaxes(ticks)
    figure = _titled(traces, titles[1], "").update_yaxes(ticks, autorange="reversed", showgrid=False)
    return figure.update_layout(height=max(160, 70 + 22 * len(places)))


def _titled(traces: list[go.Bar] | list[go.Scatter], x: str, y: str) -> go.Figure:
    figure = styled(go.Figure(traces), HEIGHT)
    return figure.update_layout(xaxis_title=x, yaxis_title=y, showlegend=len(traces) > 1)
