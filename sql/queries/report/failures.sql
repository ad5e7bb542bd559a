-- A task that dies as it starts leaves no row, and shows only by what is missing.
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
WHERE NOT EXISTS (SELECT FROM failed f WHERE f.feed = missing.feed)
