"""How the abilities of release 0.1 differed, for finishing one that was paused in its log."""

from roundkeeper.events.model.definitions import Ability, SpellDefinition
from roundkeeper.events.rules.recording import Recording


def is_piecemeal(run: Recording) -> bool:
    """Whether damage is dealt to one target at a time, and for one entry at a time."""
    return run.format == 1


def catches_the_dead(run: Recording, ability: Ability) -> bool:
    """Whether an area takes in the dead, as any did that `dc20` did not cast as a spell."""
    return run.format == 1 and not isinstance(ability, SpellDefinition)


def ignores_avoiding(run: Recording) -> bool:
    """Whether an ability's other effects follow even when reactions take off all its damage."""
    return run.format == 1
