"""The last stage of a night: write the report."""

from datetime import UTC, datetime
from itertools import accumulate

from tailwatch.stages.context import Context, StageFailure
from tailwatch.stages.report import worklist
from tailwatch.stages.report.archive import CSV, PAGE, SUMMARY, XLSX, Archive
from tailwatch.stages.report.data import ReportData, read_report_data
from tailwatch.stages.report.rows import read_run
from tailwatch.stages.report.spreadsheets import as_csv, as_xlsx
from tailwatch.stages.report.templating import render
from tailwatch.systems.method import TRENDS_ALONE

PLOT_BYTES = 3_000_000


def write_report(run: Context, failures: list[StageFailure]) -> str:
    archive, report_run = Archive(run.workspace), read_run(run.database, run.run_id)
    if report_run.later_night and str(report_run.night) in archive.nights():
        return f"{archive.locate(report_run.night)} is kept as it was, since the plan has moved on"
    for name, content in _files(read_report_data(run.database, report_run), failures).items():
        archive.write(report_run.night, name, content)
    return archive.locate(report_run.night)


def _files(data: ReportData, failures: list[StageFailure]) -> dict[str, bytes]:
    """The page comes last, since it is what makes a night's report appear."""
    models = data.tables["models"]
    trended = [model.feed for model in models if model.model_kind == TRENDS_ALONE]
    values = {
        **vars(data),
        **data.tables,
        "failures": [each._replace(cause=each.cause or "It never ran.") for each in failures],
        "alerts": [job for job in data.worklist if job.alert_id],
        "baselines": [model.feed for model in models if model.is_baseline and model.feed not in trended],
        "trends_alone": trended,
        "all_simulated": bool(models) and all(model.simulated for model in models),
        "schedule": worklist.JobGroups(data.worklist),
        "written_at": datetime.now(UTC),
    }
    cards = [render("card.html", card=card, **values) for card in data.alert_cards]
    fitting = sum(size <= PLOT_BYTES for size in accumulate(map(len, cards)))
    plotted = {card.job.alert_id for card in data.alert_cards[:fitting]}
    rows = worklist.exported(data.worklist)
    return {
        CSV: as_csv(worklist.COLUMNS, rows),
        XLSX: as_xlsx("Worklist", worklist.COLUMNS, rows),
        SUMMARY: render("summary.txt", **values).encode(),
        PAGE: render("page.html", cards=cards[:fitting], plotted=plotted, **values).encode(),
    }
