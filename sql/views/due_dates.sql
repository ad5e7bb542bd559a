CREATE OR REPLACE VIEW tailwatch.due_dates AS
SELECT feed, tail, position, serial, part_number, observed_at, unit, rul, rul_low, rul_high, beyond_horizon,
       use_per_day, due_date, next_visit, next_visit_name, failure_probability, last_safe_visit, moved_days, moved_by,
       model_version, simulated, observed_at < last_data_at AS carried_forward, basis
FROM tailwatch.fleet_history WHERE night = (SELECT max(night) FROM plan) AND rul IS NOT NULL;

CALL describe('tailwatch.due_dates', 'Each installed part with a life estimate, against its aircraft''s visits.',
    '{"basis": "What the life rests on: a limit, such as EGTM limit; the model''s kind; or age alone.",
      "carried_forward": "The figures are from an earlier recording, at observed_at, since the latest gave none."}');
