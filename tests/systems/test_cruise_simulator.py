"""The simulated airline's reports agree with its records and with its truth."""

from dataclasses import replace

import pandas as pd
import pytest

from tailwatch.datasets.simulator.cruise import Airline, Cause, Event, Faults, fly

SOUND = Airline(aircraft=2, days=300, events=())


def moved_by(event: Event) -> pd.Series:
    """The mean change that the event makes to each reading of its aircraft, over the last days."""
    sound, sick = (fly(airline).reports for airline in (SOUND, replace(SOUND, events=(event,))))
    late = (sound["tail"] == "SIM-001") & (sound["time"] > SOUND.midnight(280))
    change = (sick.select_dtypes("number") - sound.select_dtypes("number"))[late].mean()
    return change[change.abs() > 0.01]


@pytest.mark.parametrize(
    ("cause", "up", "down"),
    [
        ("slow distress", "EGT_1 FF_1", "N2_1 EGTM_1"),
        ("bleed valve", "EGT_1 N2_1 FF_1", "EGTM_1"),
        ("EGT probe", "EGT_1", "EGTM_1"),
        ("fan imbalance", "VIB_1", ""),
        ("oil pressure", "OILT_1", "OILP_1"),
        ("TAT probe", "TAT EGTM_1 EGTM_2", ""),
    ],
)
def test_a_fault_moves_its_own_parameters_and_no_others(cause: Cause, up: str, down: str) -> None:
    change = moved_by(Event(cause, (0, 0), day=200, size=10))
    assert (set(change[change > 0].index), set(change[change < 0].index)) == (
        set(up.split()),
        set(down.split()),
    )


def test_a_mended_fault_leaves_no_trace() -> None:
    assert moved_by(Event("bleed valve", (0, 0), day=200, size=10, mended_on=250)).empty


@pytest.mark.parametrize("seed", range(3))
def test_each_report_carries_the_serial_that_the_records_put_there(seed: int) -> None:
    faults: dict[Cause, Faults] = {
        "swap": Faults(1),
        "turbine distress": Faults(2, 30),
        "sudden failure": Faults(1),
    }
    flown = fly(Airline(seed=seed, aircraft=3, days=400, faults=faults))
    for position, fitted in flown.installations.groupby("position"):
        both = flown.reports.merge(fitted, on="tail")
        on_wing = both[(both["installed_at"] < both["time"]) & ~(both["removed_at"] < both["time"])]
        assert len(on_wing) == len(flown.reports)
        assert on_wing[f"ESN_{position}"].equals(on_wing["serial"])
    failed = flown.installations.query("removal_reason == 'failure'")
    assert set(failed["serial"]) == set(flown.truth.dropna(subset="ended")["serial"])


def test_a_wash_on_record_regains_margin() -> None:
    flown = fly(replace(SOUND, wander=0, wash_spread=0))
    assert len(flown.maintenance) >= 3
    for wash in flown.maintenance.itertuples():
        own = flown.reports[flown.reports["tail"] == wash.tail]
        steps = flown.margins.loc[own.index, f"EGTM_{wash.position}"].diff()
        assert steps[own["time"] > wash.done_at].iloc[0] == pytest.approx(SOUND.wash_gain, abs=1.2)


def test_more_days_leave_the_earlier_ones_as_they_were() -> None:
    airline = replace(SOUND, events=(Event("turbine distress", (1, 1), 250, 30, days_to_grow=80),))
    shorter, longer = fly(airline).reports, fly(replace(airline, days=400)).reports
    assert longer.head(len(shorter)).equals(shorter)
