"""Plan: a night's alerts, dates and spares appear together or not at all."""

from collections import Counter
from contextlib import suppress

from tailwatch.context import Context
from tailwatch.errors import TailwatchError
from tailwatch.feeds.catalogue import feed_names, load_feed
from tailwatch.feeds.feed import Feed
from tailwatch.planning.alerts import update_alerts
from tailwatch.planning.drift import measure_drift
from tailwatch.planning.movement import explain_moves
from tailwatch.planning.outlook import take_outlook
from tailwatch.planning.readings import SHORT_LIFE, rules_of
from tailwatch.planning.spares import forecast_removals
from tailwatch.planning.weibull import fit_lives
from tailwatch.wording import counted, tally

# The clock never goes back: a backfill adds to what is known, and the plan stays that of the latest night.
_BEGIN = """
    LOCK alert IN EXCLUSIVE MODE;
    INSERT INTO plan
    SELECT least(now(), latest - interval '1 microsecond')::date, latest, %s
    FROM greatest(%s::timestamptz, (SELECT max(until) FROM plan)) AS latest
    ON CONFLICT (night) DO UPDATE SET until = excluded.until, run_id = excluded.run_id;
    SELECT until::text, present FROM clock
"""
_RETIRE_FEEDS = "UPDATE feed SET retired = true WHERE NOT retired AND feed <> ALL(%s::text[])"
_NOTE_RULES = """
    UPDATE feed SET ata_chapter = %s, life_component = %s, life_action = %s,
        watched_since = coalesce(
            watched_since, (SELECT present FROM clock WHERE feed IN (SELECT feed FROM live_model)))
    WHERE feed = %s
"""


def plan_fleet(run: Context) -> str:
    database = run.database
    names = [row.feed for row in database.rows("SELECT feed FROM feed ORDER BY feed")]
    feeds = _readable_feeds(run, names)
    events: Counter[str] = Counter()
    with database.transaction():
        [(until, present)] = database.rows(_BEGIN, [run.run_id, run.until or "infinity"])
        database.execute(_RETIRE_FEEDS, [feed_names(run.workspace)])
        # A feed's row is locked before it is refreshed, as in `register_feed`, or the two could deadlock.
        for feed in feeds:
            rules = rules_of(feed)
            action = rules.advise(rules.life_component, SHORT_LIFE).action
            database.execute(_NOTE_RULES, [rules.ata_chapter, rules.life_component, action, feed.name])
        for name in names:
            database.execute("CALL refresh_feed(%s, %s)", [name, until])
        database.execute("ANALYZE (SKIP_LOCKED) position_state, alert, plan, feed")
        for feed in feeds:
            events += update_alerts(run, feed, present)
        installed = fit_lives(database)
        lives = take_outlook(run, installed)
        # The planner must know that tonight has rows. A small sample tells it, however long the history.
        database.execute("SET LOCAL default_statistics_target = 5; ANALYZE (SKIP_LOCKED) outlook")
        forecast_removals(database, installed, lives)
        for feed in feeds:
            explain_moves(run, feed)
    for feed in feeds:
        measure_drift(run, feed)
    lasting = counted(database.value("SELECT count(*) FROM alert WHERE status <> 'closed'"), "alert")
    return f"{lasting}; tonight {tally(events)}" if events else f"{lasting}; no change"


def _readable_feeds(run: Context, names: list[str]) -> list[Feed]:
    """A feed whose file is broken has failed its own stages. Its alerts stay as they are."""
    feeds = []
    for name in names:
        with suppress(TailwatchError):
            feeds.append(load_feed(run.workspace, name))
    return feeds
