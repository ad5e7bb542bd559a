-- How far the feed has been searched. What was scored on its first night, or before an upgrade, is history.
SELECT pg_advisory_xact_lock(hashtextextended('refresh ' || %(feed)s, 0));
INSERT INTO input_watch
SELECT %(feed)s, max(observed_at), max(recording_id), max(recording_id), max(scoring_id)
FROM scored_recording
WHERE feed = %(feed)s AND NOT EXISTS (SELECT FROM input_watch WHERE feed = %(feed)s)
GROUP BY run_id = %(run)s ORDER BY run_id = %(run)s LIMIT 1;
SELECT w.*, greatest(%(until)s::timestamptz, (SELECT until FROM clock))::text AS until
FROM input_watch w WHERE feed = %(feed)s
