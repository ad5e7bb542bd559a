"""The last stage of a night: write the morning's report."""

from datetime import UTC, datetime
from itertools import accumulate

from tailwatch.stages.context import Context
from tailwatch.stages.report import worklist
from tailwatch.stages.report.archive import CSV, PAGE, SUMMARY, XLSX, Archive
from tailwatch.stages.report.data import Morning, read_morning
from tailwatch.stages.report.dating import dated_run
from tailwatch.stages.report.spreadsheets import as_csv, as_xlsx
from tailwatch.stages.report.templating import render

PLOT_BYTES = 3_000_000


def write_report(run: Context) -> str:
    archive, dated = Archive(run.workspace), dated_run(run.database, run.run_id)
    if dated.later_night and str(dated.night) in archive.nights():
        return f"{archive.locate(dated.night)} is kept as it was, since the plan has moved on"
    for name, content in _files(read_morning(run.database, dated)).items():
        archive.write(dated.night, name, content)
    return archive.locate(dated.night)


def _files(morning: Morning) -> dict[str, bytes]:
    """The page comes last, since it is what makes a night's report appear."""
    values = vars(morning) | {
        "alerts": [job for job in morning.worklist if job.alert_id],
        "baselines": [model.feed for model in morning.models if model.is_baseline],
        "all_simulated": bool(morning.models) and all(model.simulated for model in morning.models),
        "schedule": worklist.Schedule.of(morning.worklist),
        "written_at": datetime.now(UTC),
    }
    cards = [render("card.html", card=card, **values) for card in morning.evidence]
    fitting = sum(size <= PLOT_BYTES for size in accumulate(map(len, cards)))
    plotted = {card.job.alert_id for card in morning.evidence[:fitting]}
    rows = worklist.exported(morning.worklist)
    return {
        CSV: as_csv(worklist.COLUMNS, rows),
        XLSX: as_xlsx("Worklist", worklist.COLUMNS, rows),
        SUMMARY: render("summary.txt", **values).encode(),
        PAGE: render("page.html", cards=cards[:fitting], plotted=plotted, **values).encode(),
    }
