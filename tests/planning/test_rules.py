from dataclasses import replace

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tailwatch.config.alerting import Advice, Alerting
from tailwatch.errors import TailwatchError
from tailwatch.stages.planning.episodes import episodes
from tailwatch.stages.planning.readings import MARGINAL, NORMAL, URGENT, WARNING, WATCH, readings
from tailwatch.storage.feed_files import parse_feed
from tailwatch.systems.results import Results
from tests import toy_system
from tests.toy_system import FEED

RULES = Alerting()
sequences = st.lists(st.sampled_from([NORMAL, NORMAL, NORMAL, MARGINAL, WATCH, WARNING, URGENT]), max_size=60)


def levels(table, lives=None, faults=None):
    recordings = pd.DataFrame({"observed_at": range(9)})
    found = readings(
        parse_feed("f", FEED | table), recordings, Results(pd.DataFrame(lives), pd.DataFrame(faults))
    )
    return sorted(found[["recording_id", "component", "kind", "level"]].itertuples(index=False, name=None))


@given(st.integers(0, 29))
def test_one_noisy_recording_neither_opens_nor_clears_nor_worsens(place):
    def but_one(usual, noise):
        return episodes([noise if each == place else usual for each in range(30)], RULES)

    assert but_one(NORMAL, URGENT) == []
    for noise in (NORMAL, URGENT):
        assert [(each.level, each.cleared) for each in but_one(WATCH, noise)] == [(WATCH, None)]


@given(sequences, sequences)
def test_later_recordings_never_change_when_an_alert_opened(past, future):
    later = [each.opened for each in episodes(past + future, RULES) if each.opened < len(past)]
    assert [each.opened for each in episodes(past, RULES)] == later


def test_a_life_that_hovers_at_the_threshold_keeps_one_alert():
    lows = [9] * 3 + [11] * 30 + [9] * 3
    lives = pd.DataFrame(
        {"recording_id": range(36), "rul_low": lows, "rul": 14, "rul_high": 20, "horizon": 50}
    )
    found = readings(parse_feed("f", FEED), pd.DataFrame({"observed_at": range(36)}), Results(lives))
    assert len(episodes(found["level"].to_list(), RULES)) == 1


def test_a_life_at_the_horizon_is_never_short():
    lives = {"recording_id": [0, 1], "rul_low": [50, 49], "rul": 50, "rul_high": 50, "horizon": 50}
    assert levels({"alerts": {"life_below": 80}}, lives) == [
        (0, "life", "life", NORMAL),
        (1, "life", "life", WARNING),
    ]


def test_an_interval_that_spans_the_horizon_says_nothing():
    assert levels({}, {"recording_id": [0], "rul_low": 0, "rul": 20, "rul_high": 50, "horizon": 50}) == []


def test_a_life_and_a_fault_of_one_component_are_one_problem():
    lives = {"recording_id": [0, 1], "rul_low": [1, 50], "rul": [2, 50], "rul_high": [3, 50], "horizon": 50}
    faults = {
        "recording_id": [0, 1],
        "component": "tyre",
        "state": ["soft", "unknown"],
        "healthy": [False, None],
    }
    assert levels({"alerts": {"life_component": "tyre"}}, lives, faults) == [(0, "tyre", "fault", URGENT)]


@pytest.mark.parametrize(("declared", "expected"), [(["gauge"], [WARNING, NORMAL]), ([], [WARNING])])
def test_no_row_means_sound_only_for_a_component_that_its_system_lists_only_if_faulty(
    monkeypatch, declared, expected
):
    monkeypatch.setattr(
        toy_system, "SYSTEM", replace(toy_system.SYSTEM, listed_only_if_faulty=lambda _: declared)
    )
    faults = {
        "recording_id": [0, 0, 1],
        "component": ["tyre", "gauge", "tyre"],
        "healthy": [True, False, True],
    }
    found = levels({}, faults=faults | {"state": ["normal", "dead", "normal"]})
    assert [level for _, component, _, level in found if component == "gauge"] == expected


def test_an_unplaced_departure_from_normal_is_one_problem_not_one_for_each_component():
    components = {name: {"states": ["ok", "worn"]} for name in "ab"}
    faults = {
        "recording_id": [0, 0, 1, 1],
        "component": list("abab"),
        "state": ["abnormal", "abnormal", "worn", "unknown"],
        "healthy": [False, False, False, None],
    }
    assert levels({"components": components}, faults=faults) == [
        (0, "unit", "fault", WARNING),
        (1, "a", "fault", WARNING),
        (1, "unit", "fault", NORMAL),
    ]


def test_a_feed_overrides_its_systems_advice_field_by_field():
    system = Alerting(
        ata_chapter="29", open_after=2, advice=[Advice(state="3", severity="urgent", action="Stop.")]
    )
    rules = Alerting(action="Call.", advice=[{"component": "pump", "ata_chapter": 24}]).over(system)
    advice = [rules.advise(*subject) for subject in (("pump", "3"), ("valve", "1"))]
    assert [(each.severity, each.ata_chapter, each.action) for each in advice] == [
        ("urgent", "24", "Call."),
        ("warning", "29", "Call."),
    ]
    assert rules.open_after == 2


@pytest.mark.parametrize("advice", [{"component": "tyre", "state": "sfot"}, {"severity": "dire"}])
def test_misspelt_advice_is_refused(advice):
    with pytest.raises(TailwatchError, match=r"alerts\.advice"):
        parse_feed(
            "f", FEED | {"components": {"tyre": {"states": ["ok", "soft"]}}, "alerts": {"advice": [advice]}}
        )
