ALTER TABLE alert
    ALTER position DROP NOT NULL,
    ADD group_id integer REFERENCES alert,
    ADD confirmed boolean NOT NULL DEFAULT false,
    ADD on_wing boolean NOT NULL DEFAULT false,
    ADD causes text[] NOT NULL DEFAULT '{}';
UPDATE alert SET group_id = alert_id;
ALTER TABLE alert
    ALTER group_id SET NOT NULL,
    ALTER group_id SET DEFAULT currval(pg_get_serial_sequence('tailwatch_store.alert', 'alert_id'));
CREATE INDEX ON alert (group_id);
COMMENT ON TABLE alert IS 'Each problem of a part, as one feed finds it in one component. Users see grouped_alert.';
COMMENT ON COLUMN alert.position IS 'The place on the aircraft. Null for an alert on the aircraft itself.';
COMMENT ON COLUMN alert.group_id IS 'The alert that users see it as part of: the first row of its group.';
COMMENT ON COLUMN alert.confirmed IS 'It quotes a finding that already rests on several recordings.';
COMMENT ON COLUMN alert.on_wing IS 'It is mended on wing, so it orders no spare.';
COMMENT ON COLUMN alert.causes IS 'The states that it has reported at warning or worse. Only a new one is news.';

CREATE INDEX ON finding (scoring_id) WHERE component = 'aircraft';

ALTER TABLE feed ADD one_alert_per_part boolean NOT NULL DEFAULT false, ADD limit_action text;
COMMENT ON COLUMN feed.one_alert_per_part IS 'Its system gives a part one alert, over all its components and feeds.';
COMMENT ON COLUMN feed.limit_action IS 'What it suggests for a part that is nearing a limit.';

ALTER TABLE outlook ADD sooner_feed text;
COMMENT ON COLUMN outlook.sooner_feed IS 'Another feed of the same part, whose life ends soonest. Null where this one''s does.';

COMMENT ON COLUMN demand.basis IS 'What the figure rests on: any of alerts, model, limit and Weibull; or nothing.';
UPDATE glossary SET meaning = 'What the figure rests on: any of alerts, model, limit and Weibull; or nothing.'
WHERE column_name = 'basis';
