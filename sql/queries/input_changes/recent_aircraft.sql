-- In a fixed random order, so that the first few are a sample.
SELECT array(SELECT upper(tail) FROM position_state WHERE feed = %(feed)s AND last_data_at >= %(earliest)s - %(recent)s
             GROUP BY 1 ORDER BY md5(upper(tail)))
