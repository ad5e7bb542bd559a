-- The clock never goes back: a backfill adds to what is known, and the plan stays that of the latest night.
LOCK alert IN EXCLUSIVE MODE;
INSERT INTO plan
SELECT least(now(), latest - interval '1 microsecond')::date, latest, %s
FROM greatest(%s::timestamptz, (SELECT max(until) FROM plan)) AS latest
ON CONFLICT (night) DO UPDATE SET until = excluded.until, run_id = excluded.run_id;
SELECT until::text, present FROM clock
