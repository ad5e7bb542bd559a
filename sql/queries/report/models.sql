SELECT f.feed, f.simulated, m.model_version, m.model_kind, m.is_baseline, m.effective_at,
       (SELECT verdict FROM tailwatch.trainings
        WHERE feed = f.feed ORDER BY training_id DESC LIMIT 1) AS verdict,
       (SELECT coalesce(array_agg(channel ORDER BY shift DESC) FILTER (WHERE drifted), '{}')
        FROM tailwatch.drift WHERE feed = f.feed AND is_current HAVING count(*) > 0) AS drifted,
       t.alerts, t.confirmed, t.no_fault_found, t.failures, t.caught
FROM feed f
LEFT JOIN tailwatch.models m ON m.feed = f.feed AND m.live
LEFT JOIN tailwatch.track_record t ON t.feed = f.feed
ORDER BY f.feed
