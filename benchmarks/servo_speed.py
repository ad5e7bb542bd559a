"""How fast flights are read and scored, and in how much memory. Flight hours are airborne hours."""

import multiprocessing
import os
import time
import tracemalloc
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import numpy as np
import pandas as pd

from tailwatch.feeds.feed import Feed
from tailwatch.ingest.reading import read_extract
from tailwatch.systems.flight_control.method import ServoMonitoring
from tailwatch.systems.history import History
from tailwatch.systems.method import Job, Model

_CORES = 2
_HOURS_IN_A_SHARD = 60


def report(feed: Feed, history: History, files: list[Path]) -> None:
    method, started = ServoMonitoring(feed), time.process_time()
    model = method.fit(history, Job())
    print(f"\n{feed.name}: one fit takes {time.process_time() - started:.1f} CPU s")
    hours = len(history.samples(history.recordings.index)) / 3600
    rounds = int(_HOURS_IN_A_SHARD / hours) + 1
    hours *= rounds
    os.environ.update(dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"))
    spawn = multiprocessing.get_context("spawn")
    with spawn.Manager() as manager, ProcessPoolExecutor(_CORES, spawn) as pool:
        for shards, like in ((1, "`tailwatch run`"), (_CORES, "Airflow's shards")):
            work = (feed, model, history, files, rounds, manager.Barrier(shards))
            running = [pool.submit(_shard, *work) for _ in range(shards)]
            reading, scoring, wall = np.transpose([shard.result() for shard in running])
            print(
                f"{shards} at a time, as {like}: {shards * hours / wall.max():.1f} flight hours a second "
                f"by the wall clock; CPU ms per flight hour: reading {1e3 * reading.mean() / hours:.0f}, "
                f"scoring {1e3 * scoring.mean() / hours:.0f}"
            )
    for count in (50, 200):
        print(
            f"peak memory scoring {count} flights: {_peak_bytes(method, model, history, count) / 1e6:.0f} MB"
        )


def _shard(
    feed: Feed, model: Model, history: History, files: list[Path], rounds: int, start: Barrier
) -> tuple[float, float, float]:
    """CPU seconds of reading, in threads as ingest does, and of scoring from the lake; and wall seconds."""
    method, ids = ServoMonitoring(feed), history.recordings.index

    def read(file: Path) -> None:
        read_extract(file.read_bytes(), file.name, feed)

    read(files[0])
    method.score(model, history, ids[:1])
    start.wait(timeout=300)
    wall, started = time.perf_counter(), time.process_time()
    with ThreadPoolExecutor(_CORES // start.parties) as readers:
        list(readers.map(read, files * rounds))
    reading = time.process_time() - started
    for _ in range(rounds):
        method.score(model, history, ids)
    return reading, time.process_time() - started - reading, time.perf_counter() - wall


def _peak_bytes(method: ServoMonitoring, model: Model, history: History, count: int) -> int:
    samples = history.samples(history.recordings.index[:1])
    many = history.recordings.iloc[[0] * count].reset_index(drop=True)
    lake = History(
        many, many[[]], lambda wanted: pd.concat([samples] * len(wanted), keys=wanted).droplevel(1)
    )
    tracemalloc.start()
    method.score(model, lake, many.index)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak
