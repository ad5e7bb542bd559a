-- The schemas are emptied and kept, since the role may own them and have no right to make them again.
BEGIN;
SET client_min_messages = warning;
DO $$ DECLARE statement text; BEGIN
    FOREACH statement IN ARRAY array(
        SELECT format('DROP %s IF EXISTS %s CASCADE', type, identity)
        FROM pg_depend, pg_identify_object(classid, objid, 0)
        WHERE refobjid IN ('tailwatch'::regnamespace, 'tailwatch_store'::regnamespace)
          AND refclassid = 'pg_namespace'::regclass AND deptype = 'n' AND type <> 'sequence')
    LOOP EXECUTE statement; END LOOP;
END $$;
