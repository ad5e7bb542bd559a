"""Model versions, and which of them is live."""

import getpass
import hashlib
import json
from datetime import UTC, datetime
from typing import Any, NamedTuple

from tailwatch.config.feed import Feed
from tailwatch.errors import TailwatchError
from tailwatch.storage.database import Database
from tailwatch.systems import system_of

_LIVE = """
    SELECT m.* FROM promotion p JOIN model m USING (model_version)
    WHERE p.feed = %s AND p.effective_at <= %s ORDER BY p.effective_at DESC, p.promotion_id DESC LIMIT 1
"""


class ModelVersion(NamedTuple):
    model_version: int
    feed: str
    training_id: int
    model_kind: str
    is_baseline: bool
    passed_gate: bool
    signature: str
    tuned: dict[str, Any]
    manifest_key: str
    gate_manifest_key: str


def signature(feed: Feed) -> str:
    """What a model and a feed must agree on. Aliases, ranges and wording may change freely."""
    system = system_of(feed)
    agreed = [
        feed.system,
        [
            (name, each.unit, each.condition, each.discrete, each.position)
            for name, each in feed.channels.items()
        ],
        [(name, component.states) for name, component in feed.components.items()],
        system.settings.model_validate(feed.model).model_dump(
            mode="json", include=set(system.target_settings)
        ),
    ]
    return hashlib.sha256(json.dumps(agreed).encode()).hexdigest()


def live_version(database: Database, feed: Feed, until: datetime | None = None) -> ModelVersion | None:
    """The version that was live at `until`, if it still fits the feed."""
    rows = database.rows_as(ModelVersion, _LIVE, [feed.name, until or "infinity"])
    return rows[0] if rows and rows[0].signature == signature(feed) else None


def make_live(database: Database, feed: Feed, version: int, action: str, at: datetime | None = None) -> None:
    at = at or datetime.now(UTC)
    fits = database.value(
        "SELECT signature FROM model WHERE feed = %s AND model_version = %s", [feed.name, version]
    )
    if fits is None:
        raise TailwatchError(f"{feed.name} has no model version {version}. See `tailwatch models list`.")
    if fits != signature(feed):
        raise TailwatchError(
            f"Version {version} was made for other channels, states or targets than {feed.name} has now."
        )
    replaced = database.value(_LIVE, [feed.name, at])
    if replaced != version:
        database.insert(
            "promotion",
            feed=feed.name,
            model_version=version,
            replaced_version=replaced,
            action=action,
            actor=getpass.getuser(),
            effective_at=at,
        )


def roll_back(database: Database, feed: Feed) -> int:
    """Return to the version that the live one replaced. Each further call goes one further back."""
    earlier: int | None = database.value(
        """SELECT replaced_version FROM promotion JOIN live_model USING (feed, model_version)
           WHERE feed = %s AND action <> 'rollback' ORDER BY promotion_id DESC LIMIT 1""",
        [feed.name],
    )
    if earlier is None:
        raise TailwatchError(f"{feed.name} has no earlier model to return to.")
    make_live(database, feed, earlier, "rollback")
    return earlier
