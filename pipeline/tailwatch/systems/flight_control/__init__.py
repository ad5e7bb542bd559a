"""Flight-control servos, from quick access recorder (QAR) extracts."""

from tailwatch.bundled import bundled_folder
from tailwatch.config.alerting import Advice, Alerting
from tailwatch.systems.declaration import System, lazy_method
from tailwatch.systems.flight_control.conditioning import resample
from tailwatch.systems.flight_control.settings import (
    FlightControlSettings,
    check_feed,
    sensors_of,
    usual_roles,
)

SYSTEM = System(
    settings=FlightControlSettings,
    method=lazy_method("tailwatch.systems.flight_control.method:FlightControlMethod"),
    resample=resample,
    suite=bundled_folder("expectations") / "flight_control.json",
    uses_history=True,
    alerts=Alerting(
        ata_chapter="27",
        action="Test the surface's actuator and its position sensor.",
        open_after=2,
        advice=(
            *(Advice(state=state, severity="urgent") for state in ("stuck", "runaway", "oscillating")),
            Advice(state="drift", severity="watch", action="Check the surface's rigging."),
            *(
                Advice(state=state, severity="watch", action="Check the sensor and its wiring.")
                for state in ("dead", "frozen")
            ),
            Advice(
                state="miscalibrated",
                severity="watch",
                action="Check the sensor's wiring, and its sign and unit in the extract.",
            ),
        ),
    ),
    listed_only_if_faulty=sensors_of,
    check_feed=check_feed,
    draft=lambda names: {"model": usual_roles(names)},
)
