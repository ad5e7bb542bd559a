-- As Results.passed: a fault outranks all, and sound trends do not outweigh a model that cannot tell.
UPDATE scoring SET passed = false WHERE scoring_id = ANY(%(faulty)s::bigint[]) AND passed IS NOT false;
UPDATE scoring s SET passed = true
WHERE scoring_id = ANY(%(sound)s::bigint[]) AND passed IS NULL
  AND NOT EXISTS (SELECT FROM life WHERE scoring_id = s.scoring_id AND result_status = 'cannot tell' OFFSET 0)
  AND NOT EXISTS (SELECT FROM finding WHERE scoring_id = s.scoring_id AND result_status = 'cannot tell' OFFSET 0)
