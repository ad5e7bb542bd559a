SELECT DISTINCT feed, path FROM file
WHERE feed = coalesce(%(feed)s, feed) AND (path = %(given)s OR feed || '/' || path = ANY(%(in_inbox)s))
ORDER BY feed, path
