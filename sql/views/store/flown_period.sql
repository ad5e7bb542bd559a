-- A row lasts until the aircraft's next one, so a day that a flight log leaves out is a day not flown.
-- The totals of an unfinished month cover its days before the row was read.
CREATE VIEW flown_period AS
SELECT tail_key, feed, since, until, coalesce(hours_per_day, hours / days) AS hours_per_day,
       coalesce(cycles_per_day, cycles / days) AS cycles_per_day,
       coalesce(hours, cycles) IS NOT NULL AND days < month_end - month AS is_unfinished
FROM (
    SELECT upper(u.tail) AS tail_key, u.feed, u.month, u.hours_per_day, u.cycles_per_day, u.hours, u.cycles, since, month_end,
           (r.started_at AT TIME ZONE 'UTC')::date AS read_on,
           lead(since, 1, coalesce(month_end, since + 1)) OVER (
               PARTITION BY upper(u.tail), u.feed ORDER BY since, u.month NULLS LAST) AS until
    FROM utilisation u JOIN run r USING (run_id),
         LATERAL (SELECT coalesce(u.date, u.month) AS since, (u.month + interval '1 month')::date AS month_end) span
    WHERE since IS NOT NULL
) dated,
LATERAL (SELECT CASE WHEN month IS NULL THEN until - since
                     ELSE greatest(least(month_end, read_on) - month, 1) END AS days) flown
WHERE until > since;

CALL describe('flown_period', 'What each aircraft really flew, by the utilisation rows with a month or date.', '{
    "tail_key": "The tail, in capitals.",
    "since": "The period''s first day.",
    "until": "The first day after it.",
    "hours_per_day": "The hours flown on each of its days.",
    "cycles_per_day": "The same in cycles.",
    "is_unfinished": "Its rates come from the totals of a month that had not ended."}');
