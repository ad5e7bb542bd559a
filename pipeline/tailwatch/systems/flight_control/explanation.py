"""What a flight-control model's card says of its tolerances, and of the channels that it rests on."""

import numpy as np
import pandas as pd

from tailwatch.systems.flight_control.flights import drawn, tracks_of
from tailwatch.systems.flight_control.monitor import Monitor
from tailwatch.systems.history import History
from tailwatch.systems.method import Explanation
from tailwatch.wording import counted

_MOST_FLIGHTS = 60


def explained(monitor: Monitor, history: History, recording_ids: pd.Index, groups_are: str) -> Explanation:
    return Explanation(
        groups_are,
        _calibration(monitor, history, recording_ids) if len(recording_ids) else "",
        _influence(monitor),
        "the growth of the surfaces' unexplained variance when the channel is left out",
    )


def _calibration(monitor: Monitor, history: History, recording_ids: pd.Index) -> str:
    some = drawn(history, recording_ids, _MOST_FLIGHTS, seed=0)
    tracks, parts = tracks_of(history, some, monitor.channels), history.recordings["part"].loc[some]
    examinations = [monitor.examine(track, part)[-1] for track, part in zip(tracks, parts, strict=True)]
    flagged = sum(bool(each.findings) for each in examinations)
    words = f"A surface was beyond a tolerance on {flagged} of {counted(len(some), 'held-out flight')}."
    if shares := [share for each in examinations for share in each.cleared.values()]:
        words += f" Those that passed reached at most {100 * max(shares):.0f} % of one."
    return words


def _influence(monitor: Monitor) -> dict[str, float]:
    detector, numbers = monitor.detector, np.arange(len(monitor.channels))
    influence = {}
    for channel in np.flatnonzero(detector.known):
        rest = detector.known & (numbers != channel)
        judged = detector.surfaces[rest[detector.surfaces]]
        without, whole = (detector.relations.among(some).spread[:, judged] for some in (rest, detector.known))
        influence[monitor.channels[channel]] = max(float(np.log(without / whole).sum()), 0)
    return influence
