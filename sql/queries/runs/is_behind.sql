-- Whether an earlier stage has succeeded since this one was last tried.
SELECT coalesce(max(stage_id) FILTER (WHERE stage = %(stage)s), 0)
     < max(stage_id) FILTER (WHERE stage = ANY(%(earlier)s::text[]) AND status = 'succeeded')
FROM stage WHERE run_id = %(run)s AND shard IS NULL AND coalesce(feed = %(feed)s, true)
