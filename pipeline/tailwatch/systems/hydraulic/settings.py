"""The `[model]` table of a hydraulic feed."""

from pydantic import Field

from tailwatch.configuration import Section


class HydraulicSettings(Section):
    cycle_seconds: float | None = Field(None, gt=0)
    """Where every cycle has one length. Without it, a cycle is as long as its recording."""
    filters: int = Field(32, ge=1, le=512)
    dense: int = Field(64, ge=1, le=2048)
    attention: bool = True
    multi_task: bool = True
    adaptive_task_weights: bool = True
    linear_path: bool = True
    members: int = Field(4, ge=1, le=4)
    steps: int = Field(800, ge=1)
    batch: int = Field(64, ge=1)
    learning_rate: float = Field(0.004, gt=0, le=1)
    one_cycle: bool = True
