"""Learning the relations between channels, and tolerances from flights that those relations never saw."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tailwatch.systems.flight_control.checks import CHECKS, JUMP, OFFSET
from tailwatch.systems.flight_control.detector import Departures, Detector
from tailwatch.systems.flight_control.residuals import POSITION, Regression, Views
from tailwatch_models.flight_control.forecasters import Floats, LastValue, Track

FEWEST_FLIGHTS = 3
_FOLDS = 5
_CALM_SHARE = 0.8
_SCREENING_ROUNDS = 4
_TIMES_THE_MEDIAN_FLIGHT = 2.5
_TIMES_THE_WORST_FLIGHT = 1.25
_SLACK_FOR_FEWEST_FLIGHTS = 1.5
_TOLERANCES_IN_AN_OUTLIER = np.array([1.5, 2.5])
"""In calm air and in rough, where healthy flights differ more."""
_MEDIAN_SHIFTS_IN_A_DRIFT = 7

FitForecaster = Callable[[Sequence[Track]], LastValue]
HeldOut = tuple[Floats, Floats]
"""A flight's departures [check, surface, second], and its activity."""


def healthy_flights(tracks: Sequence[Track], surfaces: NDArray[np.intp], least_fault: float) -> list[int]:
    """Without those that depart far more than most do: on a first night, nothing has passed them yet."""
    kept = np.arange(len(tracks))
    for _ in range(_SCREENING_ROUNDS):
        spare = len(kept) - max(FEWEST_FLIGHTS, len(tracks) // 2 + 1)
        if spare <= 0:
            break
        flights, _ = _held_out([tracks[number] for number in kept.tolist()], surfaces, lambda _: LastValue())
        peaks = _peaks(flights)
        usual = _floored(_TIMES_THE_MEDIAN_FLIGHT * np.median(peaks, axis=0), least_fault)
        excess = ((peaks / usual).max(axis=(2, 3)) / _TOLERANCES_IN_AN_OUTLIER).max(axis=1)
        # A gross fault distorts the relations that judge the other flights, so the worst go first.
        outliers = min(spare, int((excess > max(1, excess.max() / 2)).sum()))
        if not outliers:
            break
        kept = np.sort(kept[np.argsort(excess)[:-outliers]])
    return list(kept.tolist())


def calibrated(
    tracks: Sequence[Track],
    parts: Sequence[str],
    surfaces: NDArray[np.intp],
    least_fault: float,
    fit_forecaster: FitForecaster,
) -> Detector:
    flights, views = _held_out(tracks, surfaces, fit_forecaster)
    peaks = _peaks(flights)
    widest = np.maximum(
        _TIMES_THE_MEDIAN_FLIGHT * np.median(peaks, axis=0), _TIMES_THE_WORST_FLIGHT * peaks.max(axis=0)
    )
    slack = _SLACK_FOR_FEWEST_FLIGHTS if len(tracks) <= FEWEST_FLIGHTS else 1
    calm, per_activity = slack * _floored(widest, least_fault)
    covariances, known = _covariances(views), _known(views)
    weights = Regression.given(covariances[POSITION], known).weights[surfaces]
    shifts = [
        np.abs(weights @ np.nan_to_num(later.level - earlier.level))
        for (earlier, part), (later, same) in pairwise(zip(views, parts, strict=True))
        if part == same
    ]
    rigging = _MEDIAN_SHIFTS_IN_A_DRIFT * np.median(shifts, axis=0) if len(shifts) > 1 else calm[OFFSET]
    return Detector(
        surfaces,
        known,
        covariances,
        calm,
        per_activity,
        most_activity=np.array([2 * max(activity.max() for _, activity in flights)]),
        rigging=np.maximum(rigging, least_fault),
    )


def _held_out(
    tracks: Sequence[Track], surfaces: NDArray[np.intp], fit_forecaster: FitForecaster
) -> tuple[list[HeldOut], list[Views]]:
    folds = np.arange(len(tracks)) % _FOLDS
    others = {fold: np.flatnonzero(folds != fold).tolist() for fold in set(folds)}
    forecasters = {fold: fit_forecaster([tracks[number] for number in rest]) for fold, rest in others.items()}
    views = [Views.of(track, forecasters[fold]) for track, fold in zip(tracks, folds, strict=True)]
    covariances = {fold: _covariances([views[number] for number in rest]) for fold, rest in others.items()}
    flights: list[HeldOut] = []
    for flight, fold in zip(views, folds, strict=True):
        departures = Departures.of(flight, covariances[fold], surfaces)
        flights.append((np.subtract(*departures.sizes_and_stir(surfaces)), departures.activity))
    return flights, views


def _covariances(flights: Sequence[Views]) -> Floats:
    products = np.sum(
        [each.values.astype(np.float64) @ each.values.swapaxes(1, 2) for each in flights], axis=0
    )
    return np.asarray(products / max(sum(each.complete.sum() for each in flights), 1))


def _known(flights: Sequence[Views]) -> NDArray[np.bool_]:
    return np.asarray(np.mean([each.usable for each in flights], axis=0) > 0.5)


def _floored(tolerances: Floats, least_fault: float) -> Floats:
    """A few flights cannot bound the rare healthy jump, so in calm air it has the offset's tolerance."""
    calm, per_activity = tolerances.copy()
    calm[JUMP] = np.maximum(calm[JUMP], calm[OFFSET])
    least = least_fault * np.array([[check.least] for check in CHECKS])
    return np.stack([np.maximum(calm, least), np.maximum(per_activity, least / 2)])


def _peaks(flights: Sequence[HeldOut]) -> Floats:
    """[flight, 2, check, surface]: the largest departure in calm seconds, and per activity in rough ones."""
    rough = np.quantile(np.concatenate([activity for _, activity in flights]), _CALM_SHARE)
    return np.array(
        [
            [
                (sizes * (activity <= rough)).max(axis=2),
                (sizes * (activity > rough) / (activity + 1e-9)).max(axis=2),
            ]
            for sizes, activity in flights
        ]
    )
