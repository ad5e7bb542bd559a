-- A life is all of a serial's installations up to a failure. Counting to midnight makes a night repeatable.
SELECT part_number, upper(tail) AS tail, upper(position) AS position, installed_at, removed_at,
       greatest(coalesce(removed_at, today), installed_at) AS flown_until,
       coalesce(removal_reason = 'failure', false) AS failed,
       upper(serial) || E'\n' || count(*) FILTER (WHERE removal_reason = 'failure') OVER (
           PARTITION BY part_number, upper(serial) ORDER BY installed_at
           ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS life,
       upper(serial) || E'\n' || upper(tail) || E'\n' || upper(position) AS installation_key
FROM time_on_wing, clock WHERE part_number IS NOT NULL ORDER BY part_number, life, installed_at
