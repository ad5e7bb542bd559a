"""A feed's expectations: the shared suite, its system's, and one range per channel."""

import json
from pathlib import Path
from typing import Any

from tailwatch.bundled import bundled_folder
from tailwatch.feeds.feed import Feed
from tailwatch.systems import system_of

Expectation = dict[str, Any]

_ROUNDING = 1e-6


def expectations_of(feed: Feed) -> list[Expectation]:
    files = [bundled_folder("expectations") / "recordings.json", system_of(feed).suite]
    return [expectation for file in files if file for expectation in _completed(file, feed)] + _ranges(feed)


def _completed(file: Path, feed: Feed) -> list[Expectation]:
    """Fill each `{"$PARAMETER": name}` from the feed's `[limits]`."""
    limits = feed.limits.model_dump()
    suite = json.loads(
        file.read_bytes(), object_hook=lambda node: limits.get(node.get("$PARAMETER", ""), node)
    )
    return list(suite["expectations"])


def _ranges(feed: Feed) -> list[Expectation]:
    ranges = []
    for name, channel in feed.channels.items():
        if channel.range:
            low, high = channel.range
            # The mean of samples that sit on a limit can fall a rounding error outside it.
            slack = _ROUNDING * max(abs(low), abs(high))
            ranges.append(
                {
                    "type": "expect_column_values_to_be_between",
                    "kwargs": {"column": name, "min_value": low - slack, "max_value": high + slack},
                    "meta": {"reason": f"resampled {{column}} is {{value:g}}, outside {low:g} to {high:g}"},
                }
            )
    return ranges
