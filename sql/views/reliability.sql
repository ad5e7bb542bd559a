CREATE OR REPLACE VIEW tailwatch.reliability AS
SELECT part_number, months, unit_days, unit_hours, removals, unscheduled_removals, no_fault_found,
       unit_days / nullif(unscheduled_removals, 0) AS mtbur_days,
       unit_hours / nullif(unscheduled_removals, 0) AS mtbur_hours,
       no_fault_found::double precision / nullif(unscheduled_removals, 0) AS no_fault_found_rate, simulated
FROM (
    SELECT s.part_number, months, sum(began - ended) AS unit_days,
           CASE WHEN count(h.tail_key) = count(*) THEN sum(hours_until(h.totals, ended) - hours_until(h.totals, began))
           END AS unit_hours,
           count(s.removed_at) AS removals, count(*) FILTER (WHERE s.unscheduled) AS unscheduled_removals,
           count(*) FILTER (WHERE s.removal_reason = 'no_fault_found') AS no_fault_found,
           bool_or(s.simulated) AS simulated
    FROM time_on_wing s
    CROSS JOIN clock
    CROSS JOIN unnest('{1,3,6,12}'::integer[]) AS months
    CROSS JOIN LATERAL (
        SELECT greatest((today - months * interval '1 month') AT TIME ZONE 'UTC', s.counted_since) AS since,
               today::timestamp AT TIME ZONE 'UTC' AS midnight) w
    CROSS JOIN LATERAL (
        SELECT greatest(date_part('epoch', midnight - since), 0) / 86400 AS began,
               greatest(date_part('epoch', midnight - s.flown_until), 0) / 86400 AS ended) days_ago
    LEFT JOIN hours_flown h ON h.tail_key = upper(s.tail)
    WHERE s.flown_until >= since
    GROUP BY s.part_number, months
) summed;

CALL describe('tailwatch.reliability', 'MTBUR and the no-fault-found rate of each part number over 1, 3, 6 and 12 months.', '{
    "months": "How far back from today the figures reach.",
    "unit_days": "Days on wing, summed over the parts.",
    "unit_hours": "The same in flight hours, from the utilisation records. Null where they lack an aircraft.",
    "removals": "Removals for any reason.",
    "unscheduled_removals": "Removals for a failure, with no fault found, or under an alert and not on schedule.",
    "no_fault_found": "Those in which no fault was found.",
    "mtbur_days": "Mean time between unscheduled removals, in days on wing. Null where there was none.",
    "mtbur_hours": "The same in flight hours.",
    "no_fault_found_rate": "no_fault_found as a share of unscheduled_removals."}', teach => true);
