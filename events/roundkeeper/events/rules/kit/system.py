"""What a rule system tells the kit. Override a method where a game differs from its default."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from roundkeeper.events.log.events import Degree, Modifier
from roundkeeper.events.model.definitions import Ability, Condition, Definition, Item, find
from roundkeeper.events.model.specs import CreatureSpec, EncounterSpec
from roundkeeper.events.model.state import Creature, Effect, Encounter
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.wire.queries import SettingEntry

if TYPE_CHECKING:
    from roundkeeper.events.rules.kit.act import Act
    from roundkeeper.events.rules.kit.damage import Harm
    from roundkeeper.events.rules.kit.parameters import Parameter
    from roundkeeper.events.rules.kit.rolls import Roll, Rolled
    from roundkeeper.events.rules.kit.rulebook import Rulebook
    from roundkeeper.events.rules.kit.run import Run

Refill = Literal["turn_start", "turn_end", "round", "rest"]

_COMMON_SETTINGS = {
    "reactions": SettingEntry(
        "ask", "The standing answer that creatures start with.", ("ask", "never")
    ),
    "prompt_seconds": SettingEntry(0, "Seconds before a prompt takes its default; 0 is no limit."),
    "diagonals": SettingEntry(
        "simple", "Whether diagonal steps cost 1, or 1 and 2 by turns.", ("simple", "alternating")
    ),
}


@dataclass(frozen=True)
class Pool:
    label: str
    size: int
    refill: Refill = "turn_start"


class System:
    id: str
    name: str
    credit: str
    rules_version: str = "1"
    """Recorded with each commit. Change it whenever the same command would be decided otherwise."""
    text: str
    """The core rules, in Markdown. Mark rulings that are not the game's own with `(R)`."""
    rulebook: Rulebook
    demo: EncounterSpec
    pools: dict[str, Pool]
    """Actions are paid from the first."""
    reaction_pool: str | None = None
    """What reactions are paid from, if not the first pool."""
    board: Literal["cells", "melees"] = "cells"
    cell: tuple[int, str] = (1, "m")
    """What one cell measures."""
    stats: tuple[str, ...] = ()
    settings: dict[str, SettingEntry] = {}
    conditions: tuple[Condition, ...] = ()
    gear: tuple[Item, ...] = ()
    creatures: tuple[CreatureSpec, ...] = ()
    abilities: tuple[Definition, ...] = ()
    """Stock spells and the like. A table takes one in when a creature lists it."""
    initiative_stat: str = "initiative"
    down: str | None = None
    """The condition that a creature has while it is at 0 HP."""
    actor_wins_ties: bool = False
    defences_stack: bool = False
    """Whether a creature that reacts to damage is offered its other reactions too."""
    prepaying_spends_uses: bool = False
    """Whether an action that is paid for in advance spends its limited uses then too."""
    spells_are_actions: bool = True
    """False if one of the system's own actions casts them."""

    @cached_property
    def all_settings(self) -> dict[str, SettingEntry]:
        return _COMMON_SETTINGS | self.settings

    @cached_property
    def action_pool(self) -> str:
        return next(iter(self.pools))

    @cached_property
    def _conditions(self) -> dict[str, Condition]:
        return {condition.id: condition for condition in self.conditions}

    def condition(self, state: Encounter, name: str) -> Condition | None:
        return find(Condition, name, state.definitions) or self._conditions.get(name)

    def length(self, cells: int) -> str:
        return f"{cells * self.cell[0]} {self.cell[1]}"

    def check_setting(self, name: str, value: object) -> None:
        """Refuse a setting's value. Its type and its `choices` are checked already."""

    # Creatures

    def prepare(self, creature: Creature) -> Creature:
        """Complete a creature as it joins the table."""
        return creature

    def default_stat(self, fighter: Fighter, name: str) -> int:
        return 0

    def defence(self, fighter: Fighter, stat: str) -> int:
        """The number to meet when a homebrew check is against this stat."""
        return fighter.stat(stat)

    def pool_size(self, fighter: Fighter, pool: str) -> int:
        return self.pools[pool].size

    def refill(self, run: Run, pool: str) -> Refill:
        return self.pools[pool].refill

    # Turns

    def roll_initiative(self, fighter: Fighter) -> int:
        from roundkeeper.events.rules.kit.rolls import roll

        bonus = (self.initiative_stat, fighter.stat(self.initiative_stat))
        return roll(fighter, "1d20", "initiative", modifiers=[bonus]).total

    def tie_break(self, fighter: Fighter) -> int:
        """Of two equal initiatives, the higher of these goes first."""
        return 0

    def arrange(self, ranked: list[Fighter], rolled: list[Fighter]) -> list[Fighter]:
        """The order of a new fight, given everyone by initiative, and those who rolled for it."""
        return ranked

    def takes_turns(self, fighter: Fighter) -> bool:
        return not fighter.creature.effects or not any(
            condition.skips_turn for _, condition in fighter.conditions()
        )

    def is_out(self, fighter: Fighter) -> bool:
        """Whether it no longer counts for its side."""
        return fighter.hp <= 0

    def turn_started(self, fighter: Fighter) -> None:
        """After effects have ended and pools are refilled."""

    def check_end_turn(self, fighter: Fighter) -> None:
        """Refuse to let a turn end."""

    def turn_ending(self, fighter: Fighter) -> None:
        """Before effects end and pools are refilled."""

    def round_ended(self, run: Run) -> None:
        """After the last turn of a round, and when a fight ends."""

    # Actions

    def ability_parameters(self, ability: Ability) -> tuple[Parameter, ...]:
        """What a homebrew action or reaction takes besides its target."""
        return ()

    def price(self, act: Act, cost: dict[str, int]) -> dict[str, int]:
        """Refuse a declaration, or change what it costs. It must change nothing else."""
        return cost

    def declared(self, act: Act) -> None:
        """Just after an action or reaction is paid for. `act.stop()` ends it here."""

    def resolved(self, act: Act) -> None:
        """After an action or reaction has run to its end."""

    # Rolls

    def check_dice(self, run: Run) -> str:
        return "1d20"

    def before_roll(self, roll: Roll) -> None:
        """Add modifiers and advantages beyond those of conditions."""

    def net_advantage(self, roll: Roll) -> int:
        return sum(amount for _, amount in roll.advantages)

    def advantage_adds_die(self, roll: Roll) -> bool:
        """If not, advantage throws the whole roll again."""
        return False

    def degree(self, rolled: Rolled, against: int, *, wins_ties: bool) -> Degree:
        won = rolled.total > against or (wins_ties and rolled.total == against)
        return "success" if won else "failure"

    # Harm

    def extra_damage(self, source: Fighter, target: Fighter) -> list[Modifier]:
        """What is added for this target alone to the damage of an ability or an item."""
        return []

    def soak(self, harm: Harm) -> list[Modifier]:
        """What the target's own secret numbers take off `harm.left`, as positive amounts."""
        return []

    def lowest_hp(self, fighter: Fighter) -> int:
        return 0

    def hp_changed(self, fighter: Fighter, harm: Harm | None) -> None:
        """After damage (with its `harm`), healing, or the GM's setting of hit points."""
        from roundkeeper.events.rules.kit.effects import set_condition

        if self.down:
            set_condition(fighter, self.down, fighter.hp <= 0)

    def effect_applied(self, fighter: Fighter, effect: Effect) -> None:
        """After any effect is applied, by a rule or by the GM."""

    def effect_ended(self, fighter: Fighter, effect: Effect) -> None:
        """After any effect ends, for whatever reason."""

    # The board

    def gap(self, fighter: Fighter, other: Fighter) -> int | None:
        """The distance between two creatures, on a board that is not made of cells."""
        return None

    def passage(self, mover: Fighter, other: Fighter) -> Literal["blocked", "free", "difficult"]:
        """How a move may cross another creature's cells."""
        return "blocked" if mover.is_enemy(other) and other.hp > 0 else "free"

    def may_share(self, mover: Fighter, other: Fighter) -> bool:
        """Whether a move may end in another creature's cells."""
        return False

    def step_surcharge(self, mover: Fighter) -> int:
        return 0

    def pushed(self, fighter: Fighter) -> None:
        """What a push does to a creature that is not on a map."""

    def displaced(self, fighter: Fighter) -> None:
        """After a creature's place has changed in any way."""
