CREATE OR REPLACE VIEW tailwatch.model_metrics AS
SELECT m.feed, model_version, named.place::integer, named.metric,
       (t.held_out_metrics -> CASE WHEN m.is_baseline THEN 'baseline' ELSE 'candidate' END -> named.metric)::float8 AS value,
       (t.held_out_metrics -> 'baseline' -> named.metric)::float8 AS baseline_value,
       (t.held_out_metrics -> 'live model' -> named.metric)::float8 AS previous_value,
       c.previous_version, c.simulated
FROM model_card c JOIN model m USING (model_version) JOIN training t USING (training_id),
     unnest(c.metric_names) WITH ORDINALITY AS named (metric, place);

CALL describe('tailwatch.model_metrics', 'Each metric of each model version on the held-out groups, beside the baseline''s and the previous version''s.', '{
    "place": "The order that the system gives its figures in, from 1.",
    "metric": "What was measured.",
    "value": "The version''s figure. Null where it could not be worked out.",
    "baseline_value": "The simple baseline''s, fitted and judged on the same groups.",
    "previous_value": "That of previous_version, on those of the held-out groups that it had not seen either."}');
