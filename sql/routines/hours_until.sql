-- Interpolate hours_flown.totals at `days` days before today's midnight.
CREATE FUNCTION hours_until(totals double precision[], days double precision) RETURNS double precision
LANGUAGE sql IMMUTABLE AS $$
    SELECT totals[367 - ceil(days)::integer] * (1 - ceil(days) + days) + totals[368 - ceil(days)::integer] * (ceil(days) - days)
$$;
