SELECT count(*) FILTER (WHERE retired_run_id IS NOT NULL) AS out,
       count(*) FILTER (WHERE retired_run_id IS NULL) AS back
FROM recording WHERE recording_id = ANY(%s::bigint[]) AND accepted
