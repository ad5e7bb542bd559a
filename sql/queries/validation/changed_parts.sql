-- Each part that gained or lost a recording, with the time of the earliest.
SELECT array_agg(part) AS parts, array_agg(since) AS moments FROM (
    SELECT part, min(observed_at) AS since FROM (
        SELECT * FROM recording WHERE file_id = ANY(%(files)s::bigint[]) AND retired_run_id IS NULL
        UNION ALL
        SELECT * FROM recording WHERE recording_id = ANY(%(displaced)s::bigint[])
    ) r
    JOIN installation_period t ON t.position_id = r.position_id AND observed_at >= since AND observed_at < until
    WHERE accepted GROUP BY part
) touched
