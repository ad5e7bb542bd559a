DELETE FROM held_change WHERE file_id = ANY(%(files)s);
UPDATE recording SET withdrawn = true WHERE recording_id = ANY(%(losers)s::bigint[]);
SELECT array(SELECT DISTINCT file_id FROM recording WHERE recording_id = ANY(%(kept)s))
