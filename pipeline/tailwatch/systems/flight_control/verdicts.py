"""A channel's verdict on a flight, with its evidence in words and charts. A threshold is a "tolerance"."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from tailwatch.systems.results import CANNOT_TELL, JUDGED, Chart, Heatmap, Lines, chart_points
from tailwatch_models.arrays import Reals
from tailwatch_models.flight_control.events import FaultEvent, first_distinct, is_grave
from tailwatch_models.flight_control.flatlines import Excursion, SensorFailure
from tailwatch_models.flight_control.monitor import ServoMonitor
from tailwatch_models.flight_control.rigging import RiggingShift
from tailwatch_models.flight_control.track import Track

REASONS = {
    "out of distribution": "The flight asked far more of it than any that the model learned from.",
    "gaps": "Too many readings are missing, its own or those that it is judged against.",
    "not learned": "It did not move, or gave no usable readings, on most of the flights that the model "
    "learned from.",
    "few predictors": "Without the channels that failed or were left out, too little tells where it "
    "should be.",
    "over ceiling": "It strayed from where the other channels put it, and passed only because its tolerance "
    "is wide. The flights that the model learned from may have had the same fault.",
    "wrong gain": "It did not move as the other channels expect, though it kept within its tolerances.",
    "implicated": "It kept within its tolerances, but best explains why another surface did not.",
    "disagrees": "It disagrees with the other channels and was left out. Its sign or scale may be wrong.",
    "untested": "It did not move, but the flight is too short to tell whether it should have.",
    "no reference": "There is no sound flight to compare its rigging with. Training again gives the fleet's.",
    "standby": "It did not move, here or on most of the flights that the model learned from, as a standby "
    "does not.",
    "standby moved": "It usually rests, as a standby does, and moved on this flight. It may have taken over.",
}
_UNEXPLAINED = "with no sign of it in other channels"
_CHECKS = {
    "offset": "stayed {} from where the other channels put it",
    "sustained offset": "stayed {} from where the other channels put it, for minutes",
    "1 s step": f"leapt {{}} within a second {_UNEXPLAINED}",
    "2 s step": f"jumped {{}} {_UNEXPLAINED}",
    **{f"{seconds} s step": f"moved {{}} within {seconds} s {_UNEXPLAINED}" for seconds in (12, 30, 50)},
    "ramp": f"ran {{}} within 30 s {_UNEXPLAINED}",
    "fast oscillation": "kept moving {} a second beyond its forecast",
    "slow oscillation": "kept swinging {} either side of its expected position",
    "lost travel": "fell at least {} short of the move expected of it in 2 minutes",
    "lost speed": "kept falling {} short of the movement expected of it in 5 s",
    "creep": "crept {} without a pause, while away from where the other channels put it",
}
_FLATLINES = {
    "missing": "gave no valid reading for {0.seconds} s",
    "constant": "stayed at {0.value:.4g} for the whole flight",
    "frozen": "read exactly {0.value:.4g} for {0.seconds} s",
}
_CHART_SECONDS_BEFORE, _CHART_SECONDS_AFTER = 60, 120


@dataclass(frozen=True)
class ChannelVerdict:
    state: str
    healthy: bool | None
    evidence: str | None = None
    onset_at: pd.Timestamp | None = None
    charts: list[Chart] | None = None
    grave: bool = False
    status: str = JUDGED

    @classmethod
    def unknown(cls, reason: str, status: str = CANNOT_TELL) -> ChannelVerdict:
        return cls("unknown", None, reason, status=status)


@dataclass(frozen=True)
class ScoredFlight:
    track: Track
    part: str
    take_off: pd.Timestamp
    recording_id: int
    earlier: list[int]
    """The part's recordings before this one."""

    def at(self, second: int) -> pd.Timestamp:
        return self.take_off + pd.Timedelta(seconds=second)


class VerdictWriter:
    """The verdicts that one channel can be given on one flight."""

    def __init__(self, monitor: ServoMonitor, flight: ScoredFlight, channel: int, unit: str) -> None:
        self.monitor, self.flight, self.channel, self.unit = monitor, flight, channel, unit
        self.name, self.least_fault = monitor.channels[channel], monitor.detector.least_fault

    def events(self, events: list[FaultEvent], failure: SensorFailure | None = None) -> ChannelVerdict:
        """The first event is reported. What followed is often the aircraft's or the crew's response."""
        first = first_distinct(events)
        evidence = (
            f"{self.name} {self._what(first)}; the tolerance was {self._amount(first.exceedance.threshold)}. "
            f"The onset was at {_into_flight(first.onset)}."
        )
        if first is not events[0]:
            evidence += f" Lesser departures began at {_into_flight(events[0].onset)}."
        if first is not events[-1]:
            evidence += f" From {_into_flight(events[-1].onset)} it {self._what(events[-1])}."
        if failure:
            evidence += f" From {_into_flight(failure.onset)} it {_FLATLINES[failure.kind].format(failure)}."
        measured, residual = first.exceedance.measured, first.exceedance.residual
        chart = self._onset_chart(first.onset, measured=measured, expected=measured - residual)
        charts = [chart, *self._attention_charts(first.onset)]
        grave = any(event.is_grave(self.least_fault) for event in events)
        state = "erratic" if events[-1].state == "erratic" else first.state
        return ChannelVerdict(state, False, evidence, self.flight.at(first.onset), charts, grave)

    def flatline(self, failure: SensorFailure) -> ChannelVerdict:
        what = _FLATLINES[failure.kind].format(failure)
        if failure.kind == "frozen" and self.channel in self.monitor.detector.surfaces:
            remark = " The surface is stuck, or its sensor is frozen."
            return self._fault("stuck", failure.onset, what, remark)
        return self._fault("frozen" if failure.kind == "frozen" else "dead", failure.onset, what)

    def miscalibrated(self, gain: float) -> ChannelVerdict:
        how, wrong = ("the opposite way to", "sign") if gain < 0 else (f"{gain:.2g} times as far as", "scale")
        what = f"moved {how} the other channels expect"
        return self._fault("miscalibrated", 0, what, f" Its {wrong} is wrong, so it was left out.")

    def standby_runaway(self, excursion: Excursion) -> ChannelVerdict:
        what = f"usually rests, and moved {self._amount(excursion.size)} while no other surface failed"
        grave = is_grave(excursion.size, excursion.size / self.least_fault, self.least_fault)
        return replace(self._fault("runaway", excursion.onset, what), grave=grave)

    def shifted(self, shift: RiggingShift, trend: pd.Series, times: pd.Series) -> ChannelVerdict:
        """A bias if one step in the `trend` of earlier flights holds most of the shift; else a drift."""
        shares = trend / shift.size
        sudden = bool(shares.diff().fillna(shares).max() > 0.7)
        first = int(shares.index[shares > (0.5 if sudden else 0.2)][0])
        sits, limit = self._sits(shift, "on the first flights"), self._amount(shift.threshold)
        how = "after a step" if sudden else "growing from flight to flight"
        evidence = f"{sits}, {how}; the tolerance is {limit}."
        chart = Lines(
            kind="lines",
            title=f"{self.name}: shift from the first flights",
            x_label="flights before this one",
            y_label=self.unit,
            x=(trend.index - trend.index[-1]).tolist(),
            series={"measured": chart_points(trend.to_numpy(), 3), "expected": [0.0] * len(trend)},
            mark=first - int(trend.index[-1]),
        )
        grave = sudden and is_grave(abs(shift.size), abs(shift.size) / shift.threshold, self.least_fault)
        return ChannelVerdict("biased" if sudden else "drift", False, evidence, times[first], [chart], grave)

    def may_have_shifted(self, shift: RiggingShift) -> ChannelVerdict:
        doubt = "too far to be called sound, but this flight cannot show that it is a fault"
        return ChannelVerdict.unknown(f"{self._sits(shift, 'on the first flights')}: {doubt}.")

    def off_the_fleet(self, shift: RiggingShift, is_whole: bool) -> ChannelVerdict:
        """Never grave: it may be no more than the zero of this tail's sensor."""
        sits, readings = self._sits(shift, "is usual in the fleet"), self.flight.track.means[self.channel]
        if not (shift.is_fault and is_whole):
            return ChannelVerdict.unknown(f"{sits}: too far to be called sound, but not surely a fault.")
        evidence = (
            f"{sits}; the limit is {self._amount(shift.threshold)}. Its rigging or its sensor's zero is off."
        )
        chart = self._onset_chart(0, measured=readings, expected=readings - shift.size)
        return ChannelVerdict("biased", False, evidence, None, [chart])

    def _fault(self, state: str, onset: int, what: str, remark: str = "") -> ChannelVerdict:
        chart = self._onset_chart(onset, measured=self.flight.track.means[self.channel])
        evidence = f"{self.name} {what}, from {_into_flight(onset)}.{remark}"
        return ChannelVerdict(state, False, evidence, self.flight.at(onset), [chart])

    def _what(self, event: FaultEvent) -> str:
        return _CHECKS[event.exceedance.check.name].format(self._amount(event.exceedance.size))

    def _sits(self, shift: RiggingShift, where: str) -> str:
        side = "higher" if shift.size > 0 else "lower"
        return f"{self.name} sits {self._amount(abs(shift.size))} {side} than {where}"

    def _amount(self, size: float) -> str:
        return f"{size:.3g} {self.unit}".strip()

    def _onset_chart(self, onset: int, **series: Reals) -> Chart:
        shown = slice(max(onset - _CHART_SECONDS_BEFORE, 0), onset + _CHART_SECONDS_AFTER)
        return Lines(
            kind="lines",
            title=f"{self.name} around the onset",
            x_label="seconds after take-off",
            y_label=self.unit,
            x=[*range(len(series["measured"]))[shown]],
            series={label: chart_points(values[shown], 3) for label, values in series.items()},
            mark=onset,
        )

    def _attention_charts(self, onset: int) -> list[Chart]:
        weights = self.monitor.forecaster.attention(self.flight.track, np.arange(onset, onset + 10))
        if not weights:
            return []
        channels, tasks = self.monitor.channels, list(dict.fromkeys([self.name, *self.monitor.key]))
        seconds = [str(second) for second in range(1 - weights[0].shape[1], 1)]
        axes = ("time", "second of the window", seconds), ("parameters", "parameter", channels)
        return [
            Heatmap(
                kind="heatmap",
                title=f"Attention over {subject} at the onset",
                x_label=label,
                rows=tasks,
                columns=columns,
                values=values[[channels.index(task) for task in tasks]].round(3).tolist(),
            )
            for (subject, label, columns), values in zip(axes, weights, strict=True)
        ]


def _into_flight(second: int) -> str:
    return f"{second // 60} min {second % 60} s after take-off" if second else "take-off"
