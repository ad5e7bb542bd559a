CREATE VIEW usable_recording AS SELECT * FROM current_recording WHERE is_usable;

CALL describe('usable_recording', 'The recordings in use whose samples can be given to a model.');
