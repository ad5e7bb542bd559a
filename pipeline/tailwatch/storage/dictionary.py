"""The data dictionary, from the comments in the database.

`python -m tailwatch.storage.dictionary docs/tables.md` rewrites that page from its heading on.
"""

import sys
from itertools import groupby
from pathlib import Path

from tailwatch.bundled import query
from tailwatch.config.workspace import Workspace
from tailwatch.storage.database import Database, connect

HEADING = "## Data dictionary\n"


def with_dictionary(page: str, database: Database) -> str:
    lines = [page.partition(HEADING)[0] + HEADING]
    for (view, purpose), columns in groupby(
        database.rows(query("schema/public_columns")), lambda row: row[:2]
    ):
        lines += [f"### {view}", "", purpose, "", "| column | type | meaning |", "|---|---|---|"]
        for _, _, name, kind, meaning in columns:
            lines.append(f"| `{name}` | {kind[1:] + '[]' if kind.startswith('_') else kind} | {meaning} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    file = Path(sys.argv[1])
    with connect(Workspace.open()) as connected:
        file.write_text(with_dictionary(file.read_text(encoding="utf-8"), connected), encoding="utf-8")
