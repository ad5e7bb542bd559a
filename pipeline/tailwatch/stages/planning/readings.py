"""Readings: lives and faults on one ordinal scale, with a level for each recording and component."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from tailwatch.config.alerting import LIFE_SHARE, NEARING_LIMIT, SHORT_LIFE, Alerting
from tailwatch.config.feed import Feed
from tailwatch.systems import system_of
from tailwatch.systems.results import ABNORMAL, JUDGED, NOT_JUDGED, Results

NORMAL, MARGINAL, UNKNOWN, WATCH, WARNING, URGENT, GRAVE = range(7)
LEVELS = {"watch": WATCH, "warning": WARNING, "urgent": URGENT}
SEVERITIES = {level: severity for severity, level in LEVELS.items()}

WHOLE_UNIT = "unit"
_HYSTERESIS = 1.5
"""A life counts as normal only above this multiple of the threshold."""
_COLUMNS = ["recording_id", "component", "kind", "state", "level", "evidence", "confirmed", "onset_at"]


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
        if not lives.empty:
            # On a shared component, a life that is not judged leaves the word to a confirmed finding.
            shared = faults["recording_id"][
                faults["confirmed"] & (faults["component"] == rules.life_component)
            ]
            lives = lives[(lives["status"] != NOT_JUDGED) | ~lives["recording_id"].isin(shared)]
    frames = [] if lives.empty else [_life_levels(lives, rules)]
    frames += [] if faults.empty else [_fault_levels(faults, feed, rules)]
    rows = pd.concat([frame.reindex(columns=_COLUMNS) for frame in frames or [lives]], ignore_index=True)
    rows["confirmed"] = rows["confirmed"].astype("boolean").fillna(False).astype(bool)
    rows["onset_at"] = pd.to_datetime(rows["onset_at"], utc=True)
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
    limit = lives.reindex(columns=["limit_of", "due_within"])
    threshold = rules.life_below or LIFE_SHARE * np.fmin(limit["due_within"].astype(float), horizon)
    short = (low <= threshold) & (low < horizon)
    states = pd.Series(np.where(limit["limit_of"].isna(), SHORT_LIFE, NEARING_LIMIT), lives.index)
    usual = states.map({state: _advised_level(rules, rules.life_component, state) for state in set(states)})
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
    return lives.assign(component=rules.life_component, kind="life", state=states, level=level)


def _fault_levels(faults: pd.DataFrame, feed: Feed, rules: Alerting) -> pd.DataFrame:
    faults = faults.astype({"healthy": "boolean", "grave": bool}).reset_index(drop=True)
    if len(feed.components) > 1:
        # An anomaly that names no component is reported for each of them, but it is one problem.
        unplaced = faults["state"] == ABNORMAL
        whole = faults.assign(component=WHOLE_UNIT, healthy=~unplaced)
        whole["grave"] = (faults["grave"] & unplaced).groupby(faults["recording_id"]).transform("any")
        whole = whole[_is_diagnosis(faults)].sort_values("healthy").drop_duplicates("recording_id")
        faults = pd.concat([faults[~unplaced], whole], ignore_index=True)
    level = pd.Series(np.where(faults["healthy"].isna(), UNKNOWN, NORMAL))
    unhealthy = faults[~faults["healthy"].fillna(True)]
    for (component, state), rows in unhealthy.groupby(["component", "state"]):
        level[rows.index] = _advised_level(rules, str(component), str(state))
    return faults.assign(kind="fault", level=level.mask(faults["grave"], GRAVE))


def _advised_level(rules: Alerting, component: str, state: str) -> int:
    return LEVELS[str(rules.advise(component, state).severity)]


def _is_diagnosis(faults: pd.DataFrame) -> pd.Series:
    """A verdict on the recording itself. A trend's says nothing of the other components."""
    return faults["healthy"].notna() & ~faults["confirmed"]


def _with_healthy_rows(faults: pd.DataFrame, components: list[str]) -> pd.DataFrame:
    """Add a healthy row for each of those components to every judged recording that omits it."""
    subject = ["recording_id", "component"]
    judged = faults["recording_id"][_is_diagnosis(faults)].unique()
    every = pd.MultiIndex.from_product([judged, components], names=subject)
    unlisted = every[~every.isin(pd.MultiIndex.from_frame(faults[subject]))].to_frame(index=False)
    sound = unlisted.assign(state="normal", healthy=True, grave=False, confirmed=False)
    return pd.concat([faults, sound], ignore_index=True) if len(sound) else faults
