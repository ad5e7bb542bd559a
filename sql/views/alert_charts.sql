CREATE OR REPLACE VIEW tailwatch.alert_charts AS
SELECT DISTINCT ON (a.alert_id) a.alert_id, d.charts
FROM grouped_alert a JOIN finding d ON d.scoring_id = a.scoring_id AND a.component IN (d.component, 'unit')
WHERE d.charts IS NOT NULL ORDER BY a.alert_id, d.component;

CALL describe('tailwatch.alert_charts', 'The charts of the latest recording that showed each fault.');
