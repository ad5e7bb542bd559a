"""What a file that is saved again, or exported again, may take away."""

import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

from tailwatch.cli import app
from tailwatch.orchestration.local_runner import run_retry
from tailwatch.storage.feed_files import write_feed
from tests.toy_system import day, flights

FLEET = pd.concat([flights(), flights(["SOFT"], seed=1).assign(pressure=8.0)], ignore_index=True)
IS_SOFT = FLEET["tail"] == "SOFT"
IN_USE = "SELECT data_rows FROM tailwatch_store.attributed_recording JOIN files USING (file_id)"


def files(*arguments):
    return CliRunner().invoke(app, ["files", *arguments], catch_exceptions=False).output


def deliver(site, *deliveries, name="export.csv"):
    for rows in deliveries:
        site.drop(f"tyres/{name}", rows)
        site.night()


def soft_results(site):
    return site.value("SELECT count(*) FROM faults WHERE NOT healthy")


def alerted(site):
    return [tail for (tail,) in site.rows("SELECT tail FROM alerts WHERE status = 'open'")]


def held(site):
    return [notice for (notice,) in site.rows("SELECT notice FROM notices WHERE kind = 'held'")]


@pytest.mark.parametrize(
    ("name", "again"),
    [
        pytest.param("export.csv", FLEET[~IS_SOFT], id="left out"),
        pytest.param("export.csv", FLEET.assign(pressure=FLEET["pressure"].mask(IS_SOFT)), id="blanked"),
        pytest.param(
            "other.csv", FLEET.assign(pressure=FLEET["pressure"].mask(IS_SOFT)), id="blanked elsewhere"
        ),
        pytest.param(
            "export.csv",
            FLEET.assign(**{name: FLEET[name].mask(IS_SOFT, -1) for name in ("pressure", "tread")}),
            id="damaged",
        ),
    ],
)
def test_an_export_that_lacks_an_alert_s_evidence_takes_it_only_once_it_is_confirmed(site, name, again):
    site.toy_feed()
    deliver(site, FLEET)
    deliver(site, pd.concat([again, flights(["NEW"], seed=2)]), name=name)
    assert (soft_results(site), alerted(site)) == (16, ["SOFT"])
    assert site.value("SELECT count(*) FROM faults WHERE tail = 'NEW'") == 16
    [notice] = held(site)
    assert "16 earlier recordings (SOFT" in notice

    files("confirm", name, "--note", "a faulty gauge")
    site.night(train=False)
    assert (soft_results(site), held(site)) == (0, [])
    assert site.rows("SELECT event, note FROM file_events") == [("confirmed", "a faulty gauge")]


def test_a_real_correction_of_the_evidence_needs_no_confirming(site):
    site.toy_feed()
    deliver(site, FLEET, FLEET.replace({"tail": {"SOFT": "MEANT"}}))
    assert (alerted(site), held(site)) == (["MEANT"], [])
    deliver(site, pd.concat([flights(), flights(["MEANT"], seed=1)]))
    assert (soft_results(site), alerted(site), held(site)) == (0, [], [])


@pytest.mark.parametrize("rows", [slice(0, 10), slice(-3, None)], ids=["its start", "its end"])
def test_a_file_cut_down_to_a_few_rows_withdraws_nothing_until_it_is_confirmed(site, rows):
    site.toy_feed()
    deliver(site, flights(), flights()[rows])
    assert (site.value("SELECT count(*) FROM faults"), len(held(site))) == (80, 1)
    files("confirm", "export.csv", "--feed", "tyres")
    assert site.value("SELECT count(*) FROM faults") == len(flights()[rows])


def test_a_held_change_ends_when_it_is_dismissed_or_the_whole_file_comes_again(site):
    site.toy_feed()
    deliver(site, FLEET, FLEET[~IS_SOFT], FLEET)
    assert (soft_results(site), held(site)) == (16, [])
    deliver(site, FLEET.assign(pressure=FLEET["pressure"].mask(IS_SOFT)))
    files("dismiss", "export.csv")
    site.night()
    assert (soft_results(site), alerted(site), held(site)) == (16, ["SOFT"], [])


def test_an_export_of_each_aircraft_s_last_flights_loses_no_history(site):
    site.toy_feed()
    busy, idle = flights(["BUSY"], range(-6, 0), seed=1), flights(["IDLE"], range(-20, -17), seed=2)
    deliver(site, *(pd.concat([busy[first : first + 12], idle]) for first in (0, 4, 8, 12)))
    assert (site.value("SELECT count(*) FROM faults"), held(site)) == (24 + 12, [])


@pytest.fixture
def trace(site):
    write_feed(site.workspace, "rig", {"system": "hydraulic", "channels": {"PS1": {"unit": "bar"}}})
    times = day(-1) + pd.to_timedelta(np.arange(600) / 10, "s")
    return pd.DataFrame({"tail": "T1", "position": "A", "time": times, "PS1": 150 + np.sin(np.arange(600))})


def test_a_trace_of_a_few_samples_is_judged_by_them_and_not_by_its_resampled_rows(site, trace):
    site.drop("rig/cycle.csv", trace[:5])
    site.night(train=False)
    assert "only 5 samples" in site.value("SELECT reason FROM files WHERE status = 'quarantined'")


def test_a_trace_that_comes_again_cut_short_does_not_replace_the_whole_one(site, trace):
    for rows in (trace, trace[:100]):
        site.drop("rig/cycle.csv", rows)
        site.night(train=False)
    assert (site.rows(IN_USE), len(held(site))) == ([(600,)], 1)


def test_a_file_that_overwrites_another_s_values_is_reported_and_keeps_its_place_on_a_retry(site):
    site.toy_feed()
    deliver(site, flights())
    later = pd.concat([flights()[:-8], flights()[-8:].assign(pressure=8.0)])
    deliver(site, later, name="later.csv")
    [(path, reason)] = site.rows("SELECT path, reason FROM problems")
    assert path == "later.csv"
    assert "8 recordings in export.csv" in reason

    (site.workspace.inbox / "tyres" / "later.csv").unlink()
    run_retry(site.workspace, everything=True)
    site.night(train=False)
    assert (soft_results(site), alerted(site), held(site)) == (8, ["T5"], [])
    assert site.rows("SELECT path FROM problems") == [("later.csv",)]


def test_a_change_that_was_confirmed_is_not_held_again_on_a_retry(site, trace):
    for name, rows in (("whole", trace), ("short", trace[:100])):
        site.drop(f"rig/{name}.csv", rows)
        run_retry(site.workspace)
    files("confirm", "short.csv")
    run_retry(site.workspace, everything=True)
    assert (site.rows(IN_USE), held(site)) == ([(100,)], [])
