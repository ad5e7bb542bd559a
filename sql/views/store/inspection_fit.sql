CREATE VIEW inspection_fit AS
SELECT *, coalesce(system = remembered AND systems_differ, false) OR NOT systems_differ AS applies
FROM (
    SELECT i.row_id, p.feed, p.position_id, p.tail, p.position, s.component, s.state, i.from_time, i.to_time,
           f.system, a.system AS remembered, min(f.system) OVER own <> max(f.system) OVER own AS systems_differ
    FROM inspection i
    JOIN monitored_position p
        ON upper(p.tail) = upper(i.tail) AND upper(p.position) = upper(i.position) AND p.feed = coalesce(i.feed, p.feed)
    JOIN feed f ON f.feed = p.feed AND (i.feed IS NOT NULL OR f.system = coalesce(i.system, f.system))
    JOIN component_state s
        ON s.feed = p.feed AND upper(s.component) = upper(i.component)
        AND upper(i.state) IN (upper(s.state), upper(s.state_words))
    LEFT JOIN attribution a
        ON a.kind = 'inspections' AND a.subject = upper(i.component) AND a.position_key = upper(i.position)
    WINDOW own AS (PARTITION BY i.row_id)
) fitting;

CALL describe('inspection_fit', 'Each inspection, paired with each feed that has its place, component and state.', '{
    "remembered": "The system that such inspections were for while that was clear.",
    "systems_differ": "It fits feeds of more than one system.",
    "applies": "This feed is of the one system that the inspection is for."}');
