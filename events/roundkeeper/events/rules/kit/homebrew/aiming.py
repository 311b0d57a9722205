"""Checking how an ability is aimed, before it is declared."""

from msgspec.structs import replace

from roundkeeper.events.board import on_map
from roundkeeper.events.board.areas import size_of
from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import Ability, Consequence, ReactionDefinition
from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import boosting, triggers
from roundkeeper.events.rules.kit.homebrew.beginning import is_only_text
from roundkeeper.events.rules.kit.homebrew.catching import Aim, area_of, is_pointed, is_round
from roundkeeper.events.rules.kit.homebrew.resources import require_uses
from roundkeeper.events.rules.kit.movement.teleporting import require_landing
from roundkeeper.events.rules.kit.situations import Situation, is_near

_ANYWHERE = 10_000


def range_of(ability: Ability) -> int:
    """How far it goes. With a `reach` and no longer `range`, that is its reach."""
    return max(ability.range, ability.reach or 0)


def is_counted(ability: Ability) -> bool:
    """Whether its user may choose several targets."""
    return ability.count != 1 and ability.area is None and ability.targets != "self"


def may_target_its_user(ability: Ability) -> bool:
    """An ally may be the user. So may the `creature` of a spell with a level that does no harm."""
    if ability.targets != "creature" or ability.level is None or ability.area is not None:
        return ability.targets == "ally"
    return not (ability.check or _deals_damage(ability.effects))


def may_have_no_target(ability: Ability) -> bool:
    """If it is all `manual`, no rule knows whether it has one. One may be named for the log."""
    return bool(ability.manual) and ability.targets == "creature" and is_only_text(ability)


def _deals_damage(entries: tuple[Consequence, ...]) -> bool:
    return any(each.damage or _deals_damage(each.success) for each in entries)


def has_corners(ability: Ability) -> bool:
    """Whether it is a cone, a line or a cube."""
    area = area_of(ability)
    return area is not None and not is_round(area)


def takes_a_list(me: Fighter, ability: Ability) -> bool:
    """Whether `targets` aims it. With no cells, its user lists who is in a cone, line or cube."""
    return is_counted(ability) or (has_corners(ability) and not places.on_cells(me))


def takes_a_cell(ability: Ability) -> bool:
    """Whether `to` aims it."""
    if ability.targets == "self":
        return is_pointed(ability)
    return ability.area is not None or _only_places(ability)


def _only_places(ability: Ability) -> bool:
    """Whether all that it does to others is to lay or shift a zone, or to summon."""
    outward = [
        each
        for each in (*ability.effects, *ability.success)
        if each.to == "target" or each.zone or each.summon
    ]
    return (
        bool(outward)
        and all(each.zone or each.summon or each.shifts for each in outward)
        and not is_counted(ability)
    )


def first_teleport(ability: Ability) -> Consequence | None:
    """The teleport whose cell may be given in `to`. Any other is asked for as it happens."""
    if takes_a_cell(ability) or is_counted(ability):
        return None
    return next((each for each in (*ability.effects, *ability.success) if each.teleport), None)


def most_targets(act: Act, ability: Ability) -> int:
    """How many entries `targets` may have."""
    if not is_counted(ability):
        return limits.CREATURES
    extra, level = boosting.steps_of(act, ability), boosting.level_of(act, ability)
    most = Situation(act.me, extra=extra, spell_level=level).number(ability.count)
    return min(max(most, 1), limits.CREATURES)


def aim_ability(act: Act, ability: Ability) -> places.Place:
    """Check an ability's uses, targets and range before it is declared, and give its centre.

    With several targets, that is its user. `caught_by` then gives those who were chosen.
    """
    act.ability, aim = ability, act.scratch(Aim)
    require_uses(act, ability)
    if isinstance(ability, ReactionDefinition) and (aimed := triggers.aim(act, ability)):
        aim.centre = aimed
        return aimed
    if act.args.targets and takes_a_list(act.me, ability):
        aim.chosen = _chosen(act, ability, act.args.targets)
        aim.centre = aim.chosen[0] if len(set(aim.chosen)) == 1 else act.me
    else:
        aim.centre = _centre(act, ability)
    if act.args.to and places.on_cells(act.me) and (entry := first_teleport(ability)):
        who = act.me if entry.to == "self" else aim.centre
        if isinstance(who, Fighter) and who.at:
            require_landing(who, act.args.to, entry.teleport, act.me, forced=act.forced)
            aim.landing = act.args.to
    return aim.centre


def _chosen(act: Act, ability: Ability, keys: tuple[str, ...]) -> list[Fighter]:
    most = most_targets(act, ability)
    many = f"{ability.title} takes at most {most} {'target' if most == 1 else 'targets'}."
    act.require(len(keys) <= most, "bad_target", many)
    chosen = [act.creature(key) for key in keys]
    once = f"{ability.title} cannot choose a creature twice."
    act.require(ability.repeats or len(set(keys)) == len(keys), "bad_target", once)
    for other in dict.fromkeys(chosen):
        is_leapt_to = ability.leaps is not None and other != chosen[0]
        _require_target(act, replace(ability, range=_ANYWHERE) if is_leapt_to else ability, other)
    for place, other in enumerate(chosen):
        if far := too_far_from(ability, chosen[:place], other):
            act.require(False, "bad_target", f"{other.name} is too far from {far.name}.")
    return chosen


def too_far_from(ability: Ability, chosen: list[Fighter], other: Fighter) -> Fighter | None:
    """A target already chosen whose distance from another keeps that one from being chosen."""
    for among, cells in ((chosen, ability.together), (chosen[:1], ability.leaps)):
        for each in among:
            if cells is not None and each != other and not is_near(each, other, cells):
                return each
    return None


def _centre(act: Act, ability: Ability) -> places.Place:
    me, to, pointed = act.me, act.args.to, is_pointed(ability)
    if ability.targets == "self" and not pointed:
        return me
    if act.args.target is None and ability.area is None and may_have_no_target(ability):
        return me
    if act.args.target is None and takes_a_cell(ability):
        if to and pointed and places.on_cells(me):
            ground = act.run.state.map
            if ground and not on_map(ground, to):
                act.refuse("bad_target", "That cell is off the map.")
            if to in places.cells_of(me):
                act.refuse("bad_target", f"{ability.title} must point away from {me.name}.")
            return to
        if to and not takes_a_list(me, ability):
            act.within(to, ability.range, ability.title)
            return to
        if ability.area is None:
            return me
    _require_target(act, ability, act.target)
    return act.target


def _require_target(act: Act, ability: Ability, other: Fighter) -> None:
    me, area, pointed = act.me, area_of(ability), is_pointed(ability)
    if other == me and (pointed or (is_counted(ability) and not may_target_its_user(ability))):
        act.refuse("bad_target", f"{ability.title} needs someone other than {me.name}.")
    if ability.targets in ("ally", "enemy"):
        fits = me.is_enemy(other) == (ability.targets == "enemy")
        act.require(fits, "bad_target", f"{ability.title} needs an {ability.targets}.")
    if area is None and not any(each.cure == "dead" for each in ability.effects):
        act.require(not act.run.system.is_dead(other), "bad_target", f"{other.name} is dead.")
    if (cells := furthest_target(ability)) is not None:
        act.within(other, cells, ability.title)


def furthest_target(ability: Ability) -> int | None:
    """How far off its target may be. Routines set no limit, as each step has its own range."""
    if ability.routines:
        return None
    area = area_of(ability)
    return size_of(area) if area and is_pointed(ability) else range_of(ability)
