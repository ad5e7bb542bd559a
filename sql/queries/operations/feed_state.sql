SELECT retired AND retired_on_purpose AS is_retired,
       (SELECT count(*) FROM alert WHERE feed = f.feed AND status <> 'closed') AS alerts,
       array(SELECT file_id FROM file WHERE feed = f.feed AND status = 'pending') AS pending
FROM feed f WHERE feed = %s
