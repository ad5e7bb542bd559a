"""What a night ends by printing: the parts that need work, and where the report is."""

from tailwatch.cli.tables import print_table
from tailwatch.config.workspace import Workspace
from tailwatch.stages.report.archive import latest_report
from tailwatch.stages.report.phrases import interval, is_time_to_limit, life, one_line
from tailwatch.stages.report.rows import WorkItem, read_worklist
from tailwatch.storage.database import connect
from tailwatch.wording import counted

_TOP = 15
_NAMED = 3
_POSITIONS = "SELECT feed || ' ' || tail || '/' || position FROM fleet_status WHERE {} ORDER BY 1"
_GAPS = {
    "Quarantined": "SELECT feed || '/' || path FROM files WHERE status = 'quarantined' ORDER BY file_id DESC",
    "Record rows not used (see the view problems)": """
        SELECT path || ' row ' || source_row FROM problems
        WHERE feed = 'records' AND action IN ('refused', 'unused') ORDER BY file_id DESC, source_row""",
    "No model yet": _POSITIONS.format(
        "status = 'unscored' AND feed NOT IN (SELECT feed FROM models WHERE live)"
    ),
    "Not scored yet": _POSITIONS.format(
        "status = 'unscored' AND feed IN (SELECT feed FROM models WHERE live)"
    ),
    "Cannot tell": _POSITIONS.format("result_status = 'cannot tell'"),
    "Not judged (see the view fleet_status)": _POSITIONS.format(
        "status = 'unknown' AND result_status = 'not judged'"
    ),
    "No recent usable data": _POSITIONS.format("silent OR status = 'rejected'"),
}


def print_night_summary(workspace: Workspace) -> None:
    with connect(workspace, search_path="tailwatch") as database:
        work = read_worklist(database)
        gaps = {title: database.column(query) for title, query in _GAPS.items()}
        notices = database.column("SELECT notice FROM notices ORDER BY since DESC, 1")
        simulated = database.value("SELECT string_agg(DISTINCT feed, ', ') FROM fleet_status WHERE simulated")
    if work:
        header = ["alert", "severity", "tail", "position", "feed", "problem", "due"]
        print_table(header, map(_cells, work[:_TOP]))
    else:
        print("The worklist is empty.")
    if len(work) > _TOP:
        print(f'And {counted(len(work) - _TOP, "other")}: tailwatch sql "SELECT * FROM worklist"')
    if simulated:
        print(f"Simulated data: {simulated}.")
    for notice in notices[:_TOP]:
        print(f"Notice: {one_line(notice)}")
    if len(notices) > _TOP:
        print(f'And {counted(len(notices) - _TOP, "other")}: tailwatch sql "SELECT * FROM notices"')
    for title, names in gaps.items():
        if names:
            more = f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else ""
            print("".join(filter(str.isprintable, f"{title}: {', '.join(names[:_NAMED])}{more}.")))
    if report := latest_report(workspace):
        print(f"Report: {report}")


def _cells(item: WorkItem) -> list[object]:
    problem = [f"{item.component}: {item.state_words}"] if item.kind == "fault" else []
    if item.rul is not None:
        to_limit = f" to the {item.basis}" if is_time_to_limit(item) else " left"
        problem.append(f"{life(item)}{to_limit}" + (f" ({span})" if (span := interval(item)) else ""))
        if item.carried_forward:
            problem.append(f"the last sound estimate, of {item.estimated_at:%Y-%m-%d}")
    described = ", ".join(problem) or item.state_words
    return [item.alert_id, item.severity, item.tail, item.position, item.feed, described, item.due_date]
