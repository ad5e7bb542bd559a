INSERT INTO unused
SELECT %(feed)s, kind, name, path, %(digest)s, %(run)s
FROM unnest(%(kinds)s::text[], %(names)s::text[], %(paths)s::text[]) AS seen (kind, name, path)
ORDER BY kind, name ON CONFLICT DO NOTHING
