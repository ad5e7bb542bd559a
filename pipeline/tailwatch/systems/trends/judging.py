"""Judging recordings by their trends, and joining that with what their system's model says."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from tailwatch.config.trends import Trends
from tailwatch.systems.declaration import Trended
from tailwatch.systems.results import AIRCRAFT, CANNOT_TELL, JUDGED, NOT_JUDGED, Results
from tailwatch.systems.trends import evidence
from tailwatch.systems.trends.inputs import time_of
from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.trend.causes import AIR_DATA, GRAVEST_FIRST, MENDED_ON_WING
from tailwatch_models.trend.monitor import Assessment, PartState, TrendMonitor
from tailwatch_models.trend.readings import Readings
from tailwatch_models.trend.tracking import Finding

_PACE_READINGS = 60


@dataclass(frozen=True)
class TrendResults:
    results: Results
    """Its faults and lives."""
    trends: pd.DataFrame
    """recording_id, parameter, unit, value, expected, smoothed, shift."""
    states: dict[int, PartState]
    """By `recording_id`, where the part's state changed."""


@dataclass(frozen=True)
class TrendJudge:
    trended: Trended
    settings: Trends
    monitor: TrendMonitor

    def judge(
        self, recordings: pd.DataFrame, readings: Readings, ids: pd.Index, states: Mapping[str, PartState]
    ) -> TrendResults:
        """`states` has each part's state before the first of its recordings among `ids`."""
        wanted = recordings.index.isin(ids)
        numbers = dict(zip(recordings["part"].unique(), np.unique(readings.parts).tolist(), strict=True))
        known = {numbers[part]: state for part, state in states.items() if part in numbers}
        whole = self.monitor.assess(readings, wanted, known, self.settings.horizon)
        findings, has_reading = whole.findings, ~np.isnan(readings.values - whole.expected).any(axis=1)
        faults = [
            self._own_faults(whole.judged, has_reading, findings)[wanted],
            self._aircraft_faults(recordings, readings.flights, wanted, findings),
        ]
        lives = self._lives(whole, readings)[wanted].dropna(subset=["rul", "distorted_since"], how="all")
        trends = self._trends(whole, readings.values, wanted)
        results = Results(_with_ids(lives, recordings), _with_ids(pd.concat(faults), recordings))
        changed = {int(recordings.index[row]): state for row, state in whole.states.items()}
        return TrendResults(results, _with_ids(trends, recordings), changed)

    def _own_faults(
        self, judged: Mask, has_reading: Mask, findings: dict[int, list[Finding]]
    ) -> pd.DataFrame:
        why_not = pd.Series(np.where(has_reading, 0, 1)).map(
            {0: evidence.NO_REFERENCE, 1: evidence.NO_READING}
        )
        quiet = pd.DataFrame(
            {
                "state": np.where(judged, "normal", "unknown"),
                "healthy": pd.Series(True, why_not.index, "boolean").where(judged),
                "evidence": why_not.mask(judged),
            }
        )
        own = {row: [each for each in found if each.cause != AIR_DATA] for row, found in findings.items()}
        faulty = self._in_words({row: found for row, found in own.items() if found})
        faults = pd.concat([quiet.drop(faulty.index), faulty]).sort_index()
        return faults.assign(component=self.trended.component, status=NOT_JUDGED, confirmed=True)

    def _aircraft_faults(
        self, recordings: pd.DataFrame, flights: Ints, wanted: Mask, findings: dict[int, list[Finding]]
    ) -> pd.DataFrame:
        """One for each flight, on its first position."""
        of_rows = (
            (row, [each for each in found if each.cause == AIR_DATA]) for row, found in findings.items()
        )
        shared = {flights[row]: found for row, found in of_rows if found}
        rows = np.flatnonzero(wanted & np.isin(flights, list(shared)))
        rows = rows[recordings["position"].iloc[rows].argsort(kind="stable")]
        firsts = rows[np.unique(flights[rows], return_index=True)[1]]
        faults = self._in_words({row: shared[flights[row]] for row in firsts.tolist()})
        return faults.assign(component=AIRCRAFT, confirmed=True)

    def _in_words(self, findings: Mapping[int, list[Finding]]) -> pd.DataFrame:
        channels, rows = list(self.trended.parameters.items()), []
        for found in findings.values():
            gravest, *_ = ordered = sorted(found, key=lambda each: GRAVEST_FIRST.index(each.cause))
            words = evidence.findings_in_words(ordered, channels)
            rows.append((gravest.cause, words, min(each.onset_day for each in found)))
        faults = pd.DataFrame(rows, pd.Index(list(findings), dtype=int), ["state", "evidence", "onset_at"])
        faults = faults.astype({"state": "str", "evidence": "str", "onset_at": float})
        return faults.assign(
            healthy=pd.Series(False, faults.index, "boolean"), onset_at=time_of(faults["onset_at"])
        )

    def _lives(self, whole: Assessment, readings: Readings) -> pd.DataFrame:
        channels = list(self.trended.parameters.items())
        limits = [(*channels[column], limit) for column, limit, _ in self.monitor.limits]
        nearest = pd.Series(whole.nearest).mask(np.isnan(whole.times[:, 1]))
        onsets = {
            row: each.onset_day
            for row, found in whole.findings.items()
            for each in found
            if each.cause in MENDED_ON_WING
        }
        flown = pd.DataFrame({"cycles": readings.cycles, "days": readings.days})
        by_part = flown.groupby(readings.parts)
        flown -= by_part.shift(_PACE_READINGS).fillna(by_part.transform("first"))
        return pd.DataFrame(whole.times.round(1), columns=["rul_low", "rul", "rul_high"]).assign(
            unit="cycles",
            horizon=float(self.settings.horizon),
            due_within=float(min(self.settings.due_within, self.settings.horizon)),
            use_per_day=(flown["cycles"] / flown["days"]).where((flown["days"] >= 2) & (flown["cycles"] > 0)),
            limit_of=nearest.map({number: name for number, (name, *_) in enumerate(limits)}),
            evidence=nearest.map(
                {number: evidence.limit_in_words(*each) for number, each in enumerate(limits)}
            )
            .astype("str")
            .fillna(evidence.DISTORTED),
            status=np.where(np.isnan(whole.times[:, 1]), NOT_JUDGED, JUDGED),
            distorted_since=time_of(pd.Series(onsets, dtype=float)),
        )

    def _trends(self, whole: Assessment, values: Floats, wanted: Mask) -> pd.DataFrame:
        shifts = np.full(values.shape, np.nan)
        for row, found in whole.findings.items():
            for finding in found[::-1]:
                shifts[row, list(finding.sizes)] = list(finding.sizes.values())
        rows, columns = np.nonzero(wanted[:, None] & ~np.isnan(values))
        channels = self.trended.parameters
        figures = {"expected": whole.expected, "smoothed": whole.smoothed, "shift": shifts}
        return pd.DataFrame(
            {
                "parameter": pd.array(list(channels), "str")[columns],
                "unit": pd.array([each.unit for each in channels.values()], "str")[columns],
                "value": values[rows, columns],
                **{name: each[rows, columns].round(6) for name, each in figures.items()},
            },
            rows,
        )


def without_baseline(trended: Trended, ids: pd.Index) -> Results:
    unknown = {"state": "unknown", "healthy": pd.NA, "status": NOT_JUDGED, "evidence": evidence.NO_BASELINE}
    return Results(faults=pd.DataFrame({"recording_id": ids, "component": trended.component, **unknown}))


def lives_that_stand(trends: pd.DataFrame, model: Results) -> pd.DataFrame:
    """Those of the trends' lives that take the place of the model's, since a recording has only one.

    The model's stands where it is within its horizon and the shorter. Where it cannot tell, its last estimate
    is to be carried forward, unless a limit is as near as its horizon. But it never stands on readings that
    a fault mended on wing distorts: it would take that for wear.
    """
    if trends.empty:
        return trends
    columns = ["recording_id", "rul_low", "horizon", "status", "by_age"]
    own = model.completed().lives.reindex(columns=columns).set_index("recording_id")
    own = own.reindex(trends["recording_id"]).set_axis(trends.index)
    is_shorter = (own["status"] == JUDGED) & (own["rul_low"] < np.fmin(own["horizon"], trends["rul_low"]))
    is_carried = (own["status"] == CANNOT_TELL) & ~(trends["rul_low"] < own["horizon"])
    is_distorted = trends["distorted_since"].notna() & own["by_age"].eq(False).fillna(False)
    stands: pd.Series[bool] = is_distorted | ((trends["status"] == JUDGED) & ~is_shorter & ~is_carried)
    return trends[stands]


def joined(model: Results, trends: Results) -> Results:
    standing, lives = lives_that_stand(trends.lives, model), model.lives
    if not standing.empty:
        kept = lives if lives.empty else lives[~lives["recording_id"].isin(standing["recording_id"])]
        lives = pd.concat([kept, standing], ignore_index=True)
    return replace(model, lives=lives, faults=pd.concat([model.faults, trends.faults], ignore_index=True))


def _with_ids(rows: pd.DataFrame, recordings: pd.DataFrame) -> pd.DataFrame:
    return rows.assign(recording_id=recordings.index[rows.index]).reset_index(drop=True)
