"""How much of a resampled recording was masked or is missing, and where."""

from functools import partial

import numpy as np

from tailwatch.config.feed import Feed
from tailwatch.readers.table import Integers
from tailwatch.stages.ingest.extracts.rows import ExtractRows
from tailwatch.systems.recording import Resampled, Unusable


def assess_damage(
    rows: ExtractRows, members: Integers, segment: Resampled | Unusable, slot: int, feed: Feed
) -> tuple[dict[str, float], str | None]:
    """A segment's quality measures, and a sentence on its worst damage. Logs its masked samples."""
    channels = {
        name: samples
        for name, samples in rows.samples.items()
        if segment.position is None or samples.channel.position in (None, segment.position)
    }
    masked = []
    for name, samples in channels.items():
        if not samples.any_masked:
            continue
        values = samples.values.take(members, axis=0)
        at, repeats = np.divmod(np.isinf(values).ravel().nonzero()[0], values.shape[1])
        if len(at):
            why = partial(samples.why_masked, rows.table, members[at[0]], repeats[0])
            rows.problems.masked(slot, members[at], name, why)
            masked.append((len(at) / np.count_nonzero(~np.isnan(values)), len(at), name, why))
    measures = {"masked_share": sum(each[0] for each in masked) / max(len(channels), 1)}
    share, damage = 0.0, None
    if masked:
        share, count, name, why = max(masked)
        damage = f"{count} samples of {name!r} ({share:.0%}) are masked, first at {why()}"

    if isinstance(segment, Resampled):
        absent = feed.channels.keys() - rows.samples.keys()
        unknown = {
            name: np.count_nonzero(np.isnan(values)) / len(values) if len(values) else 1.0
            for name, values in segment.columns.items()
            if name not in absent
        }
        measures["missing_share"] = sum(unknown.values()) / len(unknown) if unknown else 1.0
        worst = max(unknown, key=lambda name: unknown[name], default=None)
        # Masking leaves gaps too, and is the better explanation of those.
        if worst and len(members) and unknown[worst] > 1.1 * share:
            line = _longest_gap(rows, members, worst if worst in channels else None)
            damage = f"{unknown[worst]:.0%} of {worst!r} is unknown, most from {rows.table.place} {line}"
        measures |= segment.quality
    return measures, damage


def _longest_gap(rows: ExtractRows, members: Integers, channel: str | None) -> int:
    """The line after which the channel, or the whole recording, has its longest gap."""
    edges = np.ones(len(members), dtype=bool)
    if channel:
        edges[1:-1] = np.isfinite(rows.samples[channel].values[members[1:-1]]).any(axis=1)
    sampled = members[edges]
    gaps = np.diff(rows.times.instants[sampled].view(np.int64))
    if not gaps.any():
        gaps = np.diff(sampled)
    return int(rows.table.lines[sampled[gaps.argmax() if len(gaps) else 0]])
