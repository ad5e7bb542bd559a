-- How does each live model compare with its simple baseline, and with the version that it replaced?
SELECT c.feed, model_version, c.model_kind, m.metric, m.value, m.baseline_value, m.previous_value,
       c.held_out_groups, c.groups_are, c.simulated
FROM tailwatch.model_cards c LEFT JOIN tailwatch.model_metrics m USING (model_version)
WHERE c.standing = 'live'
ORDER BY c.feed, m.place;
