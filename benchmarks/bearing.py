"""Bearings: stages, lives, forecasts, tuning and reading speed.

    python -m benchmarks.bearing DATA_FOLDER [--seeds N]

DATA_FOLDER holds ims/2nd_test/ and femto/Bearing*/, as published.
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv

from benchmarks.bearing_forecasts import Records, compare_forecasts, compare_tuners
from benchmarks.harness import ingested, scratch_workspace
from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.importers import femto, ims
from tailwatch.feeds.feed import Feed
from tailwatch.ingest.reading import read_extract
from tailwatch.systems.bearing.method import BearingMethod
from tailwatch.systems.bearing.settings import Settings
from tailwatch.systems.bearing.snapshot import vibration_channels
from tailwatch.systems.history import History
from tailwatch.systems.method import Job

_NOISE_DECIBELS = -10
_FULL_IMS_ROWS = 20_480


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, default=5)
    arguments = parser.parse_args()
    with scratch_workspace() as workspace:
        delivery = Delivery(workspace)
        for importer in (ims, femto):
            for folder in sorted((arguments.data / importer.FEED).glob("*/")):
                importer.deliver(folder, delivery)
        clean = [_in_memory(*ingested(workspace, name)) for name in (ims.FEED, femto.FEED)]
        noisy = [_in_memory(*ingested(workspace, _deliver_noisy(delivery, feed))) for feed, _ in clean]
        _time_reading(clean[0][0], min((workspace.home / "inbox" / ims.FEED).rglob("*.tsv")))
    _show("Stages and lives", _replay(clean))
    _show("Forecasts", compare_forecasts(clean, arguments.seeds))
    _show(f"Forecasts, with noise at {_NOISE_DECIBELS} dB", compare_forecasts(noisy, arguments.seeds))
    _show("Tuners: validation RMSE over the last value's", compare_tuners(clean))


def _show(title: str, table: pd.DataFrame) -> None:
    print(f"\n{title}\n{table.round(4).to_string()}", flush=True)


def _in_memory(feed: Feed, history: History) -> tuple[Feed, History]:
    return feed, History.in_memory(history.recordings, history.samples(history.recordings.index))


def _deliver_noisy(delivery: Delivery, feed: Feed) -> str:
    """A copy of the feed with white noise added to each waveform, in proportion to its own RMS."""
    name, rng = f"{feed.name}-noisy", np.random.default_rng(0)
    delivery.feed(name, feed.model_dump(mode="json", exclude_defaults=True, exclude={"name"}))
    vibration = vibration_channels(feed, Settings.model_validate(feed.model))
    for file in sorted((delivery.workspace.home / "inbox" / feed.name).glob("*/*")):
        separator = pyarrow.csv.ParseOptions(delimiter="\t" if file.suffix == ".tsv" else ",")
        table = pyarrow.csv.read_csv(file, parse_options=separator)
        columns = {column: table[column].to_numpy() for column in table.column_names}
        for column in filter(columns.__contains__, vibration):
            wave = columns[column]
            columns[column] = wave + rng.normal(0, wave.std() * 10 ** (_NOISE_DECIBELS / 20), len(wave))
        delivery.extract(name, f"{file.parent.name}/{file.stem}.parquet", pa.table(columns))
    return name


def _time_reading(feed: Feed, file: Path, count: int = 400) -> None:
    """A snapshot that was cut is filled out to full length with its own rows."""
    header, *rows = file.read_bytes().splitlines(keepends=True)
    content = header + b"".join((rows * (_FULL_IMS_ROWS // len(rows) + 1))[:_FULL_IMS_ROWS])
    began, cpu_began = time.perf_counter(), time.process_time()
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(lambda _: read_extract(content, f"rig/{file.name}", feed), range(count)))
    seconds, cpu_seconds = time.perf_counter() - began, time.process_time() - cpu_began
    print(f"Read and featurised: {count / seconds:.0f} files/s, {1000 * cpu_seconds / count:.1f} CPU ms each")


def _replay(records: Records) -> pd.DataFrame:
    rows = {}
    for feed, history in records:
        method, recordings = BearingMethod(feed), history.recordings
        results = method.score(method.fit_baseline(history, Job()), history, recordings.index)
        table = recordings.join(history.samples(recordings.index)["rms"])
        table = table.join(results.faults.set_index("recording_id")[["state", "healthy"]])
        table = table.join(results.lives.set_index("recording_id")[["rul", "rul_low", "rul_high"]])
        for part, snapshots in table.groupby("part"):
            rows[part] = _course(snapshots.reset_index(drop=True))
    return pd.DataFrame.from_dict(rows, orient="index")


def _course(snapshots: pd.DataFrame) -> dict[str, object]:
    """A life ends where it first reads 0, at the limit, or else with the test."""
    hours_left = (snapshots["observed_at"].iloc[-1] - snapshots["observed_at"]) / pd.Timedelta(hours=1)
    flagged = snapshots["healthy"].eq(False).fillna(False)
    course: dict[str, object] = {
        "snapshots": len(snapshots),
        "at 15 %": snapshots["state"].iloc[int(0.15 * len(snapshots))],
        "at 98 %": snapshots["state"].iloc[int(0.98 * len(snapshots))],
        "flagged": int(flagged.sum()),
    }
    if not flagged.any():
        return course
    first = int(flagged.argmax())
    truth = hours_left - np.nan_to_num(hours_left[snapshots["rul"] == 0].max())
    lives = snapshots.assign(truth=truth).query("truth > 0").dropna(subset="rul")
    return course | {
        "first": first + 1,
        "hours before end": hours_left[first],
        "stays": bool(flagged[first:].all()),
        "lives": len(lives),
        "covered": lives["truth"].between(lives["rul_low"], lives["rul_high"]).mean(),
        "under low end": (lives["truth"] < lives["rul_low"]).mean(),
    }


if __name__ == "__main__":
    main()
