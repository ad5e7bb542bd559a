-- Bring feed_maintenance up to date with the records and installation_period, and mark the parts that this changes.
CREATE PROCEDURE store_feed_maintenance(of_feed text)
LANGUAGE plpgsql SET search_path = tailwatch_store SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    parts text[];
    moments timestamptz[];
BEGIN
    IF NOT EXISTS (SELECT FROM maintenance_row) THEN
        RETURN;
    END IF;
    WITH done AS MATERIALIZED (
        SELECT position_id, done_at, done_at_is_day, action FROM maintenance_fit WHERE applies AND feed = of_feed
    ), latest AS (
        SELECT DISTINCT feed, position_id, part, done_at, done_at_is_day, action
        FROM done JOIN installation_period USING (position_id) WHERE done_at >= since AND done_at < until
    ), former AS (
        SELECT * FROM feed_maintenance WHERE feed = of_feed
    ), gone AS (
        DELETE FROM feed_maintenance m USING (TABLE former EXCEPT TABLE latest) g
        WHERE (m.feed, m.position_id, m.part, m.done_at, m.done_at_is_day, m.action)
            = (g.feed, g.position_id, g.part, g.done_at, g.done_at_is_day, g.action)
        RETURNING m.part, m.done_at
    ), added AS (
        INSERT INTO feed_maintenance TABLE latest EXCEPT TABLE former RETURNING part, done_at
    )
    SELECT array_agg(part), array_agg(done_at) INTO parts, moments FROM (TABLE gone UNION ALL TABLE added) changed;
    IF parts IS NOT NULL THEN
        CALL note_changes(of_feed, parts, moments);
        CALL analyse_if_grown('feed_maintenance');
    END IF;
END $$;
