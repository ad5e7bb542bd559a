import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tailwatch.errors import TailwatchError
from tailwatch.training.gate import hold_out, hold_out_evenly, worse_beyond_noise
from tailwatch.unscheduled import run_training
from tests.toy_system import day, flights


def live(site):
    return site.rows("SELECT model_version, model_kind FROM models WHERE live")


def causes(site):
    return [cause for (cause,) in site.rows("SELECT cause FROM trainings ORDER BY training_id")]


@pytest.fixture
def trained(site):
    site.toy_feed()
    site.drop("tyres/a.csv", flights())
    site.night()
    return site


def test_the_night_trains_only_when_the_feed_is_due(site):
    site.toy_feed(training={"max_age_days": 3})
    site.drop("tyres/a.csv", flights(days=range(-12, 0)))
    for offset in (-6, -5, -3):
        site.night(as_of=day(offset).date())
    assert causes(site) == ["no model yet", "last trained 3 days ago"]
    failure = (
        f"serial,tail,position,installed_at,removed_at,removal_reason\nA,T1,L,2020-01-01,{day(-2)},failure"
    )
    site.drop("records/installations.csv", failure)
    site.night(as_of=day(-2).date())
    assert causes(site)[2:] == ["new labels"]


def test_corrected_values_are_other_data_and_the_same_values_again_are_not(trained):
    for rows in (flights()[::-1], flights(seed=1)):
        trained.drop("tyres/a.csv", rows)
        run_training(trained.workspace)
    prints = trained.frame("SELECT fingerprint FROM model_cards ORDER BY model_version")["fingerprint"]
    assert prints.duplicated().to_list() == [False, True, False]


def test_too_little_data_waits_without_failing(site):
    site.toy_feed()
    site.drop("tyres/a.csv", flights(["T1"], days=[-1]))
    site.night()
    assert site.rows("SELECT outcome, verdict FROM trainings") == [("waiting", "fewer than 5 flights")]
    assert site.value("SELECT status FROM fleet_status") == "unscored"


def test_the_baseline_serves_where_no_network_passes_and_the_tables_say_so(site):
    site.toy_feed(model={"bias": 1.5})
    site.drop("tyres/a.csv", flights())
    site.night()
    assert site.rows("SELECT DISTINCT model_kind, is_baseline FROM rul") == [("median", True)]


def test_a_candidate_worse_than_the_live_model_is_kept_out_though_it_beats_the_baseline(trained):
    trained.toy_feed(model={"bias": 0.15})
    trained.night()
    assert live(trained) == [(1, "line")]
    assert "worse than the live model" in trained.value("SELECT verdict FROM models WHERE NOT passed_gate")


def test_if_training_fails_the_live_model_scores(trained):
    trained.toy_feed(model={"broken": True})
    trained.drop("tyres/b.csv", flights(["T6"]))
    with pytest.raises(TailwatchError, match=r"train failed.*diverged"):
        trained.night()
    assert trained.value("SELECT model_version FROM rul WHERE tail = 'T6'") == 1


def test_a_model_never_scores_a_feed_that_it_no_longer_fits(trained):
    trained.toy_feed(model={"horizon": 200})
    trained.drop("tyres/b.csv", flights(["T6"]))
    trained.night(train=False)
    assert trained.value("SELECT status FROM fleet_status WHERE tail = 'T6'") == "unscored"
    trained.night()
    assert trained.rows("SELECT DISTINCT model_version, horizon FROM rul") == [(2, 200)]


def test_promote_and_rollback_choose_who_scores_next(trained):
    run_training(trained.workspace)
    run_training(trained.workspace)
    assert trained.rows("SELECT DISTINCT model_version FROM rul") == [(1,)]
    for expected in (2, 1):
        assert (
            trained.command("models", "rollback", "tyres").stdout == f"tyres: version {expected} is live.\n"
        )
    assert "no earlier model" in trained.command("models", "rollback", "tyres").stderr
    assert trained.command("models", "promote", "tyres", 3).returncode == 0
    trained.night()
    assert trained.rows("SELECT DISTINCT model_version FROM rul") == [(3,)]
    assert "tyres,3,true,line" in trained.command("models", "list").stdout


def test_a_tuner_never_sees_the_gates_groups_and_its_trials_are_stored(trained):
    run_training(trained.workspace, tune=True)
    assert trained.rows("SELECT choices FROM trials") == [({"parts": 4},)]
    assert trained.rows("SELECT q_state, q_action FROM q_values") == [("only", "count")]


def test_a_damaged_model_file_is_caught_by_its_checksum(trained):
    for weights in trained.workspace.lake.rglob("*.safetensors"):
        weights.write_bytes(weights.read_bytes()[:-1] + b"?")
    trained.drop("tyres/b.csv", flights(["T6"]))
    with pytest.raises(TailwatchError, match="is damaged"):
        trained.night()


@given(st.lists(st.integers(0, 30), min_size=1, max_size=200), st.integers(0, 99))
def test_groups_are_held_out_whole_and_the_same_ones_again(names, seed):
    groups = pd.Series(names)
    held_out = hold_out(groups, pd.Index([]), seed)
    rest = groups.index.difference(held_out)
    assert not set(groups[held_out]) & set(groups[rest])
    assert len(rest)
    assert bool(len(held_out)) == (groups.nunique() > 1)
    assert hold_out(groups, rest, seed + 1).equals(held_out)


@pytest.mark.parametrize("seed", range(5))
def test_the_gate_always_holds_out_a_failure_and_leaves_one_to_learn_from(seed):
    groups = pd.Series(np.repeat(np.arange(50), 3))
    held_out = groups[hold_out_evenly(groups, groups < 2, pd.Index([]), seed)]
    assert (held_out[held_out < 2].nunique(), held_out.nunique()) == (1, 11)


def test_noise_is_judged_by_groups_and_not_by_rows():
    groups = pd.Series(np.repeat(np.arange(6), 500))
    rival = pd.Series(1.0, groups.index)
    assert not worse_beyond_noise(rival + np.where(groups % 2, 0.3, -0.2), rival, groups)
    assert worse_beyond_noise(rival + np.where(groups % 2, 0.08, 0.02), rival, groups)
