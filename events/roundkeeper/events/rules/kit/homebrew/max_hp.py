"""Raising and draining the hit point maximum. An unlisted effect remembers what to give back."""

from roundkeeper.events.log.events import MaxHpChanged
from roundkeeper.events.model import limits
from roundkeeper.events.model.state import Creature
from roundkeeper.events.rules.kit import effects
from roundkeeper.events.rules.kit.effect_data import EffectData
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.stages import EffectLost, HpChanged

book = Rulebook()

MAX_HP = "max_hp"
"""The effect for a change that lasts until a long rest. A `cure` may name it."""


class _Change(EffectData, frozen=True):
    max_hp: int = 0


def change(who: Fighter, amount: int, condition: str | None) -> None:
    """Drains add up. Of the raises that come with one condition, the highest counts."""
    name = _tied_to(condition) if condition else MAX_HP
    earlier = who.effect(name)
    so_far, maximum = _Change.of(earlier).max_hp if earlier else 0, who.creature.max_hp
    if condition and amount > 0:
        amount = max(amount - max(so_far, 0), 0)
    amount = min(max(amount, -maximum), limits.NUMBER - maximum)
    if not amount or who.run.system.is_dead(who):
        return
    total, until = _Change(so_far + amount), () if condition else ("rested",)
    if earlier:
        effects.change(who, total.stored_in(earlier))
    elif not effects.apply(who, name, until=until, data=total, unlisted=True):
        return
    _move_by(who, amount)


def usual(creature: Creature) -> int:
    """Its maximum once every raise and drain has ended."""
    return creature.max_hp - sum(_Change.of(e).max_hp for e in creature.effects if e.unlisted)


def _tied_to(condition: str) -> str:
    return f"{MAX_HP} with {condition}"


def _move_by(who: Fighter, amount: int) -> None:
    """Hit points never stand above the maximum, and a creature with a maximum of 0 is dead."""
    maximum, hp = min(max(who.creature.max_hp + amount, 0), limits.NUMBER), who.hp
    if not maximum:
        effects.set_condition(who, "dead", True, forced=True)
    who.run.emit(MaxHpChanged(who.id, maximum, min(who.hp, maximum)))
    if who.hp != hp and not who.run.system.is_dead(who):  # It would be taken for a revival.
        who.run.announce(HpChanged(who))


@book.listen(order="early")
def the_maximum_comes_back(lost: EffectLost) -> None:
    who, effect = lost.fighter, lost.effect
    if who.id not in who.run.state.creatures:
        return
    if effect.unlisted and (amount := _Change.of(effect).max_hp):
        _move_by(who, -amount)
    elif not who.effect(effect.name):
        effects.end(who, _tied_to(effect.name))
