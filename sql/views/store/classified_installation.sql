-- An alert belongs to a removal if it began before the removal, and closed between then and the next fitting.
CREATE VIEW classified_installation AS
SELECT i.row_id, i.feed, i.serial, i.part_number, i.tail, i.position, i.installed_at, i.removed_at,
       CASE WHEN bool_and(a.outcome = 'no_fault_found') AND i.removal_reason IS DISTINCT FROM 'scheduled'
           THEN 'no_fault_found' ELSE i.removal_reason END AS removal_reason,
       coalesce(i.removal_reason IN ('failure', 'no_fault_found'), false)
           OR count(a.alert_id) > 0 AND i.removal_reason IS DISTINCT FROM 'scheduled' AS unscheduled,
       i.removed_at_is_day, i.ata_chapter
FROM (
    SELECT *, lead(installed_at, 1, 'infinity') OVER (
        PARTITION BY feed, upper(serial), upper(part_number) ORDER BY installed_at) AS refitted_at
    FROM installation
) i
LEFT JOIN (feed_installation reached JOIN installation_row r USING (row_id)
           JOIN alert a ON (a.feed, a.part) = (reached.feed, upper(r.serial)))
    ON reached.row_id = i.row_id AND a.outcome IN ('confirmed', 'no_fault_found', 'removed')
    AND a.first_seen_at < i.removed_at AND a.closed_at BETWEEN i.removed_at AND i.refitted_at
GROUP BY i.row_id, i.feed, i.serial, i.part_number, i.tail, i.position, i.installed_at, i.removed_at, i.removal_reason,
         i.removed_at_is_day, i.ata_chapter;

CALL describe('classified_installation', 'The installations in force, with what the alerts add about how each ended.', '{
    "unscheduled": "It came off for a failure, with no fault found, or under an alert and not on schedule."}', teach => true);
