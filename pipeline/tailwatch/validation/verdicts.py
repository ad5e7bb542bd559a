"""Which recordings are set aside, and which files are too damaged to trust at all."""

from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np
import pandas as pd

from tailwatch.feeds.feed import Feed
from tailwatch.validation.runner import failing_rows
from tailwatch.validation.suites import expectations_of

_DEFAULT_REASON = "{column} is {value:g}, which its suite does not allow"
_DAMAGE_MEASURES = ("masked_share", "missing_share")


@dataclass(frozen=True)
class Verdicts:
    set_aside: pd.DataFrame
    """By slot: source_row, column_name, reason."""
    results: pd.DataFrame
    """A row per expectation: expectation, column_name, arguments, checked, failed."""


def judge_recordings(recordings: pd.DataFrame, samples: pd.DataFrame, feed: Feed) -> Verdicts:
    """One validation for all the recordings, which are indexed by slot."""
    causes: dict[int, tuple[str | None, str]] = {
        slot: (None, reason)
        for slot, reason in zip(recordings.index, recordings["unusable"], strict=True)
        if pd.notna(reason)
    }
    usable = recordings[recordings["unusable"].isna()]
    frame = _extremes(samples).join(_measures(usable, samples, feed), how="right")
    expectations = [
        each for each in expectations_of(feed) if each["kwargs"]["column"] in frame and len(frame)
    ]
    results = []
    for expectation, rows in zip(
        expectations, failing_rows(frame, expectations) if expectations else [], strict=True
    ):
        arguments = expectation["kwargs"]
        column = arguments["column"]
        failed = dict(zip(frame.index[rows], frame[column].iloc[rows], strict=True))
        for slot, value in failed.items():
            reason = (
                expectation.get("meta", {}).get("reason", _DEFAULT_REASON).format(value=value, **arguments)
            )
            if column in _DAMAGE_MEASURES and pd.notna(damage := usable.at[slot, "damage"]):
                reason += f" ({damage!s})"
            causes.setdefault(slot, (column, reason))
        results.append((expectation["type"], column, arguments, len(usable), len(failed)))
    set_aside = pd.DataFrame(
        causes.values(), list(causes), ["column_name", "reason"], dtype="str"
    ).sort_index()
    where = recordings.loc[set_aside.index]
    set_aside["reason"] = [
        f"the recording at row {row} ({tail} position {position}): {reason}"
        for row, tail, position, reason in zip(
            where["source_row"], where["tail"], where["position"], set_aside["reason"], strict=True
        )
    ]
    return Verdicts(
        set_aside.assign(source_row=where["source_row"]),
        pd.DataFrame(results, columns=["expectation", "column_name", "arguments", "checked", "failed"]),
    )


def quarantine_reason(
    feed: Feed, *, recordings: int, set_aside: int, rows: int, dropped: int, first_reason: str | None
) -> str | None:
    """Why a file with these counts is mostly bad, or None where it is not."""
    kept = (1 - set_aside / recordings) * (1 - dropped / rows) if recordings and rows else 0
    if kept > 0 and 1 - kept <= feed.limits.set_aside_share:
        return None
    if recordings == set_aside == 1:
        return first_reason
    counts = f"{set_aside:,} of {recordings:,} recordings set aside, {dropped:,} of {rows:,} rows dropped"
    return f"mostly bad ({counts}); first, {first_reason}" if first_reason else "it holds no recording"


def _extremes(samples: pd.DataFrame) -> pd.DataFrame:
    """Each recording's lowest and highest values. Every row lies within limits exactly when these two do."""
    values = samples.set_index("slot").astype(np.float64)
    if values.index.is_unique:
        return values
    by_recording = values.groupby("slot")
    return pd.concat([by_recording.min(), by_recording.max()])


def _measures(recordings: pd.DataFrame, samples: pd.DataFrame, feed: Feed) -> pd.DataFrame:
    measures = recordings.select_dtypes("number").drop(columns=list(samples.columns), errors="ignore")
    if not feed.simulated:
        measures["days_ahead"] = (recordings["observed_at"] - datetime.now(UTC)) / pd.Timedelta(days=1)
    return measures
