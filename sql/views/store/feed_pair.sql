CREATE VIEW feed_pair AS
SELECT f.feed, other.feed AS other_feed
FROM feed f JOIN feed other ON other.system = f.system AND other.feed <> f.feed
WHERE f.one_alert_per_part OR other.one_alert_per_part;

CALL describe('feed_pair', 'Each two feeds that give one answer for a part that both watch, in both orders.',
    '{"other_feed": "The other of the two."}', teach => true);
