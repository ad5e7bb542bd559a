"""The report's data, read from one snapshot of the database."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from tailwatch.bundled import query
from tailwatch.stages.report.fleet import FleetOverview
from tailwatch.stages.report.model_cards import ModelCard, read_cards
from tailwatch.stages.report.plots import NARROW, WIDE, Plot, chart_plot, life_plot
from tailwatch.stages.report.rows import PositionStatus, ReportRun, WorkItem, read_worklist
from tailwatch.stages.report.trend_plots import Course, trend_drawings
from tailwatch.storage.database import Database

MOST_PLOTTED = 300
_RESULTS_PLOTTED = 150
_VERDICTS_SHOWN = 30
_GROUPED_BY = {"changes": "change", "spares": "part_number"}
_LISTS = ("notices", "snoozed", "unconfirmed", "deliveries", "quarantined", "problems", "models")
_CHARTS = "SELECT * FROM tailwatch.alert_charts WHERE alert_id = ANY(%(alert_ids)s)"


@dataclass(frozen=True)
class AlertCard:
    job: WorkItem
    verdicts: list[bool | None]
    """Whether the component was healthy in each recent recording, oldest first. Empty for a life."""
    plots: list[Plot]


@dataclass(frozen=True)
class ReportData:
    run: ReportRun
    fleet: FleetOverview
    worklist: list[WorkItem]
    alert_cards: list[AlertCard]
    model_cards: list[ModelCard]
    tables: dict[str, Any]
    """For the templates: the rows of sql/queries/report/<name>.sql, by name."""


def read_report_data(database: Database, run: ReportRun) -> ReportData:
    with database.transaction():
        database.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        tables: dict[str, Any] = {}
        for name in (*_LISTS, *_GROUPED_BY):
            rows = database.rows(query(f"report/{name}"), run._asdict())
            tables[name] = _grouped(rows, _GROUPED_BY[name]) if name in _GROUPED_BY else rows
        fleet = FleetOverview(database.rows_as(PositionStatus, query("report/positions")))
        worklist = read_worklist(database)
        alert_cards = _alert_cards(database, [job for job in worklist if job.alert_id][:MOST_PLOTTED])
        versions = [model.model_version for model in tables["models"] if model.model_version]
        return ReportData(run, fleet, worklist, alert_cards, read_cards(database, versions), tables)


def _alert_cards(database: Database, jobs: list[WorkItem]) -> list[AlertCard]:
    wanted = {"alert_ids": [job.alert_id for job in jobs], "length": _RESULTS_PLOTTED}
    charts = dict(database.rows(_CHARTS, wanted))
    recent = _grouped(database.rows(query("report/recent_results"), wanted), "alert_id")
    courses = _grouped(database.rows_as(Course, query("report/trend_courses"), wanted), "alert_id")
    cards = []
    for job in jobs:
        results = recent[job.alert_id]
        lives = [result for result in results if result.rul is not None] if job.rul is not None else []
        drawings: list[Callable[[int], Plot]] = []
        # A part that has long been past its limit shows that limit, and not a flat line at zero.
        if lives and (any(life.rul_high for life in lives) or not courses[job.alert_id]):
            drawings.append(partial(life_plot, lives, job.due_date, job.next_visit))
        drawings += trend_drawings(courses[job.alert_id])
        drawings += [partial(chart_plot, chart) for chart in charts.get(job.alert_id, [])]
        # Plots go two to a row, and the first has a row to itself where that leaves no gap.
        plots = [draw(WIDE if n == 0 and len(drawings) % 2 else NARROW) for n, draw in enumerate(drawings)]
        verdicts = [result.healthy for result in results[-_VERDICTS_SHOWN:]] if job.kind == "fault" else []
        cards.append(AlertCard(job, verdicts, plots))
    return cards


def _grouped(rows: Iterable[Any], column: str) -> dict[Any, list[Any]]:
    groups = defaultdict(list)
    for row in rows:
        groups[getattr(row, column)].append(row)
    return groups
