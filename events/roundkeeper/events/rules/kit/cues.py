"""What a reaction reacts to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from roundkeeper.events.model.state import Effect, Point
from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.fighter import Fighter, Part
from roundkeeper.events.rules.kit.stages import Harm

if TYPE_CHECKING:
    from roundkeeper.events.rules.kit.act import Act


class Cue(Struct):
    """Something that creatures may react to. A system may make up kinds of its own.

    The kit's are `harmed` (to the one about to take `harm`), `attacks` (after an attack), `moves`
    (after a move from `origin`) and `fired` (the GM says that a held action's trigger happened).
    """

    kind: str
    actor: Fighter
    text: tuple[Part, ...] = ()
    """What the prompt says has happened."""
    act: Act | None = None
    harm: Harm | None = None
    origin: Point | None = None
    destination: Point | None = None
    cancelled: bool = False
    """For a reaction to set, and the rule that offered it to read."""
    taken: list[tuple[str, str]] = []
    """Who has reacted, and how."""


def triggered(holder: Fighter, effect: Effect, cue: Cue) -> bool:
    """Whether a cue is what a held action waits for. Any kind but `attacks` is a move."""
    trigger, actor = effect.trigger, cue.actor
    if cue.kind == "fired":
        return actor == holder
    if trigger is None or actor == holder or not holder.perceives(actor):
        return False
    if not (actor.id == trigger.creature if trigger.creature else actor.is_enemy(holder)):
        return False
    if cue.kind == "attacks":
        return trigger.kind == "attacks"
    if trigger.kind == "approaches":
        return places.in_range(actor, holder, trigger.within) and not (
            cue.origin and places.in_range(actor, holder, trigger.within, standing_at=cue.origin)
        )
    return trigger.kind == "moves"
