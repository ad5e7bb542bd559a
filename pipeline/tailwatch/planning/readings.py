"""Lives and faults on one scale: how bad each recording says that each component is."""

import numpy as np
import pandas as pd

from tailwatch.feeds.alerting import LIFE_SHARE, Alerting
from tailwatch.feeds.feed import Feed
from tailwatch.systems import system_of
from tailwatch.systems.results import ABNORMAL

NORMAL, MARGINAL, UNKNOWN, WATCH, WARNING, URGENT = range(6)
LEVELS = {"watch": WATCH, "warning": WARNING, "urgent": URGENT}
SEVERITIES = {level: severity for severity, level in LEVELS.items()}

WHOLE_UNIT = "unit"
SHORT_LIFE = "short life"
_MARGIN = 1.5
"""A life must rise this far above the threshold to count towards clearing, so that it cannot flicker."""
_COLUMNS = ["recording_id", "component", "kind", "state", "level", "evidence"]


def rules_of(feed: Feed) -> Alerting:
    return feed.alerts.over(system_of(feed).alerts)


def readings(feed: Feed, recordings: pd.DataFrame, lives: pd.DataFrame, faults: pd.DataFrame) -> pd.DataFrame:
    """A row per recording and component, in time order, without those where the model cannot tell.

    `lives` and `faults` are as in `Results`. The columns of `recordings` are passed on.
    """
    rules = rules_of(feed)
    frames = [] if lives.empty else [_of_lives(lives, rules)]
    frames += [] if faults.empty else [_of_faults(faults, feed, rules)]
    rows = pd.concat([frame.reindex(columns=_COLUMNS) for frame in frames or [lives]], ignore_index=True)
    subject = ["recording_id", "component"]
    # Where a life and a fault share a component, the worse sets the level and a fault gives the words.
    rows["is_fault"] = (rows["kind"] == "fault") & (rows["level"] >= WATCH)
    rows = rows.sort_values(["is_fault", "level"], kind="stable")
    rows["level"] = rows.groupby(subject)["level"].transform("max")
    rows = rows.drop_duplicates(subject, keep="last").drop(columns="is_fault")
    rows = rows[rows["level"] != UNKNOWN].astype({"recording_id": int, "level": int})
    return rows.join(recordings, on="recording_id").sort_values(["observed_at", "recording_id"])


def _of_lives(lives: pd.DataFrame, rules: Alerting) -> pd.DataFrame:
    low, horizon = lives["rul_low"], lives["horizon"]
    threshold = rules.life_below or LIFE_SHARE * horizon
    short = (low <= threshold) & (low < horizon)
    usual = LEVELS[str(rules.advise(rules.life_component, SHORT_LIFE).severity)]
    level = np.select(
        [
            lives["rul_high"] - low >= horizon,
            short & (lives["rul"] <= threshold / 2),
            short,
            low < np.minimum(_MARGIN * threshold, horizon),
        ],
        [UNKNOWN, URGENT, usual, MARGINAL],
        NORMAL,
    )
    return lives.assign(component=rules.life_component, kind="life", state=SHORT_LIFE, level=level)


def _of_faults(faults: pd.DataFrame, feed: Feed, rules: Alerting) -> pd.DataFrame:
    faults = _with_unmentioned(faults).astype({"healthy": "boolean"})
    if len(feed.components) > 1:
        # A departure from normal is reported for every component, but it is one problem.
        unplaced = faults["state"] == ABNORMAL
        whole = faults.assign(component=WHOLE_UNIT, healthy=~unplaced)
        whole = whole[faults["healthy"].notna()].sort_values("healthy").drop_duplicates("recording_id")
        faults = pd.concat([faults[~unplaced], whole], ignore_index=True)
    level = pd.Series(np.where(faults["healthy"].isna(), UNKNOWN, NORMAL))
    unhealthy = faults[~faults["healthy"].fillna(True)]
    for (component, state), rows in unhealthy.groupby(["component", "state"]):
        level[rows.index] = LEVELS[str(rules.advise(str(component), str(state)).severity)]
    return faults.assign(kind="fault", level=level)


def _with_unmentioned(faults: pd.DataFrame) -> pd.DataFrame:
    """Some components, such as sensors, get a row only when they fail. Elsewhere they were sound."""
    subject = ["recording_id", "component"]
    every = pd.MultiIndex.from_product([faults[name].unique() for name in subject], names=subject)
    unmentioned = every[~every.isin(pd.MultiIndex.from_frame(faults[subject]))].to_frame(index=False)
    return pd.concat([faults, unmentioned.assign(state="normal", healthy=True)], ignore_index=True)
