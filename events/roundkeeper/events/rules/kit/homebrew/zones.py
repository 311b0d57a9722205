"""Zones: laying them, moving them with their sources, letting them act, and ending them."""

from msgspec.structs import replace

from roundkeeper.events.board.areas import size_of
from roundkeeper.events.board.zones import affects, entered, holds, zones_over
from roundkeeper.events.log.events import ZoneEnded, ZonePlaced
from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import Area
from roundkeeper.events.model.durations import rounds_of
from roundkeeper.events.model.naming import id_from, unused_id
from roundkeeper.events.model.state import PlacedZone
from roundkeeper.events.rules.kit import effects, places
from roundkeeper.events.rules.kit.consequences import Befalling
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import lasting
from roundkeeper.events.rules.kit.homebrew.catching import (
    Spread,
    aim_behind,
    caught_by,
    spread_of,
)
from roundkeeper.events.rules.kit.knowledge import id_for
from roundkeeper.events.rules.kit.movement.shifting import Stepped
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.run import Run, is_dismissed
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stages import (
    Befalls,
    Displaced,
    EffectLost,
    RoundEnd,
    TurnEnd,
    TurnStart,
)

book = Rulebook()

_TALLY = "zone "
"""With a zone's id, the tally that says that it has acted on a creature in this turn."""
_SAYS = {
    "enter": " enters ",
    "turn_start": " starts its turn in ",
    "turn_end": " ends its turn in ",
}


@book.listen(order="late")
def zones_are_laid(befalls: Befalls) -> None:
    each, who, source = befalls.consequence, befalls.fighter, befalls.situation.me
    if each.zone is None:
        return
    run, aim, ability = who.run, aim_behind(befalls), befalls.ability
    centre = aim.centre if aim and aim.centre and not aim.chosen else who
    spread = spread_of(source, ability, centre) if aim and source and ability else None
    if aim and source and ability and spread and each.area is None:
        if not aim.is_first(each):
            return
        inside = [*caught_by(source, ability, centre), *([source] if centre == source else [])]
    else:
        is_on_cell = isinstance(centre, tuple) and each.to == "target" and not spread
        spread = Spread(Area(radius=each.area or 0), who, centre if is_on_cell else who)
        inside = list(filter(spread.holds, run.everyone()))
    cells = spread.cells(run, limits.ZONE_CELLS)
    if cells is None or len(run.state.zones) >= limits.ZONES:
        most = f"{limits.ZONE_CELLS:,} cells each" if cells is None else f"{limits.ZONES} a table"
        run.note(source or who, f" finds that {befalls.cause} leaves no zone: the limit is {most}.")
        return
    kept = ("spell", "trap", *run.system.spell_tags)
    zone = PlacedZone(
        _new_id(run, befalls.cause, source),
        befalls.cause,
        each.zone,
        tuple(cells),
        tags=tuple(tag for tag in befalls.situation.tags if tag in kept),
        extra=befalls.situation.extra,
        spell_level=befalls.situation.spell_level,
        creatures=() if cells else tuple(other.id for other in inside),
    )
    if (each.zone.speed or each.zone.light) and (square := places.square(spread.centre)):
        zone = replace(zone, centre=square[0], shape=spread.area)
    for other in run.everyone():  # An earlier zone may have had this id.
        other.set_tally(_TALLY + zone.id, 0)
    if source is None:
        rounds = rounds_of(each)
        run.emit(ZonePlaced(replace(zone, last_round=rounds and run.state.round + rounds)))
        return
    lasting.bestow(befalls, source, zone.id, f"{zone.name} (zone)")
    if source.has(zone.id):
        zone = replace(zone, source=source.id, side=source.creature.side)
        run.emit(ZonePlaced(_tied_to(source, zone, spread) if each.zone.follows else zone))


def _new_id(run: Run, name: str, source: Fighter | None) -> str:
    """It is also the name of the effect on its source, and what the GM may `remove` it by."""
    state = run.state
    borne = (effect.id for effect in source.creature.effects) if source else ()
    wanted = f"{id_from(name)[: limits.NAME_LENGTH - 5]}-zone"
    wanted = id_for(source, wanted) if source else wanted
    return unused_id(wanted, {*state.zones, *state.creatures, *state.objects, *borne})


def _tied_to(source: Fighter, zone: PlacedZone, spread: Spread) -> PlacedZone:
    here, there = source.at, places.square(spread.centre)
    if here and there and spread.centre != source:
        zone = replace(zone, toward=(there[0][0] - here[0], there[0][1] - here[1]))
    return replace(zone, area=spread.area, against_source=spread.against_user)


def end(run: Run, key: str, reason: str) -> None:
    """End a zone, and the effect on its source by which it lasts."""
    if source := run.fighter(run.state.zones[key].source):
        effects.end(source, key, reason)
    if key in run.state.zones:
        run.emit(ZoneEnded(key, reason))


@book.listen(order="early")
def a_zone_ends_with_its_effect(lost: EffectLost) -> None:
    run = lost.fighter.run
    if (zone := run.state.zones.get(lost.effect.id)) and zone.source == lost.fighter.id:
        run.emit(ZoneEnded(zone.id))


@book.listen()
def a_traps_zone_runs_out(ending: RoundEnd) -> None:
    run = ending.run
    for zone in run.state.zones.values():
        if zone.last_round is not None and zone.last_round <= run.state.round:
            end(run, zone.id, "its time is up")


@book.listen()
def zones_act_as_a_turn_starts(turn: TurnStart) -> None:
    if turn.fighter.run.state.zones:
        _act_where_it_stands(turn.fighter, "turn_start")


@book.listen(order="early")
def zones_act_as_a_turn_ends(turn: TurnEnd) -> None:
    if turn.fighter.run.state.zones:
        _act_where_it_stands(turn.fighter, "turn_end")


def act_in_a_lost_turn(fighter: Fighter) -> None:
    """A creature that loses its turn is still in its zones. The fallen are left in peace."""
    if fighter.run.state.zones:
        fighter.clear_tallies(_TALLY, "turn")
        for occasion in ("turn_start", "turn_end"):
            if not (fighter.run.system.is_out(fighter) or is_dismissed(fighter.creature)):
                _act_where_it_stands(fighter, occasion)


def _act_where_it_stands(fighter: Fighter, occasion: str) -> None:
    for zone in zones_over(fighter.run.state, fighter.creature):
        _act(zone, fighter, occasion)


@book.listen()
def zones_act_on_those_who_step_in(stepped: Stepped) -> None:
    mover = stepped.fighter
    for zone in mover.run.state.zones.values():
        if zone.area and zone.source == mover.id:
            _follow(mover, zone.id, acts=True)
        elif entered(zone, mover.creature, stepped.origin, stepped.path):
            _act(zone, mover, "enter")


@book.listen(order="early")
def zones_keep_up(moved: Displaced) -> None:
    """This covers what takes no steps: the GM's placing, and any move where there are no cells."""
    mover, run = moved.fighter, moved.fighter.run
    for key in run.state.zones:
        if zone := run.state.zones.get(key):
            source = run.fighter(zone.source) if zone.area else None
            if source and (source == mover or not zone.cells):
                _follow(source, key, acts=not moved.by_gm)
            if not (zone.cells or _is_measured(source)) and source != mover:
                _leave_or_join(mover, key, acts=not moved.by_gm)


def _is_measured(source: Fighter | None) -> bool:
    """Whether the table can tell who is near to a zone's source."""
    return source is not None and (source.run.system.board != "cells" or places.on_cells(source))


def _follow(source: Fighter, key: str, *, acts: bool) -> None:
    run, at = source.run, source.at
    zone = run.state.zones.get(key)
    if not (zone and zone.area):
        return
    acts = acts and zone.rules.sweeps
    if at and places.on_cells(source):
        centre = (at[0] + zone.toward[0], at[1] + zone.toward[1]) if zone.toward else source
        cells = Spread(zone.area, source, centre, zone.against_source).cells(run, limits.ZONE_CELLS)
        _change(run, replace(zone, cells=tuple(cells or ()), creatures=()), acts=acts)
    elif _is_measured(source):
        near = (e.id for e in run.everyone() if places.in_range(source, e, size_of(zone.area)))
        _change(run, replace(zone, creatures=tuple(near)), acts=acts)
    elif zone.cells:
        _change(run, replace(zone, cells=()), acts=acts)


def _leave_or_join(mover: Fighter, key: str, *, acts: bool) -> None:
    """With no cells, whoever moves is out of a zone, unless it is in melee with someone inside."""
    run = mover.run
    if zone := run.state.zones.get(key):
        rest = tuple(who for who in zone.creatures if who != mover.id)
        joins = any(
            mover.id in melee and not set(melee).isdisjoint(rest) for melee in run.state.melees
        )
        if joins != (mover.id in zone.creatures):
            _change(run, replace(zone, creatures=(*rest, mover.id) if joins else rest), acts=acts)


def _change(run: Run, zone: PlacedZone, *, acts: bool) -> None:
    old = run.state.zones[zone.id]
    if zone != old:
        run.emit(ZonePlaced(zone))
        others = (each for each in run.everyone() if each.id != zone.source or not zone.area)
        for other in others if acts and zone.rules.effects else ():
            if holds(zone, other.creature) and not holds(old, other.creature):
                _act(zone, other, "enter")


def _act(zone: PlacedZone, victim: Fighter, occasion: str) -> None:
    """Let a zone's effects befall a creature. Outside a fight there are no turns to limit it."""
    run, tally, rules = victim.run, _TALLY + zone.id, zone.rules
    source = run.fighter(zone.source)
    if not (rules.effects and occasion in rules.on and zone.id in run.state.zones):
        return
    if not affects(zone, victim.creature) or victim.tally(tally) or run.system.is_dead(victim):
        return
    if run.guard:  # Odds leave out traps and the unseen, and do not give a foe's numbers away.
        if source is None:
            return
        run.guard(source, tally)
    if run.depth >= limits.REACTION_DEPTH:
        run.note(victim, f" is spared by {zone.name}: chains stop at {limits.REACTION_DEPTH} deep.")
        return
    if run.state.round:
        victim.count(tally)
    run.note(victim, f"{_SAYS[occasion]}{zone.name}.")
    situation = Situation(source, victim, zone.tags, extra=zone.extra, spell_level=zone.spell_level)
    befalling = Befalling(victim, situation, zone.name, zone.tags, {})
    if source:
        befalling.secret = not source.perceives(victim)
        befalling.concentration = any(each.concentration for each in source.effects(zone.id))
    # What is under way has no part in this: it must not lend its tags, boost or concentration.
    outer, run.act, run.depth = run.act, None, run.depth + 1
    try:
        befalling.run(rules.effects)
    finally:
        run.act, run.depth = outer, run.depth - 1
