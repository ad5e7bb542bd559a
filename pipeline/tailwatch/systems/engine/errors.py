"""The errors in an engine's lives that a planner would have acted on, for the gate."""

import pandas as pd

from tailwatch.config.alerting import LIFE_SHARE
from tailwatch.systems.results import JUDGED


def errors_of(lives: pd.DataFrame, horizon: float, life_below: float | None) -> pd.DataFrame:
    """As in `Evaluation.errors`. Each row has its `life`, and the `least` and `most` left, up to the horizon.

    Coverage counts only within a horizon of failure: "more than the horizon" is true of nearly all else.
    """
    threshold, judged = life_below or LIFE_SHARE * horizon, lives["status"] == JUDGED
    low, least, most = lives["rul_low"], lives["least"], lives["most"]
    short = judged & (low <= threshold) & (low < horizon)
    # An alert stands through flights that get no verdict.
    warned = short.astype(float).where(judged).groupby(lives["life"]).ffill() == 1
    outside = (most < low) | (least > lives["rul_high"])
    errors = {
        "missed": (~warned).where(most <= min(threshold, horizon) / 2),
        "false_alert": short.where(least >= horizon),
        "uncovered": outside.where(judged & (most < horizon)),
        "cannot_tell": ~judged,
    }
    return pd.DataFrame(errors).astype(float)
