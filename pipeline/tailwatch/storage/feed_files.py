"""The feed files of a workspace."""

import re
from pathlib import Path
from typing import Any

import tomli_w

from tailwatch.config.feed import Feed
from tailwatch.config.workspace import RECORDS_FOLDER, Workspace, make_folder
from tailwatch.configuration import explained, read_toml
from tailwatch.errors import TailwatchError
from tailwatch.storage.atomic import write_atomically
from tailwatch.systems import system_of
from tailwatch.systems.declaration import System

RETIRED = ".toml.retired"
"""The ending that `tailwatch feeds retire` gives a feed's file."""


def feed_names(workspace: Workspace) -> list[str]:
    return sorted(path.stem for path in workspace.feeds.glob("*.toml") if not path.name.startswith("."))


def retired_names(workspace: Workspace) -> list[str]:
    return sorted(path.name.removesuffix(RETIRED) for path in workspace.feeds.glob(f"*{RETIRED}"))


def file_of(workspace: Workspace, name: str) -> Path:
    _check_name(name)
    return workspace.feeds / f"{name}.toml"


def load_feed(workspace: Workspace, name: str) -> Feed:
    if name not in (names := feed_names(workspace)):
        raise TailwatchError(
            f"There is no feed {name!r} in {workspace.feeds}. Feeds: {', '.join(names) or 'none'}."
        )
    path = file_of(workspace, name)
    return parse_feed(name, read_toml(path), source=path)


def _check_name(name: str) -> None:
    if not re.fullmatch(r"[A-Za-z0-9][\w.-]*", name) or name == RECORDS_FOLDER:
        raise TailwatchError(
            f"{name!r} cannot name a feed: use letters, digits, '-', '_' and '.', and not {RECORDS_FOLDER!r}."
        )


def parse_feed(name: str, table: dict[str, Any], source: object = "feed") -> Feed:
    _check_name(name)
    with explained(source):
        feed = Feed.model_validate({**table, "name": name})
    try:
        system = system_of(feed)
        with explained("[model]"):
            system.settings.model_validate(feed.model)
        _check_fit(feed, system)
        system.check_feed(feed)
    except TailwatchError as error:
        raise TailwatchError(f"{source}: {error}") from None
    return feed


def _check_fit(feed: Feed, system: System) -> None:
    """Refuse the keys that would have no effect in the feed's system."""
    rows = "samples" if system.resample else "flights"
    if feed.layout.rows not in (None, rows):
        raise TailwatchError(f'layout.rows: system {feed.system!r} reads only rows = "{rows}"')
    stated = [f"channels.{name}.{key}" for name, each in feed.channels.items() for key in each.trend_keys]
    stated += [f"trends.{key}" for key in feed.trends.model_dump(exclude_defaults=True)]
    if stated and not system.trended(feed):
        raise TailwatchError(
            f"{stated[0]} would have no effect, as system {feed.system!r} has no trends: take it out"
        )


def write_feed(workspace: Workspace, name: str, table: dict[str, Any]) -> Feed:
    feed = parse_feed(name, table)
    write_draft(workspace, name, table)
    return feed


def write_draft(workspace: Workspace, name: str, table: dict[str, Any]) -> None:
    """Write a feed file without validating it."""
    write_atomically(file_of(workspace, name), tomli_w.dumps(table).encode())
    make_folder(workspace.inbox / name)
