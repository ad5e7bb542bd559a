-- OFFSET 0 and the outer join to feed stop PostgreSQL from expecting no rows, and so choosing nested loops.
CREATE OR REPLACE VIEW tailwatch.worklist AS
WITH tonight AS NOT MATERIALIZED (
    SELECT * FROM outlook WHERE night = (SELECT max(night) FROM plan)
), item AS (
    SELECT alert_id, feed, tail, position, serial, part_number, component, kind, state, severity, status, ata_chapter,
           evidence, action, opened_at, on_wing, confirmed
    FROM grouped_alert WHERE alert_id IN (SELECT group_id FROM alert WHERE status IN ('open', 'acknowledged'))
    UNION ALL
    SELECT NULL, o.feed, o.tail, o.position, o.serial, o.part_number, f.life_component, 'life',
           CASE WHEN l.limit_of IS NULL THEN 'wearing' ELSE 'nearing limit' END, 'watch', 'forecast', f.ata_chapter, NULL,
           CASE WHEN l.limit_of IS NULL THEN f.life_action ELSE f.limit_action END, NULL, false, false
    FROM tonight o JOIN feed f USING (feed)
    CROSS JOIN LATERAL (SELECT * FROM judged_life WHERE scoring_id = o.scoring_id LIMIT 1) l
    WHERE o.due_date IS NOT NULL AND o.sooner_feed IS NULL AND l.is_due AND NOT EXISTS (
        SELECT FROM alert a
        WHERE (a.feed, a.part) = (o.feed, o.part) AND a.component = f.life_component
          AND (a.status <> 'closed' OR a.outcome IN ('confirmed', 'no_fault_found') AND a.closed_at >= o.observed_at)
        OFFSET 0)
      -- A part's one alert carries its life. Snoozing or closing a finding does not hide the life.
      AND (o.feed, o.part) NOT IN (
        SELECT watching.feed, watching.part
        FROM (SELECT feed, part, feed, part FROM position_state JOIN feed USING (feed) WHERE one_alert_per_part
              UNION ALL SELECT feed, part, other_feed, other_part FROM same_part
        ) watching (feed, part, other_feed, other_part)
        JOIN alert a ON (a.feed, a.part) = (watching.other_feed, watching.other_part)
        WHERE a.status IN ('open', 'acknowledged') OR a.kind = 'life' AND (
            a.status = 'snoozed' OR a.outcome IN ('confirmed', 'no_fault_found') AND a.closed_at >= (
                SELECT life_observed_at FROM position_state WHERE (feed, part) = (watching.feed, watching.part) LIMIT 1)))
)
SELECT row_number() OVER (
           ORDER BY array_position('{urgent,warning,watch}', i.severity), d.due_date NULLS FIRST, i.alert_id,
                    i.tail, i.feed, i.position) AS priority,
       i.alert_id, i.feed, i.tail, i.position, i.serial, i.part_number, i.component, i.ata_chapter, i.severity,
       i.status, i.kind, coalesce(w.state_words, i.state) AS state_words, d.due_date,
       d.due_date - (SELECT today FROM clock) AS days_left, l.unit, l.rul, l.rul_low, l.rul_high,
       l.beyond_horizon, v.next_visit, v.next_visit_name, d.failure_probability,
       d.last_safe_visit, d.moved_days, d.moved_by,
       -- Looked up, not joined: the planner guesses few items, and would scan the whole stock for each.
       ((SELECT jsonb_object_agg(part_key, in_stock) FROM on_hand) ->> upper(i.part_number))::integer AS in_stock,
       coalesce(i.evidence, l.evidence) AS evidence,
       i.action, i.opened_at, coalesce(d.last_data_at, o.last_data_at, aircraft.last_data_at) AS last_data_at,
       f.system, f.simulated,
       CASE WHEN l.rul IS NOT NULL THEN d.observed_at END AS estimated_at,
       l.rul IS NOT NULL AND d.observed_at < d.last_data_at AS carried_forward,
       (SELECT life_basis(l.limit_of, l.by_age, model_kind) FROM model WHERE model_version = d.model_version) AS basis,
       i.on_wing, i.confirmed OR i.state = 'nearing limit' AS from_trends
FROM item i
LEFT JOIN feed f USING (feed)
LEFT JOIN tonight o ON (o.feed, o.tail, o.position) = (i.feed, i.tail, i.position)
LEFT JOIN LATERAL (
    SELECT * FROM tonight WHERE i.position IS NULL AND (feed, tail) = (i.feed, i.tail)
    ORDER BY last_data_at DESC NULLS LAST LIMIT 1
) aircraft ON true
CROSS JOIN LATERAL (
    SELECT coalesce(o.next_visit, aircraft.next_visit), coalesce(o.next_visit_name, aircraft.next_visit_name)
) v (next_visit, next_visit_name)
-- A finding shows its part's life only where that is due: a limit that is years away does not date the work.
LEFT JOIN LATERAL (
    SELECT * FROM tonight soonest
    WHERE (feed, tail) = (coalesce(o.sooner_feed, o.feed), o.tail) AND upper(position) = upper(o.position)
      AND (i.component = f.life_component
          OR f.one_alert_per_part AND (SELECT is_due FROM judged_life WHERE scoring_id = soonest.scoring_id))
    LIMIT 1
) d ON true
LEFT JOIN LATERAL (SELECT * FROM judged_life WHERE scoring_id = d.scoring_id LIMIT 1) l ON true
LEFT JOIN component_state w ON (w.feed, w.component, w.state) = (i.feed, i.component, i.state)
WHERE NOT f.retired
ORDER BY priority;

CALL describe('tailwatch.worklist', 'What needs work: alerts that are not snoozed or closed, then parts that are due but have no alert yet.', '{
    "priority": "The order to read it in: by severity, then faults, then due date.",
    "alert_id": "The alert. Null for a forecast.",
    "basis": "What the life rests on: a limit, such as EGTM limit; the model''s kind; or age alone.",
    "position": "The place on the aircraft. Null for an alert on the aircraft itself.",
    "on_wing": "It is mended without taking the part off, so it orders no spare.",
    "from_trends": "It is a trend finding or a time to a limit, and so rests on no model.",
    "kind": "life or fault.",
    "state_words": "The problem, in the feed''s words for people.",
    "status": "open or acknowledged; or forecast, where there is no alert yet.",
    "estimated_at": "The time of the recording that the life is from.",
    "carried_forward": "That is not the latest recording, which gave no judged life.",
    "days_left": "From today to due_date. Negative is overdue."}');
