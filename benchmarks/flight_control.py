"""The data is NASA DASHlink's "Sample Flight Data": five flights of tail 652, with 22 channels. One flight at
a time is left out, and everything is learned from the other four. All five were studied while the inputs, the
checks and their constants were chosen, so the absence of false alerts is no independent test, and the other
figures are slightly optimistic. The injected faults are drawn from seeds that development did not use,
except that the first seed's misses at 1° informed how far a sensor's scale may excuse a surface.

**Forecasts** are scored from every airborne second of the held-out flights after the first 21, and pooled.
The ratio is the mean of six: pitch and roll, 1, 3 and 5 s ahead. Ridge takes the last 8 increments of all 22
one-second means. Tailwatch also sees the samples within each second, which is most of its lead at 1 s. The
networks of the paper see as many windows in training as Tailwatch's does, which may be fewer than they need.
The plain LSTM learns pitch and roll alone.

**Each trial** puts one fault into a held-out flight's recorded position, before it is read; the aircraft does
not respond. A bias, a runaway, a stuck or a sluggish surface reaches the size for at least 10 s, and an
oscillation has that amplitude. Half last until landing, and half for 10 s to 2 minutes. Stuck and sluggish
faults count only where the healthy surface moved far enough. A fault is found if its own surface is flagged.
The two thresholds flag a surface whose 9-second median passes 1.5 times its largest in training; they never
have to choose between surfaces.

On three of the five flights PTRM's reading drops out to 4.42° and stays there for up to 200 s, with no
response from the aircraft. Each model learns that value from its own four flights and does not judge those
stretches; a fault that falls within one still counts as missed. Two things make the trials easier than life.
An injected fault moves that value too, which can give the fault away: this was worth half a point at 2° in
development. And a fault that ends before landing ends in a step, by which a slow one may be found.

The network is from Zhang Peng, Yang Tao and Liu Yanan, 基于深度學習的伺服系統狀態預測算法
(servo system state prediction by deep learning).
"""

import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks import servo_detection, servo_forecasts
from benchmarks.figures import OURS, Figure, Work
from benchmarks.harness import ingested, scratch_workspace
from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.importers import dashlink
from tailwatch.systems.flight_control.method import FlightControlMethod
from tailwatch.systems.flight_control.stored import monitor_of
from tailwatch.systems.method import Job

TRAINING = Work("Training on four flights, CPU s", target="180", decimals=0)
_TAIL = "652"


def figures(data: Path, seeds: range) -> Iterator[Figure]:
    with scratch_workspace() as workspace:
        dashlink.deliver(data / "dashlink", Delivery(workspace))
        feed, history = ingested(workspace, dashlink.FEED)
        method = FlightControlMethod(feed)
        history = history.only(history.recordings.index[history.recordings["tail"] == _TAIL])
        flights = history.recordings.index
        files = sorted((workspace.home / "inbox" / feed.name).rglob(f"{_TAIL}_*"))
        forecasts = servo_forecasts.Comparison(method, history)
        for seed in seeds:
            started = time.process_time()
            models = [method.fit(history.only(flights.drop(held_out)), Job(seed)) for held_out in flights]
            seconds = (time.process_time() - started) / len(models)
            forecasters = [monitor_of(model).forecaster for model in models]
            yield from forecasts.figures(forecasters, seed, with_rivals=seed == seeds[0])
            yield from servo_detection.figures(method, history, models, files, seed)
            yield Figure(TRAINING, OURS, seed, seconds)
