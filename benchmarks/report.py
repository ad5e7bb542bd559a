"""The report's time and size for a large fleet: `python -m benchmarks.report [--aircraft N]`.

The simulated demonstration fleet is run for real. Its aircraft, with their results and records, are then
copied under new tails, so the large fleet has the demonstration's high share of alerts.
"""

import argparse
import time
from pathlib import Path

from benchmarks.harness import scratch_workspace
from tailwatch.config.workspace import Workspace
from tailwatch.datasets.simulator import simulate
from tailwatch.orchestration.execution import run_stage
from tailwatch.orchestration.local_runner import run_night
from tailwatch.storage.database import Database, connect

_FLYING = "SELECT tail FROM position_state WHERE NOT removed"
_POSITIONS = f"SELECT position_id FROM monitored_position WHERE tail IN ({_FLYING})"
_RECORDINGS = f"SELECT recording_id FROM recording WHERE position_id IN ({_POSITIONS})"
_SCORINGS = f"SELECT scoring_id FROM scoring WHERE recording_id IN ({_RECORDINGS})"

# Each table's rows to copy. A table comes before those that choose its rows, so that no copy is copied.
_COPIED = {
    "life": f"scoring_id IN ({_SCORINGS})",
    "finding": f"scoring_id IN ({_SCORINGS})",
    "trend": f"scoring_id IN ({_SCORINGS})",
    "scoring": f"recording_id IN ({_RECORDINGS})",
    "recording": f"position_id IN ({_POSITIONS})",
    **dict.fromkeys(
        ("monitored_position", "installation_row", "maintenance_row", "visit_row"), f"tail IN ({_FLYING})"
    ),
}
_RENUMBERED = ("position_id", "recording_id", "scoring_id", "row_id")
_RENAMED = ("tail", "serial", "row_key")


def enlarge(database: Database, aircraft: int) -> None:
    copies = -(-aircraft // database.value(f"SELECT count(DISTINCT tail) FROM ({_FLYING}) flying")) - 1
    for table, chosen in _COPIED.items():
        columns = [
            f"{name} + 1000000 * n"
            if name in _RENUMBERED
            else f"{name} || '-' || n"
            if name in _RENAMED
            else name
            for name in database.frame(f"TABLE {table} LIMIT 0").columns
        ]
        database.execute(
            f"""INSERT INTO {table} OVERRIDING SYSTEM VALUE
                SELECT {", ".join(columns)} FROM {table}, generate_series(1, %s) n WHERE {chosen}""",
            [copies],
        )
    database.execute("ANALYZE")


def measure(workspace: Workspace, aircraft: int) -> None:
    with connect(workspace) as database:
        enlarge(database, aircraft)
        run_id = database.value("SELECT max(run_id) FROM run")
        run_stage(workspace, run_id, "plan")
        fleet = database.value(f"SELECT count(DISTINCT tail) FROM ({_FLYING}) flying")
        alerts = database.value("SELECT count(*) FROM alert WHERE status <> 'closed'")
    wall, cpu = time.perf_counter(), time.process_time()
    page = Path(run_stage(workspace, run_id, "report"))
    print(
        f"{fleet} aircraft, {alerts} alerts: {time.perf_counter() - wall:.1f} s "
        f"({time.process_time() - cpu:.1f} s of CPU outside PostgreSQL), {page.stat().st_size / 1e6:.2f} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--aircraft", type=int, default=200)
    aircraft = parser.parse_args().aircraft
    with scratch_workspace() as workspace:
        simulate(workspace, aircraft=6, nights=2)
        run_night(workspace)
        measure(workspace, aircraft)


if __name__ == "__main__":
    main()
