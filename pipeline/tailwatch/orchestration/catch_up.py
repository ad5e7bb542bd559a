"""After failed tasks were cleared in Airflow: doing again what follows them and was not cleared."""

import logging
from collections.abc import Callable

from tailwatch.config.workspace import Workspace
from tailwatch.orchestration import night
from tailwatch.storage.database import connect

log = logging.getLogger(__name__)

# The plan's task stays green where it fails for one feed alone, so clearing close_run must do it again.
_SINCE_CLOSING = """
    SELECT feeds, bool_or(s.status = 'succeeded' AND s.started_at > closed_at) AS is_mended,
           bool_or(s.status = 'failed' AND stage = 'plan' AND feed IS NOT NULL) AS lacks_plan
    FROM run JOIN stage s USING (run_id) WHERE run_id = %s AND closed_at IS NOT NULL GROUP BY feeds
"""
_IS_BEHIND = """
    SELECT coalesce(max(stage_id) FILTER (WHERE stage = %(stage)s), 0)
         < max(stage_id) FILTER (WHERE stage = ANY(%(earlier)s) AND status = 'succeeded')
    FROM stage
    WHERE run_id = %(run)s AND shard IS NULL AND coalesce(feed = %(feed)s, true)
"""
_ORDER = ["records", "validate", "train", "score", "plan", "report"]


def catch_up(workspace: Workspace, run_id: int, *, train: bool) -> None:
    """A stage that fails here is on record like any other, and `close_run` raises it."""

    def redo(stage: str, work: Callable[..., str], feed: str | None = None, *, anyway: bool = False) -> None:
        asked = {"run": run_id, "stage": stage, "feed": feed, "earlier": _ORDER[: _ORDER.index(stage)]}
        if anyway or database.value(_IS_BEHIND, asked):
            try:
                work(workspace, run_id, *filter(None, [feed]))
            except Exception:
                log.exception("%s failed", stage)

    with connect(workspace) as database:
        for run in database.rows(_SINCE_CLOSING, [run_id]):
            for feed in run.feeds if run.is_mended else ():
                redo("validate", night.validate, feed)
                if train:
                    redo("train", night.train, feed)
                redo("score", night.score, feed)
            if run.is_mended or run.lacks_plan:
                redo("plan", night.plan, anyway=run.lacks_plan)
                redo("report", night.report)
