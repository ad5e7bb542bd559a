"""The recent readings of aircraft themselves, such as of their air data: one for each flight."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pandas as pd

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.stages.planning.readings import readings, rules_of
from tailwatch.stages.planning.recent import LOOK_BACK
from tailwatch.storage.database import Database
from tailwatch.systems.results import AIRCRAFT, Results

_FINDING = ["recording_id", "state", "healthy", "grave", "confirmed", "onset_at", "evidence"]


class Airframe(NamedTuple):
    """Stands where an installed part does in an alert."""

    tail: str
    position: None = None
    serial: None = None
    part_number: None = None

    @property
    def part(self) -> str:
        return f"{self.tail}/{AIRCRAFT}"


def aircraft_readings(database: Database, feed: Feed) -> Iterator[tuple[Airframe, pd.DataFrame]]:
    """A flight with no such finding is normal only if every position that reported was judged."""
    rules = rules_of(feed)
    scope = {"feed": feed.name, "depth": LOOK_BACK, "lately": rules.clear_after + rules.among}
    for tail, rows in database.frame(query("planning/aircraft_recordings"), scope).groupby("tail"):
        rows["flight"] = list(_flight_numbers(rows["position_id"]))
        rows["is_silent"] = rows["state"].isna()
        told = rows[~rows["is_silent"] | rows.groupby("flight")["is_judged"].transform("all")]
        flights = told.sort_values("is_silent", kind="stable").drop_duplicates("flight")
        faults = flights[_FINDING].assign(
            component=AIRCRAFT,
            healthy=flights["healthy"].mask(flights["is_silent"], True),
            confirmed=flights["confirmed"].fillna(True),
        )
        recordings = flights.set_index("recording_id")[["observed_at", "scoring_id"]].assign(passed_gate=True)
        yield Airframe(str(tail)), readings(feed, recordings, Results(faults=faults))


def _flight_numbers(positions: Iterable[int]) -> Iterator[int]:
    """The reports of one flight need not share a time, so a flight ends where a position reports again."""
    flight, reported = 0, set[int]()
    for position in positions:
        if position in reported:
            flight, reported = flight + 1, set()
        reported.add(position)
        yield flight
