UPDATE feed SET retired_on_purpose = false WHERE retired_on_purpose AND NOT retired;
SELECT feed, retired_on_purpose,
       (SELECT count(DISTINCT group_id) FROM alert WHERE feed = f.feed AND status <> 'closed') AS alerts,
       (SELECT count(due_date) FROM tailwatch.rul WHERE feed = f.feed) AS dates
FROM feed f ORDER BY feed
