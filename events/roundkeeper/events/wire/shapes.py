"""Which definitions may travel in the fields that the first release's clients decode."""

from collections.abc import Mapping

from roundkeeper.events.model.definitions import (
    Ability,
    Area,
    Definition,
    ReactionDefinition,
)

_KINDS = ("action", "spell", "reaction", "item", "condition")
_TRIGGERS = ("attacked", "damaged", "attacks", "moves")


def is_readable_by_all(definition: Definition) -> bool:
    """Those clients pass over a new field, but fail on a new kind, type or value in an old one."""
    return (
        definition.__struct_config__.tag in _KINDS
        and not (isinstance(definition, Ability) and isinstance(definition.area, Area))
        and (not isinstance(definition, ReactionDefinition) or definition.trigger in _TRIGGERS)
    )


def those_readable(definitions: Mapping[str, Definition], *, by_all: bool) -> dict[str, Definition]:
    """What goes in `definitions` or, without `by_all`, in `more_definitions`."""
    return {key: each for key, each in definitions.items() if is_readable_by_all(each) == by_all}
