"""The questions that a morning's report asks of the database."""

# A task that dies as it starts leaves no row, and shows only by what is missing.
FAILURES = """
    WITH begun AS (
        SELECT * FROM tailwatch.stages WHERE run_id = %(run_id)s AND stage <> 'report' AND shard IS NULL
    ), failed AS (
        SELECT feed, stage, coalesce(summary, 'It was cut short.') AS cause FROM begun
        WHERE status <> 'succeeded' ORDER BY started_at
    ), needed AS (
        SELECT feed, stage FROM run, unnest(feeds) AS feed, unnest('{validate,score}'::text[]) AS stage
        WHERE run_id = %(run_id)s AND NOT EXISTS (SELECT FROM failed f WHERE f.stage = 'records')
        UNION ALL VALUES (NULL, 'records'), (NULL, 'plan')
    )
    TABLE failed
    UNION ALL
    SELECT feed, stage, 'It never ran.'
    FROM (TABLE needed EXCEPT SELECT feed, stage FROM begun) missing
    WHERE NOT EXISTS (SELECT FROM failed f WHERE f.feed = missing.feed)"""

# Without the alert's recording, file and model, PostgreSQL has no reason to read through the results.
_ALERT = """a.alert_id, a.feed, a.tail, a.position, a.component, a.state_words, a.severity, a.status,
            a.outcome, a.snoozed_until, a.simulated, f.system"""

CHANGES = f"""
    SELECT {_ALERT}, w.due_date, e.woke AND NOT e.began AS woke,
           CASE WHEN a.status = 'closed' THEN 'cleared' WHEN e.worsened AND NOT e.began THEN 'worse'
                ELSE 'new' END AS change
    FROM (
        SELECT alert_id, bool_or(event IN ('opened', 'reopened')) AS began,
               bool_or(event = 'worsened') AS worsened, bool_or(event = 'woke') AS woke
        FROM tailwatch.alert_events
        WHERE event NOT IN ('moved', 'merged', 'acknowledged', 'snoozed')
          AND coalesce(run_id > %(previous_run_id)s, happened_at > %(previous_at)s, true)
        GROUP BY alert_id
    ) e
    JOIN tailwatch.alerts a USING (alert_id)
    JOIN feed f USING (feed)
    LEFT JOIN tailwatch.worklist w USING (alert_id)
    WHERE a.outcome IS DISTINCT FROM 'merged'
    ORDER BY w.priority, a.tail, a.alert_id"""

NOTICES = "SELECT * FROM tailwatch.notices ORDER BY since DESC, feed, subject"

POSITIONS = """
    SELECT s.feed, s.system, s.tail, s.position, s.status, s.last_data_at, s.simulated, s.silent,
           s.result_status, s.reason, r.carried_forward, r.observed_at AS estimated_at,
           a.severity, a.component, a.state_words, r.unit, r.rul, r.rul_low, r.rul_high, r.beyond_horizon
    FROM tailwatch.fleet_status s
    LEFT JOIN tailwatch.rul r USING (feed, tail, position)
    LEFT JOIN (
        SELECT DISTINCT ON (feed, tail, position) feed, tail, position, severity, component, state_words
        FROM tailwatch.alerts WHERE status <> 'closed'
        ORDER BY feed, tail, position, array_position('{urgent,warning,watch}', severity), alert_id
    ) a USING (feed, tail, position)
    WHERE s.status <> 'removed'
    ORDER BY s.system, s.position, s.feed"""

WORKLIST = "SELECT * FROM tailwatch.worklist ORDER BY priority"

SNOOZED = f"""
    SELECT {_ALERT} FROM tailwatch.alerts a JOIN feed f USING (feed)
    WHERE status = 'snoozed' ORDER BY snoozed_until, alert_id"""

UNCONFIRMED = """
    SELECT s.feed, f.system, s.tail, s.position, s.observed_at, d.component, d.evidence, f.simulated,
           coalesce(w.state_words, d.state) AS state_words
    FROM position_state s
    JOIN feed f USING (feed)
    JOIN finding d USING (scoring_id)
    LEFT JOIN component_state w USING (feed, component, state)
    WHERE NOT s.passed AND NOT d.healthy AND NOT EXISTS (
        SELECT FROM alert a
        WHERE (a.feed, a.part) = (s.feed, s.part) AND a.component IN (d.component, 'unit')
          AND coalesce(a.closed_at, 'infinity') >= s.observed_at)
    ORDER BY s.tail, s.feed, s.position, d.component"""

SPARES = """
    SELECT * FROM tailwatch.spares
    ORDER BY min(array_position('{short,at risk,unknown,no stock record}', cover))
                 OVER (PARTITION BY part_number),
             part_number, within_days"""

CHARTS = "SELECT * FROM tailwatch.alert_charts WHERE alert_id = ANY(%(alert_ids)s)"

# The latest results of each alert's part, wherever it was fitted, oldest first.
# LIMIT 1 keeps each look-up on its index. A plain join may read every result ever stored.
TRAILS = """
    SELECT a.alert_id, r.observed_at, l.unit, l.rul, l.rul_low, l.rul_high, l.horizon,
           CASE a.component WHEN 'unit' THEN r.passed ELSE d.healthy END AS healthy
    FROM alert a
    CROSS JOIN LATERAL (
        SELECT latest.*
        FROM installation_period t
        CROSS JOIN LATERAL (
            SELECT observed_at, scoring_id, passed FROM recording r JOIN scoring s USING (recording_id)
            WHERE position_id = t.position_id AND observed_at >= t.since AND observed_at < t.until
              AND r.retired_run_id IS NULL AND s.retired_run_id IS NULL
              AND recording_id NOT IN (SELECT recording_id FROM held_recording)
            ORDER BY observed_at DESC LIMIT %(length)s
        ) latest
        WHERE (t.feed, t.part) = (a.feed, a.part)
        ORDER BY observed_at DESC LIMIT %(length)s
    ) r
    LEFT JOIN LATERAL (SELECT * FROM judged_life WHERE scoring_id = r.scoring_id LIMIT 1) l ON true
    LEFT JOIN LATERAL (
        SELECT healthy FROM finding WHERE scoring_id = r.scoring_id AND component = a.component LIMIT 1
    ) d ON true
    WHERE a.alert_id = ANY(%(alert_ids)s)
    ORDER BY a.alert_id, r.observed_at"""

DELIVERIES = """
    SELECT feed, coalesce(f.simulated, false) AS simulated, coalesce(accepted, 0) AS accepted,
           coalesce(duplicate, 0) AS duplicate, coalesce(quarantined, 0) AS quarantined,
           coalesce(waiting, 0) AS waiting, coalesce(set_aside, 0) AS set_aside,
           coalesce(dropped, 0) AS dropped, coalesce(masked, 0) AS masked
    FROM feed f
    FULL JOIN (
        SELECT feed, count(*) FILTER (WHERE status = 'accepted') AS accepted,
               count(*) FILTER (WHERE status = 'duplicate') AS duplicate,
               count(*) FILTER (WHERE status = 'quarantined') AS quarantined,
               count(*) FILTER (WHERE status IN ('queued', 'waiting', 'pending')) AS waiting
        FROM tailwatch.files
        WHERE run_id > %(previous_run_id)s OR status IN ('queued', 'waiting', 'pending')
        GROUP BY feed
    ) files USING (feed)
    LEFT JOIN (
        SELECT feed, sum(count) FILTER (WHERE action = 'set_aside') AS set_aside,
               sum(count) FILTER (WHERE action IN ('dropped', 'refused')) AS dropped,
               sum(count) FILTER (WHERE action = 'masked') AS masked
        FROM tailwatch.problems WHERE run_id > %(previous_run_id)s GROUP BY feed
    ) problems USING (feed)
    ORDER BY f.feed"""

QUARANTINED = """
    SELECT feed, path, reason, seen_at, run_id > %(previous_run_id)s AS is_new, f.simulated,
           count(*) FILTER (WHERE run_id > %(previous_run_id)s) OVER () AS total_new,
           count(*) OVER () AS total
    FROM tailwatch.files LEFT JOIN feed f USING (feed)
    WHERE status = 'quarantined' ORDER BY file_id DESC LIMIT 40"""

# A record's row stays wrong until someone corrects it, so it stays in the report.
PROBLEMS = """
    SELECT feed, path, action, reason, f.simulated, count(*) OVER () AS total
    FROM tailwatch.problems LEFT JOIN feed f USING (feed)
    WHERE feed = 'records' AND action IN ('refused', 'unused')
       OR action <> 'quarantined' AND run_id > %(previous_run_id)s
    ORDER BY array_position('{refused,set_aside,unused,dropped,masked}', action), count DESC, feed, path
    LIMIT 20"""

MODELS = """
    SELECT f.feed, f.simulated, m.model_version, m.model_kind, m.is_baseline, m.effective_at,
           (SELECT verdict FROM tailwatch.trainings
            WHERE feed = f.feed ORDER BY training_id DESC LIMIT 1) AS verdict,
           (SELECT coalesce(array_agg(channel ORDER BY shift DESC) FILTER (WHERE drifted), '{}')
            FROM tailwatch.drift WHERE feed = f.feed AND is_current HAVING count(*) > 0) AS drifted,
           t.alerts, t.confirmed, t.no_fault_found, t.failures, t.caught
    FROM feed f
    LEFT JOIN tailwatch.models m ON m.feed = f.feed AND m.live
    LEFT JOIN tailwatch.track_record t ON t.feed = f.feed
    ORDER BY f.feed"""
