CREATE VIEW maintenance_event AS
SELECT feed, part, done_at, action, done_at_is_day AS is_day FROM feed_maintenance;

CALL describe('maintenance_event', 'The work done on each part, once for each feed that it reaches.', '{
    "action": "wash, overhaul, rigging, sensor or other.",
    "is_day": "The record gave no time of day, so that day''s recordings may be from before the work or after."}');
