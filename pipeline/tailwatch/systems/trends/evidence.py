"""A trend finding in a planner's words."""

from collections.abc import Sequence
from datetime import UTC, datetime

from tailwatch.config.feed import Channel
from tailwatch.wording import unit_in_words
from tailwatch_models.trend.causes import AIR_DATA, BLEED, PROBE
from tailwatch_models.trend.tracking import Finding

NO_REFERENCE = "Its trends need about ten recordings since it was fitted or worked on."
NO_READING = "This recording lacks a reading or a condition, or was made in conditions unlike any before."
NO_BASELINE = "Trends need 20 recordings of the fleet."
DISTORTED = "The model gives no life while a probe, bleed or air data fault distorts the readings."
_NAMED = 4
_SHAPES = {
    "step": "in one step on {day}",
    "drift": "gradually since {day}",
    "level": "against the fleet, from its first recording on {day}",
}
_REASONS = {
    PROBE: "The readings that would follow a real change have not, which points to the probe or its wiring.",
    BLEED: "Core speed rose as well, as it does when a bleed valve sticks open or a duct leaks.",
    AIR_DATA: "The aircraft's other positions moved with it, which points to the air data that they share.",
}

Channels = Sequence[tuple[str, Channel]]


def findings_in_words(findings: Sequence[Finding], channels: Channels) -> str:
    sentences = [_in_words(each, channels) for each in findings]
    if findings[0].is_alone and findings[0].cause not in _REASONS:
        sentences.append("The aircraft's other positions have not moved.")
    return " ".join(sentences)


def _in_words(finding: Finding, channels: Channels) -> str:
    day = f"{datetime.fromtimestamp(finding.onset_day * 86_400 + 1e-3, UTC):%Y-%m-%d}"
    sizes = [(*channels[number], size) for number, size in finding.sizes.items()][:_NAMED]
    if finding.shape == "limit":
        [(name, channel, size)] = sizes
        side, limit = ("high", channel.high_limit) if size > 0 else ("low", channel.low_limit)
        beyond = f", and is now {_amount(size, channel)} past it" * bool(abs(size) > 1e-6)
        return f"{channel.title or name} reached its {side} limit of {limit:g} on {day}{beyond}."
    if finding.shape == "flatline":
        [(name, channel, _)] = sizes
        return f"{channel.title or name} has read the same on every recording since {day}."
    moves = [
        f"{each.title or name} {'up' if by > 0 else 'down'} {_amount(by, each)}" for name, each, by in sizes
    ]
    listed = " and ".join(filter(None, [", ".join(moves[:-1]), *moves[-1:]])) or "The readings moved"
    sentences = [f"{listed}, {_SHAPES[finding.shape].format(day=day)}.", _REASONS.get(finding.cause)]
    return " ".join(filter(None, sentences))


def limit_in_words(name: str, channel: Channel, limit: float) -> str:
    level = f"{limit:g} {unit_in_words(channel.unit)}".rstrip()
    return f"This is the time until the typical {channel.title or name} reaches its limit of {level}."


def _amount(size: float, channel: Channel) -> str:
    figure = f"{abs(size):,.0f}" if abs(size) >= 10 else f"{abs(size):.2g}"
    return f"{figure} {unit_in_words(channel.unit)}".rstrip()
