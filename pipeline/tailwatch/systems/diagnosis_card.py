"""What a model of component states says of itself on its card."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from tailwatch.systems.comparison import Comparison
from tailwatch.systems.results import ABNORMAL
from tailwatch.systems.verdicts import UNKNOWN, Verdicts
from tailwatch_models.classification.lesson import Floats

_SURE = 0.9
_MOST_SWAPPED = 200


def calibration_of(verdicts: Verdicts, labels: pd.DataFrame) -> str:
    faults = verdicts.faults()
    labels = labels.reindex(index=verdicts.ids, columns=list(verdicts.named))
    truth = labels.to_numpy(object, na_value="").ravel("F")
    unnamed = faults["state"].isin([ABNORMAL, UNKNOWN]).mean()
    judged = (truth != "") & faults["probability"].notna().to_numpy()
    closing = f"{_per_cent(unnamed)} of all results were abnormal or unknown."
    if not judged.any():
        return closing
    probability, right = (
        faults["probability"].to_numpy()[judged],
        (faults["state"] == truth).to_numpy()[judged],
    )
    return (
        f"Named states had a mean probability of {_per_cent(probability.mean())}, and "
        f"{_per_cent(right.mean())} were right. {np.sum(~right & (probability > _SURE)):,} of {len(right):,} "
        f"were wrong with a probability over {_SURE}. {closing}"
    )


def influences(answers: Callable[[Floats], Floats], comparison: Comparison) -> dict[str, float]:
    """By channel, how far the answers to deviations move when that channel is another recording's."""
    rng = np.random.default_rng(0)
    deviations = comparison.deviations[
        rng.permutation(np.flatnonzero(comparison.doubts == ""))[:_MOST_SWAPPED]
    ]
    if len(deviations) < 2:
        return {}
    before, moves = answers(deviations), {}
    for place, channel in enumerate(comparison.channels):
        swapped = deviations.copy()
        swapped[:, place] = np.roll(deviations[:, place], 1, axis=0)
        moves[channel] = float(np.abs(answers(swapped) - before).mean())
    return moves


def _per_cent(share: float) -> str:
    return f"{100 * share:.1f} %"
