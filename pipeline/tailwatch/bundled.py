"""The folders that ship beside the code: DAGs, SQL and expectation suites."""

from functools import cache
from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent


def bundled_folder(name: Literal["dags", "expectations", "sql"]) -> Path:
    in_wheel = _PACKAGE / "_bundled" / name
    return in_wheel if in_wheel.is_dir() else _PACKAGE.parents[1] / name


@cache
def query(name: str) -> str:
    """A long query, by its path in sql/queries without the ending, such as `planning/recent_readings`."""
    return (bundled_folder("sql") / "queries" / f"{name}.sql").read_text(encoding="utf-8")
