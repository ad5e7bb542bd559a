"""Flights, records and nights for the planning tests, on the toy system."""

import pandas as pd

from tailwatch.orchestration.execution import run_stage
from tailwatch.orchestration.runs import open_run
from tests.toy_system import day, flights

SOFT, UNREADABLE = 9.0, None
TYRE = {"tyre": {"states": ["normal", "soft", "cut"]}}


def at(offset, hour=2):
    return day(offset) + pd.Timedelta(hours=hour)


def plan_night(site, as_of=None):
    """A night without its report. `as_of` is in days from today."""
    run = open_run(site.workspace, "night", as_of=None if as_of is None else day(as_of).date())
    run_stage(site.workspace, run.run_id, "take_records")
    for feed in run.feeds:
        for stage in ("validate", "train", "publish"):
            run_stage(site.workspace, run.run_id, stage, feed)
    return run_stage(site.workspace, run.run_id, "plan")


def flown(tail, story, first_day):
    """A flight for each letter of `story`: `.` healthy, `x` soft, `?` unreadable. Four flights a day."""
    days = range(first_day, first_day + (len(story) + 3) // 4)
    rows = flights([tail], days).head(len(story)).assign(tread=15.0)
    letters = pd.Series(list(story))
    return rows.assign(pressure=rows["pressure"].mask(letters == "x", SOFT).mask(letters == "?", UNREADABLE))


def installations(*rows):
    """Each is serial, tail and installed_at; then, if it came off, removed_at and the reason."""
    names = ["serial", "tail", "installed_at", "removed_at", "removal_reason"]
    return pd.DataFrame([dict(zip(names, row, strict=False)) for row in rows]).assign(
        part_number="P", position="L"
    )
