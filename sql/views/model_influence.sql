CREATE OR REPLACE VIEW tailwatch.model_influence AS
SELECT m.feed, model_version, row_number() OVER (PARTITION BY m.feed, model_version ORDER BY share DESC, channel)::integer AS place,
       i.channel, i.share, c.influence_is, c.simulated
FROM influence i JOIN model m USING (model_version) JOIN model_card c USING (model_version);

CALL describe('tailwatch.model_influence', 'How much the results of each model version depend on each channel.',
    '{"place": "1 for the version''s most influential channel."}');
