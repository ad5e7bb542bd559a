-- Have accepted files read again after a change of settings. Another time zone or date order would move rows that
-- are in force, so that change applies only to files with refused rows.
UPDATE file SET reading_digest = NULL
WHERE feed = %(feed)s AND status = 'accepted' AND reading_digest <> %(digest)s
  AND (starts_with(reading_digest, %(times)s)
       OR file_id IN (SELECT file_id FROM problem WHERE action = 'refused'))
