"""A workspace's settings, and the schema of a feed file."""
