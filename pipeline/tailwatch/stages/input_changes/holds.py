"""The same change on most of a fleet at once is one notice about the input, and its results are held."""

import json
from dataclasses import asdict
from typing import Any

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.stages.input_changes.baseline import fit_baseline
from tailwatch.stages.input_changes.series import load_series
from tailwatch.stages.input_changes.signature import InputChange, Signature, changed_recordings, describe_step
from tailwatch.stages.input_changes.steps import AT_ONCE, BEFORE, FEWEST_AIRCRAFT, fleet_steps
from tailwatch.storage.notices import replace_notices

KIND = "input change"
_SAMPLED_AIRCRAFT = 30
_MOST_NEW, _EARLIER = 500, 30
"""Recordings of each position."""
_REDELIVERED = pd.Timedelta(days=7)
"""How far back into a feed's history a later delivery is watched."""

_IN_USE = "position_id = p.position_id AND accepted AND retired_run_id IS NULL AND observed_at < %(until)s"
_NOT_HELD = """NOT EXISTS (
    SELECT FROM held_span h
    WHERE h.position_id = p.position_id AND observed_at >= h.since AND observed_at < h.until)"""
# What was scored by the feed's first night, or before an upgrade, is history.
_BEGIN = """
    SELECT pg_advisory_xact_lock(hashtextextended('refresh ' || %(feed)s, 0));
    INSERT INTO input_watch
    SELECT %(feed)s, max(observed_at), max(recording_id), max(recording_id), max(scoring_id)
    FROM scored_recording
    WHERE feed = %(feed)s AND NOT EXISTS (SELECT FROM input_watch WHERE feed = %(feed)s)
    GROUP BY run_id = %(run)s ORDER BY run_id = %(run)s LIMIT 1;
    SELECT w.*, greatest(%(until)s::timestamptz, (SELECT until FROM clock))::text AS until
    FROM input_watch w WHERE feed = %(feed)s
"""
_NEW = """
    SELECT position_id, min(observed_at) AS since
    FROM (SELECT position_id, observed_at FROM recording WHERE recording_id > %(recording_id)s
          UNION ALL
          SELECT position_id, observed_at FROM scoring JOIN recording USING (recording_id)
          WHERE scoring_id > %(scoring_id)s) new
    JOIN monitored_position USING (position_id)
    WHERE feed = %(feed)s AND observed_at < %(until)s GROUP BY position_id
"""
_END = """
    UPDATE input_watch SET recording_id = (SELECT max(recording_id) FROM recording),
        scoring_id = (SELECT max(scoring_id) FROM scoring)
    WHERE feed = %(feed)s
"""
_AIRCRAFT = """
    SELECT array(
        SELECT upper(tail) FROM position_state
        WHERE feed = %(feed)s AND last_data_at >= %(earliest)s - %(recent)s
        GROUP BY 1 ORDER BY md5(upper(tail)))
"""
_LATEST = f"""
    SELECT r.* FROM monitored_position p
    LEFT JOIN unnest(%(positions)s::integer[], %(moments)s::timestamptz[]) AS new (position_id, since)
        USING (position_id)
    CROSS JOIN LATERAL (
        (SELECT *, true AS is_new FROM recording WHERE {_IN_USE} AND {_NOT_HELD} AND observed_at >= new.since
         ORDER BY observed_at DESC LIMIT {_MOST_NEW})
        UNION ALL
        (SELECT *, false FROM recording
         WHERE {_IN_USE} AND {_NOT_HELD} AND observed_at < coalesce(new.since, 'infinity')
         ORDER BY observed_at DESC LIMIT {_EARLIER})
    ) r WHERE feed = %(feed)s AND upper(tail) = ANY(%(tails)s::text[])
"""
_SINCE = f"""
    SELECT r.*, false AS is_new FROM monitored_position p CROSS JOIN LATERAL (
        SELECT * FROM recording WHERE {_IN_USE} AND observed_at >= %(since)s
        UNION ALL
        (SELECT * FROM recording WHERE {_IN_USE} AND {_NOT_HELD} AND observed_at < %(since)s
         ORDER BY observed_at DESC LIMIT {len(BEFORE)})
    ) r WHERE feed = %(feed)s
"""
_UNSETTLED = """
    SELECT change_id, c.since, subject, signature FROM input_change c JOIN held_span h USING (change_id)
    WHERE c.feed = %(feed)s GROUP BY change_id
    HAVING max(h.until) >= coalesce(%(earliest)s::timestamptz - %(at_once)s, 'infinity') ORDER BY change_id
"""
_ACCEPTED = "SELECT since, accepted_until FROM input_change WHERE feed = %s AND accepted_at IS NOT NULL"
_STORE_SPANS = """
    DELETE FROM held_span WHERE change_id = %(change)s;
    INSERT INTO held_span (feed, position_id, since, until, reason, change_id)
    SELECT %(feed)s, position_id, since, coalesce(until, 'infinity'), %(reason)s, %(change)s
    FROM jsonb_to_recordset(%(spans)s) AS given (position_id integer, since timestamptz, until timestamptz)
    RETURNING position_id, since, until::text
"""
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
    if not (watches := database.rows(_BEGIN, scope)):
        return False
    scope |= watches[0]._asdict()
    new = dict(database.rows(_NEW, scope))
    scope |= {
        "positions": list(new),
        "moments": list(new.values()),
        "earliest": min(new.values(), default=None),
        "recent": pd.Timedelta(days=feed.stale_after_days),
        "at_once": AT_ONCE,
    }
    moved = False
    for change_id, since, subject, stored in database.rows(_UNSETTLED, scope):
        moved |= _update_spans(
            run, feed, scope, change_id, InputChange(since, subject, "", Signature(**stored))
        )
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
    """Before scoring, so that a recording that reads as before again is not scored beside the held ones."""
    if run.database.rows(_HELD, {"feed": feed.name}):
        with run.database.transaction():
            hold_input_changes(run, feed, search=False)


def _next_change(run: Context, feed: Feed, scope: dict[str, Any]) -> InputChange | None:
    """A large fleet is searched whole only where a sample of it has changed."""
    tails = run.database.value(_AIRCRAFT, scope)
    if len(tails) < FEWEST_AIRCRAFT:
        return None
    change = _search(run, feed, scope | {"tails": tails[:_SAMPLED_AIRCRAFT]})
    return _search(run, feed, scope | {"tails": tails}) if change and tails[_SAMPLED_AIRCRAFT:] else change


def _search(run: Context, feed: Feed, scope: dict[str, Any]) -> InputChange | None:
    series = load_series(run, feed, _LATEST, scope)
    if series.sensors.empty:
        return None
    times = series.recordings["observed_at"]
    delivered_later = series.recordings["recording_id"] > scope["history_recording_id"]
    watched = times + delivered_later.astype(int) * _REDELIVERED > scope["history_until"]
    for since, until in run.database.rows(_ACCEPTED, [feed.name]):
        watched &= ~times.between(since, until)
    baseline = fit_baseline(series)
    steps = fleet_steps(series, baseline, watched.to_numpy(), scope["recent"])
    return next(filter(None, (describe_step(series, baseline, step, feed) for step in steps)), None)


def _update_spans(
    run: Context, feed: Feed, scope: dict[str, Any], change_id: int, change: InputChange
) -> bool:
    series = load_series(run, feed, _SINCE, scope | {"since": change.since})
    rows = series.recordings
    own = (rows["change_id"] == change_id).to_numpy()
    changed = changed_recordings(series, change.signature, change.since, own)
    changed &= own | rows["change_id"].isna().to_numpy()
    edges = rows[changed != np.nan_to_num(series.around(changed, range(-1, 0))[0])]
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
    # A result rests on its part's earlier recordings, of which the held ones are left out.
    if ids := rows["recording_id"][changed != own].to_list():
        [(parts, moments)] = run.database.rows(_SCORE_AGAIN, [ids])
        run.database.execute("CALL note_changes(%s, %s, %s)", [feed.name, parts, moments])
    return set(run.database.rows(_STORE_SPANS, scope)) != stored


def _notice(change: Any) -> tuple[str, str]:
    return change.subject, (
        f"Most of the fleet changed at once on {change.since:%Y-%m-%d at %H:%M} UTC: {change.what_changed}. "
        f"The results of {change.aircraft} aircraft since then are held, and raise no work. Check the "
        "export's units and columns, and deliver corrected files under the same names. If the change is "
        f'real, run `tailwatch feeds accept {change.feed} --note "why"`.'
    )
