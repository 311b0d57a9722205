"""Opportunity attacks, and the two ways to avoid them."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from msgspec.structs import replace

from roundkeeper.events.rules.kit import (
    Act,
    ActionDefinition,
    Arguments,
    Condition,
    Cue,
    Field,
    Fighter,
    Parameter,
    Pick,
    Point,
    Rulebook,
    effects,
    homebrew,
    offer,
    perform,
    places,
    why_not,
)
from roundkeeper.events.rules.kit.parameters import option
from roundkeeper.events.rules.systems.srd5 import senses
from roundkeeper.events.rules.systems.srd5.attacks import UNARMED, is_melee

book = Rulebook()
DISENGAGED = Condition("disengaged", "Its movement provokes no opportunity attacks this turn.")


@dataclass(frozen=True)
class _Melee:
    """One of a creature's melee attacks: an action of its own, or `attack` with a weapon."""

    id: str
    title: str
    reach: int
    action: str = "attack"
    item: str | None = None


def _is_one_attack(ability: ActionDefinition) -> bool:
    """Whether it is a plain attack, which takes the action and nothing else."""
    is_special = ability.pools or ability.area or ability.routines or ability.level is not None
    return ability.cost == 1 and ability.check is not None and not is_special


def _melee_attacks(fighter: Fighter) -> list[_Melee]:
    """Only one who has nothing else strikes unarmed."""
    weapons = [
        _Melee(each.id, each.title, each.reach, item=each.id)
        for each in fighter.weapons
        if is_melee(each)
    ]
    features = [
        _Melee(each.id, each.title, reach, each.id)
        for each in fighter.definitions(ActionDefinition)
        if _is_one_attack(each) and (reach := homebrew.melee_reach(each))
    ]
    return [*weapons, *features] or [_Melee(UNARMED.id, "Unarmed strike", 1, item=UNARMED.id)]


def _leaves(mover: Fighter, guard: Fighter, reach: int, a: Point | None, b: Point | None) -> bool:
    """Whether a step from one cell to another leaves a reach. With no cells, it does."""
    return b is None or (
        places.in_range(mover, guard, reach, standing_at=a)
        and not places.in_range(mover, guard, reach, standing_at=b)
    )


def guards_along(mover: Fighter, path: list[Point]) -> list[Fighter]:
    """The foes whose reach a path leaves. Only then must it be taken a step at a time."""
    if not (mover.in_fight and places.on_board(mover)):
        return []
    steps = list(pairwise((mover.at, *path)))
    return [
        guard
        for guard in mover.enemies()
        if guard.hp > 0 and guard.pool("reaction") and not guard.effect("grappled", mover)
        if any(
            _leaves(mover, guard, reach, *step)
            for reach in {each.reach for each in _melee_attacks(guard)}
            if places.in_range(mover, guard, reach + len(path))
            for step in steps
        )
    ]


def provoke(mover: Fighter, guards: Iterable[Fighter], step: Point | None) -> None:
    """Offer an attack to those whose reach the mover is about to leave. No map, no `step`."""
    is_safe = mover.has("disengaged", "flyby") or "flyby" in mover.creature.traits
    if mover.in_fight and not is_safe:
        text = (mover, " is moving out of reach.")
        offer(Cue("leaves_reach", mover, text, destination=step), guards)


def _openings(act: Act) -> list[_Melee]:
    me, mover, step = act.me, act.cue.actor, act.cue.destination
    return [each for each in _melee_attacks(me) if _leaves(mover, me, each.reach, None, step)]


def _attack(act: Act, melee: _Melee) -> Act:
    args = Arguments(target=act.cue.actor.id, item=melee.item, values=act.args.values)
    attack = Act(act.me, homebrew.find_action(act.me, melee.action), args, cue=act.cue, free=True)
    attack.tags += ("opportunity_attack",)
    return attack


def _has_an_opening(act: Act) -> bool:
    me, mover = act.me, act.cue.actor
    return me.is_enemy(mover) and senses.sees(me, mover) and bool(_openings(act))


def _choices(act: Act) -> list[Pick]:
    return [Pick(each.id, each.title) for each in _openings(act)]


def _addons(act: Act) -> list[Pick]:
    """Those that any of its attacks would take."""
    attacks = [_attack(act, each) for each in _openings(act)]
    offered = {
        pick.id: pick
        for attack in attacks
        for each in attack.action.parameters
        if each.name == "addons" and each.picks
        for pick in each.picks(attack)
    }
    return list(offered.values())


def _if_it_has_addons(act: Act, field: Field) -> Field | None:
    return replace(field, maximum=len(field.choices)) if field.choices else None


_ADDONS = Parameter(
    "addons", "choice", "Add-ons", False,
    picks=_addons, minimum=0, many=True, read=lambda _: (), tailor=_if_it_has_addons,
)  # fmt: skip
"""It reads as none, because it is the attack that they go with."""


@book.action(
    option(among=_choices, label="With"),
    _ADDONS,
    on=("leaves_reach",),
    only=_has_an_opening,
    tags=("harm",),
    verb="takes an opportunity attack",
)
def opportunity_attack(act: Act) -> None:
    """Just before a foe that you see moves out of the reach of one of your melee attacks, make
    that attack. Being pushed, dragged or teleported provokes none, nor does a mover with the trait
    `flyby`, or one that grapples you (R). You strike unarmed only if you have no other melee attack
    at hand (R)."""
    wanted = act.args.option or act.args.item
    among = [each for each in _openings(act) if wanted in (None, each.id)]
    if not (among and act.cue.actor.hp > 0):
        act.refuse("bad_target", f"{act.me.name} has no such attack to make.")
    quotes = [_attack(act, each) for each in among]
    refusals = list(map(why_not, quotes))
    if all(refusals):
        raise next(filter(None, refusals))
    chosen = refusals.index(None)
    act.declare(0, also=quotes[chosen].price)
    perform(_attack(act, among[chosen]))


@book.action(verb="disengages", needs_turn=True)
def disengage(act: Act) -> None:
    """For the rest of this turn, your movement provokes no opportunity attacks."""
    act.declare()
    effects.apply(act.me, "disengaged", ends=effects.this_turn_end(act.run))
