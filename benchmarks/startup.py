"""How soon the quick commands answer, with the database up: `python -m benchmarks.startup [--repeats N]`."""

import argparse
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

from benchmarks.harness import scratch_workspace
from tailwatch.bundled import bundled_folder
from tailwatch.datasets.simulator import simulate

_MILLION_ROWS = (
    "SELECT n, 'T' || n AS tail, n / 7.0::float8 AS rul, n > 9 AS due FROM generate_series(1, 1000000) n"
)
_COMMANDS = {
    "`tailwatch --help`": ["--help"],
    '`tailwatch sql "SELECT 1"`': ["sql", "SELECT 1"],
    "`tailwatch alerts list`": ["alerts", "list"],
    "`tailwatch models list`": ["models", "list"],
    "`tailwatch feeds list`": ["feeds", "list"],
    "`tailwatch doctor`": ["doctor"],
    "`tailwatch sql`, a million rows of 4 columns, piped": ["sql", _MILLION_ROWS],
}
_PARSE = """
import runpy, sys, time
from airflow.sdk import DAG, dag, task
began = time.perf_counter()
for file in sys.argv[1:]:
    runpy.run_path(file)
print(time.perf_counter() - began)
"""


def _python_seconds(variables: dict[str, str], *arguments: str) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], env=variables, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def _parsing_seconds(variables: dict[str, str]) -> float:
    command = [sys.executable, "-c", _PARSE, *map(str, bundled_folder("dags").glob("*.py"))]
    return float(subprocess.check_output(command, env=variables, text=True).split()[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=7)
    repeats = parser.parse_args().repeats
    with scratch_workspace() as workspace:
        simulate(workspace, aircraft=1, nights=1, systems=["engine"])
        variables = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("TAILWATCH_", "AIRFLOW"))
        } | {"TAILWATCH_HOME": str(workspace.home), "AIRFLOW_HOME": str(workspace.home / "parsing")}
        python = partial(_python_seconds, variables)
        python("-m", "tailwatch", "sql", "SELECT 'starts the database'")
        timings: dict[str, Callable[[], float]] = {
            **{label: partial(python, "-m", "tailwatch", *command) for label, command in _COMMANDS.items()},
            "`import tailwatch.orchestration.execution`, which every task pays": partial(
                python, "-c", "import tailwatch.orchestration.execution"
            ),
            "parsing both DAG files, once Airflow is imported": partial(_parsing_seconds, variables),
        }
        print(f"| | seconds, median of {repeats} |\n|---|---|")
        for label, timing in timings.items():
            print(f"| {label} | {statistics.median(timing() for _ in range(repeats)):.2f} |", flush=True)


if __name__ == "__main__":
    main()
