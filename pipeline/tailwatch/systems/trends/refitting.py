"""When a trend monitor is fitted again, and to how much."""

from tailwatch.config.feed import Feed

MOST_PARTS, MOST_OF_A_PART = 120, 1500
_GROWTH = 1.25


def is_due(feed: Feed, age_days: float, growth: float) -> bool:
    """`growth` is the feed's count of recordings over that at the last fit."""
    return age_days >= feed.training.max_age_days or not 1 / _GROWTH < growth < _GROWTH
