"""The import paths under which release 0.1 gave programs the types that the wire uses."""

import sys
from types import ModuleType

from roundkeeper.events.log import events
from roundkeeper.events.model import (
    declarations,
    definitions,
    frozen,
    limits,
    refusal,
    specs,
    state,
)


def keep_released_paths(package: ModuleType) -> None:
    """Make `roundkeeper.events.specs` and the like name the modules that have since moved."""
    for module in (declarations, definitions, events, frozen, limits, refusal, specs, state):
        name = module.__name__.rpartition(".")[2]
        sys.modules[f"{package.__name__}.{name}"] = module
        setattr(package, name, module)
