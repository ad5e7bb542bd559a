"""Fleets for the trend benchmark, in memory: an airline's files, the simulator's, and C-MAPSS."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.datasets.importers import cmapss
from tailwatch.datasets.simulator.cruise import Airline, fly
from tailwatch.storage.feed_files import parse_feed
from tailwatch.systems.engine.trends import engine_trends
from tailwatch.systems.history import History
from tailwatch.systems.results import Results
from tailwatch.systems.trends.replay import replay_trends

_CONDITIONS = {name: {"condition": True} for name in ("ALT", "MACH", "TAT", "ANTI_ICE", "N1")}
_UNITS = {"EGT": "degC", "N2": "%", "FF": "kg/h", "VIB": "", "OILP": "psi", "OILT": "degC"}
_MARGIN = {"EGTM": {"unit": "delta_degC", "low_limit": 0}}
_SIMULATED = _CONDITIONS | {name: {"unit": unit} for name, unit in _UNITS.items()} | _MARGIN
_CAUSES = {
    "distress": "gas path", "bird": "gas path", "small step": "gas path", "compressor": "gas path",
    "bleed": "bleed", "EGT probe": "probe", "imbalance": "vibration", "oil": "oil", "TAT probe": "air data",
}  # fmt: skip


@dataclass(frozen=True)
class Fleet:
    feed: Feed
    history: History
    """With no failure on record."""
    work_done: pd.DataFrame
    truth: pd.DataFrame
    """tail, part (empty for the aircraft), problem, cause (as Tailwatch names it), began, ended, is_step."""

    def replayed(self) -> Results:
        return replay_trends(self.feed, engine_trends(self.feed), self.history, self.work_done)


def airline_fleet(folder: Path) -> Fleet:
    feed = parse_feed("airline", tomllib.loads((folder / "feed.toml").read_text()))
    reports = pd.read_csv(folder / "cruise-reports.csv.gz").rename(
        columns={"ACREG": "tail", "DATE_UTC": "time"}
    )
    truth = pd.read_csv(folder / "truth.csv", dtype=str)
    truth["is_step"] = truth["problem"].str.contains("bird|bleed|step|probe")
    return _fleet(feed, reports, pd.read_csv(folder / "maintenance.csv", dtype=str), truth)


def simulated_fleet(airline: Airline) -> Fleet:
    """Its samples also have `true_margin`."""
    flown = fly(airline)
    reports = flown.reports.join(
        flown.margins.rename(columns=lambda name: name.replace("EGTM", "true_margin"))
    )
    truth = flown.truth.assign(problem=flown.truth["cause"], is_step=flown.truth["shape"] == "step")
    feed = parse_feed("simulated", {"system": "engine", "channels": _SIMULATED})
    return _fleet(feed, reports, flown.maintenance, truth)


def _fleet(feed: Feed, reports: pd.DataFrame, maintenance: pd.DataFrame, truth: pd.DataFrame) -> Fleet:
    own = sorted({name[:-2] for name in reports.columns if name.endswith("_1")})
    rows = pd.wide_to_long(reports.reset_index(), own, "index", "position", sep="_").reset_index()
    rows = rows.astype({"position": "str"}).dropna(subset="ESN")
    rows = rows.assign(observed_at=_times(rows["time"]), part=rows["ESN"].astype(str), cycle=rows["CSN"])
    recordings = rows[["tail", "position", "observed_at", "part"]]
    work = _with_parts(maintenance.assign(done_at=_times(maintenance["done_at"])), "done_at", recordings)
    work = pd.concat([work, work.assign(done_at=work["done_at"] + pd.Timedelta(days=1))])
    truth = truth.assign(began=_times(truth["began"]), ended=_times(truth["ended"]))
    named = truth["problem"].str.extract(f"({'|'.join(_CAUSES)})", expand=False).map(_CAUSES)
    truth = _with_parts(truth.assign(cause=named).dropna(subset="cause"), "began", recordings)
    return Fleet(feed, History.in_memory(recordings, rows), work.dropna(subset="part"), truth)


def _times(column: pd.Series) -> pd.Series:
    return pd.to_datetime(column, utc=True).dt.as_unit("us")


def _with_parts(rows: pd.DataFrame, time: str, recordings: pd.DataFrame) -> pd.DataFrame:
    """With the part that next reported from each row's place."""
    rows = rows.assign(
        position=rows["position"].fillna("").astype("str"), tail=rows["tail"].astype("str")
    ).sort_values(time)
    return pd.merge_asof(
        rows,
        recordings.sort_values("observed_at"),
        left_on=time,
        right_on="observed_at",
        by=["tail", "position"],
        direction="forward",
    )


def cmapss_fleet(file: Path) -> Fleet:
    """All its engines fail on one night, four flights a day. Its samples also have `life`, in cycles."""
    rows = cmapss.read_runs(file)
    rows["life"] = rows.groupby("unit")["cycle"].transform("max")
    times = pd.Timestamp("2030-01-01", tz="UTC") + pd.to_timedelta(6 * (rows["cycle"] - rows["life"]), "h")
    recordings = pd.DataFrame(
        {"tail": rows["unit"].astype(str), "position": "1", "observed_at": _times(times)}
    )
    no_work = recordings[:0].assign(part="", done_at=recordings["observed_at"][:0], action="")
    return Fleet(
        parse_feed("cmapss", cmapss.FEED), History.in_memory(recordings, rows), no_work, pd.DataFrame()
    )
