"""Conditions that data gives and cures, and how long they last."""

from roundkeeper.events.model.naming import name_key
from roundkeeper.events.rules.kit import effects
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.stages import Befalls
from roundkeeper.events.rules.kit.vocabulary import homebrew_in

book = Rulebook()


@book.listen(order="early")
def cures_and_conditions(befalls: Befalls) -> None:
    who, each = befalls.fighter, befalls.consequence
    if each.cure:
        cured = (name_key(each.cure), name_key(_spelled(who.run, each.cure)))
        for effect in who.creature.effects:
            if name_key(effect.name) in cured:
                effects.end(who, effect, befalls.cause)
    if each.condition:
        bestow(befalls, who, _spelled(who.run, each.condition))


def bestow(befalls: Befalls, bearer: Fighter, name: str, label: str = "") -> None:
    """Apply an effect that lasts for as long as the entry says."""
    each, source = befalls.consequence, befalls.situation.me
    ending = effects.turn_start if each.until == "turn_start" else effects.next_turn_end
    ends = ending(source or bearer, each.rounds) if each.rounds else None
    effects.apply(bearer, name, source=source, ends=ends, label=label)


def _spelled(run: Run, name: str) -> str:
    """An item or a trap may have been written before the condition that it names."""
    return homebrew_in(run.system, run.state).vocabulary.spell("condition", name)
