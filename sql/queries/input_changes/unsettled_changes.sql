SELECT change_id, c.since, subject, signature FROM input_change c JOIN held_span h USING (change_id)
WHERE c.feed = %(feed)s GROUP BY change_id
HAVING max(h.until) >= coalesce(%(earliest)s::timestamptz - %(at_once)s, 'infinity') ORDER BY change_id
