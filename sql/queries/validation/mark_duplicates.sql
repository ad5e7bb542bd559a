UPDATE file SET status = 'duplicate', reason = 'the same content as ' || original,
                conflicts_with = conflict
FROM unnest(%(ids)s::bigint[], %(paths)s::text[], %(conflicts)s::bigint[]) AS copy (id, original, conflict)
WHERE file_id = id;
DELETE FROM problem WHERE file_id = ANY(%(ids)s::bigint[])
