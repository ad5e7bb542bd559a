"""The floor: parsing the files with pyarrow on every core, and nothing else."""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pyarrow.csv

_REPEATS = 3


def floor_seconds(files: list[Path], cores: int) -> float:
    """The best of a few passes."""
    return min(_one_pass(files, cores) for _ in range(_REPEATS))


def _one_pass(files: list[Path], cores: int) -> float:
    one_thread = pyarrow.csv.ReadOptions(use_threads=False)
    began = time.perf_counter()
    with ThreadPoolExecutor(cores) as pool:
        list(pool.map(lambda file: len(pyarrow.csv.read_csv(file, one_thread)), files))
    return time.perf_counter() - began
