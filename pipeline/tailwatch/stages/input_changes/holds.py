"""Holds: results that follow a fleet-wide input change are set aside, under one notice."""

import json
from dataclasses import asdict
from typing import Any

import numpy as np
import pandas as pd

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.stages.input_changes.series import load_series
from tailwatch.stages.input_changes.signature import InputChange, Signature, changed_recordings, describe_step
from tailwatch.stages.input_changes.steps import AT_ONCE, MIN_AIRCRAFT, fleet_steps
from tailwatch.storage.notices import replace_notices
from tailwatch_models.signal.groups import neighbours
from tailwatch_models.trend.baseline import fit_baseline
from tailwatch_models.trend.steps import BEFORE

KIND = "input change"
_SAMPLED_AIRCRAFT = 30
_MIN_REFERENCE, _MAX_REFERENCE = 5, 15
_REDELIVERED = pd.Timedelta(days=7)
"""A late delivery is searched if it lies at most this far inside the feed's first-night history."""

_END = """
    UPDATE input_watch SET recording_id = (SELECT max(recording_id) FROM recording),
        scoring_id = (SELECT max(scoring_id) FROM scoring)
    WHERE feed = %(feed)s
"""
_ACCEPTED = "SELECT since, accepted_until FROM input_change WHERE feed = %s AND accepted_at IS NOT NULL"
_SPANS = "SELECT position_id, since, until::text FROM held_span WHERE change_id = %(change)s"
_SCORE_AGAIN = """
    SELECT array_agg(part) AS parts, array_agg(observed_at) AS moments
    FROM attributed_recording WHERE recording_id = ANY(%s)
"""
_FORGET = """
    DELETE FROM input_change c WHERE feed = %(feed)s AND accepted_at IS NULL
        AND NOT EXISTS (SELECT FROM held_span WHERE change_id = c.change_id)
"""
_HELD = "SELECT * FROM tailwatch.input_changes WHERE feed = %(feed)s AND status = 'held' ORDER BY since"


def hold_input_changes(run: Context, feed: Feed, *, search: bool = True) -> bool:
    """Inside a transaction; returns whether `held_span` has changed. `search` looks for new changes too."""
    database = run.database
    scope: dict[str, Any] = {"feed": feed.name, "run": run.run_id, "until": run.until or "infinity"}
    if not (watches := database.rows(query("input_changes/begin"), scope)):
        return False
    scope |= watches[0]._asdict()
    new = dict(database.rows(query("input_changes/new_recordings"), scope))
    scope |= {
        "positions": list(new),
        "moments": list(new.values()),
        "earliest": min(new.values(), default=None),
        "recent": pd.Timedelta(days=feed.stale_after_days),
        "at_once": AT_ONCE,
    }
    moved = False
    for change_id, since, subject, stored in database.rows(query("input_changes/unsettled_changes"), scope):
        known = InputChange(since, subject, "", Signature(**stored))
        moved |= _update_spans(run, feed, scope, change_id, known)
    while search and new and (change := _next_change(run, feed, scope)):
        change_id = database.insert(
            "input_change",
            **asdict(change) | {"signature": json.dumps(asdict(change.signature))},
            feed=feed.name,
            run_id=run.run_id,
        )
        if not _update_spans(run, feed, scope, change_id, change):
            break
        moved = True
    database.execute(f"{_FORGET}; {_END}" if search else _FORGET, scope)
    replace_notices(database, KIND, feed.name, dict(map(_notice, database.rows(_HELD, scope))))
    return moved


def update_open_holds(run: Context, feed: Feed) -> None:
    """Runs before scoring, so that the first recording after a hold is scored without the held ones."""
    if run.database.rows(_HELD, {"feed": feed.name}):
        with run.database.transaction():
            hold_input_changes(run, feed, search=False)


def _next_change(run: Context, feed: Feed, scope: dict[str, Any]) -> InputChange | None:
    """A large fleet is searched whole only where a sample of it has changed."""
    tails = run.database.value(query("input_changes/recent_aircraft"), scope)
    if len(tails) < MIN_AIRCRAFT:
        return None
    change = _search(run, feed, scope | {"tails": tails[:_SAMPLED_AIRCRAFT]})
    return _search(run, feed, scope | {"tails": tails}) if change and tails[_SAMPLED_AIRCRAFT:] else change


def _search(run: Context, feed: Feed, scope: dict[str, Any]) -> InputChange | None:
    is_new = dict(run.database.rows(query("input_changes/latest_recordings"), scope))
    series = load_series(run, feed, list(is_new))
    if series.sensors.empty:
        return None
    ids, times = series.recordings["recording_id"], series.recordings["observed_at"]
    delivered_later = ids > scope["history_recording_id"]
    watched = times + delivered_later.astype(int) * _REDELIVERED > scope["history_until"]
    for since, until in run.database.rows(_ACCEPTED, [feed.name]):
        watched &= ~times.between(since, until)
    # The baseline is fitted to each position's oldest recordings, which precede any new change.
    old = (~ids.map(is_new)).groupby(series.positions)
    reference = old.cumcount() < old.transform("sum").clip(_MIN_REFERENCE, _MAX_REFERENCE)
    sensors, conditions = series.sensors.to_numpy(float), series.conditions.to_numpy(float)
    baseline = fit_baseline(sensors, conditions, series.positions, reference.to_numpy())
    steps = fleet_steps(series, baseline, watched.to_numpy(), scope["recent"])
    return next(filter(None, (describe_step(series, baseline, step, feed) for step in steps)), None)


def _update_spans(
    run: Context, feed: Feed, scope: dict[str, Any], change_id: int, change: InputChange
) -> bool:
    """Store the spans that the change holds. Returns whether they differ from those stored before."""
    window = scope | {"since": change.since, "before": len(BEFORE)}
    series = load_series(run, feed, run.database.value(query("input_changes/recordings_since"), window))
    rows = series.recordings
    own = (rows["change_id"] == change_id).to_numpy()
    changed = changed_recordings(series, change.signature, change.since, own)
    changed &= own | rows["change_id"].isna().to_numpy()
    edges = rows[changed != np.nan_to_num(neighbours(changed, series.positions, range(-1, 0))[0])]
    spans = edges.assign(
        since=edges["observed_at"], until=edges.groupby("position_id")["observed_at"].shift(-1)
    )
    spans = spans.loc[changed[edges.index], ["position_id", "since", "until"]]
    scope = scope | {
        "change": change_id,
        "spans": spans.to_json(orient="records", date_format="iso", date_unit="us"),
        "reason": f"The input is in doubt: most of the fleet changed at once ({change.subject}).",
    }
    stored = set(run.database.rows(_SPANS, scope))
    # Scoring reads a part's earlier recordings, less the held ones, so its later results are stale.
    if ids := rows["recording_id"][changed != own].to_list():
        [(parts, moments)] = run.database.rows(_SCORE_AGAIN, [ids])
        run.database.execute("CALL note_changes(%s, %s, %s)", [feed.name, parts, moments])
    return set(run.database.rows(query("input_changes/store_spans"), scope)) != stored


def _notice(change: Any) -> tuple[str, str]:
    return change.subject, (
        f"Most of the fleet changed at once on {change.since:%Y-%m-%d at %H:%M} UTC: {change.what_changed}. "
        f"The results of {change.aircraft} aircraft since then are held, and raise no work. Check the "
        "export's units and columns, and deliver corrected files under the same names. If the change is "
        f'real, run `tailwatch feeds accept {change.feed} --note "why"`.'
    )
