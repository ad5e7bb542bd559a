"""The facts that records are cross-checked against: the present date, and when recordings were made."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self

import pandas as pd

from tailwatch.config.present import latest_possible
from tailwatch.config.workspace import Workspace
from tailwatch.storage.database import Database
from tailwatch.storage.queries import query


@dataclass(frozen=True)
class Evidence:
    latest: datetime
    """Nothing can have happened after this."""
    database: Database | None

    @classmethod
    def of(cls, workspace: Workspace, database: Database | None = None) -> Self:
        return cls(latest_possible(workspace), database)

    def days_recorded(self, spans: pd.DataFrame) -> pd.Series[int]:
        """Days from the first to the last recording at each `tail` and `position`, in `since` to `until`."""
        if self.database is None or spans.empty:
            return pd.Series(0, spans.index)
        columns = [spans[name].to_list() for name in ("tail", "position", "since", "until")]
        return pd.Series(self.database.column(query("records/days_recorded"), columns), spans.index)
