-- A record often gives only the day of a change, and in another time zone than the reports.
SELECT s.tail, s.position, reported_serial AS reported, serial AS recorded, first_at, last_at, reports,
       EXISTS (
           SELECT FROM installation_period t JOIN monitored_position p USING (position_id)
           WHERE (p.feed, p.tail, p.position) = (s.feed, s.tail, s.position)
             AND first_at >= since - interval '1 day' AND last_at < since + interval '1 day'
       ) AS is_at_change
FROM tailwatch.reported_serials s
WHERE feed = %(feed)s AND tail = ANY(%(tails)s::text[]) AND first_at < coalesce(%(until)s::timestamptz, 'infinity')
ORDER BY tail, position, first_at
