"""Dividing a feed's work by size: among workers, and into pieces that fit in memory."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypedDict

from tailwatch.wording import counted

MAX_SHARDS_PER_FEED = 32
ALL_IDS = (0, 2**63 - 1)


class Shard(TypedDict):
    """Plain JSON, so that it can travel between tasks."""

    feed: str
    number: int
    first_id: int
    last_id: int


def ids_of(shard: Shard | None) -> tuple[int, int]:
    return (shard["first_id"], shard["last_id"]) if shard else ALL_IDS


def filled[Item](
    items: Iterable[Item], size_of: Callable[[Item], float], full: float
) -> Iterator[list[Item]]:
    """Groups in order. Each takes whole items until it is full."""
    group: list[Item] = []
    size = 0.0
    for item in items:
        group.append(item)
        size += size_of(item)
        if size >= full:
            yield group
            group, size = [], 0
    if group:
        yield group


def divide(feed: str, spans: list[tuple[int, int, int]], shard_bytes: float) -> list[Shard]:
    """`spans` are (first id, last id, bytes), in order."""
    full = max(shard_bytes, sum(size for _, _, size in spans) / (MAX_SHARDS_PER_FEED - 1))
    return [
        Shard(feed=feed, number=number, first_id=group[0][0], last_id=group[-1][1])
        for number, group in enumerate(filled(spans, lambda span: span[2], full), 1)
    ]


def queue_summary(shards: list[Shard]) -> str:
    return f"new files in {counted(len(shards), 'shard')}" if shards else "no new files"
