"""Simulated bearings: the two of a generator in each aircraft, recorded twice a day.

Snapshots are numbered from 0 at the start of night 0. A worn bearing stays on, and gets worse.
"""

from dataclasses import replace

import pandas as pd
import pyarrow as pa

from tailwatch.datasets.delivery import Delivery, InstallationRow
from tailwatch.datasets.simulator.channels import channel
from tailwatch.datasets.simulator.fleet import FLIGHT_MINUTES, FLIGHTS_PER_DAY, Fleet
from tailwatch.datasets.vibration import GEOMETRY, RATE_HZ, RPM, Bearing, shaft_snapshot
from tailwatch.progress import tracked

FEED = "sim-bearing"
_SAMPLES = 20_480
_CHANNELS = {"drive_end": "1", "free_end": "2"}
_RECORDED_FLIGHTS = (0, 3)
_PAST_NIGHTS = 22
_AIRCRAFT_WITH_A_PAST = 6
_MEAN_SNAPSHOTS_TO_ONSET = 6000
_WORDS = {"steady": "running normally", "early": "early wear", "severe": "severe wear"}
_TABLE = {
    "system": "bearing",
    "simulated": True,
    "channels": {name: channel("g", position=at) for name, at in _CHANNELS.items()},
    "components": {"bearing": {"states": list(_WORDS), "words": _WORDS}},
    "alerts": {"ata_chapter": "24"},
    "layout": {"path": "{tail}/{time:%Y-%m-%d_%H%M}", "rate_hz": RATE_HZ},
    "model": {
        "rpm": RPM,
        "geometry": GEOMETRY.model_dump(),
        "hours_per_snapshot": FLIGHTS_PER_DAY * FLIGHT_MINUTES / 60 / len(_RECORDED_FLIGHTS),
    },
}


def deliver(fleet: Fleet, nights: range, delivery: Delivery) -> None:
    if nights.start == 0:
        delivery.feed(FEED, _TABLE)
        installed_at = fleet.day(-_PAST_NIGHTS).isoformat()
        installations = pd.DataFrame(
            InstallationRow(FEED, f"BRG-{number:03d}{position}", "SIM-BEARING", tail, position, installed_at)
            for number, tail in enumerate(fleet.tails, 1)
            for position in _CHANNELS.values()
        )
        delivery.records("installations", FEED, installations)
    for index, tail in enumerate(tracked(fleet.tails, "Simulating bearings")):
        bearings = [_bearing(fleet, tail, position) for position in _CHANNELS.values()]
        with_a_past = nights.start == 0 and index < _AIRCRAFT_WITH_A_PAST
        for night in range(-_PAST_NIGHTS if with_a_past else nights.start, nights.stop):
            departures = fleet.departures(tail, night)
            for turn, flight in enumerate(_RECORDED_FLIGHTS):
                number = night * len(_RECORDED_FLIGHTS) + turn
                waves = shaft_snapshot(bearings, number, fleet.rng(FEED, tail, number), _SAMPLES)
                rows = pa.table([wave.round(3) for wave in waves], names=list(_CHANNELS))
                time = departures[flight] + pd.Timedelta(minutes=FLIGHT_MINUTES / 2)
                delivery.extract(
                    FEED, f"{tail}/{time:%Y-%m-%d_%H%M}.{'parquet' if night < 0 else 'csv'}", rows
                )


def _bearing(fleet: Fleet, tail: str, position: str) -> Bearing:
    rng = fleet.rng(FEED, "bearing", tail, position)
    if tail == fleet.tails[:3][-1] and position == "1":
        return replace(Bearing.drawn(rng, onset=-18, lasts=60), first_spall=1.0)
    return Bearing.drawn(
        rng, onset=10 + rng.exponential(_MEAN_SNAPSHOTS_TO_ONSET), lasts=rng.uniform(40, 200)
    )
