import re
from datetime import UTC, date, datetime
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tailwatch.stages.report import phrases
from tailwatch.stages.report.plots import BOTTOM, LEFT, NARROW, TOP, chart_plot, life_plot


def lines(x, **series):
    return chart_plot({"kind": "lines", "title": "", "x_label": "", "y_label": "", "x": x, "series": series})


def points(path):
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", path.replace("h0", ""))]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


@given(st.lists(st.tuples(st.floats(-1e12, 1e12), st.none() | st.floats(-1e12, 1e12))))
def test_any_series_is_drawn_whole_and_inside_its_axes(pairs):
    plot = lines([x for x, _ in pairs], measured=[y for _, y in pairs])
    drawn = points(plot.lines["measured"])
    assert len(drawn) == sum(y is not None for _, y in pairs)
    assert all(LEFT <= x <= NARROW and TOP <= y <= BOTTOM for x, y in drawn)
    assert plot.y_ticks
    assert len({label for _, label in plot.y_ticks}) == len(plot.y_ticks)


def test_a_long_series_is_thinned_but_keeps_its_spike_and_its_gap():
    values = [0.0] * 20_000
    values[7_777], values[12_000:13_000] = 5.0, [None] * 1_000
    path = lines(list(range(20_000)), measured=values).lines["measured"]
    assert len(points(path)) < 250
    assert len({y for _, y in points(path)}) == 2
    assert path.count("M") == 2


def test_the_measured_series_comes_first_whatever_order_the_database_gave():
    assert next(iter(lines([0, 1], limit=[2, 2], measured=[1, None]).lines)) == "measured"


def test_a_heatmap_shades_each_cell_by_its_value():
    names = {"title": "", "x_label": "", "rows": ["a", "b"], "columns": ["x", "y"]}
    plot = chart_plot({"kind": "heatmap", **names, "values": [[0, 1], [0.5, 0]]})
    assert plot.shades == {8: "M1 0h1", 4: "M0 1h1"}


def test_the_low_end_of_a_life_runs_out_on_the_due_date_before_a_later_visit():
    life = {"unit": "cycles", "rul": 60, "rul_low": 50, "rul_high": 70, "horizon": 100}
    lives = [SimpleNamespace(observed_at=datetime(2030, 1, day, tzinfo=UTC), **life) for day in (1, 11)]
    plot = life_plot(lives, due=date(2030, 1, 21), visit=date(2030, 1, 25))
    (due, _), (_, later) = plot.marks
    assert later == "next visit"
    assert points(plot.lines["low end"]) == [
        (points(plot.lines["estimate"])[-1][0], (TOP + BOTTOM) / 2),
        (due, BOTTOM),
    ]


@pytest.mark.parametrize(
    ("low", "rul", "high", "beyond", "words"),
    [
        (20.2, 36.6, 52.0, False, ("37 cycles", "20 to 52")),
        (90, 110, 125, True, ("110 cycles", "90 to more than 125")),
        (90, 125, 125, True, ("more than 125 cycles", "90 to more than 125")),
        (125, 125, 125, True, ("more than 125 cycles", "")),
    ],
)
def test_a_life_at_its_horizon_reads_more_than(low, rul, high, beyond, words):
    estimate = SimpleNamespace(unit="cycles", rul_low=low, rul=rul, rul_high=high, beyond_horizon=beyond)
    assert (phrases.life(estimate), phrases.interval(estimate)) == words
