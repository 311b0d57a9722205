"""Conditions and traits: what changes play for as long as a creature has it."""

from typing import Annotated, Literal

from msgspec import Meta

from roundkeeper.events.model.definitions.consequences import Consequences
from roundkeeper.events.model.definitions.when import When, Whom
from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.limits import (
    Amount,
    Distance,
    Label,
    Name,
    Names,
    Number,
    Numbers,
    Text,
)


class RollModifier(Frozen):
    """How a condition changes the rolls that carry every one of `tags`."""

    tags: Names = ()
    incoming: bool = False
    """Whether it changes rolls aimed at the bearer, not the bearer's own."""
    advantage: Annotated[int, Meta(ge=-5, le=5)] = 0
    bonus: Number = 0
    add: Amount | None = None
    """Dice or a stat to add, such as `1d4`, `-1d4` or `might`."""
    types: Names = ()
    """On a damage roll, the types of what is added, if not those of the blow."""
    when: When | None = None
    maximum: bool = False
    """Whether every die counts as its highest face."""


class Condition(Frozen, tag="condition", tag_field="kind"):
    """What an effect of this name does to its bearer."""

    id: Name
    text: Text = ""
    modifiers: Annotated[tuple[RollModifier, ...], Meta(max_length=10)] = ()
    stats: Numbers = {}
    """Added to the bearer's stats."""
    prevents: Names = ()
    """Tags or ids of what the bearer cannot do. `action`, `reaction` and `move` are common tags."""
    damage: Amount | None = None
    """Taken as each of the bearer's turns starts."""
    until: Names = ()
    """Happenings that end it: `moved`, `attacked`, `damaged`, `healed`, `rested`, `short_rest`."""
    skips_turn: bool = False
    secret: bool = False
    name: Label = ""
    resistances: Names = ()
    """Types of damage that the bearer takes half of. `all` means every type."""
    immunities: Names = ()
    """Types of damage that it takes none of, and conditions that it cannot be given."""
    vulnerabilities: Names = ()
    """Types of damage that it takes double of."""
    abilities: Names = ()
    """What the bearer can do for as long as it has this."""
    tags: Names = ()
    """Given to the bearer's attacks, such as `magical`."""
    aura: Distance | None = None
    """With this, its rules apply to those this near to the bearer whom it `affects`."""
    affects: Whom = "ally"
    when: When | None = None
    """Its modifiers, stats, damage, resistances, immunities and vulnerabilities need this."""
    types: Names = ()
    """The types of its `damage`."""
    manual: Text = ""
    """The part of it that no rule carries out, which is left to the GM."""
    at_least: Annotated[dict[Name, Amount], Meta(max_length=10)] = {}
    """Stats that are raised to these amounts if they are lower. The amounts have no dice."""
    effects: Consequences = ()
    """What befalls the bearer, from whoever gave it the condition. `extra` is its level."""
    on: Annotated[
        tuple[Literal["turn_start", "turn_end", "hurt", "struck", "ends"], ...], Meta(max_length=5)
    ] = ()
    """When its `effects` come: left out, at `turn_start`. For `struck` they befall the attacker."""
    evades: Names = ()
    """Stats whose saves for half damage leave the bearer none if made, and half if failed."""
    unlisted: bool = False
    """Whether it is only a mark for other rules to test, which no token or log line shows."""
    includes: Names = ()
    """Other conditions that its bearer counts as having, with all their rules."""
    levels: Annotated[int, Meta(ge=0, le=100)] = 0
    """With this, giving it again adds to its level, up to this many."""
    level_name: Label = ""
    """What its level is called, if not that: `escape DC`."""

    @property
    def title(self) -> str:
        """What to call it in a sentence."""
        return self.name or self.id.replace("_", " ")


class Trait(Condition, tag="trait"):
    """A condition that a creature has for good, by listing it in `abilities` or `traits`."""
