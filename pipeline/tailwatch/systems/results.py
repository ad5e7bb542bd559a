"""What scoring gives, in the one shape that publication and the report understand."""

import math
from dataclasses import dataclass, field, replace
from typing import Literal, NotRequired, TypedDict

import pandas as pd

from tailwatch_models.arrays import Reals

ABNORMAL = "abnormal"
"""The state of a component whose unit departs from normal in a way that has no name."""

AIRCRAFT = "aircraft"
"""The component of a finding that is about the whole aircraft, such as its air data, and no one position."""

JUDGED, CANNOT_TELL, NOT_JUDGED = "judged", "cannot tell", "not judged"
"""A result's status: the method gave a verdict; it looked, and has none; or it had no means to look."""


class Lines(TypedDict):
    kind: Literal["lines"]
    title: str
    x_label: str
    y_label: str
    x: list[float]
    series: dict[str, list[float | None]]
    mark: NotRequired[float]
    """A point on x to draw attention to, such as an onset."""


class Bars(TypedDict):
    kind: Literal["bars"]
    title: str
    values: dict[str, float]


class Heatmap(TypedDict):
    kind: Literal["heatmap"]
    title: str
    x_label: str
    rows: list[str]
    columns: list[str]
    values: list[list[float]]


Chart = Lines | Bars | Heatmap


def chart_points(values: Reals, digits: int) -> list[float | None]:
    """A series of `Lines`: rounded, with None for NaN, which JSON lacks."""
    return [None if math.isnan(value) else round(value, digits) for value in values.tolist()]


@dataclass(frozen=True)
class Results:
    """Each frame has a `recording_id` column. A system fills those that it has something to say in."""

    lives: pd.DataFrame = field(default_factory=pd.DataFrame)
    """At most one row per recording.

    unit                     "cycles" or "hours"
    rul, rul_low, rul_high   the estimate and its 90 % interval, none above the horizon
    horizon
    use_per_day              the part's recent use, in that unit; NaN where it is not known
    evidence                 optional: a sentence. It gives the reason where the status is not `JUDGED`
    status                   optional. Only a `JUDGED` life's figures are used; others may be NaN. Unless
                             stated it is `JUDGED`, or `CANNOT_TELL` with no figures or the widest interval
    by_age                   optional: True where no sensor was read. Such a life can warn, but not reassure
    limit_of                 optional: for a time to a limit, the parameter that will reach it first
    due_within               optional: the part is due once `rul_low` is below this, and not the horizon
    distorted_since          optional: no model's life from this time on is to be carried forward
    """
    faults: pd.DataFrame = field(default_factory=pd.DataFrame)
    """At most one row per recording and component.

    component, state
    healthy                  True, False, or NA where the model cannot tell
    probability              of that state; NaN where the method gives none
    evidence                 optional: a sentence for a planner. It gives the reason where `healthy` is NA
    status                   optional: where `healthy` is NA it is `CANNOT_TELL`, unless this is `NOT_JUDGED`
    grave                    optional: True where this one finding must open an urgent alert at once
    confirmed                optional: True where it already rests on several recordings, as a trend does,
                             so that it opens an alert by itself
    onset_at                 optional
    charts                   optional: a list of `Chart` for the report, or None
    """
    measurements: pd.DataFrame = field(default_factory=pd.DataFrame)
    """Figures for engineers to trend, a row per recording and name: name, value, unit."""

    def completed(self) -> Results:
        """With `status`, `by_age`, `grave` and `confirmed` in every row, as they are stored."""
        lives, faults = self.lives, self.faults
        if not lives.empty:
            by_age, status = _flags(lives, "by_age"), _stated(lives)
            informs = lives["rul"].notna() & (lives["rul_high"] - lives["rul_low"] < lives["horizon"])
            status = status.fillna(informs.map({True: JUDGED, False: CANNOT_TELL}))
            reassuring = by_age & (status == JUDGED) & (lives["rul_low"] >= lives["horizon"])
            lives = lives.assign(status=status.mask(reassuring, NOT_JUDGED), by_age=by_age)
        if not faults.empty:
            healthy = faults["healthy"].astype("boolean")
            status = _stated(faults).where(_stated(faults) == NOT_JUDGED, CANNOT_TELL)
            faults = faults.assign(
                healthy=healthy,
                status=status.where(healthy.isna(), JUDGED),
                grave=_flags(faults, "grave") & ~healthy.fillna(True),
                confirmed=_flags(faults, "confirmed"),
            )
        return replace(self, lives=lives, faults=faults)

    def only(self, recording_ids: pd.Index) -> Results:
        frames = vars(self).values()
        return Results(
            *(each if each.empty else each[each["recording_id"].isin(recording_ids)] for each in frames)
        )

    def passed(self, recording_ids: pd.Index) -> pd.Series:
        """False where anything is unhealthy; else NA where anything cannot be told, or nothing is judged."""
        whole = self.completed()
        verdicts = [pd.Series(dtype="boolean")]
        for rows in (whole.lives.assign(healthy=True), whole.faults):
            if not rows.empty:
                of_part = rows.get("component", "") != AIRCRAFT
                looked_at = rows[(rows["status"] != NOT_JUDGED) & of_part].set_index("recording_id")
                verdicts.append(looked_at["healthy"].astype("boolean").where(looked_at["status"] == JUDGED))
        passed: pd.Series = pd.concat(verdicts).groupby(level=0).all(skipna=False)
        return passed.reindex(recording_ids)


def _flags(frame: pd.DataFrame, column: str) -> pd.Series:
    return frame.reindex(columns=[column])[column].astype("boolean").fillna(False).astype(bool)


def _stated(frame: pd.DataFrame) -> pd.Series:
    return frame.reindex(columns=["status"])["status"].astype("str")
