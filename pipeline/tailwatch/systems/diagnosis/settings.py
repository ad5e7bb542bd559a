"""The `[model]` keys that the classifiers of component states share."""

from collections.abc import Mapping
from typing import Any, ClassVar

from pydantic import Field, model_validator

from tailwatch.configuration import Section


class ClassifierSettings(Section):
    published_preset: ClassVar[Mapping[str, Any]]

    published: bool = False
    """Makes `published_preset`, the paper's settings, the defaults."""
    members: int = Field(4, ge=1, le=4)
    steps: int = Field(300, ge=1, le=100_000)
    batch: int = Field(64, ge=2, le=4096)
    learning_rate: float = Field(0.004, gt=0, le=0.1)
    one_cycle: bool = True

    @model_validator(mode="before")
    @classmethod
    def _published_defaults(cls, table: dict[str, Any]) -> dict[str, Any]:
        return {**cls.published_preset, **table} if table.get("published") is True else table
