import pytest

from tailwatch.errors import TailwatchError
from tailwatch.orchestration.local_runner import run_training
from tailwatch.systems.method import Tuning
from tests import toy_system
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
    failed = "SELECT rival, measure, groups FROM gate_checks WHERE outcome = 'worse'"
    assert trained.rows(failed) == [("live model", "loss", 4)]


def test_if_training_fails_the_live_model_scores(trained):
    trained.toy_feed(model={"broken": True})
    trained.drop("tyres/b.csv", flights(["T6"]))
    with pytest.raises(TailwatchError, match=r"train failed.*diverged"):
        trained.night()
    assert trained.value("SELECT model_version FROM rul WHERE tail = 'T6'") == 1


def test_a_first_network_that_diverges_leaves_the_baseline_serving_and_each_night_says_so(site):
    site.toy_feed(model={"broken": True})
    site.drop("tyres/a.csv", flights())
    for _ in range(2):
        with pytest.raises(TailwatchError, match=r"train failed.*version 1.*diverged"):
            site.night()
    assert site.rows("SELECT DISTINCT model_kind, is_baseline FROM rul") == [("median", True)]
    outcomes = site.rows("SELECT outcome, failed FROM trainings ORDER BY training_id")
    assert outcomes == [("baseline", True), ("kept", True)]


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
    assert trained.rows("SELECT trials FROM trainings ORDER BY training_id") == [(None,), (1,)]


def test_a_tuning_in_which_no_trial_ends_says_so(trained, monkeypatch):
    monkeypatch.setattr(toy_system.TyreMethod, "tune", lambda *_: Tuning("count", {}, []))
    run_training(trained.workspace, tune=True)
    [(trials, verdict)] = trained.rows("SELECT trials, verdict FROM trainings WHERE training_id = 2")
    assert trials == 0
    assert "0 tuning trials finished" in verdict


def test_a_damaged_model_file_is_caught_by_its_checksum(trained):
    for weights in trained.workspace.lake.rglob("*.safetensors"):
        weights.write_bytes(weights.read_bytes()[:-1] + b"?")
    trained.drop("tyres/b.csv", flights(["T6"]))
    with pytest.raises(TailwatchError, match="is damaged"):
        trained.night()
