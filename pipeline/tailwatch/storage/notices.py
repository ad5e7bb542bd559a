"""Notices: warnings about the inputs, which the report's first screen shows until they are resolved."""

from collections.abc import Mapping

from tailwatch.bundled import query
from tailwatch.storage.database import Database


def replace_notices(database: Database, kind: str, feed: str, notices: Mapping[str, str]) -> None:
    """`notices` maps each subject to its sentence. The feed's other notices of that kind are deleted."""
    parameters = {"kind": kind, "feed": feed, "subjects": list(notices), "notices": list(notices.values())}
    database.execute(query("storage/replace_notices"), parameters)
