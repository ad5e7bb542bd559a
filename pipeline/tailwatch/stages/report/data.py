"""All that one report says, read from the database at one instant."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from tailwatch.stages.report import queries
from tailwatch.stages.report.fleet import Fleet
from tailwatch.stages.report.model_cards import ModelCard, read_cards
from tailwatch.stages.report.plots import NARROW, WIDE, Plot, chart_plot, life_plot
from tailwatch.storage.database import Database

MOST_PLOTTED = 300
_LIVES_PLOTTED = 150
_VERDICTS_SHOWN = 30


@dataclass(frozen=True)
class Evidence:
    job: Any
    verdicts: list[bool | None]
    """Whether the component was healthy in each recent recording, oldest first. Empty for a life."""
    plots: list[Plot]


@dataclass(frozen=True)
class Morning:
    """The rows are those of the queries of the same names."""

    run: Any
    failures: list[Any]
    notices: list[Any]
    changes: dict[str, list[Any]]
    fleet: Fleet
    worklist: list[Any]
    snoozed: list[Any]
    unconfirmed: list[Any]
    spares: dict[str, list[Any]]
    evidence: list[Evidence]
    deliveries: list[Any]
    quarantined: list[Any]
    problems: list[Any]
    models: list[Any]
    model_cards: list[ModelCard]


def read_morning(database: Database, run: Any) -> Morning:
    def ask(query: str) -> list[Any]:
        return database.rows(query, run._asdict())

    with database.transaction():
        database.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        worklist, models = ask(queries.WORKLIST), ask(queries.MODELS)
        return Morning(
            run=run,
            failures=ask(queries.FAILURES),
            notices=ask(queries.NOTICES),
            changes=_grouped(ask(queries.CHANGES), "change"),
            fleet=Fleet.of(ask(queries.POSITIONS)),
            worklist=worklist,
            snoozed=ask(queries.SNOOZED),
            unconfirmed=ask(queries.UNCONFIRMED),
            spares=_grouped(ask(queries.SPARES), "part_number"),
            evidence=_evidence(database, [job for job in worklist if job.alert_id][:MOST_PLOTTED]),
            deliveries=ask(queries.DELIVERIES),
            quarantined=ask(queries.QUARANTINED),
            problems=ask(queries.PROBLEMS),
            models=models,
            model_cards=read_cards(
                database, [model.model_version for model in models if model.model_version]
            ),
        )


def _evidence(database: Database, jobs: list[Any]) -> list[Evidence]:
    wanted = {"alert_ids": [job.alert_id for job in jobs], "length": _LIVES_PLOTTED}
    charts = dict(database.rows(queries.CHARTS, wanted))
    trails = _grouped(database.rows(queries.TRAILS, wanted), "alert_id")
    evidence = []
    for job in jobs:
        trail = trails[job.alert_id]
        lives = [result for result in trail if result.rul is not None] if job.rul is not None else []
        drawings: list[Callable[[int], Plot]] = []
        if lives:
            drawings.append(partial(life_plot, lives, job.due_date, job.next_visit))
        drawings += [partial(chart_plot, chart) for chart in charts.get(job.alert_id, [])]
        # Plots go two to a row, and the first has a row to itself where that leaves no gap.
        plots = [draw(WIDE if n == 0 and len(drawings) % 2 else NARROW) for n, draw in enumerate(drawings)]
        verdicts = [result.healthy for result in trail[-_VERDICTS_SHOWN:]] if job.kind == "fault" else []
        evidence.append(Evidence(job, verdicts, plots))
    return evidence


def _grouped(rows: Iterable[Any], column: str) -> dict[Any, list[Any]]:
    groups = defaultdict(list)
    for row in rows:
        groups[getattr(row, column)].append(row)
    return groups
