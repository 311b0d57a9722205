"""Gear, abilities and conditions as data. They are stored in the log and never run as code."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar

from msgspec import Meta

from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.limits import (
    ITEMS,
    Amount,
    Count,
    Distance,
    Label,
    Name,
    Names,
    Number,
    Numbers,
    Text,
)


class Consequence(Frozen):
    """One thing that an ability, an item or a trap does."""

    to: Literal["target", "self"] = "target"
    damage: Amount | None = None
    types: Names = ()
    half: bool = False
    heal: Amount | None = None
    temp_hp: Amount | None = None
    condition: Name | None = None
    rounds: Annotated[int, Meta(ge=1, le=10_000)] | None = None
    """How long `condition` lasts, counted at the user's turns. Left out, it has no timer."""
    until: Literal["turn_start", "turn_end"] = "turn_start"
    cure: Name | None = None
    push: Distance = 0
    pools: Numbers = {}
    fact: Text = ""
    reduce: Amount | None = None
    """In a reaction to damage: how much to take off it."""


Consequences = Annotated[tuple[Consequence, ...], Meta(max_length=10)]


class Item(Frozen):
    """Something carried. It is a weapon if it has `damage`. Reach and range are in cells."""

    id: Name
    name: Label = ""
    like: Label = ""
    """A stock or defined item that supplies the fields left out here."""
    text: Text = ""
    damage: Amount | None = None
    cost: Count | None = None
    reach: Distance = 1
    range: Distance | None = None
    increment: Distance = 1
    hands: Literal[0, 1, 2] = 1
    types: Names = ()
    traits: Names = ()
    held: bool = False
    weight: Count = 0
    uses: Count | None = None
    """Uses between rests. An item with the trait `consumable` is gone after one."""
    effects: Consequences = ()
    """What a weapon adds on a hit, or what any other item does when used."""
    hidden_from: Names = ()

    @property
    def title(self) -> str:
        """What to call it in a sentence."""
        return self.name or self.id.replace("_", " ")


Items = Annotated[tuple[Item | Name, ...], Meta(max_length=ITEMS)]


class Check(Frozen):
    """The roll that decides an ability. Give one of `dc`, `defence`, `against` and `save`."""

    stat: Name | None = None
    dc: Number | None = None
    defence: Name | None = None
    """A stat of the target to meet."""
    against: Names = ()
    """Stats that the target may choose from to contest `stat`."""
    save: Name | None = None
    """A stat that the target rolls against `dc`, or the user's `stat`. Failing lets it work."""


class Ability(Frozen, tag_field="kind"):
    """Something that creatures can do if they list it in `abilities`, or if `everyone` is set."""

    id: Name
    name: Label = ""
    text: Text = ""
    everyone: bool = False
    cost: Count = 1
    pools: Numbers = {}
    """Further costs, such as `{mp: 1}`."""
    targets: Literal["self", "creature", "ally", "enemy"] = "creature"
    range: Distance = 1
    area: Distance | None = None
    """A radius round the target, or round the cell `to`."""
    tags: Names = ()
    uses: Count | None = None
    check: Check | None = None
    effects: Consequences = ()
    """What happens whatever the roll."""
    success: Consequences = ()
    failure: Consequences = ()
    critical_success: Consequences = ()
    critical_failure: Consequences = ()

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

    trigger: Literal["attacked", "damaged", "attacks", "moves"] = "attacked"


class ItemDefinition(Item, tag="item", tag_field="kind"):
    """An item that creatures can name in `items`."""


class RollModifier(Frozen):
    """How a condition changes the rolls that carry every one of `tags`."""

    tags: Names = ()
    incoming: bool = False
    """Whether it changes rolls aimed at the bearer, not the bearer's own."""
    advantage: Annotated[int, Meta(ge=-5, le=5)] = 0
    bonus: Number = 0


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
    """Happenings that end it: `moved`, `attacked`, `damaged`, `healed` or `rested`."""
    skips_turn: bool = False
    secret: bool = False
    name: Label = ""

    @property
    def title(self) -> str:
        """What to call it in a sentence."""
        return self.name or self.id.replace("_", " ")


Definition = ActionDefinition | SpellDefinition | ReactionDefinition | ItemDefinition | Condition
"""Any piece of homebrew."""

_Kind = TypeVar("_Kind", Ability, ItemDefinition, Condition)


def key_of(definition: Definition, among: Mapping[str, Definition]) -> str:
    """Where a table keeps a definition: under its id, unless one of another kind is there."""
    kind = next(
        each for each in (Ability, ItemDefinition, Condition) if isinstance(definition, each)
    )
    return _key(kind, definition.id, among)


def find(kind: type[_Kind], name: str, among: Mapping[str, Definition]) -> _Kind | None:
    """The ability, the item or the condition with this id, among a table's definitions."""
    found = among.get(_key(kind, name, among))
    return found if isinstance(found, kind) else None


def _key(kind: type, name: str, among: Mapping[str, Definition]) -> str:
    if name in among and not isinstance(among[name], kind):
        return f"{name}\t{kind.__name__.removesuffix('Definition').lower()}"  # No id holds a tab.
    return name
