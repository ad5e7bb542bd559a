"""A feed's expectations: the shared suite, its system's, and one range per channel."""

import json
from pathlib import Path
from typing import Any

from tailwatch.bundled import bundled_folder
from tailwatch.config.feed import Feed
from tailwatch.errors import TailwatchError
from tailwatch.systems import system_of

Expectation = dict[str, Any]

DAYS_AHEAD = "days_ahead"
"""Not measured in a simulated feed."""
_ROUNDING = 1e-6


def expectations_of(feed: Feed, columns: list[str]) -> list[Expectation]:
    """The expectations on `columns`. One on an absent channel is skipped; an unknown column is an error."""
    system = system_of(feed)
    possible = {*columns, *feed.channels, *system.counters, DAYS_AHEAD}
    expectations = []
    for file in filter(None, [bundled_folder("expectations") / "recordings.json", system.suite]):
        for expectation in _completed(file, feed):
            if (column := expectation["kwargs"].get("column")) not in possible:
                fault = f"the column {column!r}, which does not exist" if column else "no column"
                raise TailwatchError(
                    f"{file}: {expectation['type']} names {fault}. "
                    f"The recordings of {feed.name} have {', '.join(columns)}."
                )
            expectations.append(expectation)
    return [each for each in expectations + _ranges(feed) if each["kwargs"]["column"] in columns]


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
