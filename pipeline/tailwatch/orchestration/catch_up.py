"""After failed tasks were cleared in Airflow: doing again what follows them and was not cleared."""

import logging

from tailwatch.bundled import query
from tailwatch.config.workspace import Workspace
from tailwatch.orchestration.execution import run_stage
from tailwatch.orchestration.stage_table import Options, stages_of
from tailwatch.storage.database import connect

log = logging.getLogger(__name__)


def catch_up(workspace: Workspace, run_id: int, options: Options) -> None:
    """A stage that fails here is on record like any other, and `close_run` raises it."""
    stages = [stage for stage in stages_of("night", options) if stage.per != "shard" and not stage.divides]
    with connect(workspace) as database:
        for run in database.rows(query("runs/since_closing"), [run_id]):
            for place, stage in enumerate(stages):
                # The plan's task stays green where it fails for one feed alone, so it cannot be cleared.
                is_owed = stage.name == "plan" and run.lacks_plan
                if not (run.is_mended or (run.lacks_plan and stage.per == "fleet")):
                    continue
                for feed in run.feeds if stage.per == "feed" else [None]:
                    earlier = [each.record for each in stages[:place]]
                    asked = {"run": run_id, "stage": stage.record, "feed": feed, "earlier": earlier}
                    if is_owed or database.value(query("runs/is_behind"), asked):
                        try:
                            run_stage(workspace, run_id, stage.name, feed, **options.get(stage.name) or {})
                        except Exception:
                            log.exception("%s failed", stage.name)
