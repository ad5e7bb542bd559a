-- Mark changes as scored up to `until`. A night as of a past day leaves the days after it to a later night.
SELECT pg_advisory_xact_lock(hashtextextended('refresh ' || %(feed)s, 0));
UPDATE part_change SET since = greatest(since, %(until)s) WHERE change_id = ANY(%(changes)s::bigint[]);
DELETE FROM part_change WHERE feed = %(feed)s AND since = 'infinity'
