"""Sentences and charts for a planner, from the table of `Assessor.assess`."""

import math
from typing import Any

import numpy as np
import pandas as pd

from tailwatch.systems.bearing.settings import DEFECTS
from tailwatch.systems.results import Lines, chart_points
from tailwatch_models.arrays import Floats
from tailwatch_models.bearing.anomaly import CLEAR_LINE

_CHART_POINTS, _DIGITS = 300, 6
_CHECK_GAIN = "That is unlike wear: check the sensor's gain and unit, and the load."
_UNKNOWN = {
    "stopped": "The shaft's speed reads {shaft_rpm:.0f} rpm, and a bearing at rest shows no wear.",
    "crosstalk": "Vibration is raised, but its source is position {source}, where it is stronger. "
    "That could hide a lesser defect here.",
    "gain step": "RMS rose {gain:.1f} times in one step, with the waveform unchanged. " + _CHECK_GAIN,
    "gain drift": "RMS has reached {times_normal:.1f} times its normal, with the waveform unchanged. "
    + _CHECK_GAIN,
    "brief": "Vibration is high in this snapshot, but that has not lasted long enough to be called wear.",
    "quiet": "It is far quieter than its normal: check that the shaft was turning, and check the sensor.",
    "risen": "RMS is {times_first:.1f} times that of its first snapshots. It may be settling, or wear.",
    "worn normal": "Its normal at this speed was learned while it was flagged, so it may be a worn one's.",
    "no normal": "There are too few sound snapshots of this bearing at this speed to know its normal.",
    "impulses": "Kurtosis stays high, at {kurtosis:.0f}, but nothing has grown. Impulses alone are not wear.",
}
_NO_LIFE = {
    "no normal": "Its normal was never seen, so neither was its growth.",
    "gain step": "Its RMS has stepped as a gain does, so its true level is not known.",
    "crosstalk": "Its RMS is raised by a louder neighbour.",
    "stopped": "Its shaft was not turning.",
    "quiet": "It is far quieter than its normal.",
    "normal again": "It reads as normal again, so there is no growth to extend.",
}


def life_sentences(table: pd.DataFrame) -> list[str]:
    return [
        _NO_LIFE[obstacle] if obstacle else f"RMS is {rms:.3g}, against a limit of {limit:.3g}."
        for obstacle, rms, limit in table[["obstacle", "rms", "limit_rms"]].itertuples(index=False)
    ]


def stage_sentences(table: pd.DataFrame) -> pd.Series:
    """NA for a healthy snapshot."""
    rows = table[table["flagged"] | (table["reason"] != "")]
    sentences = [_sentence(row) for row in rows.to_dict("records")]
    return pd.Series(sentences, rows.index, "string").reindex(table.index)


def _sentence(row: dict[Any, Any]) -> str:
    rms = row["rms"] / row["gain"]
    times_normal = rms / row["normal_rms"]
    if row["stage"] == "over limit":
        return (
            f"RMS is {row['rms']:.3g}, over the limit, but it rose with the waveform unchanged. {_CHECK_GAIN}"
        )
    if not row["flagged"]:
        return _UNKNOWN[row["reason"]].format(
            **row, times_normal=times_normal, times_first=row["rms"] / row["first_rms"]
        )
    lines = {name: size for key, name in DEFECTS.items() if (size := row[f"envelope_{key}_prominence"]) > 0}
    if not lines:
        defect = "Naming the defect needs the bearing's geometry and speed."
    elif max(lines.values()) < CLEAR_LINE:
        defect = "No defect frequency stands out."
    else:
        name = max(lines, key=lines.__getitem__)
        defect = f"Likely defect: {name}, whose line is {lines[name]:.0f} times the envelope's floor."
    level = f"{rms:.3g}" if math.isnan(times_normal) else f"{times_normal:.1f} times its normal"
    figures = f"RMS is {level}, and kurtosis {row['kurtosis']:.1f}."
    if row["gain"] > 1:
        figures += f" On top of that, {_UNKNOWN['gain step'].format(**row)}"
    if pd.notna(row["louder"]) and pd.isna(row["source"]):
        return f"{defect} {figures} Position {row['louder']} is a little louder: inspect both."
    return f"{defect} The source is position {row['position']}: {figures}"


def charts(part: pd.DataFrame, forecast: Floats, smoothing: int, unit: str) -> list[Lines]:
    """From a part's snapshots up to a flagged one, and that one's forecast."""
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
            name: chart_points(thinned[column].to_numpy(), _DIGITS)
            for name, column in {"measured": "rms", "normal": "normal_rms", "limit": "limit_rms"}.items()
        },
        "mark": onset,
    }
    latest, blank = recent["entropy"].to_numpy(), np.full(len(recent) - 1, np.nan)
    entropy: Lines = {
        "kind": "lines",
        "title": "Singular spectrum entropy and its forecast",
        "x_label": "operating hours",
        "y_label": "entropy",
        "x": [*recent["hours"].tolist(), *ahead.tolist()],
        "series": {
            "smoothed": chart_points(np.r_[latest, np.full(len(forecast), np.nan)], _DIGITS),
            "forecast": chart_points(np.r_[blank, latest[-1], forecast], _DIGITS),
        },
    }
    return [level, entropy]
