"""What the alerts of a replayed history would have caught and cost, beside a fixed replacement interval."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.config.workspace import Workspace
from tailwatch.operations.backtest.replay import Replay, Split, replay
from tailwatch.stages.planning.episodes import episodes
from tailwatch.stages.planning.readings import WHOLE_UNIT, rules_of
from tailwatch.storage.database import Database, connect
from tailwatch.storage.history import load_history, load_work_done
from tailwatch.storage.lake import Lake
from tailwatch.systems import system_of
from tailwatch.systems.results import AIRCRAFT

NOTICE = {"cycles": 10, "days": 2}
"""The least warning that counts as catching a failure."""
_DAY = pd.Timedelta(days=1)
_FITTED = "SELECT part, since FROM installation_period WHERE feed = %s AND isfinite(since) ORDER BY since"


@dataclass(frozen=True)
class Backtest:
    replay: Replay
    unit: str
    notice: float
    alerts: pd.DataFrame
    """life, tail, position, component, state, age, opened_at, cleared_at; and verdict: failure, confirmed,
    false or undecided."""
    failures: pd.DataFrame
    """part, failed_at, age, lead (of the alert open at failure), unused (life left at its first alert)."""
    faults: pd.DataFrame
    """Each confirmed fault: part, component, state, from_time; and delay_days, NaN where no alert came."""

    @property
    def caught(self) -> int:
        return int((self.failures["lead"] >= self.notice).sum())

    @property
    def fixed_interval(self) -> float:
        """With hindsight, the longest that lets through no more failures than the alerts missed."""
        missed = len(self.failures) - self.caught
        return float(np.append(np.sort(self.failures["age"]), np.inf)[missed])

    @property
    def unused_at_fixed_interval(self) -> float:
        return float((self.failures["age"] - self.fixed_interval).clip(lower=0).mean())


def backtest(
    workspace: Workspace,
    feed: Feed,
    split: Split | None = None,
    rounds: int = 3,
    notice: float | None = None,
    seed: int = 0,
) -> Backtest:
    with connect(workspace) as database:
        load = partial(load_history, database, Lake(workspace.lake), feed)
        replayed = replay(feed, load, load_work_done(database, feed), split, rounds, seed)
        unit, recordings = _with_ages(database, feed, replayed)
    alerts = _alerts(feed, replayed, recordings)
    ends = recordings.drop_duplicates("life", keep="last")
    failed = ends[ends["failed_at"].notna() & ends.index.isin(replayed.tested)].set_index("life")
    failures = failed[["part", "failed_at"]].assign(age=failed["final_age"])
    of_part = alerts["component"] != AIRCRAFT
    standing = alerts["cleared_at"].isna() & alerts["life"].isin(failures.index) & of_part
    for column, counting in (("lead", alerts[standing]), ("unused", alerts[of_part])):
        alerted_at = counting.groupby("life")["age"].min().reindex(failures.index)
        failures[column] = (failures["age"] - alerted_at).clip(lower=0).fillna(0)

    faults, confirmed = _confirmed_faults(feed, replayed, recordings, alerts)
    alerts["verdict"] = np.select(
        [standing, confirmed, alerts["cleared_at"].notna()], ["failure", "confirmed", "false"], "undecided"
    )
    return Backtest(replayed, unit, NOTICE[unit] if notice is None else notice, alerts, failures, faults)


def _with_ages(database: Database, feed: Feed, replayed: Replay) -> tuple[str, pd.DataFrame]:
    """The unit of age, and the recordings with `life` (a number), `night_age` and `final_age`."""
    rows = replayed.history.recordings.copy()
    times, failed_at = rows["observed_at"], rows["failed_at"]
    repaired_at = failed_at.shift().where(
        (rows["part"] == rows["part"].shift()) & (failed_at.shift() <= times)
    )
    rows["life"] = life = ((rows["part"] != rows["part"].shift()) | repaired_at.notna()).cumsum()
    rows["night_at"] = times.dt.normalize() + _DAY
    if counters := system_of(feed).counters:
        count = replayed.history.samples(rows.index)[counters[0]].astype(float)
        count = count.fillna(replayed.history.numbers(rows.index)) if count.isna().any() else count
        flown = count.groupby(life).diff()
        age = flown.mask(flown < 0, 1).fillna(count).groupby(life).cumsum()
        by_night = age.groupby([life, rows["night_at"]]).transform("last")
        return "cycles", rows.assign(night_age=by_night, final_age=age)
    first = rows.assign(after=repaired_at.fillna(pd.Timestamp(0, tz="UTC"))).drop_duplicates("life")
    fitted = first.merge(database.frame(_FITTED, [feed.name]), on="part").query("since >= after")
    starts = pd.concat([first.set_index("life")["observed_at"], fitted.set_index("life")["since"]])
    began = pd.to_datetime(life.map(starts.groupby(level=0).min()))
    return "days", rows.assign(
        night_age=(rows["night_at"] - began) / _DAY, final_age=(failed_at - began) / _DAY
    )


def _alerts(feed: Feed, replayed: Replay, recordings: pd.DataFrame) -> pd.DataFrame:
    """An alert counts from the night after the recording that opens it."""
    columns = ["life", "tail", "position", "night_at", "night_age"]
    rows = replayed.readings.join(recordings[columns], on="recording_id")
    rules, found = rules_of(feed), []
    for _, own in rows.groupby(["life", "component"]):
        for episode in episodes(own["level"].to_list(), rules, own["confirmed"].to_list()):
            opening = own.iloc[episode.opened]
            cleared_at = None if episode.cleared is None else own["night_at"].iloc[episode.cleared]
            if cleared_at != opening["night_at"]:
                found.append((*opening[[*columns, "component", "state"]], cleared_at))
    alerts = pd.DataFrame(
        found, columns=[*columns[:3], "opened_at", "age", "component", "state", "cleared_at"]
    )
    alerts = alerts.astype({"age": float} | dict.fromkeys(["opened_at", "cleared_at"], "datetime64[us, UTC]"))
    return _merged(alerts) if system_of(feed).one_alert_per_part else alerts


def _merged(alerts: pd.DataFrame) -> pd.DataFrame:
    """A part's alerts that overlap are one: the first, which lasts until they have all cleared."""
    alerts, never = alerts.sort_values("opened_at"), pd.Timestamp("9999-01-01", tz="UTC")
    subject = [alerts["life"], alerts["component"] == AIRCRAFT]
    until = alerts["cleared_at"].fillna(never).groupby(subject).cummax()
    number = (~(alerts["opened_at"] <= until.groupby(subject).shift())).groupby(subject).cumsum()
    ends = until.groupby([*subject, number])
    last = ends.transform("max")
    return alerts.assign(cleared_at=last.mask(last == never))[ends.cumcount() == 0].reset_index(drop=True)


def _confirmed_faults(
    feed: Feed, replayed: Replay, recordings: pd.DataFrame, alerts: pd.DataFrame
) -> tuple[pd.DataFrame, pd.Series]:
    """Each run of recordings with one confirmed fault; and which alerts stood during any."""
    confirmed, found = pd.Series(False, alerts.index), []
    tested = recordings[recordings.index.isin(replayed.tested)]
    for name, component in feed.components.items():
        rows = tested.assign(state=replayed.history.labels[name])
        span = ((rows["state"] != rows["state"].shift()) | (rows["life"] != rows["life"].shift())).cumsum()
        for _, own in rows[rows["state"].isin(component.states[1:])].groupby(span):
            first, last = own.iloc[0], own.iloc[-1]
            during = (
                (alerts["life"] == first["life"])
                & alerts["component"].isin([name, WHOLE_UNIT])
                & (alerts["opened_at"] <= last["night_at"])
                & ~(alerts["cleared_at"] <= first["night_at"])
            )
            confirmed |= during
            delay = ((alerts["opened_at"][during] - first["observed_at"]) / _DAY).clip(lower=0).min()
            found.append((first["part"], name, first["state"], first["observed_at"], delay))
    return pd.DataFrame(found, columns=["part", "component", "state", "from_time", "delay_days"]), confirmed
