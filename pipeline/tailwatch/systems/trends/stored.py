"""The trend monitor and a part's state as JSON, in which null stands for NaN."""

import json
from dataclasses import asdict
from typing import Any

import numpy as np

from tailwatch.systems.declaration import Trended
from tailwatch.systems.trends.inputs import parameters_of
from tailwatch_models.trend.detection import Shift
from tailwatch_models.trend.limits import LimitForecast
from tailwatch_models.trend.monitor import PartState, TrendMonitor
from tailwatch_models.trend.surface import Surface
from tailwatch_models.trend.tracking import GroupState
from tailwatch_models.trend.variation import Variation, with_index

_BY_COLUMN = ("reference", "sister_reference", "error")
_INDEX = ""


def monitor_to_json(monitor: TrendMonitor) -> str:
    parts = [monitor.surface, monitor.variation, *monitor.forecasts]
    return _dumps(
        [
            {name: (np.shape(value), np.ravel(value).tolist()) for name, value in vars(each).items()}
            for each in parts
        ]
    )


def monitor_from_json(stored: list[dict[str, Any]], trended: Trended) -> TrendMonitor:
    fields: list[dict[str, Any]] = [
        {name: np.array(values, float).reshape(shape)[()] for name, (shape, values) in each.items()}
        for each in stored
    ]
    surface, variation, *forecasts = fields
    return TrendMonitor(
        parameters_of(trended),
        Surface(**surface),
        Variation(**variation),
        [LimitForecast(**each) for each in forecasts],
    )


def state_to_json(state: PartState, trended: Trended) -> str:
    """Columns go by name and unit, so that an open shift outlasts a change to the feed's channels."""
    names, groups = _column_names(trended), {group: asdict(each) for group, each in state.items()}
    for shift in (shift for each in groups.values() for shift in each["shifts"]):
        shift |= {key: dict(zip(names, shift[key], strict=True)) for key in _BY_COLUMN}
        shift["column"] = names[shift["column"]]
        shift["sizes"] = [(names[column], size) for column, size in shift["sizes"].items()]
    return _dumps(groups)


def state_from_json(stored: dict[str, Any], trended: Trended, monitor: TrendMonitor) -> PartState:
    names = _column_names(trended)
    return {
        group: GroupState(
            **each | {"shifts": tuple(_shift(shift, names, monitor) for shift in each["shifts"])}
        )
        for group, each in stored.items()
    }


def _shift(stored: dict[str, Any], names: list[str], monitor: TrendMonitor) -> Shift:
    columns = {key: np.array([stored[key].get(name) for name in names], float) for key in _BY_COLUMN}
    # The index's weights change with each fit.
    columns["reference"] = with_index(columns["reference"][None, :-1], monitor.variation.index_weights)[0]
    if stored["column"] not in names:
        columns["reference"][-1] = np.nan
    fields = stored | {key: values.tolist() for key, values in columns.items()}
    fields["column"] = names.index(stored["column"] if stored["column"] in names else _INDEX)
    fields["sizes"] = {names.index(name): size for name, size in stored["sizes"] if name in names}
    return Shift(**fields)


def _column_names(trended: Trended) -> list[str]:
    return [*(f"{name} [{channel.unit}]" for name, channel in trended.parameters.items()), _INDEX]


def _dumps(value: object) -> str:
    return json.dumps(json.loads(json.dumps(value), parse_constant=lambda _: None))
