"""The geometry of each kind of plot. templates/plots.html draws them."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import TYPE_CHECKING, Any

from tailwatch.stages.report.axes import Axis, Tick, path

if TYPE_CHECKING:
    from tailwatch.systems.results import Bars, Chart, Heatmap, Lines

LEFT, TOP, BOTTOM = 44, 16, 136
NARROW, WIDE = 352, 734
"""Where the x axis ends, on a plot that shares its row and on one that does not."""
SHADES = 8
_MOST_BARS = 8
_MOST_ROWS = 14


@dataclass(frozen=True)
class LinePlot:
    title: str
    x_label: str
    y_label: str
    x_ticks: list[Tick]
    y_ticks: list[Tick]
    right: int
    lines: dict[str, str]
    marks: list[Tick] = field(default_factory=list)
    band: str = ""
    dots: str = ""
    work: list[Tick] = field(default_factory=list)
    """Maintenance and moves, marked more faintly than `marks`."""
    limit: Tick | None = None
    kind: str = "lines"


@dataclass(frozen=True)
class BarPlot:
    title: str
    bars: list[tuple[str, float, float]]
    """Name, value, and share of the longest."""
    total: int
    kind: str = "bars"


@dataclass(frozen=True)
class HeatmapPlot:
    title: str
    x_label: str
    rows: list[str]
    columns: list[str]
    shades: dict[int, str]
    """For each shade, a path through its cells, each one unit square."""
    lowest: float
    highest: float
    total: int
    kind: str = "heatmap"


Plot = LinePlot | BarPlot | HeatmapPlot


def chart_plot(chart: Chart, right: int = NARROW) -> Plot:
    match chart["kind"]:
        case "lines":
            return _lines(chart, right)
        case "bars":
            return _bars(chart)
        case "heatmap":
            return _heatmap(chart)


def life_plot(lives: Sequence[Any], due: date | None, visit: date | None, right: int = NARROW) -> LinePlot:
    """One part's estimates, oldest first, with the latest low end projected to zero on the due date."""
    days = [life.observed_at.timestamp() / 86400 for life in lives]
    latest = lives[-1]
    end = max(days[-1], _noon(due)) if due else days[-1]
    marks = {"due": end} if due else {}
    # A distant visit would squeeze the history into a corner.
    if visit and days[0] <= _noon(visit) <= end + max(2 * (end - days[0]), 30):
        marks["next visit"] = _noon(visit)
    x = Axis.around([min(days[0], end - 1), end, *marks.values()], LEFT, right, margin=0.03)
    y = Axis(0, max(life.horizon for life in lives), BOTTOM, TOP)

    def curve(column: str) -> list[tuple[float, float]]:
        return [(day, getattr(life, column)) for day, life in zip(days, lives, strict=True)]

    lines = {"estimate": path(curve("rul"), x, y)}
    if due:
        lines["low end"] = path([(days[-1], latest.rul_low), (end, 0)], x, y)
    return LinePlot(
        title="Life left",
        x_label="",
        y_label=latest.unit,
        x_ticks=date_ticks(x),
        y_ticks=[*(tick for tick in y.ticks(4) if tick[0] > TOP + 14), (TOP, f">{y.high:,g}")],
        right=right,
        lines=lines,
        marks=sorted((x.place(day), label) for label, day in marks.items()),
        band=path(curve("rul_high") + curve("rul_low")[::-1], x, y) + "z",
    )


def _noon(day: date) -> float:
    return (day - date(1970, 1, 1)).days + 0.5


def date_ticks(x: Axis) -> list[Tick]:
    step = math.ceil((x.high - x.low) / (x.end // 70))
    days = range(math.ceil(x.low), int(x.high) + 1)
    if step <= 60:
        return [(x.place(day), f"{_date(day).day} {_date(day):%b}") for day in days[::step]]
    firsts = [day for day in days if _date(day).day == 1]
    return [(x.place(day), f"{_date(day):%b %Y}") for day in firsts[:: math.ceil(step / 30)]]


def _date(day: int) -> date:
    return date(1970, 1, 1) + timedelta(days=day)


def _lines(chart: Lines, right: int) -> LinePlot:
    # PostgreSQL does not keep the order of the series, so the boldest is chosen by name, then by length.
    series = sorted(chart["series"].items(), key=lambda item: (item[0] != "measured", item[1].count(None)))
    x = Axis.around(chart["x"], LEFT, right)
    y = Axis.around(
        (value for _, values in series for value in values if value is not None), BOTTOM, TOP, 0.06
    )
    mark = chart.get("mark")
    return LinePlot(
        title=chart["title"],
        x_label=chart["x_label"],
        y_label=chart["y_label"],
        x_ticks=x.ticks(7 if right == NARROW else 12),
        y_ticks=y.ticks(6),
        right=right,
        lines={name: path(list(zip(chart["x"], values, strict=False)), x, y) for name, values in series},
        marks=[(x.place(mark), "")] if mark is not None and x.low <= mark <= x.high else [],
    )


def _bars(chart: Bars) -> BarPlot:
    largest = sorted(chart["values"].items(), key=lambda item: -abs(item[1]))[:_MOST_BARS]
    longest = max((abs(value) for _, value in largest), default=0) or 1
    bars = [(name, value, abs(value) / longest) for name, value in largest]
    return BarPlot(chart["title"], bars, len(chart["values"]))


def _heatmap(chart: Heatmap) -> HeatmapPlot:
    values = chart["values"]
    shown = sorted(sorted(range(len(values)), key=lambda row: -sum(values[row]))[:_MOST_ROWS])
    cells = [value for row in shown for value in values[row]]
    lowest, highest = min(cells, default=0), max(cells, default=0)
    shades: dict[int, str] = defaultdict(str)
    for line, row in enumerate(shown):
        for column, value in enumerate(values[row]):
            if shade := round(SHADES * (value - lowest) / (highest - lowest or 1)):
                shades[shade] += f"M{column} {line}h1"
    rows = [chart["rows"][row] for row in shown]
    return HeatmapPlot(
        chart["title"], chart["x_label"], rows, chart["columns"], shades, lowest, highest, len(values)
    )
