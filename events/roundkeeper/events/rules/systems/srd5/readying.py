"""Holding an action or a move until something happens."""

from collections.abc import Iterable
from dataclasses import replace as vary
from functools import partial
from typing import Literal

from msgspec.structs import replace

from roundkeeper.events.rules.kit import (
    Act,
    Condition,
    Declaration,
    Field,
    Fighter,
    Parameter,
    Pick,
    Point,
    Rulebook,
    SpellDefinition,
    Trigger,
    effects,
    homebrew,
    perform,
    triggered,
    why_not,
)
from roundkeeper.events.rules.kit.parameters import cell, number, then, trigger

book = Rulebook()
READIED = Condition("readied", "It holds an action for a trigger, until its next turn starts.")


class _Released(Act):
    """A held action. An ability's limited use was spent when it was readied."""

    __slots__ = ()

    @property
    def spends_uses(self) -> bool:
        return self.ability is None


def _can_be_held(act: Act) -> Iterable[Pick]:
    """What takes the action and nothing else of the turn. A routine needs the whole turn."""
    routines = {each.id for each in homebrew.abilities(act.me) if each.routines}
    for each in homebrew.actions_of(act.me).values():
        is_one_action = each.cost == 1 and not each.needs_turn and each.id not in routines
        if is_one_action or each.id in ("move", "interact"):
            yield Pick(each.id, each.name)


def _quote(act: Act, held: Declaration) -> Act:
    """The held action with its price. Who stands where may change, so range is not checked."""
    me, action = act.me, homebrew.find_action(act.me, held.action)
    aims = [held.target]
    if held.target is None and any(each.name == "target" for each in action.parameters):
        foe = next((each.id for each in me.enemies() if me.perceives(each)), None)
        aims = [foe, None, me.id]
    refusals = []
    for aim in aims:
        quote = Act(me, action, replace(held, target=aim), forced=True)
        quote.quoting = True
        refusal = why_not(quote)
        if refusal is None or (action.id in ("move", "interact") and held.target is None):
            return quote
        refusals.append(refusal)
    raise refusals[0]


def _for_a_caster(act: Act, field: Field) -> Field | None:
    return field if any(map(act.me.pool, act.run.system.slots)) else None


@book.action(
    trigger(),
    vary(then(_can_be_held), label="Action to hold"),
    vary(number("slot", 1, 9, label="Slot, for a spell"), tailor=_for_a_caster),
    verb="readies an action",
    needs_turn=True,
)
def ready(act: Act) -> None:
    """Name a `trigger`, and `then` an action or a `move`. Until your next turn you may use your
    reaction to take it just after the trigger, or pass and go on waiting. You may aim it then; by
    default it is aimed at whoever set it off. Slots, uses and other costs are spent now. A spell is
    cast now too, so only now can it be countered, and holding it takes concentration."""
    me, held, awaited = act.me, act.then, act.trigger
    quote = _quote(act, held)
    if hindrance := me.prevented(held.action, *quote.tags):
        act.require(False, "forbidden", f"{me.name} is {hindrance}.")
    if quote.ability:
        homebrew.require_uses(act, quote.ability)
    price = {pool: n for pool, n in quote.price.items() if pool not in ("action", "movement")}
    if not price.keys().isdisjoint(act.run.system.slots):
        held = replace(held, values={**(held.values or {}), "slot": quote.spell_level})
    casting = _casting(quote, held, awaited, forced=act.forced) if "spell" in quote.tags else None
    if casting and (refusal := why_not(casting)):
        raise refusal
    act.declare(also=price)
    if quote.ability:
        homebrew.spend_use(act, quote.ability)
    effects.end(me, "readied", "another takes its place")
    if casting:
        perform(casting)
    else:
        _hold(me, held, awaited)


def _casting(spell: Act, held: Declaration, awaited: Trigger, *, forced: bool) -> Act:
    """The casting of a spell that is to be held. It does nothing else, but can be countered."""
    me, name = spell.me, spell.action.name

    def cast(act: Act) -> None:
        act.spell_level = spell.spell_level
        act.declare(verb=f"casts {name}, and holds it back")
        homebrew.concentrate(me, name)
        _hold(me, held, awaited, concentration=True)

    is_silent = isinstance(spell.ability, SpellDefinition) and not spell.ability.verbal
    tags = ("spell", "wordless") if is_silent else ("spell",)
    return Act(
        me, vary(spell.action, rule=cast, parameters=(), tags=tags), forced=forced, free=True
    )


def _hold(me: Fighter, held: Declaration, awaited: Trigger, *, concentration: bool = False) -> None:
    effects.apply(
        me, "readied",
        source=me, ends=effects.turn_start(me), held=held, trigger=awaited,
        concentration=concentration,
    )  # fmt: skip


def _is_awaited(act: Act) -> bool:
    waiting = act.me.effect("readied")
    return waiting is not None and waiting.held is not None and triggered(act.me, waiting, act.cue)


def _released(act: Act) -> Act:
    """The held action. Arguments that are given now take the place of those given then."""
    waiting = act.me.effect("readied")
    if waiting is None or waiting.held is None:
        act.refuse("bad_request", f"{act.me.name} has no action readied.")
    names = ("option", "item", "target", "targets", "to", "path")
    given = {name: value for name in names if (value := getattr(act.args, name)) is not None}
    if not given.keys().isdisjoint(names[2:]):
        given = dict.fromkeys(names[2:]) | given
    action = homebrew.find_action(act.me, waiting.held.action)
    if "spell" in action.tags:
        action = vary(action, tags=(*action.tags, "precast"))
    return _Released(act.me, action, replace(waiting.held, **given), cue=act.cue, free=True)


def _its_picks(name: str, act: Act) -> Iterable[Pick]:
    held = _released(act)
    for each in held.action.parameters:
        if each.name == name and each.picks and (not each.when or held.option in each.when):
            yield from each.picks(held)


def _its_cells(act: Act) -> Iterable[Point]:
    held = _released(act)
    for each in held.action.parameters:
        if each.name == "to" and each.cells:
            yield from each.cells(held)


def _if_it_offers_any(act: Act, field: Field) -> Field | None:
    return field if field.choices or field.cells else None


def _aimed(act: Act) -> Act:
    """As it was given or, if that will not do, at whoever set it off."""
    held = _released(act)
    refusal = why_not(held)
    takes_one = any(each.name in ("target", "targets") for each in held.action.parameters)
    if refusal and takes_one and not (held.args.target or held.args.targets or held.args.to):
        held.args = replace(held.args, target=act.cue.actor.id)
        refusal = why_not(held)
    if refusal:
        raise refusal
    return _Released(act.me, held.action, held.args, cue=act.cue, free=True)


def _its_own(name: str, kind: Literal["choice", "creature"]) -> Parameter:
    """An argument of the held action, which may be given as it is released."""
    picks = partial(_its_picks, name)
    return Parameter(name, kind, name.capitalize(), False, picks=picks, tailor=_if_it_offers_any)


@book.action(
    _its_own("option", "choice"),
    _its_own("target", "creature"),
    _its_own("item", "choice"),
    vary(cell(_its_cells, required=False), instead_of="target", tailor=_if_it_offers_any),
    on=("moves", "attacks", "fired"),
    only=_is_awaited,
    verb="acts on the trigger",
)
def release_readied(act: Act) -> None:
    """Take the action that you readied. If you pass, it stays readied."""
    held = _aimed(act)
    act.args = replace(act.args, target=None)  # It is the held action that is aimed.
    act.declare()
    effects.end(act.me, "readied", "it is released")
    perform(held)
