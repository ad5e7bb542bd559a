"""A night searches only what has changed, and loads only a bounded past. Its results must not show that."""

import itertools
import random

import pandas as pd
import pytest

from tailwatch.orchestration.local_runner import run_retry, run_training
from tailwatch.storage.database import connect
from tailwatch.storage.feed_files import load_feed, write_feed
from tailwatch.storage.history import load_history, load_history_of
from tailwatch.storage.lake import Lake
from tailwatch.systems.history import Reach
from tests import counting_system
from tests.toy_system import day, flights

PLACES = [("T1", "L"), ("T1", "R"), ("T2", "L")]
MOMENTS = [(*place, day(offset)) for place, offset in itertools.product(PLACES, range(-12, 0))]
SCORINGS = "SELECT count(*) FROM tailwatch_store.scoring"


def extract(moments, rng):
    rows = pd.DataFrame(moments, columns=["tail", "position", "time"])
    return rows.assign(value=[rng.randrange(10**6) for _ in moments])


def installations(rng):
    """Three serials, which all move on one place on some day."""
    moved = day(rng.randrange(-11, -1))
    rows = [(f"S{at}", *place, day(-30), moved, "scheduled") for at, place in enumerate(PLACES)]
    rows += [(f"S{(at + 1) % 3}", *place, moved, None, None) for at, place in enumerate(PLACES)]
    return record_of(*rows)


def record_of(*rows):
    columns = ["serial", "tail", "position", "installed_at", "removed_at", "removal_reason"]
    return pd.DataFrame(rows, columns=columns)


def from_the_whole_history(site):
    with connect(site.workspace) as database:
        history = load_history(database, Lake(site.workspace.lake), load_feed(site.workspace, "sums"))
    results = counting_system.CountingMethod(None).score(None, history, history.recordings.index)
    return set(results.measurements.itertuples(index=False, name=None))


@pytest.mark.parametrize("seed", range(2))
def test_results_equal_those_of_the_whole_history_however_it_arrives(site, seed):
    rng = random.Random(seed)
    write_feed(site.workspace, "sums", counting_system.FEED)
    files = {"first": rng.sample(MOMENTS, 20)}
    site.drop("sums/first.csv", extract(files["first"], rng))
    site.night(as_of=day(-9).date())
    events = ["late", "correction", "records", "records", "late"]
    for number, event in enumerate(rng.sample(events, len(events))):
        if event == "records":
            site.drop("records/installations.csv", installations(rng))
        else:
            name = "first" if event == "correction" else f"late-{number}"
            files[name] = rng.sample(files[name], 14) if event == "correction" else rng.sample(MOMENTS, 3)
            site.drop(f"sums/{name}.csv", extract(files[name], rng))
        if number == 2:
            site.night(train=False, as_of=day(-6).date())
            continue
        site.night(train=False)
        published = set(site.rows("SELECT recording_id, name, value FROM measurements"))
        assert published == from_the_whole_history(site), event


def test_only_what_follows_a_change_on_its_own_tail_is_scored_again(site):
    rng = random.Random(0)
    write_feed(site.workspace, "sums", counting_system.FEED)
    late = ("T1", "L", day(-3))
    site.drop("sums/most.csv", extract([moment for moment in MOMENTS if moment != late], rng))
    site.night()
    before = site.value(SCORINGS)
    site.drop("sums/late.csv", extract([late], rng))
    site.night(train=False)
    site.night(train=False)
    assert site.value(SCORINGS) - before == 6
    assert site.value("SELECT count(*) FROM tailwatch_store.part_change") == 0


def test_a_parts_past_is_loaded_with_the_neighbours_that_it_had_then(site):
    write_feed(site.workspace, "sums", counting_system.FEED)
    site.drop("sums/all.csv", extract(MOMENTS, random.Random(0)))
    replaced = [("OLD", "T1", "R", day(-30), day(-5), "failure"), ("NEW", "T1", "R", day(-5), None, None)]
    site.drop("records/installations.csv", record_of(*replaced))
    site.night(train=False)
    with connect(site.workspace) as database:
        last = database.value("SELECT max(recording_id) FROM attributed_recording WHERE part = 'T1/L'")
        lake, feed = Lake(site.workspace.lake), load_feed(site.workspace, "sums")
        history = load_history_of(database, lake, feed, pd.Index([last]), Reach(latest=None))
    assert history.recordings["part"].value_counts().to_dict() == {"T1/L": 12, "OLD": 7, "NEW": 5}


def test_what_follows_a_removal_is_scored_again_when_it_turns_out_a_failure(site):
    write_feed(site.workspace, "sums", counting_system.FEED)
    site.drop("sums/all.csv", extract(MOMENTS[:12], random.Random(0)))
    scorings = []
    for reason in ("other", "failure", "scheduled"):
        installations = [("S", "T1", "L", day(-30), day(-5), reason), ("S", "T1", "L", day(-4), None, None)]
        site.drop("records/installations.csv", record_of(*installations))
        site.night(train=not scorings)
        scorings.append(site.value(SCORINGS))
    assert scorings == [12, 16, 20]


def test_a_new_model_scores_the_fitted_parts_again_and_leaves_the_removed_ones(site):
    site.toy_feed()
    site.drop("tyres/a.csv", flights())
    installations = [
        ("OLD", "T1", "L", day(-30), day(-2), "failure"),
        ("NEW", "T1", "L", day(-2), None, None),
    ]
    site.drop("records/installations.csv", record_of(*installations))
    site.night()
    run_training(site.workspace)
    site.night()
    assert site.rows("SELECT DISTINCT model_version FROM rul") == [(2,)]
    assert site.rows("SELECT DISTINCT model_version FROM rul_history WHERE serial = 'OLD'") == [(1,)]


def test_a_system_is_given_no_measurement_that_is_about_to_be_replaced(site):
    rng = random.Random(0)
    write_feed(site.workspace, "sums", counting_system.FEED)
    site.drop("sums/most.csv", extract(MOMENTS[:4] + MOMENTS[5:12], rng))
    site.night()
    site.drop("sums/late.csv", extract(MOMENTS[4:5], rng))
    run_retry(site.workspace)
    with connect(site.workspace) as database:
        history = load_history(database, Lake(site.workspace.lake), load_feed(site.workspace, "sums"))
        measured = history.measured(history.recordings.index, ["last three"])
    assert list(measured.index) == list(history.recordings.index[:4])
