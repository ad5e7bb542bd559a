CREATE PROCEDURE grant_reading(reader name) LANGUAGE plpgsql AS $$
BEGIN
    -- A restored dump has PostgreSQL's default again, which lets anyone call a function.
    REVOKE ALL ON ALL FUNCTIONS IN SCHEMA tailwatch FROM PUBLIC;
    EXECUTE format('GRANT USAGE ON SCHEMA tailwatch TO %I', reader);
    EXECUTE format('GRANT SELECT ON ALL TABLES IN SCHEMA tailwatch TO %I', reader);
    EXECUTE format('ALTER DEFAULT PRIVILEGES IN SCHEMA tailwatch GRANT SELECT ON TABLES TO %I', reader);
END $$;
COMMENT ON PROCEDURE grant_reading IS 'Let a role read the views, present and future, and nothing else.';

-- A backup holds no grants, since roles belong to the whole server, so a restore calls this again.
CREATE PROCEDURE set_default_rights() LANGUAGE plpgsql SET search_path = tailwatch_store AS $$
DECLARE
    reader name := left(current_database(), 56) || '_reader';
BEGIN
    REVOKE ALL ON FUNCTION tailwatch.ack_alert, tailwatch.snooze_alert, tailwatch.close_alert FROM PUBLIC;
    BEGIN
        IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = reader) THEN
            EXECUTE format('CREATE ROLE %I NOLOGIN', reader);
        END IF;
        CALL grant_reading(reader);
    EXCEPTION WHEN insufficient_privilege THEN
        RAISE NOTICE 'The role % was not made. Once an administrator has, CALL tailwatch_store.grant_reading.', reader;
    END;
END $$;
CALL set_default_rights();
