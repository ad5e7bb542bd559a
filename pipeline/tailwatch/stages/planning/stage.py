"""The plan stage. It writes a night's alerts, due dates and spares in one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from tailwatch.bundled import query
from tailwatch.config.alerting import NEARING_LIMIT, SHORT_LIFE
from tailwatch.config.feed import Feed
from tailwatch.errors import TailwatchError
from tailwatch.stages.context import Context
from tailwatch.stages.input_changes.holds import hold_input_changes
from tailwatch.stages.planning.alert_groups import group_alerts
from tailwatch.stages.planning.alert_log import AlertLog
from tailwatch.stages.planning.alerted_parts import reconcile_alerts
from tailwatch.stages.planning.alerts import update_alerts
from tailwatch.stages.planning.drift import measure_drift
from tailwatch.stages.planning.due_dates import explain_moved_dates, store_due_dates
from tailwatch.stages.planning.missing_feeds import note_missing_feeds
from tailwatch.stages.planning.readings import rules_of
from tailwatch.stages.planning.spares import forecast_removals
from tailwatch.stages.planning.weibull_lives import fit_weibull_lives
from tailwatch.stages.records.review import review_records
from tailwatch.storage.feed_files import load_feed
from tailwatch.systems import system_of
from tailwatch.wording import counted, tally

_FORGET_FAILURES = "DELETE FROM stage WHERE run_id = %s AND stage = 'plan' AND feed IS NOT NULL"
_COUNT_ALERTS = "SELECT count(DISTINCT group_id) FROM alert WHERE status <> 'closed'"
_NOTE_RULES = """
    UPDATE feed SET ata_chapter = %s, life_component = %s, life_action = %s, limit_action = %s,
        one_alert_per_part = %s,
        watched_since = coalesce(
            watched_since, (SELECT present FROM clock WHERE feed IN (SELECT feed FROM live_model)))
    WHERE feed = %s
"""


def plan_fleet(run: Context) -> str:
    database = run.database
    names = database.column("SELECT feed FROM feed ORDER BY feed")
    feeds = _readable_feeds(run, names)
    with database.transaction():
        [(until, present)] = database.rows(query("planning/begin"), [run.run_id, run.until or "infinity"])
        database.execute(_FORGET_FAILURES, [run.run_id])
        note_missing_feeds(run)
        # A feed's row is locked before it is refreshed, as in `register_feed`, or the two could deadlock.
        for feed in feeds.values():
            _note_rules(run, feed)
        for name in names:
            database.execute("CALL refresh_feed(%s, %s)", [name, until])
        review_records(database)
        for feed in feeds.values():
            with _isolating_failure(run, feed):
                if hold_input_changes(run, feed):
                    database.execute("CALL refresh_feed(%s, %s)", [feed.name, until])
        database.execute("ANALYZE (SKIP_LOCKED) position_state, alert, plan, feed")
        log = AlertLog(run, present)
        for name in names:
            parts = {row.part: row for row in database.rows(query("planning/installed_parts"), [name])}
            alerted = reconcile_alerts(log, name, parts)
            if name in feeds:
                update_alerts(log, feeds[name], parts, alerted)
        group_alerts(log)
        events = log.finish()
        installed = fit_weibull_lives(database, run.workspace.settings)
        lives = store_due_dates(run, installed)
        # PostgreSQL's planner must know that tonight has rows. A small sample is enough for that.
        database.execute("SET LOCAL default_statistics_target = 5; ANALYZE (SKIP_LOCKED) outlook")
        forecast_removals(database, installed, lives)
        for feed in feeds.values():
            with _isolating_failure(run, feed):
                explain_moved_dates(run, feed)
    for feed in feeds.values():
        with _isolating_failure(run, feed):
            measure_drift(run, feed)
    active = counted(database.value(_COUNT_ALERTS), "alert")
    return f"{active}; tonight {tally(events)}" if events else f"{active}; no change"


def _note_rules(run: Context, feed: Feed) -> None:
    rules = rules_of(feed)
    actions = [rules.advise(rules.life_component, state).action for state in (SHORT_LIFE, NEARING_LIMIT)]
    as_one = system_of(feed).one_alert_per_part
    run.database.execute(_NOTE_RULES, [rules.ata_chapter, rules.life_component, *actions, as_one, feed.name])


@contextmanager
def _isolating_failure(run: Context, feed: Feed) -> Iterator[None]:
    """For a step that reads the feed's lake objects. One that is missing fails that feed, not the plan."""
    try:
        yield
    except TailwatchError as error:
        run.record_stage("plan", feed.name, "failed", str(error))


def _readable_feeds(run: Context, names: list[str]) -> dict[str, Feed]:
    """A feed whose file is broken or gone is left out, so that no reading closes its alerts."""
    feeds = {}
    for name in names:
        with suppress(TailwatchError):
            feeds[name] = load_feed(run.workspace, name)
    return feeds
