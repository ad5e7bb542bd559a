CREATE OR REPLACE VIEW tailwatch.fleet_history AS
SELECT o.night, o.feed, o.tail, o.position, o.serial, o.part_number, o.status, o.last_data_at, o.observed_at,
       l.unit, l.rul, l.rul_low, l.rul_high, l.beyond_horizon, o.use_per_day, o.due_date,
       o.next_visit, o.next_visit_name, o.failure_probability, o.last_safe_visit, o.moved_days, o.moved_by,
       o.model_version, f.simulated, life_basis(l.limit_of, l.by_age, m.model_kind) AS basis
FROM outlook o JOIN feed f USING (feed) LEFT JOIN judged_life l USING (scoring_id)
LEFT JOIN model m ON m.model_version = o.model_version;

CALL describe('tailwatch.fleet_history', 'The fleet as it was known on each night. Later data and corrections leave it alone.',
    '{"basis": "What the life rests on: a limit, such as EGTM limit; the model''s kind; or age alone.",
      "status": "As in fleet_status."}');
