-- Of a run that has closed before: whether a stage has succeeded since, and whether a feed's plan failed.
SELECT feeds, bool_or(s.status = 'succeeded' AND s.started_at > closed_at) AS is_mended,
       bool_or(s.status = 'failed' AND stage = 'plan' AND feed IS NOT NULL) AS lacks_plan
FROM run JOIN stage s USING (run_id) WHERE run_id = %s AND closed_at IS NOT NULL GROUP BY feeds
