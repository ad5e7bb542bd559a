"""What each system's accuracy benchmark gives: `figures(data, seeds)` yields these."""

from dataclasses import dataclass

OURS = "Tailwatch"


@dataclass(frozen=True)
class Work:
    """A row of the table: what is measured, and what is asked of it."""

    title: str
    target: str = ""
    aim: str = ""
    decimals: int = 2


@dataclass(frozen=True)
class Figure:
    work: Work
    model: str
    """`OURS` for the product's defaults, else the rival's name."""
    seed: int
    value: float
    case: str = ""
    """Where the work has several data sets or sizes. They share a row, in the order first given."""
