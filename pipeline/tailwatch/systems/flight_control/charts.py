"""The pictures that go with a finding."""

import numpy as np
import pandas as pd

from tailwatch.systems.results import Chart, Heatmap, Lines
from tailwatch_models.flight_control.track import Floats

_SECONDS_BEFORE, _SECONDS_AFTER = 60, 120


def around_onset(name: str, unit: str, series: dict[str, Floats], onset: int) -> Lines:
    seconds = np.arange(max(onset - _SECONDS_BEFORE, 0), min(onset + _SECONDS_AFTER, len(series["measured"])))
    return Lines(
        kind="lines",
        title=f"{name} around the onset",
        x_label="seconds after take-off",
        y_label=unit,
        x=[*seconds.tolist()],
        series={label: _plain(values[seconds]) for label, values in series.items()},
        mark=onset,
    )


def across_flights(name: str, unit: str, shifts: pd.Series, onset: int) -> Lines:
    return Lines(
        kind="lines",
        title=f"{name}: shift from the first flights",
        x_label="flights before this one",
        y_label=unit,
        x=(shifts.index - shifts.index[-1]).tolist(),
        series={"measured": _plain(shifts.to_numpy()), "expected": [0.0] * len(shifts)},
        mark=onset - int(shifts.index[-1]),
    )


def attention(alpha: Floats, beta: Floats, channels: list[str], tasks: list[str]) -> list[Chart]:
    rows = [channels.index(task) for task in tasks]
    seconds = [str(second) for second in range(1 - alpha.shape[1], 1)]
    return [
        Heatmap(
            kind="heatmap",
            title=f"Attention over {subject} at the onset",
            x_label=label,
            rows=tasks,
            columns=columns,
            values=weights[rows].round(3).tolist(),
        )
        for subject, label, columns, weights in (
            ("time", "second of the window", seconds, alpha),
            ("parameters", "parameter", channels, beta),
        )
    ]


def _plain(values: Floats) -> list[float | None]:
    return [None if np.isnan(value) else round(value, 3) for value in values.tolist()]
