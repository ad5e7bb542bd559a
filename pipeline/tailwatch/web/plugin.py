"""The "Tailwatch" entry in Airflow's UI. Airflow finds it through the `airflow.plugins` entry point."""

from base64 import b64encode
from typing import TYPE_CHECKING

from airflow.sdk.plugins_manager import AirflowPlugin

if TYPE_CHECKING:
    from starlette.types import Receive, Scope, Send

_TAIL_FIN = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">
<path d="M2 21 14 3h8l-4 18z" fill="#7088ad"/></svg>"""


async def _serve(scope: Scope, receive: Receive, send: Send) -> None:
    # Every task and scheduler loads the plugins too, and only the API server should pay for this import.
    from tailwatch.web.app import app

    await app(scope, receive, send)


class ReportPlugin(AirflowPlugin):
    name = "tailwatch"
    fastapi_apps = [{"name": "Tailwatch", "app": _serve, "url_prefix": "/tailwatch"}]
    external_views = [
        {
            "name": "Tailwatch",
            "href": "tailwatch/",
            "url_route": "tailwatch",
            "destination": "nav",
            "nav_top_level": True,
            "icon": f"data:image/svg+xml;base64,{b64encode(_TAIL_FIN).decode()}",
        }
    ]
