-- A serial that failed and was fitted again has been repaired, so its earlier recordings say nothing of it.
SELECT DISTINCT ON (part) part, tail, position, serial, part_number, (
    SELECT max(failed.until)
    FROM installation_period failed JOIN installation_period later USING (feed, part)
    WHERE (feed, part) = (s.feed, s.part) AND failed.removal_reason = 'failure'
      AND later.since >= failed.until AND later.since < (SELECT until FROM clock)) AS repaired_at
FROM position_state s WHERE feed = %s AND NOT removed ORDER BY part, last_data_at DESC NULLS LAST
