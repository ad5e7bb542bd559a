"""The default severity, ATA chapter and action for each cause of an engine's alert."""

from tailwatch.config.alerting import NEARING_LIMIT, Advice, Alerting

ALERTS = Alerting(
    ata_chapter="72",
    action="Borescope the engine, and plan its removal.",
    advice=(
        Advice(
            state="gas path",
            action="Borescope the compressor, combustor and turbine, and be ready to change the engine.",
        ),
        Advice(
            state="bleed",
            ata_chapter="75",
            action="Check the bleed valves and ducts for a leak, or a valve that is stuck open.",
            on_wing=True,
        ),
        Advice(
            state="vibration",
            action="Check the vibration pickup, the fan blades and the chip detectors. Then trim balance.",
            on_wing=True,
        ),
        Advice(
            state="oil",
            ata_chapter="79",
            action="Check the oil level, filter, chip detectors and cooler, and look for leaks.",
            on_wing=True,
        ),
        Advice(
            state="probe",
            severity="watch",
            ata_chapter="77",
            action="Test the probe and its harness: no other parameter has moved with it.",
            on_wing=True,
        ),
        Advice(
            state="air data",
            ata_chapter="34",
            action="Check the TAT probe, the pitot-static system and the air data computer.",
            on_wing=True,
        ),
        Advice(
            state="shift",
            severity="watch",
            action="Review the trends, and ask whether work was done that is not on record.",
        ),
        Advice(
            state="past limit",
            severity="urgent",
            action="Confirm the reading, and do what the maintenance manual requires for that limit.",
        ),
        Advice(
            state=NEARING_LIMIT,
            action="Restore the margin, as by a wash, or plan a removal before it reaches the limit.",
        ),
    ),
)
