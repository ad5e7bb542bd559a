SELECT file_id, path, sha256 FROM file f
WHERE feed = %s AND (status = 'held' OR status = 'accepted' AND EXISTS (
    SELECT FROM problem WHERE file_id = f.file_id AND action = 'held'))
ORDER BY file_id
