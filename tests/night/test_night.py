import pandas as pd
import pytest

from tailwatch.errors import TailwatchError
from tailwatch.orchestration.local_runner import run_training
from tailwatch.stages.scoring import selection
from tests import toy_system
from tests.toy_system import day, flights


def statuses(site):
    return dict(site.rows("SELECT tail, status FROM fleet_status"))


def test_a_sixth_system_in_one_file_runs_from_inbox_to_views(site):
    site.toy_feed()
    soft = flights(["SOFT"]).assign(pressure=lambda rows: rows["pressure"].mask(rows.index == 15, 9))
    site.drop("tyres/a.csv", pd.concat([flights(), flights(["WORN"], tread=3.5), soft]))
    site.night()

    assert site.rows("SELECT tail, state, source_file FROM faults WHERE NOT healthy") == [
        ("SOFT", "soft", "a.csv")
    ]
    lives = site.frame("SELECT * FROM rul").set_index("tail")
    assert lives.loc["WORN", ["rul", "rul_low", "rul_high"]].to_list() == pytest.approx([20, 16, 24])
    # 16 cycles at 4 a day, from yesterday's last flight.
    assert lives.loc["WORN", "due_date"] == day(3).date()
    assert lives.loc["T1", ["rul", "beyond_horizon", "due_date"]].to_list() == [50, True, None]
    assert statuses(site) == {"SOFT": "fault", "WORN": "due"} | {f"T{n}": "healthy" for n in range(1, 6)}


def test_running_a_night_twice_changes_no_result(site):
    site.toy_feed()
    site.drop("tyres/a.csv", flights())
    site.drop("tyres/empty.csv", "")
    site.night()
    first = site.tables(), site.rows("SELECT DISTINCT run_id, model_version FROM faults")
    site.night()
    assert (site.tables(), [(1, 1)]) == first
    assert site.rows("SELECT DISTINCT run_id, model_version FROM faults") == [(1, 1)]


def test_a_failed_feed_stops_no_other_and_fails_the_run(site):
    site.toy_feed()
    site.drop("tyres/a.csv", flights())
    (site.workspace.feeds / "broken.toml").write_text('system = "engine"\n[chanels]\n')
    with pytest.raises(TailwatchError, match=r"broken\.toml.*chanels: no such setting"):
        site.night()
    assert site.value("SELECT count(*) FROM rul") == 5
    assert site.value("SELECT status FROM runs") == "failed"


def test_missing_stale_rejected_or_unscored_data_never_looks_healthy(site):
    site.toy_feed()
    fleet = flights()
    fleet.loc[fleet.index[fleet["tail"] == "T1"][-1], ["pressure", "tread"]] = 999
    fleet.loc[fleet.index[fleet["tail"] == "T2"][-1], "pressure"] = None
    site.drop("tyres/a.csv", pd.concat([fleet, flights(["OLD"], days=range(-30, -28))]))
    site.drop("records/installations.csv", "serial,tail,position,installed_at\nS9,SILENT,L,2020-01-01\n")
    site.night(train=False)
    assert statuses(site)["T3"] == "unscored"
    site.night()
    assert statuses(site) == {
        "T1": "rejected",
        "T2": "unknown",
        "OLD": "stale",
        "SILENT": "no_data",
        **dict.fromkeys(["T3", "T4", "T5"], "healthy"),
    }


def test_a_night_that_fails_while_scoring_publishes_nothing_for_that_feed(site, monkeypatch):
    site.toy_feed()
    site.drop("tyres/a.csv", flights())
    run_training(site.workspace)
    score = toy_system.TyreMethod.score

    def fails_on_the_last_tail(self, model, history, recording_ids):
        if "T5" in set(history.recordings["tail"][recording_ids]):
            raise MemoryError
        return score(self, model, history, recording_ids)

    with monkeypatch.context() as patch:
        patch.setattr(selection, "CHUNK_SAMPLES", 20)
        patch.setattr(toy_system.TyreMethod, "score", fails_on_the_last_tail)
        with pytest.raises(TailwatchError, match="score failed"):
            site.night()
    assert site.value("SELECT count(*) FROM faults") == 0
    site.night()
    assert site.value("SELECT count(*) FROM faults") == 80


def test_a_night_stopped_by_ctrl_c_is_recorded_as_failed(site, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("tailwatch.stages.planning.stage.plan_fleet", interrupted)
    with pytest.raises(KeyboardInterrupt):
        site.night()
    assert site.value("SELECT status FROM runs") == "failed"
    assert site.value("SELECT summary FROM stages WHERE stage = 'plan'") == "interrupted"


def test_as_of_uses_only_what_was_observed_by_that_day(site):
    site.toy_feed()
    site.drop("tyres/a.csv", flights())
    site.night(as_of=day(-3).date())
    assert site.value("SELECT max(observed_at) FROM faults") == day(-3) + pd.Timedelta(hours=18)
    site.night()
    assert site.value("SELECT count(*) FROM faults") == 80


def test_a_backfill_never_replaces_a_newer_models_results(site):
    site.toy_feed()
    site.drop("tyres/a.csv", flights())
    site.night()
    site.drop("tyres/late.csv", flights(days=[-9], seed=1))
    site.night(as_of=day(-3).date())
    assert site.rows("SELECT model_version, count(*) FROM faults GROUP BY 1 ORDER BY 1") == [(1, 80), (2, 20)]
    with pytest.raises(TailwatchError, match="in the future"):
        site.night(as_of=day(400).date())


def test_a_feed_with_no_work_whose_file_is_gone_leaves_the_plan_until_it_returns(site):
    site.toy_feed()
    site.drop("tyres/a.csv", flights())
    site.night()
    counts = "SELECT " + ", ".join(f"(SELECT count(*) FROM {v}) {v}" for v in ("rul", "worklist", "faults"))
    (site.workspace.feeds / "tyres.toml").unlink()
    site.night()
    assert site.rows(counts) == [(0, 0, 80)]
    site.toy_feed()
    site.night()
    assert site.rows(counts) == [(5, 0, 80)]


def test_every_table_view_and_column_has_a_comment(site):
    bare = site.rows(
        """SELECT c.relname, a.attname FROM pg_class c
        JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0
           WHERE c.relnamespace::regnamespace::text LIKE 'tailwatch%%' AND c.relkind IN ('r', 'v')
               AND NOT attisdropped
             AND (obj_description(c.oid) IS NULL OR col_description(c.oid, a.attnum) IS NULL)"""
    )
    assert bare == []
