-- Removes Tailwatch's views and routines, so that they can be made afresh. Public views become empty stubs instead,
-- which keeps users' grants and dependent views. Grants on public functions are saved for restore_grants.sql.
DO $$
DECLARE
    ours text[] := current_setting('tailwatch.definitions')::text[];
    statement text;
BEGIN
    CREATE TEMP TABLE function_grant ON COMMIT DROP AS
    SELECT proname, grantee, is_grantable FROM pg_proc, aclexplode(proacl)
    WHERE pronamespace = 'tailwatch'::regnamespace AND proname = ANY(ours) AND grantee NOT IN (0, proowner);

    FOR statement IN
        SELECT format('CREATE OR REPLACE VIEW tailwatch.%I AS SELECT %s', relname,
                   string_agg(format('NULL::%s AS %I', format_type(atttypid, atttypmod), attname), ', ' ORDER BY attnum))
        FROM pg_class c JOIN pg_attribute ON attrelid = c.oid AND attnum > 0
        WHERE relnamespace = 'tailwatch'::regnamespace AND relkind = 'v' AND relname = ANY(ours) GROUP BY relname
    LOOP
        EXECUTE statement;
    END LOOP;

    EXECUTE (
        SELECT 'DROP VIEW ' || string_agg(oid::regclass::text, ', ') FROM pg_class
        WHERE relnamespace = 'tailwatch_store'::regnamespace AND relkind = 'v');
    -- describe belongs to the migrations, which call it.
    EXECUTE (
        SELECT 'DROP ROUTINE ' || string_agg(oid::regprocedure::text, ', ') FROM pg_proc
        WHERE pronamespace = 'tailwatch_store'::regnamespace AND proname <> 'describe'
           OR pronamespace = 'tailwatch'::regnamespace AND proname = ANY(ours));
END $$;
