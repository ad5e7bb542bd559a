-- Mark parts for rescoring from the given times on. The lock makes a feed's changes commit in the order of their ids.
CREATE PROCEDURE note_changes(of_feed text, parts text[], moments timestamptz[])
LANGUAGE sql SET search_path = tailwatch_store AS $$
    SELECT pg_advisory_xact_lock(hashtextextended('refresh ' || of_feed, 0));
    INSERT INTO part_change SELECT of_feed, part, min(at) FROM unnest(parts, moments) AS given (part, at) GROUP BY part
    ON CONFLICT (feed, part) DO UPDATE SET since = least(part_change.since, excluded.since), change_id = DEFAULT
$$;
