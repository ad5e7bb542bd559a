SELECT action, path, count(*) AS rows, (array_agg(unused.reason ORDER BY source_row))[1] AS first
FROM (
    SELECT file_id, source_row, action, reason FROM problem WHERE action IN ('held', 'refused')
    UNION ALL
    SELECT file_id, source_row, 'unclear', reason FROM unplaced_record WHERE is_unclear
) unused JOIN file f USING (file_id)
WHERE f.feed = %s AND (f.status = 'accepted' OR action = 'unclear') GROUP BY action, path
