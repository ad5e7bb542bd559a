"""The `tailwatch` command. Each command imports its libraries only when it runs."""

import logging
import os
import sys
from collections.abc import Callable

import typer

from tailwatch.cli import (
    airflow,
    alerts,
    backtest,
    check,
    datasets,
    feeds,
    files,
    models,
    operations,
    runs,
    sql,
)
from tailwatch.errors import TailwatchError

app = typer.Typer(
    help="Nightly predictive maintenance for aircraft fleets. TAILWATCH_HOME names the workspace.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
_COMMANDS: list[Callable[..., None]] = [airflow.demo, runs.run, runs.train, runs.retry, sql.sql, check.check]
_COMMANDS += [backtest.backtest, datasets.simulate, airflow.up, airflow.down, airflow.dags_folder]
_COMMANDS += [operations.setup, operations.doctor, operations.backup, operations.restore, operations.prune]
for command in _COMMANDS:
    app.command()(command)
app.command("import")(datasets.import_set)
app.command(context_settings=airflow.PASS_THROUGH)(airflow.airflow)
app.add_typer(feeds.app, name="feeds")
app.add_typer(files.app, name="files")
app.add_typer(models.app, name="models")
app.add_typer(alerts.app, name="alerts")


def main() -> None:
    # The networks are too small to gain from a second thread, and on a busy machine they lose tenfold by it.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    log = logging.getLogger("tailwatch")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    log.propagate = False
    try:
        app()
    except TailwatchError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(1)
