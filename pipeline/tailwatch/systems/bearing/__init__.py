"""Rolling bearings, from vibration snapshots: the stage of wear, its source, and the hours left."""

from tailwatch.bundled import bundled_folder
from tailwatch.config.alerting import Advice, Alerting
from tailwatch.systems.bearing.settings import BearingSettings
from tailwatch.systems.bearing.snapshot import check_feed, resample
from tailwatch.systems.declaration import System, lazy_method

SYSTEM = System(
    settings=BearingSettings,
    method=lazy_method("tailwatch.systems.bearing.method:BearingMethod"),
    resample=resample,
    suite=bundled_folder("expectations") / "bearing.json",
    uses_history=True,
    uses_neighbours=True,
    check_feed=check_feed,
    alerts=Alerting(
        action="Inspect the bearing and its lubricant, and plan its replacement.",
        life_component="bearing",
        advice=(
            Advice(state="severe", severity="urgent", action="Replace the bearing."),
            Advice(
                state="over limit", action="Check the sensor's gain and unit, then the load and the bearing."
            ),
        ),
    ),
)
