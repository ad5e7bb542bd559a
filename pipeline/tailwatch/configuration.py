"""Reading TOML into checked settings, with one clear message for whatever is wrong."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from tailwatch.errors import TailwatchError


class Section(BaseModel):
    """A table of a TOML file. A misspelt key is an error, never a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True)


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeDecodeError, tomllib.TOMLDecodeError) as error:
        raise TailwatchError(f"{path} cannot be read as UTF-8 TOML: {error}") from None


@contextmanager
def explained(source: object, *table: str) -> Iterator[None]:
    """Turn a failed check into a message that names `source` and each key at fault."""
    try:
        yield
    except ValidationError as error:
        faults = []
        for fault in error.errors():
            key = ".".join(map(str, (*table, *fault["loc"])))
            unknown = fault["type"] == "extra_forbidden"
            message = "no such setting" if unknown else fault["msg"].removeprefix("Value error, ")
            faults.append(f"{key}: {message}" if key else message)
        raise TailwatchError(f"{source}: {'; '.join(faults)}") from None
