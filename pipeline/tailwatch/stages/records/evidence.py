"""What records are held against, beside each other: the calendar and the recordings."""

from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Self

import pandas as pd

from tailwatch.config.present import latest_possible
from tailwatch.config.workspace import Workspace

if TYPE_CHECKING:
    from tailwatch.storage.database import Database

_DAYS_RECORDED = """
    SELECT coalesce(max(last::date - first::date), 0) AS days
    FROM unnest(%s::text[], %s::text[], %s::timestamptz[], %s::timestamptz[])
        WITH ORDINALITY AS span (tail, position, since, until, place)
    LEFT JOIN monitored_position p
        ON upper(p.tail) = upper(span.tail) AND upper(p.position) = upper(span.position)
    LEFT JOIN LATERAL (
        SELECT min(observed_at) AS first, max(observed_at) AS last FROM recording
        WHERE position_id = p.position_id AND accepted AND retired_run_id IS NULL
          AND observed_at > since AND observed_at < until
    ) recorded ON true
    GROUP BY place ORDER BY place
"""


@dataclass(frozen=True)
class Evidence:
    latest: datetime
    """Nothing can have happened after this."""
    database: Database | None

    @classmethod
    def of(cls, workspace: Workspace, database: Database | None = None) -> Self:
        return cls(latest_possible(workspace), database)

    def days_recorded(self, spans: pd.DataFrame) -> pd.Series[int]:
        """From the first to the last recording at each `tail` and `position` between `since` and `until`."""
        if self.database is None or spans.empty:
            return pd.Series(0, spans.index)
        columns = [spans[name].to_list() for name in ("tail", "position", "since", "until")]
        return self.database.frame(_DAYS_RECORDED, columns)["days"].set_axis(spans.index)
