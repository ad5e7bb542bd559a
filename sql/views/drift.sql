CREATE OR REPLACE VIEW tailwatch.drift AS
SELECT s.feed, s.night, s.channel, n.usual, n.spread, s.recent, s.shift, s.recordings, s.drifted,
       s.night = (SELECT max(night) FROM input_shift WHERE feed = s.feed)
           AND s.training_id = (SELECT max(training_id) FROM training WHERE feed = s.feed) AS is_current,
       s.training_id, f.simulated
FROM input_shift s JOIN input_norm n USING (training_id, channel) JOIN feed f USING (feed);

CALL describe('tailwatch.drift', 'How far each channel has moved since its feed was last trained.',
    '{"is_current": "It is the feed''s latest measurement, and the feed has not been trained since."}');
