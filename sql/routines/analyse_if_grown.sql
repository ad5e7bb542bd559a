-- Update the planner's statistics for tables that have grown by a quarter. They are stale straight after a large
-- load, but an ANALYZE after every load would cost more as the history grows.
CREATE PROCEDURE analyse_if_grown(VARIADIC tables regclass[]) LANGUAGE plpgsql AS $$
DECLARE
    grown regclass;
BEGIN
    FOR grown IN
        SELECT oid FROM pg_class
        WHERE oid = ANY(tables) AND pg_relation_size(oid) > 1.25 * relpages * current_setting('block_size')::integer
    LOOP
        EXECUTE format('ANALYZE (SKIP_LOCKED) %s', grown);
    END LOOP;
END $$;
