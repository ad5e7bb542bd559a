"""Each snapshot's stage of wear. Nothing here is trained, so no model or later snapshot can change it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from tailwatch_models.arrays import Floats, Ints, Mask, Strings
from tailwatch_models.bearing.anomaly import (
    KURTOSIS,
    LEAST_RISE,
    LINES,
    RMS,
    SIGMAS,
    STRONG_LINE,
    ScoredSnapshots,
    WearConfig,
)
from tailwatch_models.bearing.crosstalk import Crosstalk, find_crosstalk
from tailwatch_models.bearing.gain import find_gain_changes
from tailwatch_models.signal.groups import Groups

_KNOCK_KURTOSIS = 20
"""Noise that fills a share f of a snapshot has a kurtosis of 3 / f, so a knock's is above this."""


@dataclass(frozen=True)
class Wear:
    """A row per snapshot."""

    snapshots: ScoredSnapshots
    """With their scores corrected for `gain`."""
    gain: Floats
    crosstalk: Crosstalk
    limit_rms: Floats
    stage: Strings
    flagged: Mask
    """The stage is early or severe."""
    onset: Ints
    """Where flagged, the first row of the abnormal run that raised the flag; else -1."""
    grave: Mask
    """Severe and at the limit, with no need of another snapshot to confirm it."""
    reason: Strings
    """Why the stage is unknown, or ""."""
    worn_normal: Mask
    """The normal at this speed was learned while the bearing was flagged."""


def assess_wear(
    scored: ScoredSnapshots, config: WearConfig, neighbours: Callable[[Mask], tuple[Ints, Ints]]
) -> Wear:
    """`neighbours` pairs each row of a mask with the current row of every other bearing on its shaft."""
    part, gain = Groups(scored.part), find_gain_changes(scored)
    snapshots, rms = replace(scored, raw_scores=gain.raw_scores), scored.rms / gain.factor
    score, has_normal, running_in = snapshots.score, scored.has_normal, scored.age < config.run_in
    severe_rms, limit_rms = config.severe_and_limit_rms(
        np.where(has_normal, scored.normal_rms, scored.first_rms)
    )

    def persists(flags: Mask) -> Mask:
        return np.asarray(part.count(flags, config.persistence) == config.persistence)

    def mostly(flags: Mask) -> Mask:
        return part.count(flags, config.persistence) > config.persistence / 2

    # No gain drifts to several times itself, and late wear can sound like a sound bearing, only louder.
    drifted = (score >= 1) & gain.same_shape & (rms < scored.normal_rms * config.limit_ratio)
    has_changed = part.latch(persists((score >= 1) & ~drifted), scored.recovered(config.run_in))
    drifted &= ~has_changed
    abnormal = (score >= 1) & ~drifted

    here, there = neighbours(abnormal)
    disturbed = (abnormal | has_changed)[there]
    crosstalk = find_crosstalk(snapshots, gain.factor, here[disturbed], there[disturbed])
    own = abnormal & (crosstalk.source < 0)

    # One snapshot is enough where no gain, knock or rough runway could have made it. A gain gives no strong
    # line and no new shape. A runway gives a new shape, so that counts only at the feed's own limit.
    at_limit = own & ~crosstalk.masked[:, RMS] & (rms >= limit_rms)
    own_line = (scored.lines_over(STRONG_LINE) & ~crosstalk.masked[:, LINES]).any(axis=1)
    certain = (own_line | (gain.new_shape & bool(config.limit_rms))) & (scored.kurtosis < _KNOCK_KURTOSIS)
    # A failing bearing can go within a few snapshots, so for a severe level a majority of them is enough.
    turns_severe = (at_limit & certain) | mostly(own & (rms >= severe_rms))
    raised = turns_severe | persists(own)
    # Only a normal that is older than the bearing's first flag can clear one.
    learned_late = _ever_in_band(running_in & (part.count(raised) > 0), scored.band)
    cleared = scored.recovered(config.run_in, ~learned_late)
    severe, flagged = part.latch(turns_severe, cleared), part.latch(raised, cleared)
    worn_normal = _ever_in_band(running_in & flagged, scored.band)

    least_rise = np.fmax(LEAST_RISE[RMS], SIGMAS * scored.sigma[:, RMS])
    reasons = {
        "": flagged,
        "stopped": scored.stopped,
        "crosstalk": crosstalk.source >= 0,
        "gain step": gain.factor > 1,
        "gain drift": drifted,
        "brief": abnormal,
        "quiet": gain.stepped_down | (np.isnan(score) & has_normal),
        "risen": np.log(scored.rms / scored.first_rms) >= least_rise,
        "worn normal": worn_normal,
        "no normal": ~has_normal & (np.isnan(score) | ~scored.at_first_speed),
        "impulses": persists(scored.raw_scores[:, KURTOSIS] >= 1),
    }
    reason = first_that_holds(reasons, "")
    over_limit = (drifted | (gain.factor > 1)) & (scored.rms >= (config.limit_rms or np.inf))
    stages = {
        "severe": severe,
        "early": flagged,
        "over limit": over_limit & mostly(over_limit),
        "unknown": reason != "",
        "run-in": running_in,
    }
    run_start = part.hold(np.arange(len(own), dtype=float), own & (part.count(own, 2) == 1))
    onset = np.nan_to_num(held_while_flagged(run_start, flagged, part), nan=-1).astype(np.int64)
    stage, grave = first_that_holds(stages, "steady"), at_limit & turns_severe
    return Wear(
        snapshots, gain.factor, crosstalk, limit_rms, stage, flagged, onset, grave, reason, worn_normal
    )


def first_that_holds(cases: dict[str, Mask], otherwise: str) -> Strings:
    return np.select(list(cases.values()), list(cases), otherwise)


def held_while_flagged(values: Floats, flagged: Mask, part: Groups) -> Floats:
    """The value at the snapshot that raised the flag; NaN where there is no flag."""
    return np.where(flagged, part.hold(values, flagged & (part.count(flagged, 2) == 1)), np.nan)


def _ever_in_band(flags: Mask, band: Ints) -> Mask:
    """True from each band's first true row on. A bearing's bands interleave, so they are not `Groups`."""
    first = np.full(band.max() + 1, len(flags))
    np.minimum.at(first, band[flags], np.flatnonzero(flags))
    return np.asarray(np.arange(len(flags)) >= first[band])
