SELECT * FROM tailwatch.notices ORDER BY since DESC, feed, subject
