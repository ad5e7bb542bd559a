CREATE OR REPLACE VIEW tailwatch.notices AS
SELECT kind, feed, subject, notice, since FROM notice
UNION ALL
SELECT * FROM file_notice WHERE feed NOT IN (SELECT feed FROM feed WHERE retired);

CALL describe('tailwatch.notices', 'Warnings about the inputs that someone must look at. Each is on the report''s first screen until it is resolved.', '{
    "kind": "The check that raised it.",
    "feed": "The feed, or records, or inbox.",
    "subject": "What it is about, such as a file or a channel.",
    "notice": "What was found, and what to do.",
    "since": "When it was first raised."}');
