DELETE FROM held_span WHERE change_id = %(change)s;
INSERT INTO held_span (feed, position_id, since, until, reason, change_id)
SELECT %(feed)s, position_id, since, coalesce(until, 'infinity'), %(reason)s, %(change)s
FROM jsonb_to_recordset(%(spans)s) AS given (position_id integer, since timestamptz, until timestamptz)
RETURNING position_id, since, until::text
