"""A rule system: what it is made of, and what it means by a check, an attack and a save."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import (
    Ability,
    Condition,
    CreatureSpec,
    Definition,
    Degree,
    Item,
    find,
)
from roundkeeper.events.model.specs import EncounterSpec
from roundkeeper.events.model.state import Encounter
from roundkeeper.events.released.hooks import ReleasedHooks, with_overridden_hooks
from roundkeeper.events.rules.kit import common_rules, homebrew, places, rolls
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.listeners import Listeners, by_stage
from roundkeeper.events.rules.kit.parameters import Parameter
from roundkeeper.events.rules.kit.pools import Refill, defined_size
from roundkeeper.events.rules.kit.rulebook import Action, Rulebook
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.stages.rolling import Attack, Outcome, Rolled
from roundkeeper.events.rules.kit.stats import Formula
from roundkeeper.events.rules.kit.vocabulary import homebrew_in
from roundkeeper.events.wire.queries import Customs, SettingEntry

__all__ = ["Pool", "Refill", "System"]

_COMMON_SETTINGS = {
    "reactions": SettingEntry(
        "ask", "The standing answer that creatures start with.", ("ask", "never")
    ),
    "prompt_seconds": SettingEntry(0, "Seconds before a prompt takes its default; 0 is no limit."),
    "diagonals": SettingEntry(
        "simple", "Whether diagonal steps cost 1, or 1 and 2 by turns.", ("simple", "alternating")
    ),
    "fog": SettingEntry(
        "off",
        "Fog of war: players see what their creatures have in sight, or what the GM uncovers.",
        ("off", "sight", "manual"),
    ),
    "players_edit": SettingEntry(
        False, "Whether players may edit their own characters. Each edit is logged."
    ),
}
StatGroup = Literal[
    "defences", "offence", "spellcasting", "senses", "attributes", "saves", "skills", "unlisted"
]


@dataclass(frozen=True)
class Pool:
    """Points that actions are paid from. Its size and its refill may each be a function."""

    label: str
    size: int | Callable[[Fighter], int]
    refill: Refill | Callable[[Run], Refill] = "turn_start"
    for_rests: bool = False
    """Whether it is spent only between fights. During one, only the sheet shows it."""
    rare: bool = False
    """Whether only some have it: those that are given the pool, or the stat `max_` + its name."""


class System(ReleasedHooks):
    """A rule system. Subclass it, fill in its attributes, and name an instance in an entry point.

    Its methods say what the game means by a check, an attack or a turn order: override those that
    differ. All else that changes play is a listener in its `rulebook`.
    """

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
    stat_defaults: Mapping[str, Formula] = {}
    """What each stat is for a creature that does not give it. Any other is 0."""
    stat_groups: Mapping[StatGroup, tuple[str, ...]] = {}
    """How a sheet lays out the stats. Attributes and skills roll as checks, and saves as saves. A
    stat may be in several groups, or in none. A sheet leaves out the `unlisted`, and the
    `spellcasting` of one who casts nothing. `senses` are in cells. With no groups, every stat
    counts as an attribute."""
    keywords: tuple[str, ...] | None = None
    """The tags, traits and damage types that its rules look for, besides those on its actions and
    stock. Left out, homebrew's `until`, `prevents` and `tags` are taken on trust."""
    joins_defences: bool = False
    """Whether `defence` understands several stats joined by "and" or "or"."""
    settings: dict[str, SettingEntry] = {}
    conditions: tuple[Condition, ...] = ()
    gear: tuple[Item, ...] = ()
    creatures: tuple[CreatureSpec, ...] = ()
    abilities: tuple[Definition, ...] = ()
    """Stock spells and the like. A table takes one in when a creature lists it."""
    customs: Customs = Customs()
    """The stats and costs that the page's homebrew recipes use."""
    initiative_stat: str = "initiative"
    down: str | None = None
    """The condition that a creature has while it is at 0 HP."""
    actor_wins_ties: bool = False
    advantage_stacks: bool = True
    """If not, any advantage counts as one, and any disadvantage cancels it."""
    advantage_words: tuple[str, str] = ("advantage", "disadvantage")
    """What the game calls the two."""
    avoiding_stops_effects: bool = False
    """Whether an attack's other effects fail when reactions take off all its damage."""
    defences_stack: bool = False
    """Whether a creature that reacts to damage is offered its other reactions too."""
    prepaying_spends_uses: bool = False
    """Whether an action that is paid for in advance spends its limited uses then too."""
    spells_are_actions: bool = True
    """False if one of the system's own actions casts them."""
    slots: tuple[str, ...] = ()
    """The pools of spell slots, from level 1 up. An ability with a `level` then takes one."""
    spell_tags: tuple[str, ...] = ()
    """Tags that every spell has, such as `magical`. A zone that it leaves keeps them."""
    concentration_stats: tuple[str, ...] = ("concentration",)
    """A creature that takes damage saves with the best of these to keep concentrating."""
    held_by_concentration: tuple[str, ...] = ()
    """Effects of the system's own that their bearer loses when its concentration is broken."""

    @cached_property
    def listeners(self) -> Listeners:
        """The kit's listeners and the rulebook's, by stage and in order."""
        usual = with_overridden_hooks(self, common_rules.book.listeners)
        return by_stage([*usual, *self.rulebook.listeners])

    @cached_property
    def all_settings(self) -> dict[str, SettingEntry]:
        """Its own settings, and those that every system has."""
        return _COMMON_SETTINGS | self.settings

    @cached_property
    def action_pool(self) -> str:
        """The pool that actions are paid from."""
        return next(iter(self.pools))

    @cached_property
    def has_auras(self) -> bool:
        """Whether any of its own conditions is an aura."""
        return any(each.aura is not None for each in self.conditions)

    @cached_property
    def _conditions(self) -> dict[str, Condition]:
        return {condition.id: condition for condition in self.conditions}

    def condition(self, state: Encounter, name: str) -> Condition | None:
        """The condition with this id: the table's own, or else the system's."""
        if not state.definitions:
            return self._conditions.get(name)
        own = homebrew_in(self, state)
        meant = own.vocabulary.spell("condition", name)
        return find(Condition, meant, own.definitions) or self._conditions.get(name)

    def check_setting(self, name: str, value: object) -> None:
        """Refuse a setting's value. Its type and its `choices` are checked already."""

    def pool_size(self, fighter: Fighter, pool: str) -> int:
        """How much a creature's pool holds when full. A definition comes before the system."""
        defined = fighter.pool_definition(pool)
        if defined and (
            defined.max is not None
            or pool not in self.pools
            or f"max_{pool}" in fighter.creature.stats
        ):
            return min(max(defined_size(fighter, defined), 0), limits.NUMBER)
        size = self.pools[pool].size
        return size if isinstance(size, int) else max(size(fighter), 0)

    def refill(self, run: Run, pool: str) -> Refill:
        """When one of its own pools is filled again at this table, unless that is redefined."""
        moment = self.pools[pool].refill
        return moment if isinstance(moment, str) else moment(run)

    def counts_as(self, act: Act) -> Literal["action", "reaction"]:
        """Which of the two words in a condition's `prevents` stops something."""
        return "reaction" if act.cause else "action"

    def reactions_to(self, fighter: Fighter, cue: str) -> list[Action]:
        """A creature's reactions to a kind of cue: the system's, and those written as data."""
        usual = self.rulebook.by_cue.get(cue, [])
        return usual + homebrew.homebrew_reactions(fighter, cue)

    # Checks, attacks, saves and contests. Rules and abilities that are data both use these.

    def check_dice(self, run: Run) -> str:
        """The dice of a check or a save."""
        return "1d20"

    def check_stat(self, stat: str) -> str:
        """The stat whose value is added to a check, such as the modifier of a score."""
        return stat

    def check_tags(self, stat: str) -> tuple[str, ...]:
        """More tags for a check that is no attack, such as the attribute behind a skill."""
        return ()

    def degree(self, rolled: Rolled, against: int, *, wins_ties: bool) -> Degree:
        """How well a roll did against a number."""
        won = rolled.total > against or (wins_ties and rolled.total == against)
        return "success" if won else "failure"

    def contest_degree(self, ours: Rolled, theirs: Rolled) -> Degree:
        """How well the actor's roll did against the defender's."""
        return self.degree(ours, theirs.total, wins_ties=self.actor_wins_ties)

    def defence(self, fighter: Fighter, stat: str) -> int:
        """The number to meet when a roll is against one of a creature's stats."""
        return fighter.stat(stat)

    def roll_attack(self, attack: Attack) -> Outcome:
        """Roll to hit. Listeners on `Roll` add such things as cover and flanking."""
        me, target, secret = attack.attacker, attack.target, attack.secret
        rolled = rolls.roll_stat(me, attack.stat, target=target, secret=secret, attack=attack)
        needed = self.defence(target, attack.defence) + attack.harder_by
        return rolls.judge(me, rolled, needed, attack.label, target=target, secret=secret)

    def save_stat(self, stat: str) -> str:
        """The stat that holds the bonus for a save, if saves have stats of their own."""
        return stat

    def roll_save(self, saver: Fighter, stat: str) -> Rolled:
        """Roll a save, which is not yet judged."""
        tags, terms = ("save", "resist", stat), saver.terms(self.save_stat(stat)).modifiers
        return rolls.roll(
            saver, self.check_dice(saver.run), f"{stat} save", tags=tags, modifiers=terms
        )

    def concentration_dc(self, damage: int) -> int:
        """The number that a save must meet to keep concentrating through so much damage."""
        return max(10, damage // 2)

    def ability_parameters(self, ability: Ability) -> tuple[Parameter, ...]:
        """What an action or reaction that is written as data takes besides its target."""
        return ()

    # Who takes turns, and in what order

    def roll_initiative(self, fighter: Fighter) -> int:
        """Roll a creature's initiative."""
        terms = fighter.terms(self.initiative_stat).modifiers
        return rolls.roll(fighter, "1d20", "initiative", modifiers=terms).total

    def tie_break(self, fighter: Fighter) -> int:
        """Of two equal initiatives, the one with the higher of these goes first."""
        return 0

    def arrange(self, ranked: list[Fighter], rolled: list[Fighter]) -> list[Fighter]:
        """The order of a new fight, given everyone by initiative, and those who rolled for it."""
        return ranked

    def takes_turns(self, fighter: Fighter) -> bool:
        """Whether a creature gets its turn when that comes round."""
        conditions = fighter.conditions()
        return not conditions or not any(condition.skips_turn for _, condition in conditions)

    def is_out(self, fighter: Fighter) -> bool:
        """Whether it no longer counts for its side."""
        return fighter.hp <= 0

    def is_dead(self, fighter: Fighter) -> bool:
        """Whether only the GM can bring it back. No rest, spell or potion helps the dead."""
        return fighter.has("dead")

    def outlives_its_hp(self, fighter: Fighter) -> bool:
        """Whether it is still alive at 0 HP, as a player's character is, and a summon is not."""
        return bool(fighter.creature.player) and not fighter.creature.summoner

    def sees(self, looker: Fighter, other: Fighter) -> bool:
        """Whether one creature can see another, for the test `sees` in homebrew."""
        return places.sees(looker, other) and not (looker.has("blinded") or other.has("invisible"))

    def lowest_hp(self, fighter: Fighter) -> int:
        """The hit points below which damage cannot take it."""
        return 0

    # The board

    def length(self, cells: int) -> str:
        """A distance in the game's own words."""
        return f"{cells * self.cell[0]} {self.cell[1]}"

    def gap(self, fighter: Fighter, other: Fighter) -> int | None:
        """The distance between two creatures, on a board that is not made of cells."""
        return None
