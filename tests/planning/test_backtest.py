from dataclasses import replace

import pandas as pd
import pytest

from tailwatch.errors import NotEnoughDataError, TailwatchError
from tailwatch.operations.backtest.outcomes import backtest
from tailwatch.orchestration.execution import run_stage
from tailwatch.orchestration.runs import open_run
from tailwatch.stages.training.gate import run_gate
from tests import toy_system
from tests.planning.fleet import TYRE, at, flown, installations
from tests.toy_system import day, flights


def taken_in(site):
    run = open_run(site.workspace, "training")
    run_stage(site.workspace, run.run_id, "take_records")
    run_stage(site.workspace, run.run_id, "validate", "tyres")


@pytest.fixture
def feed(site):
    """Three parts fail on day 0, aged 20, 25 and 30 days. Two wear out; the youngest gives no sign."""
    feed = site.toy_feed(components=TYRE, alerts={"life_below": 20.4})
    ages = {"SUDDEN": 20, "W1": 25, "W2": 30}
    rows = [flights([tail], range(-age, 0), tread=0.4 * age) for tail, age in ages.items()]
    rows[0]["tread"] = 15
    rows.append(flown("FALSE", "." * 80 + "xxxx" + "." * 36, -30))
    rows.append(flown("FAULT", "." * 100 + "x" * 8 + "." * 12, -30))
    site.drop("tyres/a.csv", pd.concat(rows))
    site.drop(
        "records/installations.csv",
        installations(*[(tail, tail, day(-age), day(0), "failure") for tail, age in ages.items()]),
    )
    site.drop(
        "records/inspections.csv",
        f"tail,position,component,state,from_time,to_time\nFAULT,L,tyre,soft,{at(-5)},{at(-3)}\n",
    )
    taken_in(site)
    return feed


def test_a_backtest_sets_alerts_against_a_fixed_interval_and_stores_nothing(site, feed):
    result = backtest(site.workspace, feed)
    # The third flight with 25 cycles or fewer leaves 23: on day -6, so the alert is there as day -5 begins.
    assert result.failures.set_index("part")[["age", "lead"]].T.to_dict("list") == {
        "SUDDEN": [20, 0],
        "W1": [25, 5],
        "W2": [30, 5],
    }
    assert (result.caught, result.fixed_interval) == (2, 25)
    assert result.unused_at_fixed_interval == pytest.approx(5 / 3)
    assert sorted(result.alerts["verdict"]) == ["confirmed", "failure", "failure", "false"]
    assert result.faults["delay_days"].to_list() == [0.75]
    printed = site.command("backtest", "tyres").stdout
    assert "2, each 2 or more days ahead" in printed
    assert "1 false" in printed
    assert (
        site.rows("SELECT * FROM alerts")
        == site.rows("SELECT * FROM models")
        == site.rows("SELECT * FROM faults")
        == []
    )


@pytest.mark.parametrize("split", ["time", "parts"])
def test_no_model_of_a_backtest_has_seen_what_it_scores(site, feed, monkeypatch, split):
    learned, rounds = [], []
    score = toy_system.TyreMethod.score

    def training(method, history, *others, **options):
        learned.append(history)
        # The gate scores too, but only within what it is given to learn from.
        with monkeypatch.context() as patch:
            patch.setattr(toy_system.TyreMethod, "score", score)
            return run_gate(method, history, *others, **options)

    def scoring(self, model, history, recording_ids):
        assert history.recordings["failed_at"].isna().all()
        assert history.labels.isna().all(axis=None)
        rounds.append((learned[-1], history.recordings.loc[recording_ids]))
        return score(self, model, history, recording_ids)

    monkeypatch.setattr("tailwatch.operations.backtest.replay.run_gate", training)
    monkeypatch.setattr(toy_system.TyreMethod, "score", scoring)
    backtest(site.workspace, feed, split)
    assert len(rounds) == 3
    for lessons, scored in rounds:
        if split == "time":
            assert lessons.recordings["observed_at"].max() < scored["observed_at"].min()
            assert lessons.recordings["failed_at"].isna().all()
            assert lessons.labels.isna().all(axis=None)
        else:
            assert not set(lessons.recordings["part"]) & set(scored["part"])


def test_parts_are_held_out_where_no_earlier_period_can_train(site, feed, monkeypatch):
    def needs_a_failure(self, history):
        if history.recordings["failed_at"].isna().all():
            raise NotEnoughDataError("nothing has failed")
        return history.recordings["part"]

    monkeypatch.setattr(toy_system.TyreMethod, "groups", needs_a_failure)
    assert backtest(site.workspace, feed).replay.split == "parts"
    with pytest.raises(TailwatchError, match="cannot be backtested yet: nothing has failed"):
        backtest(site.workspace, feed, "time")


def test_lives_are_in_cycles_where_extracts_count_them(site, monkeypatch):
    monkeypatch.setattr(toy_system, "SYSTEM", replace(toy_system.SYSTEM, counters=("cycle",)))
    feed = site.toy_feed(alerts={"life_below": 20.4})
    site.drop("tyres/a.csv", flights(["W"], range(-20, 0), tread=8).assign(cycle=range(501, 581)))
    site.drop("records/installations.csv", installations(("W", "W", day(-200), day(0), "failure")))
    taken_in(site)
    result = backtest(site.workspace, feed)
    assert (result.unit, *result.failures.iloc[0][["age", "lead"]]) == ("cycles", 580, 20)
