"""Time simulated nights, and print the tables. It needs about 25 GB in the temporary folder."""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from benchmarks.harness import query, scratch_workspace
from benchmarks.speed.file_by_file import file_by_file_seconds
from benchmarks.speed.fleet import Site, apart
from benchmarks.speed.floor import floor_seconds
from benchmarks.speed.history import leave_known_files
from benchmarks.speed.timing import Timing, by_command, by_scheduler
from tailwatch.stages.context import Context
from tailwatch.stages.training.due import fingerprints
from tailwatch.storage.database import connect
from tailwatch.storage.feed_files import feed_names, load_feed

PARTS = ("scheduler", "year", "sizes")
_KNOWN_FILES = 100_000
_STORED = """
    SELECT sum(pg_total_relation_size(oid))::float8 AS bytes FROM pg_class
    WHERE relkind = 'r' AND relnamespace = 'tailwatch_store'::regnamespace
"""


def rows(aircraft: int, parts: list[str], stages: list[pd.DataFrame]) -> Iterator[str]:
    with scratch_workspace() as workspace:
        site = Site.trained(workspace, aircraft)
        first, row = _first_night(site)
        yield row
        if "year" in parts:
            yield _row("after 10 nights", young := _night_after(site, 10))

        reference = _night_after(site, 90)
        stages.append(reference.stages)
        files = site.extracts()
        floor = apart(floor_seconds, files, workspace.settings.workers)
        practice = apart(file_by_file_seconds, workspace)
        stages.append(
            pd.DataFrame({"stage": "file by file", "feed": list(practice), "seconds": practice.values()})
        )
        slower = sum(practice.values())
        yield _row("**the reference night**, after 90", reference, f"{len(files):,} files")
        yield f"| its floor | {floor:.1f} | | the night takes {reference.seconds / floor:.1f} times as long |"
        yield f"| file by file | {slower:.0f} | | {slower / reference.seconds:.1f} times the night |"
        lighter = sum(apart(file_by_file_seconds, workspace, ranges=False).values())
        yield f"| the same without ranges | {lighter:.0f} | | {lighter / reference.seconds:.1f} times |"

        if "scheduler" in parts:
            site.deliver_next_night()
            scheduled = by_scheduler(site)
            yield _row(
                "under Airflow's scheduler", scheduled, f"{scheduled.seconds - reference.seconds:.0f} s more"
            )
        if "year" in parts:
            old = _night_after(site, 365)
            yield _row("after 365 nights", old, f"{old.seconds / young.seconds:.2f} times that after 10")
            yield f"| checking if training is due, then | {_due_check_seconds(site):.1f} | | on one core |"
            site.clear_inbox()
            apart(leave_known_files, workspace, feed_names(workspace)[0], _KNOWN_FILES)
            yield _row(f"nothing new among {_KNOWN_FILES:,} known files, then", by_command(site))
    for other in (max(1, aircraft // 10), aircraft * 10) if "sizes" in parts else ():
        with scratch_workspace() as workspace:
            yield _first_night(Site.trained(workspace, other), first)[1]


def _first_night(site: Site, against: Timing | None = None) -> tuple[Timing, str]:
    site.deliver_next_night()
    inbox, before = sum(file.stat().st_size for file in site.extracts()), _stored_bytes(site)
    timing = by_command(site)
    lake, database = (_stored_bytes(site) - before) / 1e6
    remark = f"{inbox / 1e6:,.0f} MB in; {lake:,.0f} MB to the lake, {database:,.0f} MB to the database"
    if against:
        remark += (
            f"; {timing.seconds / against.seconds:.1f} times the time, "
            f"{timing.peak_megabytes / against.peak_megabytes:.2f} times the memory"
        )
    return timing, _row(f"{site.fleet.aircraft:,} aircraft, first night", timing, remark)


def _night_after(site: Site, nights: int) -> Timing:
    site.store_nights_up_to(nights)
    site.deliver_next_night()
    return by_command(site)


def _stored_bytes(site: Site) -> pd.Series:
    lake = sum(file.stat().st_size for file in Path(str(site.workspace.lake)).rglob("*"))
    return pd.Series([lake, query(site.workspace, _STORED)["bytes"][0]])


def _due_check_seconds(site: Site) -> float:
    with connect(site.workspace) as database:
        began = time.perf_counter()
        for name in feed_names(site.workspace):
            fingerprints(Context(site.workspace, database, 0), load_feed(site.workspace, name))
        return time.perf_counter() - began


def _row(title: str, timing: Timing, remark: str = "") -> str:
    return f"| {title} | {timing.seconds:.1f} | {timing.peak_megabytes:,.0f} | {remark} |"


def _stage_table(stages: pd.DataFrame) -> Iterator[str]:
    table = stages.pivot_table("seconds", "stage", "feed", sort=False)
    yield f"| seconds in each stage's tasks | {' | '.join(table.columns)} |"
    yield "|---" * (1 + len(table.columns)) + "|"
    for stage, seconds in table.iterrows():
        yield f"| {stage} | {' | '.join('' if pd.isna(each) else f'{each:.1f}' for each in seconds)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--aircraft", type=int, default=200)
    parser.add_argument(
        "--parts", nargs="*", choices=PARTS, default=list(PARTS), help="beside the reference night"
    )
    given = parser.parse_args()
    stages: list[pd.DataFrame] = []
    print("| night | seconds | peak MB | |\n|---|---|---|---|")
    for row in rows(given.aircraft, given.parts, stages):
        print(row, flush=True)
    print("", *_stage_table(pd.concat(stages)), sep="\n")


if __name__ == "__main__":
    main()
