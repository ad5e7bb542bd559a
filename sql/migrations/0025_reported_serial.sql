ALTER TABLE recording ADD reported_serial text;
COMMENT ON COLUMN recording.reported_serial IS 'The serial number that its row gives. The installation records decide whose it is.';
