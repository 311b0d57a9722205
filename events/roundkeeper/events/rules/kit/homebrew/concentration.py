"""Concentration: effects that last only while their source keeps its mind on them.

The source bears `concentrating`, and each effect that depends on it has `concentration` set.
Whatever ends the one, the GM included, ends the others.
"""

from roundkeeper.events.model.state import Effect
from roundkeeper.events.rules.kit import effects, rolls
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.effect_data import EffectData
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.stages import EffectGained, EffectLost, HpChanged, TurnStart

CONCENTRATING = "concentrating"
book = Rulebook()
while_concentrating = Rulebook()
"""The actions that a creature has only then."""


def make_way(user: Fighter, title: str) -> None:
    """End what a creature concentrates on, because it starts on something else."""
    user.run.memory.pop((is_broken, user.id), None)
    effects.end(user, CONCENTRATING, user, f" turns to {title}")


def is_broken(user: Fighter) -> bool:
    """Whether it has lost its concentration partway through what is now happening."""
    return (is_broken, user.id) in user.run.memory


class _Focus(EffectData, frozen=True):
    on_effects: bool = False
    """False if it is on something that only the GM keeps track of."""


def hold(user: Fighter, title: str, *, on_effects: bool = True) -> None:
    """Have a creature concentrate, if it does not yet. One that is down loses it at once."""
    if not user.has(CONCENTRATING):
        label = f"concentrating on {title}"
        effects.apply(user, CONCENTRATING, data=_Focus(on_effects), label=label)


def concentrate(user: Fighter, title: str) -> None:
    """Have a creature turn its mind to something new. Then apply effects with `concentration`."""
    make_way(user, title)
    hold(user, title)


@while_concentrating.action(cost=0, any_time=True, verb="stops concentrating")
def stop_concentrating(act: Act) -> None:
    """End what you are concentrating on. It is free, and can be done at any time."""
    act.declare()
    effects.end(act.me, CONCENTRATING, "it is let go")


def _held_by(user: Fighter) -> list[tuple[Fighter, Effect]]:
    everything = effects.all_effects(user.run)
    return [(who, e) for who, e in everything if e.concentration and e.source == user.id]


def _is_concentrating(who: Fighter) -> bool:
    return who.has(CONCENTRATING, *who.run.system.held_by_concentration)


def _cannot_concentrate(who: Fighter) -> bool:
    system = who.run.system
    return system.is_out(who) or system.is_dead(who) or who.is_helpless


def _lose(who: Fighter) -> None:
    who.run.memory[is_broken, who.id] = None, True
    for name in (CONCENTRATING, *who.run.system.held_by_concentration):
        effects.end(who, name, "concentration is broken")


@book.listen(order="late")
def damage_tests_concentration(change: HpChanged) -> None:
    who, harm, system = change.fighter, change.harm, change.fighter.run.system
    if not _is_concentrating(who):
        return
    if _cannot_concentrate(who):
        _lose(who)
    elif harm:
        stat, dc = who.best(*system.concentration_stats), system.concentration_dc(harm.taken)
        if not rolls.save(who, stat, dc, "concentration", against=("concentration",)).won:
            _lose(who)


@book.listen(order="late")
def the_helpless_cannot_concentrate(gained: EffectGained) -> None:
    if _is_concentrating(gained.fighter) and _cannot_concentrate(gained.fighter):
        _lose(gained.fighter)


@book.listen(order="late")
def it_ends_with_its_effects(lost: EffectLost) -> None:
    if lost.effect.name == CONCENTRATING:
        for bearer, effect in _held_by(lost.fighter):
            if bearer.id in bearer.run.state.creatures:  # A summoned one may have left by now.
                effects.end(bearer, effect, lost.fighter, " is no longer concentrating")
    elif lost.effect.concentration and (user := lost.fighter.run.fighter(lost.effect.source)):
        _end_if_idle(user)


@book.listen(condition=CONCENTRATING)
def its_bearers_may_have_left(start: TurnStart) -> None:
    _end_if_idle(start.fighter)


def _end_if_idle(user: Fighter) -> None:
    focus = user.effect(CONCENTRATING)
    if focus and _Focus.of(focus).on_effects and not _held_by(user):
        effects.end(user, CONCENTRATING, "nothing is left of it")
