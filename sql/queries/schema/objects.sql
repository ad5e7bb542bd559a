-- The tables, columns, indexes, views and routines that are Tailwatch's, each with a digest of its definition.
-- A view's text depends on the search path, which is always tailwatch_store here.
WITH relation AS (
    SELECT oid, relkind, relnamespace, concat(relnamespace::regnamespace, '.', relname) AS name
    FROM pg_class WHERE relnamespace IN (to_regnamespace('tailwatch'), to_regnamespace('tailwatch_store'))
), stored AS (
    SELECT * FROM relation WHERE relnamespace = to_regnamespace('tailwatch_store')
)
SELECT 'view' AS kind, name, md5(pg_get_viewdef(oid)) AS digest
FROM relation WHERE relkind = 'v' AND name = ANY(%(defined)s)
UNION ALL
SELECT 'routine', name, md5(string_agg(prosrc, '' ORDER BY prosrc))
FROM pg_proc, concat(pronamespace::regnamespace, '.', proname) AS name WHERE name = ANY(%(defined)s) GROUP BY name
UNION ALL
SELECT CASE relkind WHEN 'r' THEN 'table' ELSE 'index' END, name, '' FROM stored WHERE relkind IN ('r', 'i')
UNION ALL
SELECT 'column', name || '.' || attname, md5(format_type(atttypid, atttypmod))
FROM stored JOIN pg_attribute ON attrelid = stored.oid WHERE relkind = 'r' AND attnum > 0 AND NOT attisdropped
