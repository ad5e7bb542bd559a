-- PostgreSQL lets anyone call a new function. Give each public function the grants that it had before instead.
DO $$
DECLARE
    ours text[] := current_setting('tailwatch.definitions')::text[];
    statement text;
BEGIN
    FOR statement IN
        SELECT format('REVOKE ALL ON ROUTINE %s FROM PUBLIC', oid::regprocedure) FROM pg_proc
        WHERE pronamespace = 'tailwatch'::regnamespace AND proname = ANY(ours)
        UNION ALL
        SELECT format('GRANT EXECUTE ON ROUTINE %s TO %s%s', p.oid::regprocedure, grantee::regrole,
                   CASE WHEN is_grantable THEN ' WITH GRANT OPTION' END)
        FROM function_grant JOIN pg_proc p USING (proname) WHERE pronamespace = 'tailwatch'::regnamespace
    LOOP
        EXECUTE statement;
    END LOOP;
END $$;
