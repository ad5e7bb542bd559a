"""Write a small backup in today's formats, with a model of each system, trained on the simulated fleet.

    python -m tests.formats.write_sample tests/formats/format-N

Run it once for each new format. A sample that has been released is never written again.
"""

import shutil
import sys
from pathlib import Path

from benchmarks.harness import scratch_workspace
from tailwatch.configuration import read_toml
from tailwatch.datasets.simulator import simulate
from tailwatch.operations.backup import back_up
from tailwatch.orchestration.local_runner import run_night, run_training
from tailwatch.stages.training.registry import make_live
from tailwatch.storage.database import connect
from tailwatch.storage.feed_files import feed_names, load_feed, write_feed
from tailwatch.systems import builtin_systems

TAIL = "SIM-003"
MOST_LINES = {"sim-flight-control": 1300}
SMALL_MODELS = {
    "sim-engine": {"members": 1, "width": 16},
    "sim-apu": {"members": 1, "window_seconds": 30},
    "sim-hydraulic": {"members": 1, "filters": 8, "dense": 16},
    "sim-flight-control": {"units": 4, "dense": 4, "steps": 100},
}
MOST_CHANNELS = {"sim-hydraulic": 2}
FILES = {"sim-flight-control": 1}


def copy_small_part(source, target, feed):
    table = read_toml(source.feeds / f"{feed}.toml")
    table["model"] = table.get("model", {}) | SMALL_MODELS.get(feed, {})
    table["channels"] = dict(list(table["channels"].items())[: MOST_CHANNELS.get(feed)])
    for workspace in (source, target):
        write_feed(workspace, feed, table)
    files = sorted((source.inbox / feed).rglob("*.csv"))
    files = [file for file in files if TAIL in str(file)] or files
    for file in files[-FILES.get(feed, 4) :]:
        copy = target.inbox / file.relative_to(source.inbox)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text("".join(file.read_text().splitlines(keepends=True)[: MOST_LINES.get(feed)]))


def copy_models(source, target):
    shutil.copytree(source.lake / "models", target.lake / "models")
    with connect(source) as trained, connect(target) as database:
        for table in ("training", "model", "promotion"):
            rows = trained.value(f"SELECT json_agg({table})::text FROM {table}")
            stored = f"SELECT * FROM json_populate_recordset(NULL::{table}, %s)"
            database.execute(f"INSERT INTO {table} OVERRIDING SYSTEM VALUE {stored}", [rows])
            database.execute(
                f"ALTER TABLE {table} ALTER {trained.frame(f'TABLE {table}').columns[0]} RESTART 100"
            )
        for row in database.rows("SELECT feed, model_version FROM model WHERE NOT is_baseline"):
            make_live(database, load_feed(target, row.feed), row.model_version, "promote")


def main(folder):
    with scratch_workspace() as source, scratch_workspace() as target:
        simulate(source, aircraft=6, nights=2, systems=builtin_systems())
        for feed in feed_names(source):
            copy_small_part(source, target, feed)
        for file in (source.inbox / "records").glob("*.csv"):
            header, *rows = file.read_text().splitlines(keepends=True)
            kept = [row for row in rows if TAIL in row][-4:] or rows[:4]
            (target.inbox / "records" / file.name).write_text("".join([header, *kept]))
        run_training(source)
        run_night(target, train=False)
        copy_models(source, target)
        run_night(target, train=False)
        back_up(target, folder)
    shutil.rmtree(folder / "reports")
    # Older clients do not know the two guards that newer dumps begin and end with. Comments are only bulk.
    left_out = ("\\restrict", "\\unrestrict", "--")
    dump = folder / "database.sql"
    lines = dump.read_text().replace(str(target.home), "/workspace").splitlines(keepends=True)
    dump.write_text("".join(line for line in lines if not line.startswith(left_out)))


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
