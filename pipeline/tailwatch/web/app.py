"""The reports inside Airflow's UI, for those who may see the nightly DAG."""

from datetime import date

from airflow.api_fastapi.core_api.security import requires_access_dag
from fastapi import Depends, FastAPI, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError
from tailwatch.stages.report.archive import MEDIA_TYPES, PAGE, Archive
from tailwatch.stages.report.templating import render
from tailwatch.storage.objects import MissingObjectError

# A page may have been written by anyone who can write to the store, and it is served from Airflow's origin.
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_PLACE_FOR_NIGHTS = b"<!-- nights -->"

app = FastAPI(
    openapi_url=None, dependencies=[Depends(requires_access_dag("GET", param_dag_id="tailwatch_nightly"))]
)


@app.get("/")
def latest() -> Response:
    if nights := Archive(Workspace.locate()).nights():
        return RedirectResponse(f"{nights[0]}/{PAGE}", headers=_HEADERS)
    return Response(render("no_report.html"), headers=_HEADERS, media_type=MEDIA_TYPES[PAGE])


@app.get("/{night}/{name}")
def report_file(night: date, name: str) -> Response:
    if name not in MEDIA_TYPES:
        return PlainTextResponse("A report has no such file.", 404, _HEADERS)
    archive = Archive(Workspace.locate())
    content, headers = archive.read(night, name), dict(_HEADERS)
    if name == PAGE:
        nights = render("nights.html", nights=archive.nights(), shown=str(night))
        content = content.replace(_PLACE_FOR_NIGHTS, nights.encode(), 1)
    else:
        headers["Content-Disposition"] = f'attachment; filename="{night}-{name}"'
    return Response(content, headers=headers, media_type=MEDIA_TYPES[name])


@app.exception_handler(TailwatchError)
def explain(_: Request, error: TailwatchError) -> Response:
    return PlainTextResponse(str(error), 404 if isinstance(error, MissingObjectError) else 503, _HEADERS)
