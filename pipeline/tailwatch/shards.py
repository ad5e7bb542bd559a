"""Dividing a feed's work among workers, by bytes."""

from collections.abc import Iterable
from typing import TypedDict

MAX_SHARDS_PER_FEED = 32


class Shard(TypedDict):
    """Plain JSON, so that it can travel between tasks."""

    feed: str
    number: int
    first_id: int
    last_id: int


def divide(feed: str, spans: Iterable[tuple[int, int, int]], shard_bytes: float) -> list[Shard]:
    """`spans` are (first id, last id, bytes), in order. A shard takes whole ones until it is full."""
    spans = list(spans)
    full = max(shard_bytes, sum(size for _, _, size in spans) / (MAX_SHARDS_PER_FEED - 1))
    shards: list[Shard] = []
    filled = full
    for first_id, last_id, size in spans:
        if filled >= full:
            shards.append(Shard(feed=feed, number=len(shards) + 1, first_id=first_id, last_id=last_id))
            filled = 0
        shards[-1]["last_id"] = last_id
        filled += size
    return shards
