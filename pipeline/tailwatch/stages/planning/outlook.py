"""Tonight's row for each position: its due date against its aircraft's visits."""

import pandas as pd

from tailwatch.stages.context import Context
from tailwatch.stages.planning.risk import risk_within
from tailwatch.stages.planning.weibull import FITTED

_TAKE = """
    DELETE FROM outlook WHERE night = (SELECT today FROM clock);
    WITH coming AS (
        SELECT tail_key, array_agg((starts_at AT TIME ZONE %(zone)s)::date ORDER BY flies_until) AS days,
               array_agg(flies_until ORDER BY flies_until) AS moments,
               (array_agg(name ORDER BY flies_until))[1] AS next_name
        FROM coming_visit GROUP BY 1
    )
    INSERT INTO outlook
    SELECT (SELECT today FROM clock), feed, s.tail, position, s.part, s.serial, s.part_number, f.status,
           s.last_data_at, s.life_scoring_id, coalesce(s.life_observed_at, s.observed_at),
           coalesce(r.model_version, s.model_version), s.use_per_day, r.due_date,
           v.days[1], v.next_name, NULL,
           (SELECT max(day) FROM unnest(v.days, v.moments) AS planned (day, flies_until)
            WHERE r.due_date IS NOT NULL
              AND s.use_per_day * date_part('epoch', flies_until - s.life_observed_at) / 86400 <= r.rul_low)
    FROM position_state s
    JOIN tailwatch.fleet_status f USING (feed, tail, position)
    LEFT JOIN tailwatch.rul r USING (feed, tail, position)
    LEFT JOIN coming v ON v.tail_key = upper(s.tail)
"""
_LIVES = f"""
    SELECT feed, tail, position, {FITTED}, l.rul, l.rul_low, l.rul_high, l.horizon, o.use_per_day,
           date_part('epoch', night - observed_at) / 86400 AS days_unseen,
           date_part('epoch', v.flies_until - night) / 86400 AS days_to_visit
    FROM outlook o JOIN judged_life l USING (scoring_id)
    LEFT JOIN (SELECT tail_key, min(flies_until) AS flies_until FROM coming_visit GROUP BY 1) v
        ON v.tail_key = upper(o.tail)
    WHERE night = (SELECT today FROM clock)
    ORDER BY due_date, feed, tail, position
"""
_SET_PROBABILITY = """
    UPDATE outlook o SET failure_probability = v.probability
    FROM unnest(%s::text[], %s::text[], %s::text[], %s::float8[]) AS v (feed, tail, position, probability)
    WHERE (o.night, o.feed, o.tail, o.position) = ((SELECT today FROM clock), v.feed, v.tail, v.position)
"""


def take_outlook(run: Context, installed: pd.DataFrame) -> pd.DataFrame:
    """`installed` is as `fit_lives` gives it. Returns the installed parts' lives, the soonest due first."""
    run.database.execute(_TAKE, {"zone": run.workspace.settings.records_timezone.key})
    lives = run.database.frame(_LIVES)
    visited = lives[lives["days_to_visit"].notna()].merge(installed, on="fitted", how="left")
    visited["probability"] = risk_within(visited, visited["days_to_visit"]).probability()
    known = visited.dropna(subset="probability")
    columns = [known[name].to_list() for name in ("feed", "tail", "position", "probability")]
    run.database.execute(_SET_PROBABILITY, columns)
    return lives
