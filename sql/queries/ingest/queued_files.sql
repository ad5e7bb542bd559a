SELECT arrival.file_id, arrival.path, arrival.size_bytes, arrival.stamp, arrival.raw_path,
       known.sha256 AS known_sha256, known.file_id AS known_id
FROM file arrival LEFT JOIN known_file(%(feed)s, arrival.path, %(digest)s, '{waiting,queued}') known ON true
WHERE arrival.feed = %(feed)s AND arrival.status = 'queued'
  AND arrival.file_id BETWEEN %(first)s AND %(last)s
ORDER BY arrival.file_id
