"""Auxiliary power units: the state of the unit, from each start."""

from tailwatch.bundled import bundled_folder
from tailwatch.config.alerting import NEARING_LIMIT, Advice, Alerting
from tailwatch.config.feed import Feed
from tailwatch.errors import TailwatchError
from tailwatch.systems.apu.settings import ApuSettings, usual_roles
from tailwatch.systems.apu.starts import ABORTED, resample_starts
from tailwatch.systems.apu.trends import start_trends
from tailwatch.systems.declaration import System, lazy_method


def _check_feed(feed: Feed) -> None:
    settings = ApuSettings(**feed.model)
    for role in sorted({"speed"} | settings.roles.model_fields_set):
        name = getattr(settings.roles, role)
        if name not in feed.channels or feed.channels[name].condition:
            raise TailwatchError(
                f"no health channel is named {name!r}. Add it, or name the {role} under [model.roles]"
            )
    unit = feed.channels[settings.roles.speed].unit
    if unit.casefold() in ("rpm", "hz") and "governed_speed" not in feed.model:
        raise TailwatchError(f"the speed is in {unit}: set governed_speed under [model] to what 100 % is")
    if ABORTED in feed.channels:
        raise TailwatchError(f"channel {ABORTED!r}: Tailwatch works that out itself; give it another name")


SYSTEM = System(
    settings=ApuSettings,
    method=lazy_method("tailwatch.systems.apu.method:ApuMethod"),
    resample=resample_starts,
    suite=bundled_folder("expectations") / "apu.json",
    uses_history=True,
    trended=start_trends,
    one_alert_per_part=True,
    check_feed=_check_feed,
    draft=lambda names: {"model": {"roles": roles} if (roles := usual_roles(names)) else {}},
    alerts=Alerting(
        ata_chapter="49",
        action="Troubleshoot the APU, and watch its next start.",
        advice=(
            Advice(
                component="start trend",
                action="Check the battery, starter, igniter, fuel control and air inlet.",
                on_wing=True,
            ),
            Advice(
                state="past limit",
                severity="urgent",
                action="Confirm the reading, and do what the maintenance manual requires for that limit.",
                on_wing=False,
            ),
            Advice(state=NEARING_LIMIT, action="Plan the APU's removal before it reaches the limit."),
        ),
    ),
)
