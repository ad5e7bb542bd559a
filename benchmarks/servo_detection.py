"""How many injected faults are found on held-out flights, by the product and by two plain thresholds."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from benchmarks.figures import OURS, Figure, Work
from benchmarks.servo_faults import KINDS, injected
from tailwatch.config.feed import Feed
from tailwatch.stages.ingest.extracts.extract import read_extract
from tailwatch.systems.flight_control.flights import tracks_of
from tailwatch.systems.flight_control.method import FlightControlMethod
from tailwatch.systems.flight_control.stored import monitor_of
from tailwatch.systems.history import History
from tailwatch.systems.method import Model
from tailwatch.systems.recording import Signal
from tailwatch_models.arrays import Reals
from tailwatch_models.flight_control.checks import median_centred
from tailwatch_models.flight_control.forecasters import FlightForecast
from tailwatch_models.flight_control.preprocessing import CentredFlight
from tailwatch_models.flight_control.regression import POSITION
from tailwatch_models.flight_control.track import Track
from tailwatch_models.signal.rolling import rolling_median9

SIZES = {"3° to 6°": (3, 6), "2°": (2, 2), "1°": (1, 1)}
FOUND = Work("Injected servo faults found, %", target="95 at 2°", aim="95 at 1°", decimals=1)
FALSE_ALERTS = Work("Surfaces flagged on the untouched flights, of 30", target="0", decimals=1)
NEAREST = Work("Largest departure on the untouched flights, % of its tolerance", decimals=0)
DETAILS = {
    "other_blamed": Work("Trials in which another channel was flagged, %", decimals=1),
    "kind_named": Work("Faults found that were given the right kind, %", decimals=1),
    "onset_near": Work("Faults found that were given an onset within 15 s, %", decimals=1),
}

_THRESHOLDS = ("a threshold on the forecast's error", "a threshold on the regression's residual")
_TIMES_THE_LARGEST = 1.5
_FRESH_INJECTIONS = 700
"""Added to each seed: lower injection seeds were used in development."""

Row = dict[str, object]


def figures(
    method: FlightControlMethod, history: History, models: Sequence[Model], files: Sequence[Path], seed: int
) -> Iterator[Figure]:
    """A model and an extract for each of the history's flights, which that model never saw."""
    rows: list[Row] = []
    flagged, nearest = pd.Series(0, [OURS, *_THRESHOLDS]), 0.0
    for number, (held_out, model, file) in enumerate(
        zip(history.recordings.index, models, files, strict=True)
    ):
        fold = Fold(method, model, history.only(history.recordings.index.drop(held_out)))
        untouched = fold.with_next(history.samples(pd.Index([held_out])))
        results = method.score(model, untouched, fold.next)
        flagged += [
            (~results.faults["healthy"].fillna(True)).sum(),
            *fold.over_thresholds(untouched).sum(axis=1),
        ]
        nearest = max(nearest, results.measurements.query("unit == '% of tolerance'")["value"].max())
        rows += fold.trials(file, np.random.default_rng([_FRESH_INJECTIONS + seed, number]))
    trials = pd.DataFrame(rows)
    for name in flagged.index:
        yield from _shares(FOUND, name, seed, trials, name, "size")
    for name, count in flagged.items():
        yield Figure(FALSE_ALERTS, str(name), seed, float(count))
    yield Figure(NEAREST, OURS, seed, nearest)
    for size in ("2°", "1°"):
        for by in ("surface", "kind"):
            work = Work(f"Found at {size} by {by}, %", decimals=0)
            yield from _shares(work, OURS, seed, trials[trials["size"] == size], OURS, by)
    for column, work in DETAILS.items():
        yield from _shares(work, OURS, seed, trials, column, "size")


class Fold:
    def __init__(self, method: FlightControlMethod, model: Model, past: History) -> None:
        self.method, self.model, self.monitor = method, model, monitor_of(model)
        flights = past.recordings[["tail", "position", "observed_at"]]
        self.next = pd.Index([flights.index.max() + 1])
        self.take_off = flights["observed_at"].max() + pd.Timedelta(days=1)
        self.recordings = pd.concat(
            [flights, flights[:1].assign(observed_at=self.take_off).set_axis(self.next)]
        )
        self.samples = past.samples(flights.index)
        peaks = [self._peaks(track) for track in tracks_of(past, flights.index, method.channels)]
        self.thresholds = _TIMES_THE_LARGEST * np.max(peaks, axis=0)

    def with_next(self, samples: pd.DataFrame) -> History:
        """The past, and that flight as the tail's next."""
        flight = samples.set_axis(self.next.repeat(len(samples)))
        return History.in_memory(self.recordings, pd.concat([self.samples, flight]))

    def over_thresholds(self, history: History) -> NDArray[np.bool_]:
        """[threshold, surface], on the next flight."""
        [track] = tracks_of(history, self.next, self.method.channels)
        return np.asarray(self._peaks(track) > self.thresholds)

    def trials(self, file: Path, rng: np.random.Generator) -> Iterator[Row]:
        extract, feed = pq.read_table(file), self.method.feed
        seconds = extract["time"].to_numpy()
        aloft = seconds[extract["WOW"].to_numpy() == 1]
        for surface in self.method.settings.surfaces:
            cells = extract[surface].to_numpy().copy()
            valid = ~np.isnan(cells) & ~np.isclose(cells, feed.channels[surface].invalid[0])
            healthy = Signal(seconds[valid], cells[valid])
            for size, kind in ((size, kind) for size in SIZES for kind in KINDS):
                if fault := injected(healthy, kind, rng.uniform(*SIZES[size]), (aloft[0], aloft[-1]), rng):
                    cells[valid], onset = fault[0].values, fault[1] - aloft[0]
                    history = self.with_next(_read_with(extract, surface, cells, file.name, feed))
                    yield {"size": size, **self._outcome(history, surface, kind, onset)}

    def _outcome(self, history: History, surface: str, kind: str, onset: float) -> Row:
        rows = self.method.score(self.model, history, self.next).faults.set_index("component")
        flagged = rows[~rows["healthy"].fillna(True)]
        outcome: Row = {"surface": surface, "kind": kind, OURS: surface in flagged.index}
        over = self.over_thresholds(history)[:, self.method.settings.surfaces.index(surface)]
        outcome |= zip(_THRESHOLDS, over, strict=True)
        outcome["other_blamed"] = (flagged.index != surface).any()
        if surface in flagged.index:
            late = (flagged["onset_at"][surface] - self.take_off).total_seconds() - onset
            outcome |= {
                "kind_named": float(flagged["state"][surface] == kind),
                "onset_near": float(abs(late) <= 15),
            }
        return outcome

    def _peaks(self, track: Track) -> Reals:
        detector = self.monitor.detector
        flight = CentredFlight.of(track.means, ~detector.modelled, detector.fallbacks)
        measured = flight.values[detector.surfaces]
        moves = np.diff(measured)
        steps = FlightForecast(track, self.monitor.forecaster).steps(detector.surfaces)
        errors = moves - steps[:, : moves.shape[1]]
        weights = detector.covariance.regression(flight.usable).weights[POSITION, detector.surfaces]
        residuals = median_centred(measured - weights @ flight.values)
        return np.array([rolling_median9(np.abs(each)).max(axis=1) for each in (errors, residuals)])


def _read_with(extract: pa.Table, column: str, cells: Reals, name: str, feed: Feed) -> pd.DataFrame:
    changed = extract.set_column(
        extract.column_names.index(column), column, pa.array(cells, from_pandas=True)
    )
    sink = pa.BufferOutputStream()
    pq.write_table(changed, sink, compression="none", use_dictionary=False, write_statistics=False)
    return read_extract(sink.getvalue().to_pybytes(), name, feed).samples


def _shares(
    work: Work, model: str, seed: int, trials: pd.DataFrame, column: str, by: str
) -> Iterator[Figure]:
    for case, share in trials.groupby(by, sort=False)[column].mean().items():
        yield Figure(work, model, seed, 100 * float(share), str(case))
