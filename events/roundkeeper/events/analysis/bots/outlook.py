"""How a fight stands for one bot: who is near, what it can do, and how it is placed."""

from functools import cached_property

from roundkeeper.events.analysis.bots.blows import Blow, blows_at
from roundkeeper.events.analysis.bots.estimates import mean
from roundkeeper.events.analysis.bots.knowing import as_it_knows
from roundkeeper.events.analysis.bots.trials import uses_of
from roundkeeper.events.model.declarations import Arguments
from roundkeeper.events.model.definitions import Ability, ReactionDefinition, Zone
from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import abilities, ability_tags
from roundkeeper.events.rules.kit.rulebook import Action
from roundkeeper.events.rules.kit.situations import Situation

_MOST_WEIGHED = 12
"""Of each side it thinks only of the nearest, so that a crowd does not slow it."""
_ANY_DISTANCE = 99
_DANGER = 8
"""A foe this many cells away can strike before long."""


class Outlook:
    """One bot's view of the table, for one decision."""

    def __init__(self, real: Fighter) -> None:
        self.real = real
        """The creature at the true table, which is only for asking whether something is legal."""
        self.me = me = as_it_knows(real)
        system = me.run.system
        bystanders = real.run.state.bystanders
        self.seen = [
            each
            for each in me.run.everyone()
            if each == me or (each.id not in bystanders and me.perceives(each))
        ]
        self.seen.sort(key=lambda each: (each != me, places.distance(me, each) or 0))
        foes = [each for each in self.seen if me.is_enemy(each) and not system.is_out(each)]
        friends = [each for each in self.seen if not (me.is_enemy(each) or system.is_dead(each))]
        self.foes, self.friends = foes[:_MOST_WEIGHED], friends[:_MOST_WEIGHED]
        """Nearest first. It is the first of its own friends."""

    @cached_property
    def abilities(self) -> dict[str, Ability]:
        """Its actions and spells that are written as data."""
        known = abilities(self.me)
        return {each.id: each for each in known if not isinstance(each, ReactionDefinition)}

    @cached_property
    def blows(self) -> list[Blow]:
        """The ways in which the system lets it deal damage."""
        return blows_at(self.me, self.foes[0]) if self.foes else []

    def blows_named(self, name: str) -> list[Blow]:
        """Those made with the weapon, or by the action, of this id."""
        return [
            each for each in self.blows if name in (each.action, each.weapon and each.weapon.id)
        ]

    def near(self, centre: Fighter, radius: int) -> list[Fighter]:
        """The others whom it knows to be this near to a creature."""
        return [
            each
            for each in (*self.foes, *self.friends)
            if each != centre
            and (apart := places.distance(each, centre)) is not None
            and apart <= radius
        ]

    def is_in_danger(self, who: Fighter) -> bool:
        """Whether a creature is near enough to an enemy for the next round to matter."""
        enemies = self.friends if self.me.is_enemy(who) else self.foes
        return any(places.in_range(who, each, _DANGER) for each in enemies)

    @cached_property
    def keeps_its_distance(self) -> bool:
        """Whether it would rather fight from afar: it has a bow, say, or more spells than steel."""
        me, situation = self.me, Situation(self.me)
        best = max(me.weapons, key=lambda each: mean(each.damage, situation), default=None)
        harms = [each for each in self.abilities.values() if "harm" in ability_tags(each)]
        far = sum(1 if each.range > 2 else -1 for each in harms)
        return far + (0 if best is None else 1 if best.range else -1) > 0

    def is_badly_placed(self, leap: int) -> bool:
        """Whether going this far would bring it to blows or, if it shuns those, out of them."""
        apart = places.distance(self.me, self.foes[0]) if self.foes else None
        if apart is None:
            return False
        if self.keeps_its_distance:
            return apart <= 1
        return places.on_cells(self.me) and 2 < apart <= leap + 1

    def gains_by(self, move: Action) -> bool:
        """Whether a move would help. One that only adds movement does once it has none left."""
        if _needs_a_cell(move) or not places.on_cells(self.me):
            return self.is_badly_placed(_ANY_DISTANCE)
        if self.keeps_its_distance or not self.foes or places.in_range(self.me, self.foes[0], 1):
            return False
        actions = self.me.run.system.rulebook.actions.values()
        walks = (each for each in actions if "move" in each.tags and _needs_a_cell(each))
        return not any(uses_of(self.me, each, Arguments()) for each in walks)

    @cached_property
    def has_summons(self) -> bool:
        """Whether something that it summoned still stands."""
        return any(each.creature.summoner == self.me.id and each.hp > 0 for each in self.seen)

    def has_laid(self, zone: Zone) -> bool:
        """Whether such a zone of its own is on the board."""
        placed = self.me.run.state.zones.values()
        return any(each.source == self.me.id and each.rules == zone for each in placed)


def _needs_a_cell(action: Action) -> bool:
    return any(each.kind == "cell" and each.required for each in action.parameters)
