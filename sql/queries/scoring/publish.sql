-- Make the given scorings current, and delete the feed's other unpublished results.
UPDATE scoring s SET retired_run_id = %(run)s FROM unpublished_scoring u
WHERE u.scoring_id = ANY(%(ids)s::bigint[]) AND s.recording_id = u.recording_id
    AND s.retired_run_id IS NULL;

WITH taken AS (DELETE FROM unpublished_scoring WHERE scoring_id = ANY(%(ids)s::bigint[]) RETURNING *)
INSERT INTO scoring (scoring_id, recording_id, model_version, basis, passed, run_id)
OVERRIDING SYSTEM VALUE
SELECT scoring_id, recording_id, model_version, basis, passed, %(run)s FROM taken;

WITH outdated AS (DELETE FROM unpublished_scoring WHERE feed = %(feed)s RETURNING scoring_id),
     lives AS (DELETE FROM life WHERE scoring_id IN (TABLE outdated)),
     findings AS (DELETE FROM finding WHERE scoring_id IN (TABLE outdated))
DELETE FROM measurement WHERE scoring_id IN (TABLE outdated);

CALL analyse_if_grown('scoring', 'life', 'finding', 'measurement')
