"""What reading costs beside a bare parse of the same bytes, in CPU time on one thread.

    python -m benchmarks.reading [DATA_FOLDER] [--limits] [--only WORDS]

With the folder of public data, the importers are timed too; they also write what they read.
`--limits` reads files at the size limits instead, which takes about a minute.
Each row is measured in a process of its own, whose peak memory includes the file and the imports.
"""

import argparse
import multiprocessing
import pickle
import resource
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks import reading_inputs as inputs
from benchmarks.reading_imports import Source, sources
from benchmarks.reading_inputs import FLIGHT_SECONDS, Input
from benchmarks.reading_limits import at_the_limits
from tailwatch.config.workspace import Settings, Workspace
from tailwatch.datasets.importers import import_public_set
from tailwatch.datasets.simulator import simulate
from tailwatch.stages.ingest.extracts.extract import read_extract
from tailwatch.storage.feed_files import load_feed
from tailwatch.systems import builtin_systems, system_of

_LEAST_SECONDS, _LONG_SECONDS = 0.1, 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, nargs="?")
    parser.add_argument("--limits", action="store_true")
    parser.add_argument("--only", default="", help="the rows whose name holds these words")
    arguments = parser.parse_args()
    print("| input | files | MB | bare parse, ms | Tailwatch, ms | ratio | peak memory, MB |")
    print("|---|--:|--:|--:|--:|--:|--:|", flush=True)
    for name, make in at_the_limits() if arguments.limits else _usual():
        if arguments.only in name:
            with tempfile.TemporaryDirectory(prefix="tailwatch-") as folder:
                _apart(partial(_save, make, Path(folder)))
                _apart(partial(_time_reading, name, Path(folder)))
    for name, source in sources(arguments.data) if arguments.data else ():
        if arguments.only in name:
            with tempfile.TemporaryDirectory(prefix="tailwatch-") as folder:
                _apart(partial(_save, partial(source, Path(folder)), Path(folder)))
                _apart(partial(_time_import, f"import {name}", Path(folder)))


def _usual() -> Iterator[tuple[str, Callable[[], Input]]]:
    for system in builtin_systems():
        yield f"simulated {system}", partial(_simulated, system)
    for length, seconds in (("90 minutes", FLIGHT_SECONDS), ("20 hours", 20 * 3600)):
        yield from ((f"{length}: {name}", make) for name, make in inputs.layouts(seconds))
    yield "5,000 files of 10 rows", partial(inputs.tiny_files, 5000)
    yield "10,000 recordings in a file", partial(inputs.many_recordings, 10_000, 100)
    yield "a million engine rows", partial(inputs.engine_rows, 1_000_000)
    yield "100,000 engine rows, a third masked", partial(inputs.engine_rows, 100_000, range=[30, 70])
    for rows in (200, 10_000):
        yield f"{rows:,} records in a workbook", partial(inputs.workbook_of_records, rows)


def _simulated(system: str) -> Input:
    with tempfile.TemporaryDirectory(prefix="tailwatch-") as folder:
        workspace = _workspace(Path(folder))
        simulate(workspace, aircraft=2, nights=1, systems=[system])
        feed = load_feed(workspace, f"sim-{system.replace('_', '-')}")
        inbox = Path(folder, "inbox", feed.name)
        files = [(file.read_bytes(), str(file.relative_to(inbox))) for file in sorted(inbox.rglob("*.csv"))]
    if system_of(feed).resample:
        feed = feed.model_copy(update={"system": inputs.PASSING})
    return Input(files[:1], partial(read_extract, feed=feed), inputs.bare_csv)


def _workspace(folder: Path) -> Workspace:
    return Workspace(folder, Settings.model_construct()).made()


def _apart(work: Callable[[], None]) -> None:
    process = multiprocessing.get_context("fork").Process(target=work)
    process.start()
    process.join()
    if process.exitcode:
        sys.exit("A measurement failed.")


def _save(make: Callable[[], Input | Source], folder: Path) -> None:
    made = make()
    with (folder / ".input").open("wb") as file:
        pickle.dump(made, file)


def _time_reading(name: str, folder: Path) -> None:
    with (folder / ".input").open("rb") as file:
        made: Input = pickle.load(file)

    def ours() -> None:
        for content, path in made.files:
            made.read(content, path)

    def bare() -> None:
        for content, _ in made.files:
            made.bare(content)

    _report(name, [len(content) for content, _ in made.files], ours, bare)


def _time_import(name: str, folder: Path) -> None:
    source: Source = pickle.loads((folder / ".input").read_bytes())

    def ours() -> None:
        with tempfile.TemporaryDirectory(prefix="tailwatch-") as home:
            import_public_set(_workspace(Path(home)), source.kind, source.path)

    def bare() -> None:
        for file in source.files:
            source.bare(file)

    _report(name, [file.stat().st_size for file in source.files], ours, bare)


def _report(name: str, sizes: list[int], ours: Callable[[], None], bare: Callable[[], None]) -> None:
    taken = _milliseconds(ours)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    floor = _milliseconds(bare)
    figures = f"{floor:,.2f} | {taken:,.2f} | {taken / floor:.2f} | {peak / 1e6:,.0f}"
    print(f"| {name} | {len(sizes):,} | {sum(sizes) / 1e6:,.2f} | {figures} |", flush=True)


def _milliseconds(work: Callable[[], None]) -> float:
    """The median of as many runs as fit in a short time, after one to warm up unless that is long."""
    runs: list[float] = []
    while sum(runs[1:]) < _LEAST_SECONDS and sum(runs) < _LONG_SECONDS:
        start = time.process_time()
        work()
        runs.append(time.process_time() - start)
    return 1000 * median(runs[1:] or runs)


if __name__ == "__main__":
    main()
