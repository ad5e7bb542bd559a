-- The confirmed state of each component in each of a feed's recordings, from spans that ended before `before`.
CREATE FUNCTION confirmed_labels(of_feed text, before timestamptz)
RETURNS TABLE (recording_id bigint, position_id integer, observed_at timestamptz, component text, state text)
LANGUAGE sql STABLE AS $$
    SELECT DISTINCT ON (r.recording_id, c.component) r.recording_id, r.position_id, observed_at, component, state
    FROM confirmed_state c
    JOIN current_recording r ON r.position_id = c.position_id AND r.observed_at BETWEEN c.from_time AND c.to_time
    WHERE c.feed = of_feed AND c.to_time < before
    ORDER BY r.recording_id, c.component, c.row_id DESC
$$;
