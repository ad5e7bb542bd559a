SELECT c.relname, obj_description(c.oid) AS purpose, a.attname, t.typname,
       col_description(c.oid, a.attnum)
FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0
JOIN pg_type t ON t.oid = a.atttypid
WHERE c.relnamespace = 'tailwatch'::regnamespace AND c.relkind = 'v' ORDER BY c.relname, a.attnum
