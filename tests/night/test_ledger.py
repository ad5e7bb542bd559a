import threading
import time
import uuid

import pandas as pd
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pydantic import SecretStr

from benchmarks.harness import ingested
from tailwatch.orchestration.local_runner import run_retry
from tailwatch.stages.ingest import stage
from tests.toy_system import day, flights


def ledger(site):
    return site.rows("SELECT path, status FROM files ORDER BY file_id")


def scored(site):
    return site.value("SELECT count(*) FROM faults")


def test_a_file_delivered_twice_counts_once(site):
    site.toy_feed()
    for name in ("a.csv", "b.csv"):
        site.drop(f"tyres/{name}", flights())
    site.night()
    for name in ("a.csv", "again/c.csv"):
        site.drop(f"tyres/{name}", flights())
    site.night()
    assert ledger(site) == [("a.csv", "accepted"), ("b.csv", "duplicate"), ("again/c.csv", "duplicate")]
    assert scored(site) == 80


def test_overlapping_exports_count_each_flight_once_whatever_the_letter_case(site):
    site.toy_feed()
    site.drop("tyres/a.csv", flights(days=range(-4, -1)))
    site.drop("tyres/b.csv", flights(["t1", "t2", "t3", "t4", "t5"], days=range(-2, 0)))
    site.night()
    assert scored(site) == 80
    assert site.value("SELECT count(*) FROM fleet_status") == 5


def test_a_corrected_file_supersedes_the_old_one_and_the_old_results_are_kept(site):
    site.toy_feed()
    wrong = pd.concat([flights(), flights(["TYPO"], days=[-1], seed=1)], ignore_index=True)
    site.drop("tyres/a.csv", wrong.assign(pressure=wrong["pressure"].mask(wrong.index < 4, 5)))
    site.night()
    site.drop("tyres/a.csv", flights())
    site.night()
    assert ledger(site) == [("a.csv", "superseded"), ("a.csv", "accepted")]
    assert site.rows("SELECT count(*), bool_and(healthy) FROM faults") == [(80, True)]
    assert site.value("SELECT count(*) FROM fleet_status") == 5
    assert site.value("SELECT count(*) FROM tailwatch_store.finding WHERE NOT healthy") == 4


def test_an_export_that_reuses_its_name_each_night_loses_no_history(site):
    site.toy_feed()
    for days in (range(-6, -4), range(-4, -1), range(-3, 0)):
        site.drop("tyres/latest.csv", flights(days=days, seed=-days.start))
        site.night()
    assert scored(site) == 6 * 20


def tails(site):
    return dict(site.rows("SELECT tail, count(*) FROM faults GROUP BY tail"))


def test_a_reused_name_with_other_aircraft_at_the_same_times_loses_nothing(site):
    site.toy_feed()
    for seed, tail in enumerate(("A", "B")):
        site.drop("tyres/export.csv", flights([tail], seed=seed))
        site.night()
    assert tails(site) == {"A": 16, "B": 16}


def test_correcting_a_tail_brings_back_the_recordings_that_the_mistake_displaced(site):
    site.toy_feed()
    site.drop("tyres/a.csv", flights(["A"]))
    for tail in ("A", "B"):
        site.drop("tyres/b.csv", flights([tail], seed=1))
        site.night()
    assert site.rows("SELECT tail, source_file, count(*) FROM faults GROUP BY 1, 2 ORDER BY 1") == [
        ("A", "a.csv", 16),
        ("B", "b.csv", 16),
    ]


def test_corrected_dates_and_a_corrected_zone_replace_the_recordings(site):
    site.toy_feed()
    for days in (range(-24, -20), range(-4, 0)):
        site.drop(
            "tyres/a.csv", flights(["A"], days).assign(time=lambda rows: rows["time"].dt.tz_localize(None))
        )
        site.night()
    site.toy_feed(layout={"timezone": "Asia/Tokyo"})
    run_retry(site.workspace, everything=True)
    site.night()
    assert site.rows("SELECT count(*), min(observed_at) FROM faults") == [
        (16, day(-4) - pd.Timedelta(hours=3))
    ]


def test_moving_a_misfiled_extract_moves_its_results_and_archiving_one_changes_nothing(site):
    site.toy_feed(layout={"path": "{tail}/*"})
    file = site.drop("tyres/A/x.csv", flights(["A"]).drop(columns="tail"))
    site.night()
    for folder in ("B", "done/B"):
        (site.workspace.inbox / "tyres" / folder).mkdir(parents=True)
        file = file.rename(site.workspace.inbox / "tyres" / folder / "x.csv")
        site.night()
    assert tails(site) == {"B": 16}
    assert [status for _, status in ledger(site)] == ["superseded", "accepted", "duplicate"]


def test_flagged_recordings_are_not_learned_as_normal_when_they_are_delivered_again(site):
    site.toy_feed()
    rows = pd.concat([flights(), flights(["SOFT"], seed=1).assign(pressure=8)])
    site.drop("tyres/all-1.csv", rows)
    site.night()
    site.drop("tyres/all-2.csv", pd.concat([rows, flights(["NEW"], seed=2)]))
    history = ingested(site.workspace, "tyres")[1]
    assert set(history.recordings["tail"][history.presumed_normal()]) == {"T1", "T2", "T3", "T4", "T5"}


def test_a_bad_correction_leaves_the_good_version_in_force(site):
    site.toy_feed()
    site.drop("tyres/a.csv", flights())
    site.night()
    site.drop("tyres/a.csv", flights().assign(pressure=-1, tread=-1))
    site.night()
    assert ledger(site) == [("a.csv", "accepted"), ("a.csv", "quarantined")]
    assert scored(site) == 80
    assert site.rows("SELECT DISTINCT status FROM fleet_status") == [("healthy",)]


def test_damage_is_contained_at_the_smallest_level(site):
    site.toy_feed()
    rows = flights().astype({"brake": object, "time": object})
    rows.loc[3, "brake"] = "oops"
    rows.loc[5, ["pressure", "tread"]] = [-4, 77]
    rows.loc[7, "time"] = "never"
    rows.loc[9, "time"] = day(400)
    site.drop("tyres/fleet.csv", rows)
    site.drop("tyres/empty.csv", "")
    site.drop("tyres/binary.csv", bytes(range(256)) * 20)
    site.drop("tyres/narrow.csv", flights().drop(columns="tread"))
    site.drop("tyres/.DS_Store", b"\0\1")
    site.night()

    assert dict(ledger(site)) == {"fleet.csv": "accepted"} | dict.fromkeys(
        ["empty.csv", "binary.csv", "narrow.csv"], "quarantined"
    )
    assert "tread" in site.value("SELECT reason FROM files WHERE path = 'narrow.csv'")
    assert site.rows(
        "SELECT source_row, action, column_name FROM problems WHERE path = 'fleet.csv' ORDER BY 1, 2, 3"
    ) == [
        (5, "masked", "brake"),
        (7, "masked", "pressure"),
        (7, "masked", "tread"),
        (7, "set_aside", "masked_share"),
        (9, "dropped", "time"),
        (11, "set_aside", "days_ahead"),
    ]
    assert scored(site) == 77
    assert site.rows("SELECT checked, failed FROM validations WHERE column_name = 'masked_share'") == [
        (79, 1)
    ]


def test_a_quarantined_file_is_tried_again_once_its_feed_changes(site):
    channels = site.toy_feed().model_dump(exclude_defaults=True)["channels"]
    site.drop("tyres/a.csv", flights().rename(columns={"tread": "depth"}))
    site.night()
    site.toy_feed(channels=channels | {"tread": {"unit": "mm", "aliases": ["depth"]}})
    site.night()
    assert ledger(site) == [("a.csv", "superseded"), ("a.csv", "accepted")]
    assert scored(site) == 80


def test_a_file_still_being_copied_is_left_for_the_next_run(site):
    site.toy_feed()
    site = site.with_settings(settle_seconds=1)
    file = site.drop("tyres/a.csv", flights())
    copied = threading.Event()

    def keep_copying():
        while not copied.is_set():
            with file.open("a") as growing:
                growing.write("\n")
            time.sleep(0.02)

    copier = threading.Thread(target=keep_copying)
    copier.start()
    try:
        site.night()
    finally:
        copied.set()
        copier.join()
    assert ledger(site) == [("a.csv", "waiting")]
    site.night()
    assert ledger(site) == [("a.csv", "accepted")]


def test_retry_reads_quarantined_files_again(site, monkeypatch):
    site.toy_feed()
    site.drop("tyres/a.csv", flights())
    with monkeypatch.context() as patch:
        patch.setattr(stage, "read_extract", lambda *_: 1 / 0)
        site.night()
    site.night()
    assert ledger(site) == [("a.csv", "quarantined")]
    assert site.command("retry", "tyres").returncode == 0
    assert ledger(site) == [("a.csv", "superseded"), ("a.csv", "accepted")]


def test_after_a_change_of_unit_no_model_is_given_samples_in_the_old_one(site):
    channels = site.toy_feed().model_dump(exclude_defaults=True)["channels"]
    site.drop("tyres/kept.csv", flights().rename(columns={"ambient": "ambient (degC)"}))
    gone = site.drop("tyres/gone.csv", flights(["GONE"]))
    site.night()
    gone.unlink()
    site.toy_feed(channels=channels | {"ambient": {"unit": "K", "condition": True}})
    site.night()
    history = ingested(site.workspace, "tyres")[1]
    ambient = history.samples(history.recordings.index)["ambient"]
    assert (len(ambient), ambient.min() > 250) == (80, True)


@settings(max_examples=5, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.integers(-5, -2), st.booleans(), st.booleans()), max_size=5))
def test_late_shuffled_repeated_and_corrected_files_converge_on_a_clean_run(
    site, new_database, tmp_path, deliveries
):
    def results(steps):
        url = SecretStr(new_database())
        here = site.with_settings(database_url=url, inbox=str(tmp_path / uuid.uuid4().hex))
        here.drop("tyres/past.csv", flights(days=range(-12, -6)))
        here.night()
        for offset, wrong, then_run in steps:
            rows = flights(days=[offset], tread=3, seed=-offset)
            here.drop(f"tyres/{offset}.csv", rows.assign(pressure=5) if wrong else rows)
            if then_run:
                here.night()
        here.night()
        return {view: rows for view, rows in here.tables().items() if view != "files"}

    site.toy_feed()
    right = [(offset, False, False) for offset in range(-5, -1)]
    assert results([*deliveries, *reversed(right)]) == results(right)
