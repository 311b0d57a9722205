"""Whom an ability may be aimed at, and whom it then catches."""

from roundkeeper.events.model.definitions import (
    Ability,
    ReactionDefinition,
)
from roundkeeper.events.released.pauses import catches_the_dead
from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter


def require_uses(act: Act, ability: Ability) -> None:
    """Refuse an ability that has no uses left."""
    spent = act.me.tally(f"ability {ability.id}", "rest")
    has_uses = ability.uses is None or spent < ability.uses or not act.spends_uses
    act.require(has_uses, "already_used", f"{ability.title} has no uses left until a rest.")


def spend_use(act: Act, ability: Ability) -> None:
    """Count one of an ability's uses between rests."""
    if ability.uses is not None and act.spends_uses:
        act.me.count(f"ability {ability.id}", "rest")


def aim_ability(act: Act, ability: Ability) -> places.Place:
    """Check an ability's uses, target and range before it is declared, and give its centre."""
    me, act.ability = act.me, ability
    require_uses(act, ability)
    centre: places.Place
    if isinstance(ability, ReactionDefinition):
        centre, harm = act.cue.actor, act.cue.harm
        fits = ability.trigger != "attacked" or (harm and "attack" in harm.tags)
        act.require(fits and (harm or me.is_enemy(centre)), "bad_target", "It is not triggered.")
        if ability.targets == "self":
            if not harm:
                act.require(me.perceives(centre), "bad_target", "It is not triggered.")
                act.within(centre, ability.range)
            return me
        act.require(centre != me and me.perceives(centre), "bad_target", "Nobody is to blame.")
    elif ability.targets == "self":
        return me
    elif ability.area is not None and act.args.target is None and act.args.to:
        centre = act.args.to
    else:
        centre = act.target
    if isinstance(centre, Fighter) and ability.targets in ("ally", "enemy"):
        fits = me.is_enemy(centre) == (ability.targets == "enemy")
        act.require(fits, "bad_target", f"{ability.title} needs an {ability.targets}.")
    if isinstance(centre, Fighter) and ability.area is None:
        act.require(not act.run.system.is_dead(centre), "bad_target", f"{centre.name} is dead.")
    act.within(centre, ability.range, ability.title)
    return centre


def caught_by(me: Fighter, ability: Ability, centre: places.Place) -> list[Fighter]:
    """Everyone whom an ability affects. An area spares the dead, and a user at its centre."""
    if ability.area is None:
        return [centre] if isinstance(centre, Fighter) else []
    run, radius = me.run, ability.area

    def is_caught(other: Fighter) -> bool:
        apart = 0 if other == centre else places.distance(other, centre)
        return (
            apart is not None
            and apart <= radius
            and ability.targets != ("ally" if me.is_enemy(other) else "enemy")
            and places.in_sight(other, centre, as_known=False)
            and (not run.system.is_dead(other) or catches_the_dead(run, ability))
        )

    return list(filter(is_caught, me.others() if centre == me else run.everyone()))
