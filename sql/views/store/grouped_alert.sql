-- While any row of a group is active, only the active ones speak. A finding gives the words before a life does.
CREATE VIEW grouped_alert AS
SELECT head.alert_id, shown.feed, shown.part, shown.tail, shown.position, shown.serial, shown.part_number,
       shown.component, shown.kind, shown.state, shown.ata_chapter, shown.scoring_id, whole.severity, whole.grave,
       told.evidence, told.action, shown.status, shown.snoozed_until, head.opened_at, whole.first_seen_at,
       whole.last_seen_at, whole.closed_at, CASE WHEN whole.closed_at IS NOT NULL THEN whole.outcome END AS outcome,
       shown.component_found, shown.state_found, told.on_wing, shown.confirmed
FROM alert head
CROSS JOIN LATERAL (
    SELECT ('{urgent,warning,watch}'::text[])[min(array_position('{urgent,warning,watch}', severity))] AS severity,
           bool_or(grave) AS grave, min(first_seen_at) AS first_seen_at, max(last_seen_at) AS last_seen_at,
           CASE WHEN bool_and(status = 'closed') THEN max(closed_at) END AS closed_at,
           (array_agg(outcome ORDER BY outcome = 'merged', closed_at DESC, alert_id))[1] AS outcome
    FROM alert WHERE group_id = head.alert_id
) whole
CROSS JOIN LATERAL (
    SELECT (array_agg(alert_id ORDER BY place))[1] AS shown_id, bool_and(on_wing) AS on_wing,
           string_agg(CASE WHEN names_feed THEN 'In ' || feed || ': ' ELSE '' END || evidence, ' ' ORDER BY feed, place)
               AS evidence,
           -- A finding that takes the part off already says what its short life would.
           string_agg(action, ' ' ORDER BY place) FILTER (WHERE is_new_action AND (place = 1 OR kind = 'fault' OR NOT is_covered))
               AS action
    FROM (
        SELECT *, row_number() OVER (ORDER BY kind, gravity, on_wing, alert_id) AS place,
               row_number() OVER (PARTITION BY action ORDER BY kind, gravity, on_wing, alert_id) = 1 AS is_new_action,
               min(feed) OVER () <> max(feed) OVER ()
                   AND row_number() OVER (PARTITION BY feed ORDER BY kind, gravity, on_wing, alert_id) = 1 AS names_feed,
               bool_or(kind = 'fault' AND NOT on_wing AND severity <> 'watch') OVER () AS is_covered
        FROM alert, array_position('{urgent,warning,watch}', severity) AS gravity
        WHERE group_id = head.alert_id AND (status <> 'closed' OR whole.closed_at IS NOT NULL)
    ) speaking
) told
CROSS JOIN LATERAL (SELECT * FROM alert WHERE alert_id = told.shown_id LIMIT 1) shown
WHERE head.group_id = head.alert_id;

CALL describe('grouped_alert', 'Each alert as users see it: the rows of one group as one.', '{
    "grave": "As in alert.", "confirmed": "As in alert.", "on_wing": "All that it reports is mended on wing."}');
