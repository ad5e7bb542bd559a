"""A system is a kind of equipment with its method: a module that defines `SYSTEM`.

The modules here are the plugin contract. Each package is a built-in system, except the shared `diagnosis`
and `trends`.
"""

import importlib
import pkgutil
from functools import cache

from tailwatch.config.feed import Feed
from tailwatch.errors import TailwatchError
from tailwatch.systems.declaration import System


@cache
def builtin_systems() -> tuple[str, ...]:
    packages = (module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)
    return tuple(name for name in packages if name not in ("diagnosis", "trends"))


def find_system(name: str) -> System:
    """A built-in system by its name, or a user's own by its dotted module path."""
    if "." not in name and name not in builtin_systems():
        raise TailwatchError(f"system {name!r} is not one of {', '.join(builtin_systems())}")
    try:
        module = importlib.import_module(name if "." in name else f"{__name__}.{name}")
    except (ImportError, TypeError) as error:
        raise TailwatchError(f"system {name!r} cannot be imported: {error}") from None
    system = getattr(module, "SYSTEM", None)
    if not isinstance(system, System):
        raise TailwatchError(f"module {name!r} does not define SYSTEM")
    return system


def system_of(feed: Feed) -> System:
    return find_system(feed.system)
