from dataclasses import replace

import pytest

from tailwatch.stages.training.gate import run_gate
from tailwatch.storage.feed_files import parse_feed
from tailwatch.systems.history import History
from tailwatch.systems.method import Job
from tests.toy_system import FEED, TyreMethod, flights

TYRES = parse_feed("tyres", FEED)


def fleet(tails=5):
    rows = flights([f"T{number}" for number in range(tails)]).rename(columns={"time": "observed_at"})
    return History.in_memory(rows[["tail", "position", "observed_at"]], rows[list(TYRES.channels)])


class Counted(TyreMethod):
    fits = 0

    def fit(self, history, job):
        self.fits += 1
        return super().fit(history, job)


class Relabelled(TyreMethod):
    """Its line has the lower loss, but says `healthy` of everything as told."""

    def __init__(self, healthy):
        super().__init__(TYRES)
        self.healthy = healthy

    def score(self, model, history, recording_ids):
        results = super().score(model, history, recording_ids)
        if model.kind == "median":
            return results
        return replace(results, faults=results.faults.assign(healthy=self.healthy))


@pytest.mark.parametrize(("tails", "fits"), [(4, 5), (5, 6), (30, 3), (60, 2)])
def test_a_small_fleet_earns_its_network_by_cross_validation_and_a_large_one_by_one_fold(tails, fits):
    method = Counted(TYRES)
    assert run_gate(method, fleet(tails), None, Job()).outcome == "promoted"
    assert method.fits == fits


def test_with_too_few_groups_what_serves_stays():
    method, live = TyreMethod(TYRES), run_gate(TyreMethod(TYRES), fleet(), None, Job()).winner
    assert run_gate(method, fleet(3), None, Job()).outcome == "baseline"
    assert run_gate(method, fleet(3), live, Job()).outcome == "kept"


@pytest.mark.parametrize(("healthy", "words"), [(False, "false alerts"), (None, "cannot tell")])
def test_a_system_that_gives_no_errors_is_judged_on_its_healthy(healthy, words):
    result = run_gate(Relabelled(healthy), fleet(), None, Job())
    assert result.outcome == "baseline"
    assert words in result.verdict


def test_such_a_system_may_not_miss_the_failures_that_its_baseline_finds():
    history = fleet(6)
    recordings, samples = history.recordings, history.samples(history.recordings.index)
    last = recordings.groupby("part").tail(1).index
    samples.loc[last, "pressure"] -= 4
    failed = History.in_memory(recordings.assign(failed_at=recordings["observed_at"].max()), samples)
    assert run_gate(TyreMethod(TYRES), failed, None, Job()).outcome == "promoted"
    assert "faults missed" in run_gate(Relabelled(healthy=True), failed, None, Job()).verdict


def test_a_refit_that_goes_wrong_does_not_serve():
    class Unsteady(TyreMethod):
        def fit(self, history, job):
            model = super().fit(history, job)
            model.arrays["line"][1] += 5 * (history.recordings["part"].nunique() == 5)
            return model

    result = run_gate(Unsteady(TYRES), fleet(), None, Job())
    assert result.serving.kind == "median"
    assert "fitted again on everything" in result.verdict


def test_a_live_model_that_is_shown_to_be_worse_than_the_baseline_gives_way_to_it():
    live = run_gate(TyreMethod(TYRES), fleet(), None, Job()).winner
    for fit in live.fits:
        fit.model.arrays["line"][1] += 5
    biased = TyreMethod(parse_feed("tyres", FEED | {"model": {"bias": 1.5}}))
    result = run_gate(biased, fleet(), live, Job())
    assert result.outcome == "baseline"
    assert "the live model is worse than the baseline" in result.verdict
