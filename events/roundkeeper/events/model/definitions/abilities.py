"""Actions, spells, reactions and add-ons."""

from typing import Annotated, Literal

from msgspec import Meta

from roundkeeper.events.model.definitions.consequences import Area, Check, Consequences
from roundkeeper.events.model.definitions.when import When, Whom
from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.limits import (
    Amount,
    Count,
    Distance,
    Label,
    Name,
    Names,
    Numbers,
    Text,
)

Interval = Literal["turn", "round", "fight", "short_rest", "long_rest"]
"""How often something comes back. `turn` is anyone's, and `round` is as one's own turn starts."""
Occasion = Literal[
    "targeted", "hit", "missed", "attacked", "damaged", "hurt", "drops", "dies",
    "hits", "attacks", "kills", "moves", "casts", "rolls", "fails", "turn_start", "turn_end",
]  # fmt: skip
"""What sets off a reaction. docs/homebrew.md says exactly when each one comes."""
Routine = Annotated[tuple[Name | Names, ...], Meta(max_length=20)]
"""The ids of actions or weapons, in any order. A list among them is a choice of one.

An id may be followed by ` melee` or ` ranged`, for only such a use of it.
"""


class Boost(Frozen):
    """What each step of making an ability stronger costs. Its amounts read the steps as `extra`."""

    cost: Count = 0
    pools: Numbers = {}
    most: Annotated[int, Meta(ge=1, le=20)] = 10


class _Positional(Frozen, tag_field="kind"):
    """The fields of an ability that Python code may give by position."""

    id: Name
    name: Label = ""
    text: Text = ""
    everyone: bool = False
    cost: Count = 1
    pools: Numbers = {}
    """Further costs, such as `{mp: 1}`."""
    targets: Whom = "creature"
    range: Distance = 1
    area: Distance | Area | None = None
    """A shape, or a number for a radius round the target or the cell `to`."""
    tags: Names = ()
    uses: Count | None = None
    check: Check | None = None
    effects: Consequences = ()
    """What happens whatever the roll."""
    success: Consequences = ()
    failure: Consequences = ()
    critical_success: Consequences = ()
    critical_failure: Consequences = ()


class Ability(_Positional, kw_only=True):
    """Something that creatures can do if they list it in `abilities`, or if `everyone` is set."""

    when: When | None = None
    """It cannot be used, and a reaction is not offered, unless this holds."""
    count: Amount = 1
    """Up to how many targets its user chooses."""
    repeats: bool = False
    """Whether a target may be chosen more than once."""
    per: Interval = "long_rest"
    """When its `uses` come back."""
    recharge: Annotated[int, Meta(ge=2, le=6)] | None = None
    """Once used, it comes back when a d6 shows this or more as its user's turn starts."""
    concentration: bool = False
    """Whether its conditions, zones and summons last only while its user concentrates."""
    boost: Boost | None = None
    level: Annotated[int, Meta(ge=0, le=20)] | None = None
    """A spell's level, in a system that has them. A cantrip's is 0."""
    shares: Name | None = None
    """Abilities that give the same name here have their `uses` and `recharge` in common."""
    reach: Distance | None = None
    """An attack is a melee attack up to this far, and a ranged one from there to its `range`."""
    increment: Distance | None = None
    """How far a ranged attack goes before it gets harder, in a system that has long range."""
    routines: Annotated[tuple[Routine, ...], Meta(max_length=20)] = ()
    """Sets of actions that come at the price of one. Each action is declared by itself."""
    hp_budget: Amount | None = None
    """A total of hit points. It affects the weakest first, until the next would exceed that."""
    then_immune: Count = 0
    """For how many minutes a save against it makes a creature immune to this user's use of it."""
    options: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()
    """Words of which its user picks one. That becomes a tag, for the `when` of its entries."""
    together: Distance | None = None
    """Its targets must be this near to one another."""
    leaps: Distance | None = None
    """Only its first target need be in `range`. The others must be this near to that one."""
    replaces: bool = False
    """Whether using it ends the conditions and zones that its user's last use of it left."""
    manual: Text = ""
    """The part of it that no rule carries out. The GM is reminded whenever it takes effect."""

    @property
    def title(self) -> str:
        """What to call it on a button or in a sentence."""
        return self.name or self.id.replace("_", " ").capitalize()


class ActionDefinition(Ability, tag="action"):
    """An action for one's own turn."""


class SpellDefinition(Ability, tag="spell"):
    """An action that a system's rules about spells apply to."""

    verbal: bool = True


class ReactionDefinition(Ability, tag="reaction"):
    """A reaction. Its target is the creature that set it off."""

    trigger: Occasion = "attacked"
    whose: Literal["self", "creature", "ally", "enemy", "other"] | None = None
    """To whom, within `range`, the trigger must happen. Left out, an `enemy` for `attacks`,
    `moves` and `casts`, and otherwise `self`."""
    automatic: bool = False
    """Whether it simply happens: nobody is asked, `cost` is not paid, and nothing prevents it."""
    also: Annotated[tuple[Occasion, ...], Meta(max_length=4)] = ()
    """Other triggers that set it off, in the same way as `trigger`."""


class AddonDefinition(Ability, tag="addon"):
    """An extra that is bought with another action as that is declared, if `when` holds for it.

    Its `effects` come before that action's roll, and its `success` joins that of the action.
    """
