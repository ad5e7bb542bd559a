-- Each part's latest state from before a time. One from an input in doubt serves only others that are.
SELECT DISTINCT ON (r.part) r.part, t.state
FROM trend_state t
CROSS JOIN LATERAL (SELECT * FROM scored_recording WHERE scoring_id = t.scoring_id AND feed = %(feed)s OFFSET 0) r
JOIN unnest(%(parts)s::text[], %(firsts)s::timestamptz[]) AS p (part, first) ON p.part = r.part
WHERE r.observed_at < p.first AND (%(held)s OR NOT r.input_in_doubt)
ORDER BY r.part, r.observed_at DESC
