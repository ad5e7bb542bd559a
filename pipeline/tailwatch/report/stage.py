"""The last stage of a night: write the morning's report."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from tailwatch.context import Context
from tailwatch.report.archive import PAGE

_QUERIES = {
    "lives": "SELECT * FROM tailwatch.rul ORDER BY rul_low / horizon, feed, tail, position LIMIT 50",
    "faults": """SELECT faults.* FROM tailwatch.faults JOIN position_state USING (feed, tail, position, observed_at)
                 WHERE NOT healthy ORDER BY tail, feed, position, component""",
    "files": "SELECT * FROM tailwatch.files WHERE status = 'quarantined' ORDER BY file_id DESC LIMIT 50",
}


def write_report(run: Context) -> str:
    night = run.as_of or run.now.date()
    templates = Environment(loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined)
    facts = {name: run.database.rows(query) for name, query in _QUERIES.items()}
    page = run.workspace.reports / str(night) / PAGE
    page.parent.mkdir(parents=True, exist_ok=True)
    page.write_text(templates.get_template("report.html").render(facts, night=night), encoding="utf-8")
    return str(page)
