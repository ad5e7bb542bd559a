"""A system with the engine's alerts, whose findings and lives are spelled out in its extracts."""

import numpy as np
import pandas as pd

from tailwatch.configuration import Section
from tailwatch.systems import engine
from tailwatch.systems.declaration import System
from tailwatch.systems.history import Reach
from tailwatch.systems.results import AIRCRAFT, NOT_JUDGED, Results
from tests.offset_system import OffsetMethod
from tests.planning.fleet import plan_night
from tests.toy_system import day

FEED = {
    "system": "tests.planning.scripted_engines",
    "channels": {name: {} for name in ("cause", "onset", "air", "life", "limit")},
    "stale_after_days": 30,
}
STATES = {
    ".": "normal", "?": "unknown", "g": "gas path", "b": "bleed", "v": "vibration", "p": "probe",
}  # fmt: skip
ABSENT, CANNOT_TELL, BY_AGE = -1, -2, -3
HORIZON, LIMIT_HORIZON, DUE_WITHIN, CYCLES_A_DAY = 125, 5000, 1000, 4


class ScriptedMethod(OffsetMethod):
    def reach(self, model):
        return Reach()

    def score(self, model, history, recording_ids):
        rows = history.samples(recording_ids)
        state = rows["cause"].astype(int).map(dict(enumerate(STATES.values())))
        onset = rows["onset"].map(day).where(~state.isin(["normal", "unknown"]))
        own = {
            "component": "engine",
            "state": state,
            "healthy": (state == "normal").astype("boolean").mask(state == "unknown"),
            "status": np.where(state == "unknown", NOT_JUDGED, None),
            "onset_at": onset,
            "evidence": onset.dt.strftime("EGT up 14 °C since %Y-%m-%d.").mask(
                state == "unknown", "No reference."
            ),
        }
        air = pd.DataFrame(
            {"component": AIRCRAFT, "state": "air data", "healthy": False}, rows.index[rows["air"] > 0]
        )
        faults = pd.concat([pd.DataFrame(own), air]).assign(confirmed=True, probability=np.nan)
        return Results(_lives(rows).reset_index(), faults.reset_index())


def _lives(rows):
    to_limit = rows["limit"] != ABSENT
    left = rows["limit"].where(to_limit, rows["life"])
    horizon = np.where(to_limit, LIMIT_HORIZON, HORIZON)
    cycles = left.mask(left == CANNOT_TELL).mask(left == BY_AGE, 2 * HORIZON)
    lives = pd.DataFrame({"rul": cycles, "rul_low": 0.8 * cycles, "rul_high": 1.2 * cycles})
    return lives.clip(upper=horizon, axis=0).assign(
        unit="cycles",
        horizon=horizon,
        use_per_day=CYCLES_A_DAY,
        by_age=left == BY_AGE,
        limit_of=np.where(to_limit, "EGTM", None),
        due_within=np.where(to_limit, DUE_WITHIN, np.nan),
    )[left != ABSENT]


SYSTEM = System(
    settings=Section,
    method=ScriptedMethod,
    uses_history=True,
    alerts=engine.SYSTEM.alerts,
    one_alert_per_part=engine.SYSTEM.one_alert_per_part,
)


def reports(tail, story, first_day, position="1", onset=-40, air=0, life=ABSENT, limit=ABSENT):
    """An hourly report for each letter of `story`, as in STATES. `onset` is in days from today."""
    times = day(first_day) + pd.to_timedelta(np.arange(len(story)), unit="h")
    causes = [list(STATES).index(letter) for letter in story]
    values = {"cause": causes, "onset": onset, "air": air, "life": life, "limit": limit}
    return pd.DataFrame({"tail": tail, "position": position, "time": times, **values})


def night(site, as_of, **feeds):
    for feed, frames in feeds.items():
        site.drop(f"{feed}/{as_of}.csv", pd.concat(frames))
    return plan_night(site, as_of)


def fit(site, *rows):
    names = ["serial", "tail", "position", "installed_at", "removed_at", "removal_reason"]
    fitted = pd.DataFrame([dict(zip(names, row, strict=False)) for row in rows])
    site.drop("records/installations.csv", fitted.assign(part_number="P"))
