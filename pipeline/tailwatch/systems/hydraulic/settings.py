"""The `[model]` table of a hydraulic feed."""

from pydantic import Field

from tailwatch.systems.diagnosis.settings import ClassifierSettings


class HydraulicSettings(ClassifierSettings):
    published_preset = {
        "members": 1,
        "linear_path": False,
        "adaptive_task_weights": False,
        "batch_norm": False,
        "steps": 550,
        "batch": 32,
        "learning_rate": 0.001,
        "one_cycle": False,
    }

    cycle_seconds: float | None = Field(None, gt=0)
    """Where every cycle has one length. Without it, a cycle is as long as its recording."""
    filters: int = Field(32, ge=1, le=512)
    dense: int = Field(64, ge=1, le=2048)
    linear_path: bool = True
    attention: bool = True
    multi_task: bool = True
    adaptive_task_weights: bool = True
    batch_norm: bool = True
