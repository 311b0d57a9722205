"""How far creatures see and shed light, and so which cells a side has in sight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from roundkeeper.events.board import SPAN
from roundkeeper.events.board.sight import looks_for
from roundkeeper.events.board.vision import Source, field_of_view
from roundkeeper.events.model.fog import Region, intersection, union
from roundkeeper.events.rules.kit.fighter import Fighter

if TYPE_CHECKING:
    from roundkeeper.events.rules.kit.run import Run

_FELT = 1
"""How far a creature that cannot see makes out what is around it."""


def seen_by(run: Run, side: str) -> Region:
    """The cells that a side's creatures see. One that is blinded or down only feels those by it."""
    state = run.state
    is_dark = state.map is not None and state.map.dark
    viewers, felt = [], []
    for creature in state.creatures.values():
        if creature.at is None or looks_for(creature) != side:
            continue
        fighter, at, span = Fighter(run, creature.id), creature.at, SPAN[creature.size]
        if run.system.is_out(fighter) or fighter.has("blinded", "unconscious"):
            columns = (max(at[0] - _FELT, 0), at[0] + span + _FELT)
            near: Region = dict.fromkeys(range(at[1] - _FELT, at[1] + span + _FELT), columns)
            felt.append(intersection(near, field_of_view(state, [Source(at, span)])))
        else:
            viewers.append(Source(at, span, fighter.stat("darkvision") if is_dark else 0))
    seen = field_of_view(state, viewers, torches(run) if is_dark else ())
    return union(seen, *felt) if felt else seen


def torches(run: Run) -> list[Source]:
    """The lights that creatures carry, or have dropped, and those of zones."""
    found = [
        Source(creature.at, SPAN[creature.size], light)
        for creature in run.state.creatures.values()
        if creature.at and (light := light_of(Fighter(run, creature.id)))
    ]
    lit = (zone for zone in run.state.zones.values() if zone.rules.light)
    found += [Source(zone.centre, 1, zone.rules.light) for zone in lit if zone.centre]
    for pile in run.state.objects.values():
        if pile.kind == "item" and pile.at and not pile.hidden:
            found += [Source(pile.at, 1, item.light) for item in pile.items if item.light]
    return found


def light_of(fighter: Fighter) -> int:
    """How many cells a creature lights. What the GM has hidden is not given away by its lamp."""
    ground, creature = fighter.run.state.map, fighter.creature
    if ground is None or not ground.dark or (creature.hidden and not creature.player):
        return 0
    return max(fighter.stat("light"), 0)
