"""A staged snapshot in words and pictures, for a planner."""

import math
from typing import Any

import numpy as np
import pandas as pd

from tailwatch.systems.bearing.departure import CLEAR_LINE
from tailwatch.systems.bearing.normal import Floats
from tailwatch.systems.bearing.settings import DEFECTS, Settings
from tailwatch.systems.bearing.snapshot import LINES
from tailwatch.systems.bearing.trailing import trailing_median
from tailwatch.systems.results import Lines

_CHART_POINTS = 300


def sentences(table: pd.DataFrame, settings: Settings) -> pd.Series:
    """From a `staged` table, for those of its wanted snapshots that are not plainly healthy."""
    notable = table["flagged"] | table["heard_from"].notna() | (table["stage"] == "unknown")
    notable &= table["wanted"]
    table = table[notable.groupby(table["part"]).transform("any")]
    prominence = {}
    for line in LINES:
        own = (table[line] / table["envelope_floor"]).mask(table[f"{line}_heard"], 1)
        prominence[line] = trailing_median(own, table["part"], settings.persistence)
    rows = table.assign(**prominence)[notable[table.index]]
    return pd.Series([_sentence(row) for row in rows.to_dict("records")], rows.index, "string")


def _sentence(row: dict[Any, Any]) -> str:
    if not row["flagged"]:
        if pd.notna(row["heard_from"]):
            return (
                f"Vibration is raised, but its source is position {row['heard_from']}, where it is stronger."
            )
        if row["departs"]:
            return (
                "Vibration is high in this snapshot, but that has not lasted long enough to be called wear."
            )
        if math.isnan(row["normal_rms"]):
            return "There are too few snapshots of this bearing at this speed to know its normal."
        if row["rescaled"]:
            return (
                f"RMS rose in one step to {row['rms'] / row['normal_rms']:.1f} times its normal, with the "
                "waveform unchanged. That is unlike wear: check the sensor's gain and unit, and the load."
            )
        return "It is far quieter than its normal: check that the shaft was turning, and check the sensor."
    lines = {name: row[line] for name, line in zip(DEFECTS.values(), LINES, strict=True) if row[line] > 0}
    if not lines:
        defect = "Naming the defect needs the bearing's geometry and speed."
    elif max(lines.values()) < CLEAR_LINE:
        defect = "No defect frequency stands out."
    else:
        name = max(lines, key=lines.__getitem__)
        defect = f"Likely defect: {name}, whose line is {lines[name]:.0f} times the envelope's floor."
    ratio = row["rms"] / row["normal_rms"]
    level = f"{row['rms']:.3g}" if math.isnan(ratio) else f"{ratio:.1f} times its normal"
    figures = f"RMS is {level}, and kurtosis {row['kurtosis']:.1f}"
    return f"{defect} The source is position {row['position']}: {figures}."


def charts(part: pd.DataFrame, forecast: Floats, smoothing: int, unit: str) -> list[Lines]:
    """From a part's staged snapshots, with their `hours`, up to a flagged one and its forecast."""
    onset = float(part["hours"][part["observed_at"] >= part["onset_at"].iloc[-1]].iloc[0])
    smoothed = part.assign(entropy=part["spectrum_entropy"].rolling(smoothing, min_periods=1).mean())
    thinned = smoothed.iloc[:: -math.ceil(len(part) / _CHART_POINTS)].iloc[::-1]
    recent = smoothed.iloc[-10 * len(forecast) :]
    gap = np.nan_to_num(recent["hours"].diff().median())
    ahead = recent["hours"].iloc[-1] + gap * np.arange(1, len(forecast) + 1)
    level: Lines = {
        "kind": "lines",
        "title": "Vibration against its limit",
        "x_label": "operating hours",
        "y_label": f"RMS {unit}".strip(),
        "x": thinned["hours"].tolist(),
        "series": {
            name: _points(thinned[column].to_numpy())
            for name, column in {"measured": "rms", "normal": "normal_rms", "limit": "limit_rms"}.items()
        },
        "mark": onset,
    }
    entropy: Lines = {
        "kind": "lines",
        "title": "Singular spectrum entropy and its forecast",
        "x_label": "operating hours",
        "y_label": "nats",
        "x": [*recent["hours"].tolist(), *ahead.tolist()],
        "series": {
            "smoothed": _points(np.r_[recent["entropy"], np.full(len(forecast), np.nan)]),
            "forecast": _points(
                np.r_[np.full(len(recent) - 1, np.nan), recent["entropy"].iloc[-1], forecast]
            ),
        },
    }
    return [level, entropy]


def _points(values: Floats) -> list[float | None]:
    return [None if math.isnan(value) else round(value, 6) for value in values.tolist()]
