"""Trend monitoring with no failure on record, replayed night by night.

python -m benchmarks.trends DATA_FOLDER [--parts airline simulated limits cmapss] [--seeds 10 ...]
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.trend_fleets import Fleet, airline_fleet, cmapss_fleet, simulated_fleet
from benchmarks.trend_limits import limit_figures
from tailwatch.datasets.simulator.cruise import Airline
from tailwatch.stages.planning.episodes import episodes
from tailwatch.stages.planning.readings import WATCH, readings, rules_of
from tailwatch.systems.results import AIRCRAFT, Results

# Margins start high, so that no alert for a limit stands in for one for a fault.
_ROOMY = Airline(starting_margins=(70, 110))
FLEETS = {
    "usual": _ROOMY,
    "noise × 1.8": replace(_ROOMY, noise=1.8),
    "noise × 0.4, wander × 1.5": replace(_ROOMY, noise=0.4, wander=1.5),
    "wander × 2": replace(_ROOMY, wander=2),
    "large washes, none on record": replace(_ROOMY, wash_gain=11, washes_on_record=0),
    "fast wear, strong season": replace(_ROOMY, wear_rate=12, season=8),
}
_AFTER_MENDING = pd.Timedelta(days=8)
_LEAST_NOTICE_CYCLES = 20

Row = dict[str, object]


def alerts_of(fleet: Fleet) -> pd.DataFrame:
    """By the feed's alert rule: subject (a part, or a tail), opened_at, last_at, and the commonest state."""
    rows = readings(fleet.feed, fleet.history.recordings, Results(faults=fleet.replayed().faults))
    rows["subject"] = rows["tail"].where(rows["component"] == AIRCRAFT, rows["part"])
    found = []
    for (subject, _), own in rows.groupby(["subject", "component"]):
        for episode in episodes(own["level"].to_list(), rules_of(fleet.feed), own["confirmed"].to_list()):
            during = own.iloc[episode.opened : episode.last + 1].query(f"level >= {WATCH}")
            times = during["observed_at"]
            found.append(
                (
                    subject,
                    times.iloc[0],
                    times.iloc[-1],
                    during["state"].mode()[0],
                    during["recording_id"].iloc[0],
                )
            )
    return pd.DataFrame(found, columns=["subject", "opened_at", "last_at", "state", "recording_id"])


def detection_figures(fleet: Fleet) -> Row:
    """An alert is false unless it opened on the faulty part, or aircraft, while the fault was there."""
    recordings, alerts = fleet.history.recordings, alerts_of(fleet)
    is_true, faults = pd.Series(False, alerts.index), []
    for fault in fleet.truth.fillna({"ended": recordings["observed_at"].max()}).to_dict("records"):
        of_aircraft = fault["cause"] == "air data"
        own = alerts["subject"] == (fault["tail"] if of_aircraft else fault["part"])
        own &= alerts["opened_at"].between(fault["began"], fault["ended"] + _AFTER_MENDING)
        is_true |= own
        opened_at = alerts["opened_at"][own].min()
        flights = recordings["observed_at"][recordings["tail"] == fault["tail"]].drop_duplicates()
        reports = flights.between(fault["began"], opened_at).sum() if own.any() else np.inf
        notice = (fault["ended"] - opened_at).days if own.any() else 0
        faults.append(
            (
                fault["problem"],
                fault["is_step"],
                reports,
                notice,
                (alerts["state"][own] == fault["cause"]).any(),
            )
        )
    found = pd.DataFrame(faults, columns=["problem", "is_step", "reports", "notice", "is_named"])
    years = recordings.groupby("part")["observed_at"].agg(np.ptp).sum() / pd.Timedelta(days=365.25)
    return {
        "faults": len(found),
        "alerted": np.isfinite(found["reports"]).sum(),
        "named": found["is_named"].sum(),
        "missed": ", ".join(found["problem"][np.isinf(found["reports"])]),
        "steps, reports": " ".join(f"{each:g}" for each in sorted(found["reports"][found["is_step"]])),
        "distress, days": " ".join(
            map(str, sorted(found["notice"][found["problem"].str.startswith("turbine")]))
        ),
        "false": (~is_true).sum(),
        "engine-years": round(years),
    }


def _airline(data: Path, _: list[int]) -> Iterator[Row]:
    yield detection_figures(airline_fleet(data / "airline"))


def _simulated(_: Path, seeds: list[int]) -> Iterator[Row]:
    for seed in seeds:
        for number, (name, airline) in enumerate(FLEETS.items()):
            yield {"fleet": name, "seed": seed + number} | detection_figures(
                simulated_fleet(replace(airline, seed=seed + number))
            )


def _limits(_: Path, seeds: list[int]) -> Iterator[Row]:
    for seed in seeds:
        for number, (name, airline) in enumerate(FLEETS.items()):
            nearer = replace(airline, seed=seed + number, starting_margins=(15, 50))
            yield {"fleet": name, "seed": seed + number} | limit_figures(nearer)


def _cmapss(data: Path, _: list[int]) -> Iterator[Row]:
    for file in sorted((data / "cmapss").glob("train_FD*.txt")):
        fleet = cmapss_fleet(file)
        first = fleet.history.samples(pd.Index(alerts_of(fleet).drop_duplicates("subject")["recording_id"]))
        notice, is_early = first["life"] - first["cycle"], first["cycle"] <= first["life"] / 3
        yield {
            "set": file.stem.removeprefix("train_"),
            "engines": fleet.history.recordings["part"].nunique(),
            "in time": ((notice >= _LEAST_NOTICE_CYCLES) & ~is_early).sum(),
            "in the first third": is_early.sum(),
            "median notice": notice.median(),
        }


_PARTS = {"airline": _airline, "simulated": _simulated, "limits": _limits, "cmapss": _cmapss}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--parts", nargs="+", choices=_PARTS, default=list(_PARTS))
    parser.add_argument(
        "--seeds", nargs="+", type=int, default=[100], help="of the first fleet; the others count on"
    )
    given = parser.parse_args()
    for part in given.parts:
        print(pd.DataFrame(_PARTS[part](given.data, given.seeds)).round(3).to_string(index=False), flush=True)


if __name__ == "__main__":
    main()
