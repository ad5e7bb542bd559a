"""Readings: lives and faults on one ordinal scale, with a level for each recording and component."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from tailwatch.config.alerting import LIFE_SHARE, Alerting
from tailwatch.config.feed import Feed
from tailwatch.systems import system_of
from tailwatch.systems.results import ABNORMAL, JUDGED, Results

NORMAL, MARGINAL, UNKNOWN, WATCH, WARNING, URGENT, GRAVE = range(7)
LEVELS = {"watch": WATCH, "warning": WARNING, "urgent": URGENT}
SEVERITIES = {level: severity for severity, level in LEVELS.items()}

WHOLE_UNIT = "unit"
SHORT_LIFE = "short life"
_HYSTERESIS = 1.5
"""A life counts as normal only above this multiple of the threshold."""
_COLUMNS = ["recording_id", "component", "kind", "state", "level", "evidence"]


def rules_of(feed: Feed) -> Alerting:
    return feed.alerts.over(system_of(feed).alerts)


def readings(
    feed: Feed, recordings: pd.DataFrame, results: Results, alerted: Collection[str] = ()
) -> pd.DataFrame:
    """A row per recording and component, in time order, without those that have no verdict.

    The columns of `recordings` are passed on. `alerted` has the components that have an alert.
    """
    rules, results = rules_of(feed), results.completed()
    lives, faults = results.lives, results.faults
    if not faults.empty:
        watched = {*alerted, *faults["component"].unique()} & {*system_of(feed).listed_only_if_faulty(feed)}
        faults = _with_healthy_rows(faults, sorted(watched))
    frames = [] if lives.empty else [_life_levels(lives, rules)]
    frames += [] if faults.empty else [_fault_levels(faults, feed, rules)]
    rows = pd.concat([frame.reindex(columns=_COLUMNS) for frame in frames or [lives]], ignore_index=True)
    subject = ["recording_id", "component"]
    # Where a life and a fault share a component, the worse sets the level and a fault gives the words.
    rows["is_fault"] = (rows["kind"] == "fault") & (rows["level"] >= WATCH)
    rows = rows.sort_values(["is_fault", "level"], kind="stable")
    rows["level"] = rows.groupby(subject)["level"].transform("max")
    rows = rows.drop_duplicates(subject, keep="last").drop(columns="is_fault")
    rows = rows[rows["level"] != UNKNOWN].astype({"recording_id": int, "level": int})
    return rows.join(recordings, on="recording_id").sort_values(["observed_at", "recording_id"])


def _life_levels(lives: pd.DataFrame, rules: Alerting) -> pd.DataFrame:
    low, horizon = lives["rul_low"], lives["horizon"]
    threshold = rules.life_below or LIFE_SHARE * horizon
    short = (low <= threshold) & (low < horizon)
    usual = LEVELS[str(rules.advise(rules.life_component, SHORT_LIFE).severity)]
    level = np.select(
        [
            (lives["status"] != JUDGED) | (lives["by_age"] & ~short),
            short & (lives["rul"] <= threshold / 2),
            short,
            low < np.minimum(_HYSTERESIS * threshold, horizon),
        ],
        [UNKNOWN, URGENT, usual, MARGINAL],
        NORMAL,
    )
    return lives.assign(component=rules.life_component, kind="life", state=SHORT_LIFE, level=level)


def _fault_levels(faults: pd.DataFrame, feed: Feed, rules: Alerting) -> pd.DataFrame:
    faults = faults.astype({"healthy": "boolean", "grave": bool}).reset_index(drop=True)
    if len(feed.components) > 1:
        # An anomaly that names no component is reported for each of them, but it is one problem.
        unplaced = faults["state"] == ABNORMAL
        whole = faults.assign(component=WHOLE_UNIT, healthy=~unplaced)
        whole["grave"] = (faults["grave"] & unplaced).groupby(faults["recording_id"]).transform("any")
        whole = whole[faults["healthy"].notna()].sort_values("healthy").drop_duplicates("recording_id")
        faults = pd.concat([faults[~unplaced], whole], ignore_index=True)
    level = pd.Series(np.where(faults["healthy"].isna(), UNKNOWN, NORMAL))
    unhealthy = faults[~faults["healthy"].fillna(True)]
    for (component, state), rows in unhealthy.groupby(["component", "state"]):
        level[rows.index] = LEVELS[str(rules.advise(str(component), str(state)).severity)]
    return faults.assign(kind="fault", level=level.mask(faults["grave"], GRAVE))


def _with_healthy_rows(faults: pd.DataFrame, components: list[str]) -> pd.DataFrame:
    """Add a healthy row for each of those components to every judged recording that omits it."""
    subject = ["recording_id", "component"]
    judged = faults["recording_id"][faults["healthy"].notna()].unique()
    every = pd.MultiIndex.from_product([judged, components], names=subject)
    unlisted = every[~every.isin(pd.MultiIndex.from_frame(faults[subject]))].to_frame(index=False)
    sound = unlisted.assign(state="normal", healthy=True, grave=False)
    return pd.concat([faults, sound], ignore_index=True) if len(sound) else faults
