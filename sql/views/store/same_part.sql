CREATE VIEW same_part AS
SELECT s.feed, s.tail, s.position, s.part, other.feed AS other_feed, other.part AS other_part
FROM feed_pair pair
JOIN position_state s USING (feed)
JOIN position_state other
    ON (other.feed, upper(other.tail), upper(other.position)) = (pair.other_feed, upper(s.tail), upper(s.position))
WHERE (upper(s.serial) = upper(other.serial)) IS NOT false;

CALL describe('same_part', 'Each installed part, once for each other feed that watches it too.',
    '{"other_part": "The part, as the other feed knows it."}');
