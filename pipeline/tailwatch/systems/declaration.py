"""What the shared stages know of a system. Reading a declaration never imports torch."""

import pkgutil
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from tailwatch.config.alerting import Alerting
from tailwatch.config.feed import Channel, Feed
from tailwatch.configuration import Section

if TYPE_CHECKING:
    import pandas as pd

    from tailwatch.systems.history import History
    from tailwatch.systems.method import Method
    from tailwatch.systems.recording import Recording, Resampled, Unusable


@dataclass(frozen=True)
class Trended:
    """A system's figures for each recording, which are watched for steps and drifts."""

    component: str
    """What their findings are of."""
    parameters: Mapping[str, Channel]
    conditions: list[str]
    figures: Callable[[History], pd.DataFrame]
    """By `recording_id`, a column for each of those. Optionally also `clock`, the cycles flown so far, and
    `life`, a number that changes where the part seems to be another. Their recordings are already scored."""
    roles: Mapping[str, str] = field(default_factory=dict)
    """For the parameters whose role the system knows."""


@dataclass(frozen=True)
class System:
    settings: type[Section]
    """The feed's `[model]` table."""
    method: Callable[[Feed], Method]
    resample: Callable[[Recording, Feed], Sequence[Resampled | Unusable]] | None = None
    """None where each row of an extract is a recording of its own, stored as it is."""
    counters: tuple[str, ...] = ()
    """Columns of whole numbers that each such row must have, beside the channels."""
    suite: Path | None = None
    """Expectations beyond the shared ones: on the quality measures, and on the resampled columns, of which
    they see each recording's lowest, mean and highest value."""
    uses_history: bool = False
    """A result depends on the part's earlier recordings, so it is made again when they change."""
    uses_neighbours: bool = False
    """The same for the recordings of the tail's other positions."""
    trended: Callable[[Feed], Trended | None] = lambda _: None
    """What is trended from one recording to the next. It needs `uses_history`."""
    target_settings: tuple[str, ...] = ()
    """The `[model]` keys that change what is predicted. A model made under other values no longer scores."""
    alerts: Alerting = field(default_factory=Alerting)
    """The defaults for a feed's `[alerts]` table."""
    one_alert_per_part: bool = False
    """All that is found on one part, in any component and by any feed of this system, makes one alert."""
    listed_only_if_faulty: Callable[[Feed], Collection[str]] = lambda _: ()
    """Components, such as sensors, that every judged recording checks but that get no row while sound."""
    check_feed: Callable[[Feed], None] = lambda _: None
    """Raises `TailwatchError` where a feed lacks what this system needs."""
    draft: Callable[[list[str]], dict[str, object]] = lambda _: {}
    """From a sample's channel names, the tables that a new feed needs beside its channels."""
    draft_conditions: Callable[[list[str]], Collection[str]] = lambda _: ()
    """A sample's channels that give the operating point, beyond altitude, Mach and air temperature."""


def lazy_method(path: str) -> Callable[[Feed], Method]:
    """The class at "module:Class", imported when it is first called: its module may import torch."""
    return lambda feed: pkgutil.resolve_name(path)(feed)
