-- Parts with a fault that takes them off. A life dates that where it is of the same component, or is short too.
SELECT upper(serial) || E'\n' || upper(tail) || E'\n' || upper(position) AS installation_key,
       component = life_component AND NOT confirmed AS has_own_life,
       group_id IN (SELECT group_id FROM alert WHERE status <> 'closed' AND state = 'short life') AS has_short_life
FROM alert JOIN feed USING (feed)
WHERE status <> 'closed' AND kind = 'fault' AND severity <> 'watch' AND NOT on_wing AND serial IS NOT NULL
