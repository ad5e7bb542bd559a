"""The `[model]` table of an engine feed."""

from pydantic import Field

from tailwatch.configuration import Section


class EngineSettings(Section):
    horizon: int = Field(125, ge=10, le=20_000)
    """How many cycles ahead wear can be seen. A longer life reads "more than" this."""
    published: bool = False
    """The paper's method as it stands: the last 30 flights, squared error, Adam at 0.001."""
    members: int = Field(5, ge=1, le=20)
    steps: int | None = Field(None, ge=10, le=100_000)
    """For each member. Unless set, it grows with the number of engines, up to 1,800."""
    width: int = Field(32, ge=4, le=256)
    learning_rate: float = Field(0.008, gt=0, le=0.1)
    indices: int = Field(8, ge=1, le=64)
    """The most health indices to make of the sensors."""
    cut_share: float = Field(0.5, ge=0, le=1)
    """The share of training histories that are cut short, as if the engine had joined mid-life."""
    stretch: float = Field(1.0, ge=0, le=3)
    """Time warping in training, as a multiple of how much the failed engines' lives vary."""
    blur: float = Field(1.0, ge=0, le=10)
    """Scales the noise augmentation, which is strongest where failures are few."""
