CREATE OR REPLACE VIEW tailwatch.unused AS
SELECT feed, kind, name, path AS source_file, run_id FROM unused;

CALL describe('tailwatch.unused', 'The parts of extracts, and the feed keys, that reading does not use. The list starts afresh when the feed''s channels or layout change.', '{
    "kind": "column, sheet, line (of totals), file (in a zip archive) or key (of the feed).",
    "name": "Its title, or the key as the feed writes it.",
    "source_file": "The first file in which it went unused."}');
