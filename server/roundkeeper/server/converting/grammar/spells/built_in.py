"""The spells of srd5's own pack, which stand in for those whose prose the grammar cannot read."""

from functools import cache

from roundkeeper.events.model.definitions import ReactionDefinition, SpellDefinition
from roundkeeper.events.model.naming import name_key
from roundkeeper.events.rules.registry import built_in_pack

AnySpell = SpellDefinition | ReactionDefinition


@cache
def built_in_spells() -> dict[str, AnySpell]:
    """Each by the `name_key` of its id."""
    definitions = built_in_pack("srd5").definitions
    return {
        name_key(each.id): each
        for each in definitions
        if isinstance(each, AnySpell) and each.level is not None
    }
