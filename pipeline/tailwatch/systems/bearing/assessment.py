"""From a feed's history to a table of stages and lives, loading no more snapshots than they depend on.

A calm bearing needs only its first snapshots, for its normal, and its latest. One that has not recovered from
an anomaly needs its whole record, and its neighbours'. The results are the same either way.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd

from tailwatch.systems.bearing.settings import BearingSettings
from tailwatch.systems.bearing.snapshot import ENTROPIES, FEATURES, LINES
from tailwatch.systems.history import History
from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.bearing import anomaly
from tailwatch_models.bearing.anomaly import ScoredSnapshots, Snapshots, WearConfig, score_snapshots
from tailwatch_models.bearing.gain import QUIET
from tailwatch_models.bearing.life import estimate_lives
from tailwatch_models.bearing.stages import assess_wear
from tailwatch_models.signal.groups import Groups

HEALTHY = {"run-in": True, "steady": True, "early": False, "severe": False, "over limit": False}
"""By stage. The stage "unknown" is neither."""
QUANTILES = ["rul_low", "rul", "rul_high"]

_PAUSE, _USUAL_OF = 3, 15
"""A gap between snapshots is a pause if it is over 3 times the median of the 15 before."""


@dataclass(frozen=True)
class Assessor:
    settings: BearingSettings
    speeds: int
    """How many bands of speed a bearing is expected to run in."""

    @property
    def config(self) -> WearConfig:
        settings = self.settings
        return WearConfig(settings.run_in, settings.persistence, settings.limit_rms, settings.limit_ratio)

    @property
    def reference_length(self) -> int:
        """How many of a part's first snapshots teach its normals, with some to spare for damaged ones."""
        return self.speeds * (self.config.learning_ages[-1] + self.config.run_in)

    def assess(self, history: History, recording_ids: pd.Index, reach: int) -> pd.DataFrame:
        """For each part, an unbroken run of snapshots from at least `reach` before those recordings.

        `wanted` marks those recordings, `part` is a number, and `number` counts a part's snapshots from 0.
        The other columns are the features, and those of `Wear` and `BearingLives`.
        """
        table, scored = self._load(history, recording_ids, reach)
        part, persistence = Groups(scored.part), self.settings.persistence
        wear = assess_wear(scored, self.config, partial(self._neighbours, table))
        hours = self._operating_hours(table, part)
        lives = estimate_lives(wear, hours, persistence)
        own_lines = np.where(wear.crosstalk.masked[:, anomaly.LINES], 1, scored.lines / scored.floor[:, None])
        table[[f"{line}_prominence" for line in LINES]] = part.median(own_lines, persistence)
        table[QUANTILES] = lives.quantiles.clip(max=self.settings.horizon_hours)
        return table.assign(
            hours=hours,
            first_rms=scored.first_rms,
            normal_rms=scored.normal_rms,
            limit_rms=wear.limit_rms,
            gain=wear.gain,
            stage=wear.stage,
            healthy=pd.Series(wear.stage, table.index).map(HEALTHY).astype("boolean"),
            flagged=wear.flagged,
            grave=wear.grave,
            reason=wear.reason,
            unchecked=scored.stopped | ((wear.reason == "no normal") & np.isnan(wear.snapshots.score)),
            onset_at=table["observed_at"].array.take(wear.onset, allow_fill=True),
            source=table["position"].array.take(wear.crosstalk.source, allow_fill=True),
            louder=table["position"].array.take(wear.crosstalk.louder, allow_fill=True),
            **{name: values for name, values in vars(lives).items() if name != "quantiles"},
        )

    def whole_records(self, history: History, recording_ids: pd.Index) -> pd.DataFrame:
        """The same for every snapshot of those recordings' parts."""
        part = history.recordings["part"]
        return self.assess(history, part.index[part.isin(part[recording_ids])], 0).query("wanted")

    def _load(self, history: History, ids: pd.Index, reach: int) -> tuple[pd.DataFrame, ScoredSnapshots]:
        part = pd.Series(history.recordings["part"].factorize()[0], history.recordings.index)
        number, first = part.groupby(part).cumcount(), self.reference_length
        wanted = number.where(number.index.isin(ids))
        since = wanted.groupby(part).transform("min") - max(reach, 2 * self.settings.run_in)
        until = wanted.groupby(part).transform("max")
        everything = history.recordings[["tail", "position", "observed_at", "failed_at"]].assign(
            part=part, number=number, wanted=wanted.notna(), recent=number >= since, skips=since > first
        )

        def loaded(rows: pd.Series) -> pd.DataFrame:
            chosen = everything[rows]
            return chosen.join(history.samples(chosen.index)[FEATURES]).rename_axis("recording_id")

        table = loaded(((number < first) | everything["recent"]) & (number <= until))
        scored = score_snapshots(_arrays(table), self.config)
        troubled = part.isin(_troubled_parts(table, scored, self.config))
        if troubled.any():
            whole = part[everything["tail"].isin(everything["tail"][troubled].unique())].unique()
            table = pd.concat(
                [table[~table["part"].isin(whole)], loaded(part.isin(whole)).assign(recent=True)]
            )
            scored = score_snapshots(_arrays(table), self.config)
        return table[table["recent"]], scored.take(table["recent"].to_numpy())

    def _neighbours(self, table: pd.DataFrame, chosen: Mask) -> tuple[Ints, Ints]:
        """Each chosen row beside the latest row of every other bearing on its shaft.

        A neighbour that has missed this bearing's last `persistence` snapshots is left out.
        """
        stale = table["observed_at"].groupby(table["part"]).shift(self.settings.persistence)
        rows = table[["tail", "position", "observed_at"]].assign(row=range(len(table)), stale=stale)
        rows = rows.sort_values("observed_at", kind="stable")
        others = rows[["tail", "observed_at"]].assign(
            other=rows["position"], other_row=rows["row"], other_at=rows["observed_at"]
        )
        pairs = rows[chosen[rows["row"]]].merge(others[["tail", "other"]].drop_duplicates(), on="tail")
        pairs = pairs[pairs["position"] != pairs["other"]]
        if self.settings.shafts is not None:
            joined = [(one, other) for shaft in self.settings.shafts for one in shaft for other in shaft]
            pairs = pairs[pd.MultiIndex.from_frame(pairs[["position", "other"]]).isin(joined)]
        pairs = pd.merge_asof(pairs, others, on="observed_at", by=["tail", "other"])
        pairs = pairs[pairs["other_row"].notna() & ~(pairs["other_at"] <= pairs["stale"])]
        return pairs["row"].to_numpy(np.int64), pairs["other_row"].to_numpy(np.int64)

    def _operating_hours(self, table: pd.DataFrame, part: Groups) -> Floats:
        """Since the part's first snapshot. A pause counts as one usual gap."""
        gaps: pd.Series[float] = table["observed_at"].groupby(part.ids).diff().dt.total_seconds() / 3600
        if self.settings.hours_per_snapshot:
            gaps = gaps.mask(gaps.notna(), self.settings.hours_per_snapshot)
        else:
            usual = pd.Series(part.lag(part.median(np.asarray(gaps, np.float64), _USUAL_OF)), gaps.index)
            gaps = gaps.mask(gaps > _PAUSE * usual, usual)
        return np.asarray(gaps.fillna(0).groupby(part.ids).cumsum(), np.float64)


def _arrays(table: pd.DataFrame) -> Snapshots:
    columns = ["rms", "kurtosis", LINES, "envelope_floor", ENTROPIES, "shaft_rpm"]
    return Snapshots(table["part"].to_numpy(), *(table[each].to_numpy(np.float64) for each in columns))


def _troubled_parts(table: pd.DataFrame, scored: ScoredSnapshots, config: WearConfig) -> Ints:
    """Those whose wanted snapshots could depend on a neighbour, or on snapshots that were not loaded."""
    learned_late = (scored.age < config.run_in) & (Groups(scored.part).count(scored.score >= 1) > 0)
    table, recent = table[table["recent"]], scored.take(table["recent"].to_numpy())
    part = Groups(recent.part)
    after_gap = (part.number == 0) & (table["number"].to_numpy() > 0)
    unsettled = part.latch((recent.score >= 1) | after_gap, recent.recovered(config.run_in))
    unsettled |= recent.rms < QUIET * recent.normal_rms
    learning = recent.age < config.learning_ages[-1]
    troubled = (unsettled & table["wanted"].to_numpy()) | (learning & table["skips"].to_numpy())
    return np.union1d(recent.part[troubled], scored.part[learned_late])
