SELECT retired AND retired_on_purpose AS is_retired,
       (SELECT count(*) FROM (
           SELECT FROM alert WHERE status <> 'closed' GROUP BY group_id HAVING bool_and(feed = f.feed)) own) AS alerts,
       array(SELECT file_id FROM file WHERE feed = f.feed AND status = 'pending') AS pending
FROM feed f WHERE feed = %s
