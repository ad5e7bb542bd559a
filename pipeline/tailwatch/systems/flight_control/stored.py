"""A `ServoMonitor` as a stored `Model`, and back."""

from dataclasses import fields
from typing import Any

import numpy as np

from tailwatch.systems.flight_control.settings import FlightControlSettings
from tailwatch.systems.method import Model
from tailwatch_models.arrays import prefixed, under
from tailwatch_models.flight_control.detector import FaultDetector
from tailwatch_models.flight_control.flatlines import FlatlineLimits
from tailwatch_models.flight_control.forecasters import LastValue, LevelForecaster, NetworkForecaster
from tailwatch_models.flight_control.increments import IncrementForecaster
from tailwatch_models.flight_control.monitor import ServoMonitor
from tailwatch_models.flight_control.mtl_lstm import MultiTaskLstm
from tailwatch_models.flight_control.preprocessing import Fallbacks
from tailwatch_models.flight_control.regression import ChannelCovariance
from tailwatch_models.flight_control.rigging import WHOLE_FLIGHT_SECONDS, FleetRigging
from tailwatch_models.flight_control.thresholds import AdaptiveThresholds
from tailwatch_models.loop import load_arrays, to_arrays

FORMS: dict[str, type[NetworkForecaster]] = {"increments": IncrementForecaster, "published": LevelForecaster}

_NETWORK, _BASELINE = "multi-task LSTM", "last value"
_PREFIXES: dict[type, str] = {FlatlineLimits: "habits", FleetRigging: "fleet"}
_STORED_NAMES = {
    "max_seconds": "longest_hold",
    "has_moved": "moves",
    "modelled": "known",
    "exclusion_factors": "lacking",
    "max_activity": "most_demands",
    "rigging_thresholds": "rigging",
    "values": "fallback",
    "min_step": "least_leap",
    "floor": "least",
    "median": "centre",
    "mad": "deviation",
    "matrices": "covariances",
}


def new_network(settings: FlightControlSettings, channels: int) -> MultiTaskLstm:
    sizes = settings.model_dump(include={"window", "units", "dense", "dropout"})
    return MultiTaskLstm(channels, FORMS[settings.form].FEATURES, **sizes)


def as_model(monitor: ServoMonitor, settings: FlightControlSettings, facts: dict[str, Any]) -> Model:
    detector, forecaster = monitor.detector, monitor.forecaster
    parts = detector, detector.fallbacks, detector.covariance, detector.thresholds
    arrays = {
        _key(type(part), name): value
        for part in (monitor.flatlines, monitor.fleet, *parts)
        for name, value in vars(part).items()
        if isinstance(value, np.ndarray)
    }
    kind = _BASELINE
    if isinstance(forecaster, NetworkForecaster) and forecaster.network is not None:
        arrays |= prefixed(forecaster.arrays, "forecaster")
        arrays, kind = arrays | to_arrays(forecaster.network, "network"), _NETWORK
    known = {"channels": monitor.channels, "parts": monitor.parts}
    return Model(kind, arrays, {"settings": settings.model_dump(mode="json"), **known, **facts})


def monitor_of(model: Model) -> ServoMonitor:
    settings = FlightControlSettings.model_validate(model.facts["settings"])
    channels, modelled = model.facts["channels"], model.arrays["detector.known"]
    # An older model may lack these.
    arrays = {
        "habits.moves": modelled,
        "habits.standby": np.zeros_like(modelled),
        "fleet.centre": np.full(len(channels), np.nan),
        "fleet.deviation": np.zeros(len(channels)),
        "fleet.tails": np.zeros(1),
        "fleet.whole_seconds": np.array([WHOLE_FLIGHT_SECONDS], float),
    } | model.arrays

    def load(cls: Any, **given: object) -> Any:
        keys = {each.name: _key(cls, each.name) for each in fields(cls)}
        return cls(**{name: arrays[key] for name, key in keys.items() if key in arrays}, **given)

    forecaster = LastValue()
    if model.kind == _NETWORK:
        load_arrays(network := new_network(settings, len(channels)), arrays, "network")
        forecaster = FORMS[settings.form](under(arrays, "forecaster"), settings.window, network)
    detector = load(
        FaultDetector,
        fallbacks=load(Fallbacks),
        covariance=load(ChannelCovariance),
        thresholds=load(AdaptiveThresholds),
        least_fault=settings.least_fault,
    )
    flatlines, fleet = load(FlatlineLimits), load(FleetRigging, limit=settings.fleet_limit)
    return ServoMonitor(channels, settings.key, model.facts["parts"], flatlines, detector, fleet, forecaster)


def _key(cls: type, field: str) -> str:
    """The key in `Model.arrays` of one of that class's fields. Stored keys must never change."""
    return f"{_PREFIXES.get(cls, 'detector')}.{_STORED_NAMES.get(field, field)}"
