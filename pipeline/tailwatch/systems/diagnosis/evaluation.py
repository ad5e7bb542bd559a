"""Findings against the labels: losses and errors for the gate, and calibration for a model's card."""

import numpy as np
import pandas as pd

from tailwatch.systems.diagnosis.findings import UNKNOWN, Findings
from tailwatch.systems.results import ABNORMAL
from tailwatch_models.arrays import Objects

_LOSS_OF_UNKNOWN, _LOSS_OF_UNNAMED_FAULT = 0.5, 0.25
"""Between a sure, right answer at 0 and a sure, wrong one at 1."""
_SURE = 0.9


def judge(findings: Findings, labels: pd.DataFrame) -> tuple[pd.Series, pd.DataFrame, pd.DataFrame]:
    """By recording: half the Brier score, `Evaluation.errors`, and by component whether it was right.

    In the first two, a recording with no label at all is taken to be healthy.
    """
    states, labelled = findings.states, _truth(findings, labels)
    healthy = np.array([names[0] for names in findings.named.values()], object)
    truth = np.where((labelled == "").all(axis=1, keepdims=True), healthy, labelled)
    sound, faulty = truth == healthy, (truth != healthy) & (truth != "")
    abnormal, unknown = states == ABNORMAL, states == UNKNOWN

    losses = np.empty(states.shape)
    for column, names in enumerate(findings.named.values()):
        hits = truth[:, [column]] == np.array(names, object)
        squares = (findings.inference.probabilities[column] - hits) ** 2
        losses[:, column] = (squares.sum(axis=1) + ~hits.any(axis=1)) / 2
    losses[abnormal] = np.where(sound, 1, _LOSS_OF_UNNAMED_FAULT)[abnormal]
    losses[unknown] = _LOSS_OF_UNKNOWN

    found = (states != healthy) & ~unknown
    # `abnormal` is said of every component, so it is false only where all of them are sound.
    false = found & sound & (~abnormal | sound.all(axis=1, keepdims=True))
    errors = {
        "missed": np.where(faulty.any(axis=1), (faulty & ~found).any(axis=1), np.nan),
        "false_alert": np.where(sound.any(axis=1), false.any(axis=1), np.nan),
        "cannot_tell": unknown.any(axis=1),
    }
    ids = findings.ids.rename("recording_id")
    return (
        pd.Series(losses.mean(axis=1, where=truth != ""), ids),
        pd.DataFrame(errors, ids, dtype=float),
        pd.DataFrame(np.where(labelled == "", np.nan, labelled == states), ids, list(findings.named)),
    )


def calibration_in_words(findings: Findings, labels: pd.DataFrame) -> str:
    truth, unnamed = _truth(findings, labels), findings.states != findings.likeliest
    closing = f"{100 * unnamed.mean():.1f} % of all results were abnormal or unknown."
    judged = (truth != "") & ~np.isnan(findings.probability)
    if not judged.any():
        return closing
    probability, right = findings.probability[judged], (findings.states == truth)[judged]
    return (
        f"Named states had a mean probability of {100 * probability.mean():.1f} %, and "
        f"{100 * right.mean():.1f} % were right. {np.sum(~right & (probability > _SURE)):,} of "
        f"{len(right):,} were wrong with a probability over {_SURE}. {closing}"
    )


def _truth(findings: Findings, labels: pd.DataFrame) -> Objects:
    """(recordings, components), empty where there is no label."""
    labels = labels.reindex(index=findings.ids, columns=list(findings.named))
    return labels.astype("str").to_numpy(object, na_value="")
