"""What a part is compared with outlasts pruning, late files and wrong clocks."""

import pandas as pd
import pytest
from typer.testing import CliRunner

from tailwatch.cli import app
from tailwatch.operations.retention import prune_workspace
from tailwatch.storage.feed_files import write_feed
from tests import offset_system
from tests.offset_system import angles
from tests.planning.fleet import plan_night
from tests.toy_system import day

STATES = "SELECT state FROM faults WHERE tail = 'X' ORDER BY observed_at"
STANDING = "SELECT a.status, s.status AS standing FROM alerts a JOIN fleet_status s USING (tail)"


@pytest.fixture
def flaps(site):
    write_feed(site.workspace, "flaps", offset_system.FEED | {"limits": {"missing_share": 1}})
    site.drop("flaps/first.csv", pd.concat([angles("X", "." * 8, -20), angles("Y", "." * 8, -20)]))
    return site


@pytest.fixture
def biased(flaps):
    flaps.drop("flaps/fault.csv", angles("X", "xxx", -10))
    plan_night(flaps)
    return flaps


def test_pruning_frees_the_old_samples_and_keeps_the_reference(biased):
    for _ in range(2):
        prune_workspace(biased.workspace, day(0).date(), ["flaps"])
    kept = [pd.read_parquet(file) for file in (biased.workspace.lake / "recordings").rglob("*.parquet")]
    assert [len(rows) for rows in kept] == [6]
    biased.drop("flaps/more.csv", angles("X", "x" * 14, -1))
    plan_night(biased)
    assert biased.rows(STATES)[-14:] == [("biased",)] * 14
    assert biased.rows(STANDING) == [("open", "fault")]


@pytest.mark.parametrize("count", [2, 20])
def test_faulty_recordings_with_an_earlier_date_never_become_the_reference(biased, count):
    biased.drop("flaps/wrong-clock.csv", angles("X", "x" * count, -900))
    biased.drop("flaps/more.csv", angles("X", "x" * 12, -1))
    plan_night(biased)
    assert biased.rows(STATES) == [("normal",)] * 8 + [("biased",)] * 15
    reasons = biased.rows("SELECT reason FROM problems WHERE action = 'set_aside'")
    assert len(reasons) == count
    assert f"X position L: the recording of {day(-900):%Y-%m-%d} 00:00 came late" in min(reasons)[0]
    assert biased.rows(STANDING) == [("open", "fault")]


def test_a_fault_that_begins_with_a_wrong_clock_is_still_found(flaps):
    plan_night(flaps)
    flaps.drop("flaps/wrong-clock.csv", angles("X", "xxx", -900))
    plan_night(flaps)
    flaps.drop("flaps/more.csv", angles("X", "xxx", -1))
    plan_night(flaps)
    assert flaps.rows(STATES) == [("normal",)] * 8 + [("biased",)] * 3


def test_a_sound_late_file_and_a_reference_delivered_again_are_taken_in(biased):
    biased.drop("flaps/backlog.csv", angles("X", "....", -30))
    biased.drop("flaps/again.csv", angles("X", "." * 7, -20))
    plan_night(biased)
    assert biased.rows(STATES) == [("normal",)] * 12 + [("biased",)] * 3
    assert biased.rows("SELECT reason FROM problems WHERE action = 'set_aside'") == []


def test_with_its_reference_lost_an_alerted_part_is_never_called_normal(biased):
    for file in (biased.workspace.inbox / "flaps").iterdir():
        file.unlink()
    channels = offset_system.FEED["channels"] | {"angle": {"unit": "rad"}}
    write_feed(biased.workspace, "flaps", offset_system.FEED | {"channels": channels})
    biased.drop("flaps/more.csv", angles("X", "x" * 14, -1))
    plan_night(biased)
    assert biased.rows(STATES)[-14:] == [("unknown",)] * 14
    assert biased.rows(STANDING) == [("open", "fault")]
    assert "nothing sound to compare with" in biased.value("SELECT reason FROM fleet_status WHERE tail = 'X'")


@pytest.mark.parametrize(("left", "state"), [(1, "unknown"), (2, "biased")])
def test_a_reference_is_lost_once_faulty_recordings_would_be_most_of_it(site, left, state):
    write_feed(site.workspace, "flaps", offset_system.FEED)
    sound = angles("X", "." * 8, -20)
    site.drop("flaps/most.csv", sound[:-left])
    site.drop("flaps/rest.csv", pd.concat([sound[-left:], angles("X", "xxx", -10)]))
    plan_night(site)
    CliRunner().invoke(app, ["files", "withdraw", "flaps/most.csv"], catch_exceptions=False)
    site.drop("flaps/more.csv", angles("X", "x" * 14, -1))
    plan_night(site)
    assert site.rows(STATES)[-14:] == [(state,)] * 14
    assert site.rows(STANDING) == [("open", "fault")]


def test_pruning_keeps_the_reference_that_is_in_the_feeds_present_units(flaps):
    plan_night(flaps)
    (flaps.workspace.inbox / "flaps" / "first.csv").unlink()
    channels = offset_system.FEED["channels"] | {"angle": {"unit": "rad"}}
    write_feed(flaps.workspace, "flaps", offset_system.FEED | {"channels": channels})
    flaps.drop("flaps/second.csv", angles("X", "." * 8, -10))
    plan_night(flaps)
    prune_workspace(flaps.workspace, day(0).date(), ["flaps"])
    flaps.drop("flaps/more.csv", angles("X", "xxx", -1))
    plan_night(flaps)
    assert flaps.rows(STATES)[-3:] == [("biased",)] * 3
