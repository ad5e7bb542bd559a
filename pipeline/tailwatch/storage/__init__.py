"""The lake, the database and its migrations."""
