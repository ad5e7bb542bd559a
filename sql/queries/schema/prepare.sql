SELECT pg_advisory_xact_lock(hashtextextended('migrate', 0));
DO $$ BEGIN
    IF to_regnamespace('tailwatch') IS NULL THEN CREATE SCHEMA tailwatch; END IF;
    IF to_regnamespace('tailwatch_store') IS NULL THEN CREATE SCHEMA tailwatch_store; END IF;
END $$;
SET LOCAL search_path = tailwatch_store;
CREATE TABLE IF NOT EXISTS migration (
    name text PRIMARY KEY, sha256 text NOT NULL, applied_at timestamptz NOT NULL DEFAULT now())
