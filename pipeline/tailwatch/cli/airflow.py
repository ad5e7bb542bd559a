"""The commands that drive Airflow."""

import os
import signal
from typing import Annotated

import typer

from tailwatch.bundled import bundled_folder
from tailwatch.cli.session import open_workspace

# Register `airflow` with these, so that options such as --help reach Airflow.
PASS_THROUGH = {"ignore_unknown_options": True, "allow_interspersed_args": False, "help_option_names": []}


def up() -> None:
    """Start Airflow's scheduler and UI in the background."""
    from tailwatch.operations.servers import airflow as service
    from tailwatch.operations.servers.airflow_home import USER, password_file
    from tailwatch.progress import console

    workspace = open_workspace()
    with console.status("Starting Airflow"):
        session = service.start(workspace)
    typer.echo(f"Airflow is at {session.address}")
    typer.echo(f"Log in as {USER}, with the password in {password_file(workspace)}")


def down() -> None:
    """Stop all that the workspace started: Airflow and the private PostgreSQL."""
    from tailwatch.config.workspace import Settings, Workspace, locate_home
    from tailwatch.operations.servers import airflow as service
    from tailwatch.storage import postgres

    # Stopping needs no setting, so a mistake in tailwatch.toml does not keep anything running.
    workspace = Workspace(locate_home(), Settings())
    stopped = {"Airflow": service.stop(workspace), "PostgreSQL": postgres.stop(workspace)}
    names = " and ".join(name for name, was_running in stopped.items() if was_running)
    typer.echo(
        f"Stopped {names} for {workspace.home}" if names else f"Nothing is running for {workspace.home}"
    )


def dags_folder() -> None:
    """Print the folder of Tailwatch's DAGs, for an Airflow of your own."""
    typer.echo(bundled_folder("dags"))


def airflow(arguments: Annotated[list[str] | None, typer.Argument()] = None) -> None:
    """Run Airflow's own command line on this workspace: tailwatch airflow dags trigger tailwatch_nightly"""
    from tailwatch.operations.servers.airflow_home import environment, python_module

    command = python_module("airflow", *(arguments or ["--help"]))
    os.execve(command[0], command, environment(open_workspace()))


def demo() -> None:
    """Simulate a small fleet, run the nightly DAG on it, and print the parts that need work."""
    from tailwatch.cli.night_summary import print_night_summary
    from tailwatch.datasets.simulator import simulate
    from tailwatch.operations.demo import demo_workspace, run_nightly_dag
    from tailwatch.progress import console

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Stop the servers, as Ctrl-C does.
    with demo_workspace() as workspace:
        typer.echo(f"Simulating 12 aircraft for 2 nights. Workspace: TAILWATCH_HOME={workspace.home}")
        simulate(workspace, aircraft=6, nights=2)
        typer.echo("Running the DAG tailwatch_nightly under Airflow")
        with console.status("Working"):
            for line in run_nightly_dag(workspace):
                print(f"  {line}", flush=True)
        print_night_summary(workspace)
