"""The long queries, each a file in a folder of sql/queries."""

from functools import cache

from tailwatch.bundled import bundled_folder


@cache
def query(name: str) -> str:
    """`name` is the file's path without its ending, such as `planning/recent_readings`."""
    return (bundled_folder("sql") / "queries" / f"{name}.sql").read_text(encoding="utf-8")
