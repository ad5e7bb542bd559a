-- Which ATA chapters have been over their alert level in the last three months?
SELECT ata_chapter, month, unscheduled_removals, rate, alert_level, simulated
FROM tailwatch.removal_rates
WHERE exceeded AND month > (SELECT max(month) FROM tailwatch.removal_rates) - interval '3 months'
ORDER BY month DESC, ata_chapter;
