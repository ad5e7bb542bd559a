-- Dates that moved overnight by at least 3 days and a quarter of the time that was left, where the part is or was due.
-- A life at the horizon has no due date, so the day on which it would reach the horizon stands in.
WITH dated AS NOT MATERIALIZED (
    SELECT o.*, l.rul_low, l.is_due, l.limit_of IS NOT NULL AS to_limit,
           (o.observed_at + least(l.rul_low / nullif(o.use_per_day, 0), 36500) * interval '1 day')::date
               AS day
    FROM outlook o JOIN judged_life l USING (scoring_id) WHERE o.feed = %s AND o.use_per_day > 0
)
SELECT now.tail, now.position, s.recording_id, now.day - was.day AS moved_days,
       now.rul_low, was.rul_low AS low_was, now.use_per_day, was.use_per_day AS use_was,
       now.model_version, was.model_version AS version_was,
       now.observed_at <> was.observed_at AS has_flown, now.to_limit, was.to_limit AS was_to_limit
FROM dated now JOIN dated was USING (part) JOIN scoring s ON s.scoring_id = now.scoring_id
WHERE now.night = (SELECT today FROM clock)
  AND was.night = (SELECT max(night) FROM plan WHERE night < (SELECT today FROM clock))
  AND (now.is_due OR was.is_due)
  AND abs(now.day - was.day) >= greatest(3, 0.25 * (was.day - now.night))
