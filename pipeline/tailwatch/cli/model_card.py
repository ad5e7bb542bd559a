"""What `tailwatch models card` prints."""

import textwrap
from typing import Any

from tailwatch.cli.tables import print_table
from tailwatch.stages.report.model_cards import ModelCard
from tailwatch.stages.report.phrases import one_line, sentence

_WIDTH = 100


def print_card(card: ModelCard) -> None:
    row = card.row
    kind = f"{row.model_kind} (the baseline)" if row.is_baseline else row.model_kind
    print(one_line(f"{row.feed}, version {row.model_version}: {kind}, {row.standing}"))
    trained = f"{row.effective_at:%Y-%m-%d} ({row.cause}). {sentence(row.verdict)}"
    for heading, paragraphs in ({"Trained": [trained]} | card.origins).items():
        _section(heading, paragraphs)
    if card.figures:
        print()
        print_table(card.figures[0], card.figures[1:])
        if card.caveat:
            print(one_line(card.caveat))
    if row.calibration:
        _section("Calibration", [row.calibration])
    if card.sensors:
        shares = ", ".join(f"{sensor.channel} {100 * sensor.share:.0f} %" for sensor in card.sensors)
        _section("Most influential sensors", [shares, card.sensors_note])


def print_checks(checks: list[Any]) -> None:
    """Rows of `gate_checks`."""
    if checks:
        print()
        print_table(
            ["The gate's checks", "against", "groups", "this version", "rival", "outcome"],
            [
                (each.measure, each.rival, each.groups, each.value, each.rival_value, each.outcome)
                for each in checks
            ],
        )


def _section(heading: str, paragraphs: list[str]) -> None:
    print(f"\n{heading}")
    for paragraph in paragraphs:
        print(textwrap.fill(one_line(paragraph), _WIDTH, initial_indent="  ", subsequent_indent="  "))
