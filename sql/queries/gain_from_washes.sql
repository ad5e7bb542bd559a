-- What does a wash regain, and is that falling from year to year?
SELECT feed, parameter, unit, extract(year FROM done_at)::integer AS year, count(*) AS washes,
       round(avg(gain)::numeric, 1) AS mean_gain, round(min(gain)::numeric, 1) AS least_gain, simulated
FROM tailwatch.washes
WHERE gain IS NOT NULL
GROUP BY feed, parameter, unit, year, simulated ORDER BY feed, parameter, year;
