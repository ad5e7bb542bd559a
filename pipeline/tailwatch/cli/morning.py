"""What a night ends by printing: the parts that need work, and where the report is."""

from tailwatch.cli.tables import print_table
from tailwatch.storage.database import connect
from tailwatch.workspace import Workspace


def print_morning(workspace: Workspace) -> None:
    with connect(workspace) as database:
        rows = database.rows(
            "SELECT tail, position, feed, serial, status FROM tailwatch.fleet_status WHERE status IN ('fault', 'due')"
        )
    print_table(["tail", "position", "feed", "serial", "status"], rows[:20])
