DELETE FROM notice WHERE kind = %(kind)s AND feed = %(feed)s AND subject <> ALL(%(subjects)s::text[]);
INSERT INTO notice
SELECT %(kind)s, %(feed)s, subject, notice, present
FROM unnest(%(subjects)s::text[], %(notices)s::text[]) AS given (subject, notice), clock
ON CONFLICT (kind, feed, subject) DO UPDATE SET notice = excluded.notice
