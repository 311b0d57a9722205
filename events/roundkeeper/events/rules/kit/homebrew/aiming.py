"""Whom an ability may be aimed at, and whom it then catches."""

from roundkeeper.events.model.definitions import (
    Ability,
    ReactionDefinition,
)
from roundkeeper.events.released.pauses import catches_the_dead
from roundkeeper.events.rules.kit import parameters, places
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import triggers
from roundkeeper.events.rules.kit.homebrew.resources import require_uses


def parameters_of(ability: Ability) -> list[parameters.Parameter]:
    """What its user must say to aim it."""
    if ability.targets == "self":
        return []
    wanted: list[parameters.Parameter] = [
        parameters.target(oneself=ability.targets == "ally", required=ability.area is None)
    ]
    if ability.area is not None:
        near = lambda act: places.cells_near(act.me, min(ability.range, 30))  # noqa: E731
        wanted.append(parameters.cell(near, label="Centre", required=False))
    return wanted


def aim_ability(act: Act, ability: Ability) -> places.Place:
    """Check an ability's uses, target and range before it is declared, and give its centre."""
    me, act.ability = act.me, ability
    require_uses(act, ability)
    centre: places.Place
    if isinstance(ability, ReactionDefinition):
        if (aimed := triggers.aim(act, ability)) == me:
            return me
        centre = aimed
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
    run, area = me.run, ability.area
    radius = area if isinstance(area, int) else area.radius or 0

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
