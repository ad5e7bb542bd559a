"""Overlapping installations: two parts in one place, or one part in two. Found by a sweep in time order."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import pandas as pd

_ANY = "*"
_NEVER = np.iinfo(np.int64).max


def overlapping_installations(rows: pd.DataFrame) -> Iterator[tuple[int, int, str]]:
    """Each row that begins while an earlier one lasts, with that one and the cause."""
    starts = rows["installed_at"].astype("int64").to_numpy()
    ends = np.where(rows["removed_at"].isna(), _NEVER, rows["removed_at"].to_numpy("int64", na_value=0))
    order = np.lexsort((rows.index, ends > starts, starts))
    rows, starts, ends = rows.iloc[order], starts[order], ends[order]
    begins, lasts = starts.tolist(), ends.tolist()

    def cells(column: str) -> list[str]:
        return rows[column].fillna("").to_list()

    serial, tail, position, ids = cells("serial"), cells("tail"), cells("position"), rows.index.to_list()
    day = np.datetime_as_string(starts.astype("datetime64[us]"), "D").tolist()
    scopes = rows["feed"].fillna("system " + rows["system"]).fillna("").to_list()
    holders: dict[str, dict[str, int]] = defaultdict(dict)
    for at, (scope, part, chapter) in enumerate(
        zip(scopes, cells("part_number"), cells("ata_chapter"), strict=True)
    ):
        place = f"{tail[at]}\n{position[at]}".upper()
        held, wanted = _claims(place, serial[at].upper(), part.upper(), scope, chapter)
        # One part may be listed once for each feed. A row with no feed or system is checked against all.
        against = (holders[scope], holders[""]) if scope else (holders[_ANY],)
        earlier = [each[claim] for claim in wanted for each in against if claim in each]
        if not (rivals := [other for other in earlier if lasts[other] > begins[at]]):
            for each in (holders[scope], holders[_ANY]):
                for claim in held:
                    if lasts[each.setdefault(claim, at)] < lasts[at]:
                        each[claim] = at
            continue
        rival = rivals[0]
        yield (
            ids[at],
            ids[rival],
            f"{serial[at]} goes on {tail[at]} position {position[at]} on {day[at]}, "
            f"while {serial[rival]} is still on {tail[rival]} position {position[rival]}",
        )


def _claims(place: str, serial: str, part: str, scope: str, chapter: str) -> tuple[list[str], list[str]]:
    """The keys that a row occupies, and the keys that must be free for it.

    An engine and an APU may both be at position 1, and two makers may use one serial. So rows contend for a
    place only if they share a feed, system or part number, or if nothing tells them apart.
    """
    held = [f"serial {serial}\n{part}", f"any serial {serial}"]
    wanted = [held[0], f"serial {serial}\n"] if part else [held[1]]
    alike = [f"{sort} {place}\n{name}" for sort, name in (("scope", scope), ("part", part)) if name]
    if not scope and not chapter:
        unplaced, unnamed = f"unplaced {place}", f"unnamed {place}"
        held += [unplaced] if part else [unplaced, unnamed]
        wanted.append(unnamed if part else unplaced)
    return held + alike, alike + wanted
