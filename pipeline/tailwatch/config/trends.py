"""A feed's `[trends]` table, and the roles that a trended parameter can have."""

from typing import Literal

from pydantic import Field

from tailwatch.configuration import Section

Role = Literal[
    "egt", "egt_margin", "fuel_flow", "core_speed", "vibration", "oil_pressure", "oil_temperature",
    "oil_quantity", "other", "none",
]  # fmt: skip
"""What a channel measures. It says which way is worse, and what a shift points to. "none" is not trended."""


class Trends(Section):
    horizon: int = Field(5000, ge=50, le=50_000)
    """How many cycles ahead a limit is forecast. A longer time reads "more than" this."""
    due_within: int = Field(1000, ge=10, le=50_000)
    """A part is due once it may reach a limit within so many cycles."""
