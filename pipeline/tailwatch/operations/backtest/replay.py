"""Score a feed's history with models that never saw what they score. Nothing is stored."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.errors import TailwatchError
from tailwatch.progress import progress_bar
from tailwatch.stages.planning.readings import readings
from tailwatch.stages.scoring.selection import chunks
from tailwatch.stages.training.gate import run_gate
from tailwatch.systems import system_of
from tailwatch.systems.history import History
from tailwatch.systems.method import Job
from tailwatch.systems.results import Results
from tailwatch.systems.trends.judging import joined
from tailwatch.systems.trends.replay import replay_trends
from tailwatch_models.splits import deal_folds, hashed_order

Split = Literal["time", "parts"]
Loader = Callable[[datetime | None], History]
"""`load_history`, up to a time."""


@dataclass(frozen=True)
class Replay:
    split: Split
    history: History
    tested: pd.Index
    readings: pd.DataFrame
    models: list[str]
    """The kind that served each round."""


def replay(
    feed: Feed, load: Loader, work_done: pd.DataFrame, split: Split | None, rounds: int, seed: int
) -> Replay:
    """Without a `split`, by time; or by parts where no earlier period is enough to learn from.

    Trends are replayed by time under either.
    """
    history = load(None)
    if history.recordings.empty:
        raise TailwatchError(f"{feed.name} has no recordings yet. `tailwatch run` takes in its files.")
    method, blind = system_of(feed).method(feed), _without_hindsight(history)
    trended = system_of(feed).trended(feed)
    trends = replay_trends(feed, trended, history, work_done) if trended else Results()
    splits: list[Split] = [split] if split else ["time", "parts"]
    why_not = "the history is too short to divide"
    for each in splits:
        found, tested, models = [], [], []
        folds = _by_time(history, load, rounds) if each == "time" else _by_parts(history, rounds, seed)
        with progress_bar(f"{feed.name}: replaying") as show:
            for number, (training, unseen) in enumerate(folds):
                job = Job(seed, progress=show).part(number / rounds, (number + 1) / rounds)
                # The live model's verdicts rest on later data.
                gate = run_gate(
                    method, training.unscored(), None, job, components=feed.components, is_routine=True
                )
                if gate.failure:
                    raise gate.failure
                if gate.serving is None:
                    why_not = gate.verdict
                    continue
                models.append(gate.serving.kind)
                tested.append(unseen)
                for chunk in chunks(history.recordings["sample_count"][unseen]):
                    ids = unseen[unseen.isin(chunk.index)]
                    results = joined(method.score(gate.serving, blind, ids), trends.only(ids))
                    times = history.recordings[["observed_at"]]
                    found.append(readings(feed, times, results))
        if models:
            rows = pd.concat(found).sort_values(["observed_at", "recording_id"])
            return Replay(each, history, pd.Index(np.concatenate(tested)), rows, models)
    raise TailwatchError(f"{feed.name} cannot be backtested yet: {why_not}.")


def _by_time(history: History, load: Loader, rounds: int) -> Iterator[tuple[History, pd.Index]]:
    """An expanding window over periods with equal numbers of recordings. The first is never scored."""
    times = history.recordings["observed_at"]
    cuts = times.quantile(np.arange(1, rounds + 1) / (rounds + 1), interpolation="higher").drop_duplicates()
    periods = cuts.searchsorted(times, side="right") - 1
    for period, cut in enumerate(cuts):
        if cut > times.min():
            yield load(cut.to_pydatetime()), times.index[periods == period]


def _by_parts(history: History, rounds: int, seed: int) -> Iterator[tuple[History, pd.Index]]:
    """Group k-fold by part, stratified by whether the part failed."""
    part = history.recordings["part"]
    failed = set(part[history.recordings["failed_at"].notna()])
    folds = deal_folds(part, hashed_order(part.unique(), seed, failed), rounds)
    for fold in range(rounds):
        held_out = folds == fold
        if held_out.any() and not held_out.all():
            yield history.only(part.index[~held_out]), part.index[held_out]


def _without_hindsight(history: History) -> History:
    """No labels, and only the failures that a part has since come back from."""
    recordings = history.unscored().recordings
    last_seen = recordings.groupby("part")["observed_at"].transform("max")
    failed_at = recordings["failed_at"].where(recordings["failed_at"] <= last_seen)
    return History(recordings.assign(failed_at=failed_at), history.labels, history.load).unlabelled()
