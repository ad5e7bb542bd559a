-- The indexes of the listed files that are new or have changed.
SELECT array(
    SELECT place - 1
    FROM ROWS FROM (json_array_elements_text(%(paths)s), json_array_elements_text(%(stamps)s))
        WITH ORDINALITY AS arrival (path, stamp, place)
    LEFT JOIN known_file(%(feed)s, arrival.path, %(digest)s, '{waiting}') known ON true
    WHERE known.stamp IS DISTINCT FROM arrival.stamp ORDER BY place)
