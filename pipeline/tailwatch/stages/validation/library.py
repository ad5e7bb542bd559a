"""Importing Great Expectations without the libraries that take over half of that time and check no frame."""

import gc
import importlib
import os
import sys
from types import ModuleType
from typing import Any

_OPTIONAL = ("sqlalchemy", "boto3", "botocore")
"""For data sources other than a frame. Great Expectations does without them where their import fails."""
_SELDOM_USED = ("scipy.stats", "altair")
"""For a few expectations on distributions, which a system's own suite may have."""


class _Deferred(ModuleType):
    """Stands for a module, and imports it when it is first used."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(importlib.import_module(self.__name__), name)


def import_great_expectations() -> Any:
    """The import takes a second or more, so it is put off until there is something to validate."""
    # Read once, when the library is first imported.
    os.environ["GX_ANALYTICS_ENABLED"] = "false"
    stand_ins: dict[str, Any] = dict.fromkeys(_OPTIONAL) | {name: _Deferred(name) for name in _SELDOM_USED}
    if "great_expectations" not in sys.modules:
        for name, stand_in in stand_ins.items():
            sys.modules.setdefault(name, stand_in)
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return importlib.import_module("great_expectations")
    finally:
        if was_collecting:
            gc.enable()
        for name, stand_in in stand_ins.items():
            if sys.modules.get(name, sys) is stand_in:
                del sys.modules[name]
