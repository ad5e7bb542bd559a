CREATE VIEW simulated_part AS
SELECT DISTINCT upper(part_number) AS part_key FROM installation_period JOIN feed USING (feed) WHERE simulated;

CALL describe('simulated_part', 'The part numbers that a simulated feed has.');
