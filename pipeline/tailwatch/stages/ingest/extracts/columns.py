"""Which columns a feed reads from its extracts, and the titles that each goes by."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tailwatch.config.feed import Feed
from tailwatch.config.layout import KEY_COLUMNS, SERIAL, is_per_position, titles_at
from tailwatch.errors import UnreadableFileError
from tailwatch.readers.names import ColumnSpec, titles_for
from tailwatch.systems.declaration import System

_SERIAL_TITLES = {
    SERIAL: "esn, engine serial, engine serial number, engine serial no, engine sn, engine s/n, eng serial, "
    "eng sn, eng s/n, serial number, serial no"
}
_AT_A_POSITION = (
    "{0} {1}",
    "{0} #{1}",
    "{1} {0}",
    "eng {1} {0}",
    "engine {1} {0}",
    "e {1} {0}",
    "{0} eng {1}",
    "{0} e {1}",
)


class WantedColumns(NamedTuple):
    spec: ColumnSpec
    own: dict[str, dict[str, str]]
    """For each of `[layout] positions`, the name in `spec` of each column that is the position's alone."""


def other_columns(system: System) -> tuple[str, ...]:
    """The columns that a system reads beside the channels."""
    return (*KEY_COLUMNS, *system.counters, *(() if system.resample else [SERIAL]))


def usual_titles(name: str) -> tuple[str, ...]:
    return titles_for(name, _SERIAL_TITLES)


def wanted_columns(feed: Feed, system: System) -> WantedColumns:
    """An alias beats the name itself, which a file may use for something else."""
    layout, others = feed.layout, other_columns(system)
    if unknown := layout.aliases.keys() - set(others):
        raise UnreadableFileError(
            f"the feed's [layout.aliases] has {min(unknown)!r}, which is none of {', '.join(others)}"
        )
    spellings: dict[str, Sequence[str]] = {}
    own: dict[str, dict[str, str]] = {position: {} for position in layout.positions}

    def want_each(name: str, aliases: Sequence[str]) -> None:
        for position, names in own.items():
            titles = titles_at(position, aliases)
            if name not in feed.channels:
                titles += _usual_titles_at(name, position)
            # Named by its title, so that a file without it is told which column it lacks.
            names[name] = titles[0]
            spellings.setdefault(titles[0], titles)

    for name, channel in feed.channels.items():
        if is_per_position(channel.aliases):
            want_each(name, channel.aliases)
        else:
            spellings[name] = (*channel.aliases, name)
    for name in (name for name in others if name not in feed.channels):
        aliases = layout.aliases.get(name, ())
        if own and name not in KEY_COLUMNS and (is_per_position(aliases) or not aliases):
            want_each(name, aliases)
            # The aircraft's count of cycles serves for each of its engines, but its serial number does not.
            if aliases or name == SERIAL:
                continue
        spellings[name] = (*aliases, *usual_titles(name))

    def in_spec(names: Sequence[str]) -> list[str]:
        found = (each.get(name, name) for name in names for each in own.values() or [{}])
        return list(dict.fromkeys(found))

    counters = [name for name in system.counters if name != "cycle" or name in layout.aliases]
    numeric = [*feed.channels, *system.counters, *(() if layout.time_format else ["time"])]
    spec = ColumnSpec(
        spellings,
        required=in_spec([*counters, *(name for name, each in feed.channels.items() if not each.optional)]),
        numeric={*numeric, *in_spec(numeric)},
        repeatable=in_spec(list(feed.channels)) if system.resample else (),
        units={channel.unit for channel in feed.channels.values()},
    )
    return WantedColumns(spec, own)


@cache
def _usual_titles_at(name: str, position: str) -> tuple[str, ...]:
    """Such as "csn 1" and "eng 1 csn"."""
    return tuple(form.format(title, position) for title in usual_titles(name) for form in _AT_A_POSITION)
