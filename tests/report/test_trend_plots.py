import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tailwatch.stages.report.plots import BOTTOM, LEFT, NARROW, TOP
from tailwatch.stages.report.trend_plots import Course, trend_drawings
from tests.report.test_plots import points

DAYS = [20_000.0 + day for day in range(100)]


def course(values, **fields):
    """Of the alert's own part, with an onset on the 80th day."""
    usual = {"parameter": "EGT", "unit": "degC", "position": "1", "onset_day": DAYS[80], "shift": 10.0}
    flags = {"is_of_aircraft": False, "is_of_limit": False, "is_own": True}
    series = {"measured": [value or 0 for value in values], "deltas": list(values), "smoothed": list(values)}
    rest = {"channel": None, "days": DAYS[: len(values)], "work_days": [], "actions": []}
    return Course(1, "cruise", **usual | flags | series | rest | fields)


def plots(*courses):
    return [draw(NARROW) for draw in trend_drawings(courses)]


def dots(plot):
    moves = [(int(x), int(y)) for x, y in re.findall(r"m(-?\d+) ?(-?\d+)h0", plot.dots)]
    return np.cumsum(moves, axis=0).tolist()


@given(st.lists(st.none() | st.floats(-1e9, 1e9), min_size=1, max_size=100), st.booleans())
def test_every_reading_is_drawn_inside_the_axes(values, is_of_limit):
    [plot] = plots(course(values, is_of_limit=is_of_limit, channel={"low_limit": 0}))
    assert len(dots(plot)) == sum(is_of_limit or value is not None for value in values)
    assert all(LEFT <= x <= NARROW and TOP <= y <= BOTTOM for x, y in dots(plot))


def test_a_wild_reading_does_not_flatten_a_step():
    step = [0.0] * 80 + [10.0] * 20
    [plot] = plots(course(step, deltas=[*step[:30], 900, *step[31:]]))
    heights = [y for _, y in points(plot.lines["smoothed"])]
    assert heights[0] - heights[-1] > 0.7 * (BOTTOM - TOP)


def test_a_sister_is_drawn_level_with_the_engine_before_the_onset():
    [plot] = plots(course([0.0] * 80 + [10.0] * 20), course([-35.0] * 100, is_own=False, position="2"))
    own, sister = points(plot.lines["smoothed"]), points(plot.lines["position 2, aligned"])
    assert own[0][1] == sister[0][1] == sister[-1][1] > own[-1][1]


def test_the_four_shifts_that_stand_out_most_from_their_scatter_are_plotted():
    scatters = {"A": 9, "B": 1, "C": 3, "D": 2, "E": 4}
    courses = [course([0, scatter] * 50, parameter=name) for name, scatter in scatters.items()]
    assert [plot.title[0] for plot in plots(*courses)] == list("BDCE")


@pytest.mark.parametrize(("level", "label"), [(22, "limit 20"), (75, "limit 80")])
def test_a_parameter_is_plotted_once_against_the_nearer_of_its_limits(level, label):
    channel = {"low_limit": 20, "high_limit": 80, "title": "oil pressure"}
    near = course([level] * 100, is_of_limit=True, channel=channel)
    [plot] = plots(near, replace(near, onset_day=None))
    assert (plot.title, plot.limit[1]) == ("Oil pressure", label)
