"""Which recordings are set aside, and which files are too damaged to trust at all."""

from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.stages.validation.runner import failing_rows
from tailwatch.stages.validation.suites import DAYS_AHEAD, Expectation, expectations_of

_DEFAULT_REASON = "{column} is {value:g}, which its suite does not allow"
_DAMAGE_MEASURES = ("masked_share", "missing_share")


@dataclass(frozen=True)
class Validation:
    set_aside: pd.DataFrame
    """By slot: source_row, column_name, reason."""
    results: pd.DataFrame
    """A row per expectation: expectation, column_name, arguments, checked, failed."""


def validate_batches(batches: list[tuple[pd.DataFrame, pd.DataFrame]], feed: Feed) -> list[Validation]:
    """Validate all batches in one run. Each is its recordings, indexed by slot, and their statistics."""
    frames = [_checked_columns(recordings, statistics, feed) for recordings, statistics in batches]
    frame = pd.concat(frames)
    owners = np.repeat(np.arange(len(frames)), [len(each) for each in frames])
    expectations = expectations_of(feed, list(frame.columns)) if len(frame) else []
    failing = [np.array(rows, int) for rows in failing_rows(frame, expectations)] if expectations else []
    validations = []
    for number, ((recordings, _), own) in enumerate(zip(batches, frames, strict=True)):
        outcomes = []
        for expectation, rows in zip(expectations, failing, strict=True):
            if (column := expectation["kwargs"]["column"]) in own and len(own):
                failed = rows[owners[rows] == number]
                values = dict(zip(frame.index[failed], frame[column].to_numpy()[failed], strict=True))
                outcomes.append((expectation, values))
        validations.append(_validation(recordings, outcomes))
    return validations


def _validation(recordings: pd.DataFrame, outcomes: list[tuple[Expectation, dict[int, float]]]) -> Validation:
    """`outcomes` has each expectation with the values that failed it, by slot."""
    unusable = recordings["unusable"].dropna()
    causes: dict[int, tuple[str | None, str]] = {
        slot: (None, reason) for slot, reason in zip(unusable.index, unusable, strict=True)
    }
    results = []
    for expectation, failed in outcomes:
        arguments = expectation["kwargs"]
        column, template = arguments["column"], expectation.get("meta", {}).get("reason", _DEFAULT_REASON)
        for slot, value in failed.items():
            reason = template.format(value=value, **arguments)
            if column in _DAMAGE_MEASURES and pd.notna(damage := recordings.at[slot, "damage"]):
                reason += f" ({damage!s})"
            causes.setdefault(slot, (column, reason))
        results.append((expectation["type"], column, arguments, len(recordings) - len(unusable), len(failed)))
    set_aside = pd.DataFrame(causes.values(), list(causes), ["column_name", "reason"], "str").sort_index()
    where = recordings.loc[set_aside.index]
    set_aside["reason"] = [
        f"the recording at row {row} ({tail} position {position}): {reason}"
        for row, tail, position, reason in zip(
            where["source_row"], where["tail"], where["position"], set_aside["reason"], strict=True
        )
    ]
    return Validation(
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


def _checked_columns(recordings: pd.DataFrame, statistics: pd.DataFrame, feed: Feed) -> pd.DataFrame:
    usable = recordings[recordings["unusable"].isna()]
    measures = usable.select_dtypes("number").drop(columns=list(statistics.columns), errors="ignore")
    if not feed.simulated:
        measures[DAYS_AHEAD] = (usable["observed_at"] - datetime.now(UTC)) / pd.Timedelta(days=1)
    return statistics.set_index("slot").astype(np.float64).join(measures, how="right")
