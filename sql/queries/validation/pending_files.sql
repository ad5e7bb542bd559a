SELECT f.file_id, f.data_rows, coalesce(sum(p.count), 0)::bigint AS dropped,
       (array_agg(p.reason ORDER BY p.source_row))[1] AS first_dropped
FROM file f LEFT JOIN problem p ON p.file_id = f.file_id AND p.action = 'dropped'
WHERE f.feed = %s AND f.batch_id = %s AND f.status = 'pending' GROUP BY f.file_id
