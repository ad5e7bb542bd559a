CREATE VIEW judged_life AS
SELECT scoring_id, unit, rul, rul_low, rul_high, horizon, rul_high >= horizon AS beyond_horizon, use_per_day, evidence,
       by_age, limit_of, least(due_within, horizon) AS due_within, rul_low < least(due_within, horizon) AS is_due
FROM life WHERE result_status = 'judged';

CALL describe('judged_life', 'The estimates of remaining life whose figures may be used.', '{
    "limit_of": "As in life.",
    "due_within": "The horizon, or less for a time to a limit.",
    "is_due": "The low end is below that."}');
