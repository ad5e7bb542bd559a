-- The count of a feed's usable recordings, and order-free hashes of them and of its labels (failures and
-- confirmed states). They are stored with each training, so a change of formula makes every feed due.
WITH installed AS MATERIALIZED (
    SELECT t.*, r.* FROM installation_period t, hashtextextended(part, 0) AS seed, LATERAL (
        SELECT count(*),
               sum(hashfloat8extended(date_part('epoch', observed_at), seed # coalesce(content_hash, 0)) >> 32) AS hash
        FROM usable_recording
        WHERE position_id = t.position_id AND observed_at >= t.since AND observed_at < least(t.until, %(until)s)
    ) r WHERE t.feed = %(feed)s
), labelled AS (
    SELECT hashfloat8extended(date_part('epoch', until), hash::bigint) AS hash FROM installed
    WHERE removal_reason = 'failure' AND until < %(until)s
    UNION ALL
    SELECT hashtextextended(concat_ws(' ', position_id, observed_at, component, state), 0)
    FROM confirmed_labels(%(feed)s, %(until)s)
)
SELECT coalesce(sum(count), 0)::bigint AS count, to_hex(coalesce(sum(hash), 0)::bigint) AS recordings,
       (SELECT to_hex(coalesce(sum(hash >> 32), 0)::bigint) FROM labelled) AS labels
FROM installed
