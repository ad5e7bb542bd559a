"""Feeds: one source of extracts each, described in a TOML file."""
