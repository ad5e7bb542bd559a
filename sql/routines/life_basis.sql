CREATE FUNCTION life_basis(limit_of text, by_age boolean, model_kind text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT coalesce(limit_of || ' limit', CASE WHEN by_age THEN 'age alone' WHEN NOT by_age THEN model_kind END)
$$;
