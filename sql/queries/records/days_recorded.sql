SELECT coalesce(max(last::date - first::date), 0) AS days
FROM unnest(%s::text[], %s::text[], %s::timestamptz[], %s::timestamptz[])
    WITH ORDINALITY AS span (tail, position, since, until, place)
LEFT JOIN monitored_position p
    ON upper(p.tail) = upper(span.tail) AND upper(p.position) = upper(span.position)
LEFT JOIN LATERAL (
    SELECT min(observed_at) AS first, max(observed_at) AS last FROM current_recording
    WHERE position_id = p.position_id AND observed_at > since AND observed_at < until
) recorded ON true
GROUP BY place ORDER BY place
