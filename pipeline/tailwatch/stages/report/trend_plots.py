"""Plots of the parameters behind a trend finding, and of a parameter that nears its limit."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tailwatch.stages.report.axes import Axis, Point, Tick, dots, path
from tailwatch.stages.report.plots import BOTTOM, LEFT, TOP, LinePlot, date_ticks
from tailwatch.wording import unit_in_words
from tailwatch_models.arrays import Floats

_MOST_SHIFTS = 4
_LINE_POINTS = 50
_MEDIAN_OF = 7
_LATEST_IN_VIEW = 3
_LABEL_WIDTH = 0.12
"""As a share of the plot's."""


@dataclass(frozen=True)
class Course:
    """One part's readings of one parameter, oldest first. Days count from 1970."""

    alert_id: int
    feed: str
    parameter: str
    unit: str | None
    is_of_aircraft: bool
    is_of_limit: bool
    is_own: bool
    """Otherwise it is of a part beside the alert's."""
    position: str
    onset_day: float | None
    shift: float | None
    channel: dict[str, Any] | None
    days: list[float]
    measured: list[float]
    deltas: list[float | None]
    smoothed: list[float | None]
    work_days: list[float]
    actions: list[str]


def trend_drawings(courses: Sequence[Course]) -> list[Callable[[int], LinePlot]]:
    """For one alert: the clearest shifts, then the limits. Each drawing takes where its x axis ends."""
    own: dict[tuple[str, str, bool], Course] = {}
    sisters = defaultdict(list)
    for course in courses:
        if course.is_own:
            own.setdefault((course.feed, course.parameter, _limit(course) is None), course)
        else:
            sisters[course.feed, course.parameter].append(course)
    names_feed = len({course.feed for course in own.values()}) > 1
    shifts = sorted((course for course in own.values() if _limit(course) is None), key=_clarity, reverse=True)
    return [
        *(
            partial(_shift_plot, each, sisters[each.feed, each.parameter], names_feed)
            for each in shifts[:_MOST_SHIFTS]
        ),
        *(
            partial(_limit_plot, each, limit, names_feed)
            for each in own.values()
            if (limit := _limit(each)) is not None
        ),
    ]


def _shift_plot(own: Course, sisters: Sequence[Course], names_feed: bool, right: int) -> LinePlot:
    """Each part has an offset of its own, so a sister is drawn level with this one before the onset."""
    lines = {
        f"position {own.position}" if own.is_of_aircraft else "smoothed": (own.days, _array(own.smoothed))
    }
    for sister in sisters:
        offset = _level_before(own, own.onset_day) - _level_before(sister, own.onset_day)
        name = f"position {sister.position}" + ("" if np.isnan(offset) else ", aligned")
        lines[name] = (sister.days, _array(sister.smoothed) + np.nan_to_num(offset))
    return _plot(own, f"{_title(own, names_feed)} less expected", _array(own.deltas), lines, None, right)


def _limit_plot(own: Course, limit: float, names_feed: bool, right: int) -> LinePlot:
    measured = _array(own.measured)
    median = np.median(
        sliding_window_view(np.pad(measured, _MEDIAN_OF // 2, "symmetric"), _MEDIAN_OF), axis=1
    )
    return _plot(own, _title(own, names_feed), measured, {"smoothed": (own.days, median)}, limit, right)


def _plot(
    own: Course,
    title: str,
    readings: Floats,
    lines: dict[str, tuple[list[float], Floats]],
    limit: float | None,
    right: int,
) -> LinePlot:
    """A wild reading is drawn at the plot's edge, so that it does not flatten the rest."""
    curves = {name: _known(days, values) for name, (days, values) in lines.items()}
    days = [day for curve in curves.values() for day, _ in curve]
    x = Axis.around([*own.days, *days, own.days[-1] - 1], LEFT, right, margin=0.02)
    known = readings[~np.isnan(readings)]
    in_view = [*np.percentile(known, [2, 98]), *known[-_LATEST_IN_VIEW:]] if len(known) else []
    in_view += [value for curve in curves.values() for _, value in curve] + ([] if limit is None else [limit])
    y = Axis.around(in_view, BOTTOM, TOP, margin=0.12 if limit is None else 0.17)
    plot = LinePlot(
        title=title,
        x_label="",
        y_label=unit_in_words(own.unit or ""),
        x_ticks=date_ticks(x),
        y_ticks=y.ticks(6),
        right=right,
        lines={name: path(_thinned(curve), x, y) for name, curve in curves.items()},
        dots=dots(_known(own.days, readings.clip(y.low, y.high)), x, y),
        work=_work(own, x),
        limit=None if limit is None else (y.place(limit), f"limit {limit:g}".replace("-", "−")),
    )
    if own.onset_day is None or own.onset_day < x.low:
        return plot
    return replace(plot, marks=[(x.place(own.onset_day), "onset")])


def _work(own: Course, x: Axis) -> list[Tick]:
    """A mark that is too near the next has no label."""
    marks: list[Tick] = []
    labelled_at = np.inf
    for day, action in reversed(list(zip(own.work_days, own.actions, strict=True))):
        if x.low <= day <= x.high:
            has_room = labelled_at - day > _LABEL_WIDTH * (x.high - x.low)
            labelled_at = day if has_room else labelled_at
            marks.append((x.place(day), action if has_room else ""))
    return marks


def _limit(course: Course) -> float | None:
    """The limit to plot it against: of two, the nearer."""
    stated = [(course.channel or {}).get(key) for key in ("low_limit", "high_limit")]
    limits = [float(limit) for limit in stated if limit is not None and course.is_of_limit]
    lately = float(np.median(course.measured[-_MEDIAN_OF:]))
    return min(limits, key=lambda limit: abs(limit - lately), default=None)


def _clarity(course: Course) -> float:
    """The shift over the scatter from one recording to the next."""
    steps = np.diff([delta for delta in course.deltas if delta is not None])
    return abs(course.shift or 0) / (float(np.median(np.abs(steps))) or 1e-9) if len(steps) else 0


def _level_before(course: Course, onset_day: float | None) -> float:
    before = [value for day, value in _known(course.days, _array(course.smoothed)) if day < (onset_day or 0)]
    return float(np.median(before)) if before else np.nan


def _title(course: Course, names_feed: bool) -> str:
    title = (course.channel or {}).get("title") or course.parameter
    return f"{course.feed}: {title}" if names_feed else f"{title[:1].upper()}{title[1:]}"


def _array(values: Iterable[float | None]) -> Floats:
    return np.array(values, float)


def _known(days: list[float], values: Floats) -> list[tuple[float, float]]:
    return [(day, value) for day, value in zip(days, values.tolist(), strict=True) if value == value]


def _thinned(curve: Sequence[Point]) -> Sequence[Point]:
    """The latest point is always kept."""
    return curve[:: -(len(curve) // _LINE_POINTS + 1)][::-1]
