"""The stages of a run, in order. The DAGs, the local runner, `close_run` and the report all work from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

RunKind = Literal["night", "training", "retry"]
Options = Mapping[str, Mapping[str, Any] | None]
"""By a stage's name, the keyword arguments for its work in one run. None leaves the stage out."""


@dataclass(frozen=True)
class Stage:
    name: str
    """Also its task's id in Airflow."""
    per: Literal["fleet", "feed", "shard"]
    work: str
    """A function, which is imported only when it runs. It takes the run's `Context`, then the `Feed` and the
    `Shard` as `per` says, and returns a line that sums up what it did."""
    purpose: str
    runs: tuple[RunKind, ...] = ("night",)
    optional_in: tuple[RunKind, ...] = ()
    """The kinds of run that are whole without it."""
    is_prerequisite: bool = False
    """If it fails, the feeds that it was for go no further. Other failures stop nothing."""
    divides: bool = False
    """It returns the shards of the stage after it, in place of a line. The stage after those does whatever
    they have left, so a shard that fails does not fail the run."""
    is_quiet: bool = False
    """Its line is not printed."""
    recorded_as: str | None = ""
    """Its name in `tailwatch.stages`, if that is another. None keeps it out."""

    @property
    def record(self) -> str | None:
        return self.name if self.recorded_as == "" else self.recorded_as


_ALL: tuple[RunKind, ...] = ("night", "training", "retry")

STAGES = (
    Stage(
        "take_records",
        "fleet",
        "tailwatch.stages.records.stage:take_records",
        "Read installations and inspections. Without them, results could be credited to the wrong parts.",
        runs=_ALL,
        is_prerequisite=True,
        recorded_as="records",
    ),
    Stage(
        "queue",
        "feed",
        "tailwatch.stages.ingest.stage:queue_feed",
        "List the files that the ledger does not know, and divide them by size.",
        runs=_ALL,
        divides=True,
        is_quiet=True,
    ),
    Stage(
        "ingest",
        "shard",
        "tailwatch.stages.ingest.stage:ingest_feed",
        "Read, resample and normalise a shard of one feed's files.",
        runs=_ALL,
    ),
    Stage(
        "validate",
        "feed",
        "tailwatch.stages.validation.stage:validate_feed",
        "Run the expectation suites, and set aside what fails them.",
        runs=_ALL,
        is_prerequisite=True,
    ),
    Stage(
        "train",
        "feed",
        "tailwatch.stages.training.stage:train_feed",
        "Train if that is due or asked for, and put the new model through the gate.",
        runs=("night", "training"),
        optional_in=("night",),
    ),
    Stage(
        "divide_scoring",
        "feed",
        "tailwatch.stages.scoring.stage:scoring_shards",
        "Find the recordings that need a result, and divide them by size.",
        divides=True,
        recorded_as=None,
    ),
    Stage(
        "score",
        "shard",
        "tailwatch.stages.scoring.stage:score_shard",
        "Score a shard of one feed's recordings. Nothing shows until the feed is published.",
        is_quiet=True,
    ),
    Stage(
        "publish",
        "feed",
        "tailwatch.stages.scoring.stage:publish_feed",
        "Show all of the feed's new results, in one transaction.",
        recorded_as="score",
    ),
    Stage("plan", "fleet", "tailwatch.stages.planning.stage:plan_fleet", "Work out alerts and due dates."),
    Stage("report", "fleet", "tailwatch.orchestration.runs:report_run", "Write the morning's report."),
)


def stage_named(name: str) -> Stage:
    return next(stage for stage in STAGES if stage.name == name)


def stages_of(kind: RunKind, options: Options | None = None) -> list[Stage]:
    return [
        stage for stage in STAGES if kind in stage.runs and (options or {}).get(stage.name, {}) is not None
    ]
