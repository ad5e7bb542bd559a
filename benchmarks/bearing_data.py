"""The IMS and FEMTO bearings, taken in by the product's importers and reader.

`ims/` and `femto/` hold the publishers' folders, or Parquet with a row per snapshot, in thousandths of g.
"""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet

from benchmarks.harness import ingested, scratch_workspace
from tailwatch.config.feed import Feed
from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.importers import femto, ims
from tailwatch.systems.bearing.settings import BearingSettings
from tailwatch.systems.bearing.snapshot import vibration_channels
from tailwatch.systems.history import History

Records = list[tuple[Feed, History]]

NOISE_DECIBELS = -10
_COUNTS_PER_G = 1000


def clean_and_noisy(data: Path) -> tuple[Records, Records]:
    with scratch_workspace() as workspace:
        delivery = Delivery(workspace)
        for folder in _ims_folders(data / ims.FEED):
            ims.deliver(folder, delivery)
        for folder in _femto_folders(data / femto.FEED):
            femto.deliver(folder, delivery)
        clean = [_in_memory(*ingested(workspace, name)) for name in (ims.FEED, femto.FEED)]
        return clean, [_in_memory(*ingested(workspace, _deliver_noisy(delivery, feed))) for feed, _ in clean]


def _ims_folders(source: Path) -> Iterator[Path]:
    yield from source.glob("2nd_test/")
    if bearings := [pyarrow.parquet.read_table(file) for file in sorted(source.glob("test2_*.parquet"))]:
        yield from _unpacked("2nd_test", bearings[0]["file"], [each["samples"] for each in bearings], 0, "\t")


def _femto_folders(source: Path) -> Iterator[Path]:
    yield from sorted(source.glob("Bearing*/"))
    for file in sorted(source.glob("Bearing*.parquet")):
        packed = pyarrow.parquet.read_table(file)
        yield from _unpacked(file.stem, packed["file"], [packed["horizontal"], packed["vertical"]], 4, ",")


def _unpacked(
    name: str, files: pa.ChunkedArray, channels: list[pa.ChunkedArray], clock_columns: int, delimiter: str
) -> Iterator[Path]:
    """A folder as published, while it is in use. The importer reads no clock, so that is left at 0."""
    options = pyarrow.csv.WriteOptions(include_header=False, delimiter=delimiter)
    with TemporaryDirectory() as scratch:
        (folder := Path(scratch) / name).mkdir()
        for file, *counts in zip(files.to_pylist(), *channels, strict=True):
            waves = [each.values.to_numpy() / _COUNTS_PER_G for each in counts]
            columns = [np.zeros(len(waves[0]), int)] * clock_columns + waves
            rows = pa.table({str(place): column for place, column in enumerate(columns)})
            pyarrow.csv.write_csv(rows, folder / file, options)
        yield folder


def _in_memory(feed: Feed, history: History) -> tuple[Feed, History]:
    return feed, History.in_memory(history.recordings, history.samples(history.recordings.index))


def _deliver_noisy(delivery: Delivery, feed: Feed) -> str:
    """A copy of the feed with white noise added to each waveform, in proportion to its own RMS."""
    name, rng = f"{feed.name}-noisy", np.random.default_rng(0)
    delivery.feed(name, feed.model_dump(mode="json", exclude_defaults=True, exclude={"name"}))
    vibration = vibration_channels(feed, BearingSettings.model_validate(feed.model))
    for file in sorted((delivery.workspace.home / "inbox" / feed.name).glob("*/*")):
        separator = pyarrow.csv.ParseOptions(delimiter="\t" if file.suffix == ".tsv" else ",")
        table = pyarrow.csv.read_csv(file, parse_options=separator)
        columns = {column: table[column].to_numpy() for column in table.column_names}
        for column in filter(columns.__contains__, vibration):
            wave = columns[column]
            columns[column] = wave + rng.normal(0, wave.std() * 10 ** (NOISE_DECIBELS / 20), len(wave))
        delivery.extract(name, f"{file.parent.name}/{file.stem}.parquet", pa.table(columns))
    return name
