-- The previous report is that of an earlier night, so a second run on one day keeps the morning's news.
WITH dated AS (
    SELECT run_id, as_of, coalesce(as_of, started_at::date) AS night FROM run WHERE kind = 'night'
), this AS (
    SELECT * FROM dated WHERE run_id = %(run_id)s
), previous AS (
    SELECT dated.*, finished_at FROM dated JOIN stage USING (run_id)
    WHERE stage = 'report' AND status = 'succeeded'
      AND run_id < (SELECT min(run_id) FROM dated WHERE night >= (SELECT night FROM this))
    ORDER BY night DESC, stage_id DESC LIMIT 1
)
SELECT this.run_id, this.night, previous.night AS previous_night,
       coalesce(previous.run_id, 0) AS previous_run_id, previous.finished_at AS previous_at,
       (SELECT max(night) FROM plan
        WHERE night > this.night AND (this.as_of IS NOT NULL OR run_id <> this.run_id)) AS later_night
FROM this LEFT JOIN previous ON true
