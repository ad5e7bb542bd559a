"""Importing the stages' libraries ahead, in a process whose forks would each spend seconds on them."""

import gc
import importlib.util
import pkgutil
from collections.abc import Collection

from tailwatch import stages
from tailwatch.systems import builtin_systems


def preload(systems: Collection[str], for_validation: bool = True) -> None:
    """With the methods of those systems, where they are built in."""
    # Imports make millions of objects and no garbage, so collecting only slows them.
    gc.disable()
    try:
        if for_validation:
            importlib.import_module("tailwatch.stages.validation.library").import_great_expectations()
        for package in pkgutil.iter_modules(stages.__path__, "tailwatch.stages."):
            if package.ispkg and importlib.util.find_spec(f"{package.name}.stage"):
                importlib.import_module(f"{package.name}.stage")
        importlib.import_module("tailwatch.stages.report.templating").compile_templates()
        for system in builtin_systems():
            if system in systems:
                importlib.import_module(f"tailwatch.systems.{system}.method")
    finally:
        gc.freeze()
        gc.enable()
