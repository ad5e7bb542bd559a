"""`tailwatch alerts`. The SQL functions do the work."""

import getpass
from datetime import UTC, datetime
from typing import Annotated

import typer

from tailwatch.cli.session import open_database
from tailwatch.cli.tables import print_rows
from tailwatch.errors import TailwatchError

app = typer.Typer(help="List alerts, and say what was done about them.", no_args_is_help=True)

AlertId = Annotated[int, typer.Argument(min=1, max=2**31 - 1, help="From `tailwatch alerts list`.")]
Note = Annotated[str | None, typer.Option(help="Kept with your name and the time.")]

_ALERTS = """
    SELECT alert_id, severity, concat_ws(': ', status, outcome) AS standing, tail, position, feed,
           concat_ws(': ', CASE kind WHEN 'fault' THEN component END, state_words) AS problem
    FROM tailwatch.alerts WHERE (%s OR status <> 'closed') AND tail = coalesce(%s, tail)
    ORDER BY status = 'closed', array_position('{urgent,warning,watch}', severity), alert_id
"""


@app.command("list")
def list_alerts(
    closed_too: Annotated[bool, typer.Option("--all", help="Closed alerts too.")] = False,
    tail: Annotated[str | None, typer.Option(help="Only this aircraft's.")] = None,
) -> None:
    """The alerts, most severe first. The view `alerts` has more on each."""
    from tailwatch.storage.aircraft import find_tail

    with open_database() as database:
        rows = database.rows(_ALERTS, [closed_too, tail and find_tail(database, tail)])
    print_rows(["alert", "severity", "status", "tail", "position", "feed", "problem"], rows)


@app.command()
def ack(alert_id: AlertId, note: Note = None) -> None:
    """Say that an alert has been seen. It opens again if it worsens."""
    call_function("ack_alert", alert_id=alert_id, note=note)


@app.command()
def snooze(
    alert_id: AlertId,
    until: Annotated[datetime, typer.Option(formats=["%Y-%m-%d"], help="The day on which it returns.")],
    note: Note = None,
) -> None:
    """Take an alert off the worklist until a day, or until it worsens."""
    call_function("snooze_alert", alert_id=alert_id, until=until.date(), note=note)


@app.command()
def close(
    alert_id: AlertId,
    outcome: Annotated[str, typer.Option(help="confirmed or no_fault_found.")],
    state: Annotated[str | None, typer.Option(help="The state found, if not the alert's.")] = None,
    component: Annotated[str | None, typer.Option(help="The component found, if not the alert's.")] = None,
    done_at: Annotated[
        datetime | None, typer.Option(help="When the work was done (UTC), if not now.")
    ] = None,
    note: Note = None,
    replace: Annotated[bool, typer.Option("--replace", help="Change the finding of a closed alert.")] = False,
) -> None:
    """Close an alert with what was found, which becomes a training label."""
    call_function(
        "close_alert",
        alert_id=alert_id,
        outcome=outcome,
        state=state,
        component=component,
        done_at=done_at and done_at.replace(tzinfo=UTC),
        note=note,
        replace=replace,
    )


def call_function(function: str, **arguments: object) -> None:
    from psycopg2.errors import RaiseException

    arguments["actor"] = getpass.getuser()
    named = ", ".join(f"{name} => %({name})s" for name in arguments)
    with open_database() as database:
        try:
            print(database.value(f"SELECT tailwatch.{function}({named})", arguments))
        except RaiseException as error:
            raise TailwatchError(error.diag.message_primary) from None
