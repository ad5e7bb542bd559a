-- Cache the view installation_feed, which sorts all installations several times, until its inputs change.
CREATE PROCEDURE store_feed_installations(of_feed text) LANGUAGE plpgsql SET search_path = tailwatch_store AS $$
DECLARE
    latest numeric := (
        SELECT sum(hashtextextended(input, 0)) FROM (
            SELECT (row_id, tail, system, ata_chapter)::text FROM installation_row WHERE retired_run_id IS NULL
            UNION ALL SELECT (feed, system, ata_chapter)::text FROM feed
            UNION ALL SELECT (feed, tail, position)::text FROM monitored_position
            UNION ALL SELECT attribution::text FROM attribution WHERE kind = 'installations'
            UNION ALL SELECT to_regclass('installation_feed')::oid::text  -- An upgrade makes the views anew.
        ) inputs (input));
BEGIN
    IF latest = (SELECT digest FROM feed_installation_basis WHERE feed = of_feed) THEN
        RETURN;
    END IF;
    DELETE FROM feed_installation WHERE feed = of_feed;
    INSERT INTO feed_installation SELECT feed, row_id FROM installation_feed WHERE feed = of_feed;
    INSERT INTO feed_installation_basis VALUES (of_feed, latest) ON CONFLICT (feed) DO UPDATE SET digest = latest;
    CALL analyse_if_grown('feed_installation');
END $$;
