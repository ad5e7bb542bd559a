INSERT INTO aircraft SELECT unnest(%s::text[]), %s
ON CONFLICT (tail) DO UPDATE SET from_records = true
WHERE excluded.from_records AND NOT aircraft.from_records
