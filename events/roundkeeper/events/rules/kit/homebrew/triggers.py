"""What sets off a reaction that is written as data."""

from roundkeeper.events.model.definitions import ReactionDefinition
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.rulebook import Rulebook

book = Rulebook()

_CUES = {"attacked": "harmed", "damaged": "harmed", "attacks": "attacks", "moves": "moves"}


def cues_of(reaction: ReactionDefinition) -> tuple[str, ...]:
    """The kinds of cue that may offer it."""
    return (_CUES.get(reaction.trigger, reaction.trigger),)


def aim(act: Act, ability: ReactionDefinition) -> Fighter:
    """Refuse a reaction that its cue does not set off, and give whom it is aimed at."""
    me, other, harm = act.me, act.cue.actor, act.cue.harm
    fits = ability.trigger != "attacked" or (harm and "attack" in harm.tags)
    act.require(fits and (harm or me.is_enemy(other)), "bad_target", "It is not triggered.")
    if ability.targets == "self":
        if not harm:
            act.require(me.perceives(other), "bad_target", "It is not triggered.")
            act.within(other, ability.range)
        return me
    act.require(other != me and me.perceives(other), "bad_target", "Nobody is to blame.")
    return other
