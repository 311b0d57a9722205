"""Temporary hit points that are lost with a condition. An unlisted effect names it."""

from roundkeeper.events.log.events import Healed
from roundkeeper.events.rules.kit import damage, effects
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.stages import EffectLost

book = Rulebook()


@book.listen(order="early")
def temp_hp_go_with_their_condition(lost: EffectLost) -> None:
    who, name = lost.fighter, lost.effect.name
    mark = who.effect(damage.TIED_TEMP_HP) if who.id in who.run.state.creatures else None
    if mark and mark.option == name and not who.effect(name):
        effects.end(who, mark)
        if left := who.creature.temp_hp:
            who.run.emit(Healed(who.id, -left, who.hp, 0, True))
