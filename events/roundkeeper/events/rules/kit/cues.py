"""What a reaction reacts to."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from roundkeeper.events.model.maps import Point
from roundkeeper.events.model.state import Effect
from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.awaiting import kind_of
from roundkeeper.events.rules.kit.fighter import Fighter, Part
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stages import Harm
from roundkeeper.events.rules.kit.stages.rolling import Attack, Judging, RollMade

if TYPE_CHECKING:
    from roundkeeper.events.rules.kit.act import Act

_UNDERGONE = frozenset(
    map(kind_of, ("targeted", "hit", "missed", "damaged", "hurt", "drops", "dies"))
)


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
    target: Fighter | None = None
    """The creature that the actor does it to, if any."""
    attack: Attack | None = None
    made: RollMade | None = None
    """The roll that reactions may still change."""
    judging: Judging | None = None
    says: Callable[[], tuple[Part, ...]] | None = None
    """In place of `text`, where one reaction may change what the next prompt should say."""
    stay_at: int = 0
    """For a reaction to set: the hit points that a creature keeps, where it would have dropped."""

    @classmethod
    def about(cls, kind: str, harm: Harm) -> Cue:
        """A cue for some damage. If nobody dealt it, its target stands in as the actor."""
        who = harm.target
        return cls(kind, harm.source or who, (), who.run.act, harm, target=who, attack=harm.attack)

    @property
    def subject(self) -> Fighter:
        """The one to whom it happens, which is the actor unless something is done to another."""
        if self.kind in _UNDERGONE:
            return self.target or (self.harm.target if self.harm else self.actor)
        return self.actor

    @property
    def other(self) -> Fighter | None:
        """The other party, if there is one at the table."""
        other = self.actor if self.kind in _UNDERGONE else self.target
        present = other and other != self.subject and other.id in other.run.state.creatures
        return other if present else None

    @property
    def stands(self) -> bool:
        """False once reactions have dealt with it: the damage is gone, or the hit is a miss."""
        if self.judging:
            return self.judging.outcome.won == (self.kind in _UNDERGONE)
        if self.kind == "harmed" and self.harm:
            return self.harm.left > 0
        return not self.stay_at

    def situation(self, me: Fighter | None, target: Fighter | None) -> Situation:
        """What has happened, as a reaction's `when` and its amounts read it."""
        found, attack, harm = Situation(me, target), self.attack, self.harm
        tags = {*self.act.tags, self.act.action.id} if self.act else set()
        if self.act and self.act.cause:
            tags.add("reaction")
        if attack and attack.weapon:
            tags.update(attack.weapon.traits)
            found.types = attack.weapon.types
        if self.act and self.act.ability and not found.types:
            results = (*self.act.ability.effects, *self.act.ability.success)
            found.types = [kind for each in results for kind in each.types]
        if self.made:
            tags.update(self.made.roll.tags)
            found.advantage = self.made.rolled.advantage
        if harm:
            tags = tags.union(harm.tags) if harm.attack else set(harm.tags)
            found.types = harm.types
            found.damage = harm.left if self.kind == "harmed" else harm.taken
            amount_as = harm.left_as if self.kind == "harmed" else harm.taken_as
            found.damage_by_type = {each: amount_as(each) for each in harm.types}
        if outcome := self.judging.outcome if self.judging else attack and attack.outcome:
            found.outcome, found.margin = outcome.degree, abs(outcome.margin)
            found.advantage = outcome.advantage
        found.tags, found.their_spell_level = tags, self.act.spell_level if self.act else 0
        return found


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
