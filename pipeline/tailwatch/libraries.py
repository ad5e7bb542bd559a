"""Importing the stages' libraries ahead, in a process whose forks would each spend seconds on them."""

import gc
import importlib
from collections.abc import Iterable
from contextlib import suppress

from tailwatch.feeds.catalogue import load_feed
from tailwatch.systems import system_of
from tailwatch.validation.runner import import_great_expectations
from tailwatch.workspace import Workspace

_STAGES = ("ingest", "validation", "training", "scoring")


def preload(workspace: Workspace, feeds: Iterable[str], methods: bool = True) -> None:
    # Imports make millions of objects and no garbage, so collecting only slows them.
    gc.disable()
    try:
        import_great_expectations()
        for stage in _STAGES:
            importlib.import_module(f"tailwatch.{stage}.stage")
        for name in feeds if methods else ():
            # The feed's own stages meet the same failure, and report it.
            with suppress(Exception):
                feed = load_feed(workspace, name)
                system_of(feed).method(feed)
    finally:
        gc.freeze()
        gc.enable()
