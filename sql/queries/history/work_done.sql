-- What renews or explains a part's trends. Work with no time of day counts at both ends of that day.
SELECT part, done_at + days * interval '1 day' AS done_at, action
FROM maintenance_event, generate_series(0, is_day::integer) AS days WHERE feed = %(feed)s
UNION ALL
SELECT part, closed_at + interval '1 millisecond', 'closed' FROM alert_closure WHERE feed = %(feed)s
UNION ALL
-- A change that the whole fleet showed, and a person accepted, may have reached each part at any time up to then.
SELECT DISTINCT part, at, 'move'
FROM input_change c JOIN installation_period USING (feed), unnest(ARRAY[c.since, c.accepted_until]) AS at
WHERE feed = %(feed)s AND accepted_at IS NOT NULL
