"""What the user of an ability is asked, in order to aim it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

import msgspec

from roundkeeper.events.board.areas import size_of
from roundkeeper.events.model import limits
from roundkeeper.events.model.declarations import Field, Pick
from roundkeeper.events.model.definitions import Ability, ReactionDefinition
from roundkeeper.events.model.maps import Point
from roundkeeper.events.rules.kit import parameters, places
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import aiming
from roundkeeper.events.rules.kit.homebrew.catching import area_of, is_pointed
from roundkeeper.events.rules.kit.movement.teleporting import landings
from roundkeeper.events.rules.kit.parameters import Parameter

_FURTHEST_OFFERED = 30
"""A cell further off than this may be named, but no form lists it."""


def parameters_of(ability: Ability) -> list[Parameter]:
    """What its user must say to aim it."""
    several, cell = aim_parameters(lambda _: ability)
    takes_cell = aiming.takes_a_cell(ability)
    wanted: list[Parameter] = []
    if not aiming.is_counted(ability) and (ability.targets != "self" or is_pointed(ability)):
        oneself = aiming.may_target_its_user(ability)
        required = not (takes_cell or aiming.may_have_no_target(ability))
        target = parameters.target(oneself=oneself, required=required)
        wanted.append(_only_in_range(target, ability))
    if aiming.is_counted(ability) or aiming.has_corners(ability):
        wanted.append(several)
    if takes_cell or aiming.first_teleport(ability):
        wanted.append(cell)
    return wanted


def _only_in_range(target: Parameter, ability: Ability) -> Parameter:
    """A reaction is surveyed at every cue, so it tries only the targets that are near enough.

    An action tries them all, since its form says why none will do.
    """
    cells, everyone = aiming.furthest_target(ability), target.picks
    if cells is None or everyone is None or not isinstance(ability, ReactionDefinition):
        return target

    def picks(act: Act) -> Iterable[Pick]:
        me, run = act.me, act.run
        return (
            each
            for each in everyone(act)
            if (places.distance(me, Fighter(run, each.id)) or 0) <= cells
        )

    return replace(target, picks=picks)


def aim_parameters(ability_of: Callable[[Act], Ability]) -> tuple[Parameter, Parameter]:
    """`targets` and `to`, for an action whose other arguments say which ability it carries out."""

    def picks(act: Act) -> Iterable[Pick]:
        ability = ability_of(act)
        if act.args.target is not None or not aiming.takes_a_list(act.me, ability):
            return ()
        among = act.run.everyone() if aiming.may_target_its_user(ability) else act.me.others()
        return (Pick(each.id, each.name) for each in among if act.can_name(each))

    def as_a_list(act: Act, plain: Field) -> Field | None:
        ability = ability_of(act)
        if not aiming.takes_a_list(act.me, ability):
            return None
        most = aiming.most_targets(act, ability)
        return msgspec.structs.replace(
            plain, maximum=most, repeats=ability.repeats, instead_of="target"
        )

    def labelled(act: Act, plain: Field) -> Field:
        ability = ability_of(act)
        if aiming.takes_a_cell(ability):
            label = "Towards" if is_pointed(ability) else "Centre" if area_of(ability) else "Where"
            return msgspec.structs.replace(plain, label=label, instead_of="target")
        lands = aiming.first_teleport(ability)
        return msgspec.structs.replace(plain, label="Teleport to") if lands else plain

    several = parameters.targets(limits.CREATURES)
    cell = parameters.cell(lambda act: _cells(act, ability_of(act)), label="Centre", required=False)
    return (
        replace(several, required=False, picks=picks, check=None, tailor=as_a_list),
        replace(cell, tailor=labelled, instead_of="target"),
    )


def _cells(act: Act, ability: Ability) -> list[Point]:
    me, area = act.me, area_of(ability)
    if area and is_pointed(ability):
        near = places.cells_near(me, min(size_of(area), _FURTHEST_OFFERED))
        return [cell for cell in near if cell not in places.cells_of(me)]
    if aiming.takes_a_cell(ability):
        return places.cells_near(me, min(ability.range, _FURTHEST_OFFERED))
    if entry := aiming.first_teleport(ability):
        is_own = entry.to == "self" or ability.targets == "self"
        if is_own or act.args.target is not None:
            reach = min(entry.teleport, _FURTHEST_OFFERED)
            return landings(me if is_own else act.target, reach, me)
    return []
