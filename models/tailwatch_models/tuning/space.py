"""What a tuner may choose from. Each dimension is laid along the unit interval."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

Point = dict[str, float]


@dataclass(frozen=True)
class Integer:
    low: int
    high: int
    """Included."""

    def __post_init__(self) -> None:
        if self.low > self.high:
            raise ValueError(f"{self} is empty")

    def at(self, share: float) -> int:
        return min(self.high, self.low + int(share * (self.high - self.low + 1)))


@dataclass(frozen=True)
class Real:
    low: float
    high: float
    log: bool = False

    def __post_init__(self) -> None:
        if not self.low < self.high or (self.log and self.low <= 0):
            raise ValueError(f"{self} must rise, and on a log scale be above zero")

    def at(self, share: float) -> float:
        if self.log:
            return min(self.high, self.low * math.pow(self.high / self.low, share))
        return min(self.high, self.low + share * (self.high - self.low))


Space = Mapping[str, Integer | Real]
