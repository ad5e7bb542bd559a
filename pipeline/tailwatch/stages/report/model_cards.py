"""Model cards in words, as both the report and `tailwatch models card` give them."""

from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import Any, NamedTuple

from tailwatch.bundled import query
from tailwatch.stages.report.phrases import figure, full_date, sentence
from tailwatch.storage.database import Database
from tailwatch.systems.method import TRENDS_ALONE
from tailwatch.wording import counted

_NOTHING_FITTED = (
    "With no failure on record, no remaining life is learned. Each part is judged by its trends, against its "
    "own past, the aircraft's other positions and the fleet. A channel with a limit gives the time to it."
)
_LABELS = "SELECT * FROM tailwatch.model_labels WHERE model_version = %s ORDER BY place"
_METRICS = "SELECT * FROM tailwatch.model_metrics WHERE model_version = %s ORDER BY place"
_SENSORS = """SELECT channel, share FROM tailwatch.model_influence
              WHERE model_version = %s AND place <= 6 AND share >= 0.005 ORDER BY place"""


class ModelCardRow(NamedTuple):
    """The view `model_cards` describes the columns."""

    feed: str
    model_version: int
    model_kind: str
    is_baseline: bool
    standing: str
    effective_at: datetime
    cause: str
    verdict: str
    simulated: bool
    recordings: int
    parts: int
    tails: int
    first_observed_at: datetime | None
    last_observed_at: datetime | None
    failures: int
    fingerprint: str
    groups_are: str
    fitted_groups: int
    held_out_groups: int
    held_out_recordings: int
    seed: int
    refitted: bool
    tuned: dict[str, object]
    previous_version: int | None
    previous_groups: int
    calibration: str | None
    influence_is: str | None


class SensorShare(NamedTuple):
    channel: str
    share: float


@dataclass(frozen=True)
class ModelCard:
    row: ModelCardRow
    labels: list[Any]
    metrics: list[Any]
    sensors: list[SensorShare]

    @property
    def origins(self) -> dict[str, list[str]]:
        """Paragraphs by their heading."""
        tuned = ", ".join(f"{name} {_setting(value)}" for name, value in self.row.tuned.items())
        if self.row.model_kind == TRENDS_ALONE:
            return {"Data": [self._data()], "Method": [_NOTHING_FITTED]}
        origins = {
            "Data": [self._data()],
            "Confirmed states": self._states(),
            "Split": [self._split()],
            "Tuned": [f"{tuned}."] if tuned else [],
        }
        return {heading: paragraphs for heading, paragraphs in origins.items() if paragraphs}

    @property
    def figures(self) -> list[list[str]]:
        """A table, header first. Empty where nothing was measured."""
        columns = {"value": "this version"}
        if not self.row.is_baseline:
            columns["baseline_value"] = "baseline"
        if self.row.previous_groups:
            columns["previous_value"] = f"version {self.row.previous_version}"
        rows = [
            [each.metric.replace("_", " "), *(_known(getattr(each, column)) for column in columns)]
            for each in self.metrics
        ]
        return [["On held-out data", *columns.values()], *rows] if rows else []

    @property
    def caveat(self) -> str:
        """Where the previous version's figures are not on the same recordings as the others."""
        row = self.row
        if not (self.metrics and row.previous_version) or row.previous_groups == row.held_out_groups:
            return ""
        if not row.previous_groups:
            return f"Version {row.previous_version} had seen all of these {row.groups_are}, and is left out."
        return (
            f"Version {row.previous_version} is judged only on the {row.previous_groups:,} of these "
            f"{row.held_out_groups:,} {row.groups_are} that it had not seen."
        )

    @property
    def sensors_note(self) -> str:
        measure = self.row.influence_is
        return sentence(f"shares of the total. Measured as {measure}" if measure else "shares of the total")

    def _data(self) -> str:
        row = self.row
        made = counted(row.recordings, "simulated recording" if row.simulated else "recording")
        source = f"{counted(row.parts, 'part')} on {row.tails:,} aircraft"
        first, last = row.first_observed_at, row.last_observed_at
        span = f", {full_date(first)} to {full_date(last)}" if first and last else ""
        failures = f", with {counted(row.failures, 'failure')}" if row.failures else ""
        return f"{made} of {source}{span}{failures}. Fingerprint {row.fingerprint}."

    def _states(self) -> list[str]:
        if self.labels and not any(each.recordings for each in self.labels):
            return ["None."]
        return [
            f"{component}: " + "; ".join(f"{each.state_words} ({each.recordings:,})" for each in states)
            for component, states in groupby(self.labels, lambda each: each.component)
        ]

    def _split(self) -> str:
        row = self.row
        if not row.held_out_groups:
            return f"None: there was too little to hold any {row.groups_are} out. Seed {row.seed}."
        groups = row.fitted_groups + row.held_out_groups
        return (
            f"{row.held_out_groups:,} of {groups:,} {row.groups_are} held out "
            f"({counted(row.held_out_recordings, 'recording')}), {row.fitted_groups:,} to fit on. "
            f"{'Then refitted on all' if row.refitted else 'Not refitted'}. Seed {row.seed}."
        )


def read_cards(database: Database, versions: list[int]) -> list[ModelCard]:
    cards = []
    for row in database.rows_as(ModelCardRow, query("report/model_cards"), [versions]):
        labels, metrics = (database.rows(sql, [row.model_version]) for sql in (_LABELS, _METRICS))
        sensors = database.rows_as(SensorShare, _SENSORS, [row.model_version])
        cards.append(ModelCard(row, labels, metrics, sensors))
    return cards


def _known(value: float | None) -> str:
    return "unknown" if value is None else figure(value, digits=4)


def _setting(value: object) -> str:
    return figure(value) if isinstance(value, float) else str(value)
