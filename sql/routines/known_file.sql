-- The latest version of a path in the ledger, unless it must be read again: because its digest was cleared, or
-- because it was quarantined or held under other reading settings.
CREATE FUNCTION known_file(of_feed text, of_path text, digest text, ignored_statuses text[])
RETURNS SETOF file LANGUAGE sql STABLE AS $$
    SELECT * FROM (
        SELECT * FROM file WHERE feed = of_feed AND path = of_path AND status <> ALL(ignored_statuses)
        ORDER BY file_id DESC LIMIT 1
    ) latest
    WHERE reading_digest IS NOT NULL AND (status NOT IN ('quarantined', 'held') OR reading_digest = digest)
$$;
