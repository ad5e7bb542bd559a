"""The `[model]` table of an engine feed."""

from pydantic import Field

from tailwatch.configuration import Section


class EngineSettings(Section):
    horizon: int = Field(125, ge=10, le=20_000)
    """How many cycles ahead wear can be seen. A longer life reads "more than" this."""
    published: bool = False
    """The paper's method as it stands: the last 30 flights, squared error, Adam at 0.001."""
    members: int = Field(4, ge=1, le=20)
    steps: int = Field(1000, ge=10, le=100_000)
    width: int = Field(32, ge=4, le=256)
    indices: int = Field(6, ge=1, le=64)
    learning_rate: float = Field(0.005, gt=0, le=0.1)
    noise: float = Field(0.05, ge=0, le=2)
    cut_share: float = Field(0.25, ge=0, le=1)
    """The share of training histories that are cut short, as if the engine had joined mid-life."""
