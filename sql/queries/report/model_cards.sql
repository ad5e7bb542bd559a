SELECT feed, model_version, model_kind, is_baseline, standing, effective_at, cause, verdict, simulated, recordings,
       parts, tails, first_observed_at, last_observed_at, failures, fingerprint, groups_are, fitted_groups,
       held_out_groups, held_out_recordings, seed, refitted, tuned, previous_version, previous_groups, calibration,
       influence_is
FROM tailwatch.model_cards WHERE model_version = ANY(%s::integer[]) ORDER BY feed
