"""What an ability, an item or a trap does: a tree of rolls, and of what follows from each."""

from typing import Annotated, Literal

from msgspec import Meta

from roundkeeper.events.model.definitions.when import When, Whom
from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.limits import (
    Amount,
    Count,
    Distance,
    Name,
    Names,
    Number,
    Numbers,
    Text,
)


class Check(Frozen):
    """The roll that decides something. Give one of `dc`, `defence`, `against` and `save`."""

    stat: Name | None = None
    dc: Number | None = None
    defence: Name | None = None
    """A stat of the target to meet."""
    against: Names = ()
    """Stats that the target may choose from to contest `stat`."""
    save: Name | None = None
    """A stat that the target rolls against `dc`, or the user's `stat`. Failing lets it work."""
    plus: Amount = 0
    """Added to the number to meet, such as `damage`. It has no dice."""
    bonus: Number | None = None
    """Added to the user's roll. With it, `stat` may be left out, as for a monster's "+5 to hit"."""
    advantage: When | None = None
    """Whoever rolls has advantage if this holds. For a save, that is the target."""
    disadvantage: When | None = None


class Area(Frozen):
    """A shape, in cells. Give one of `radius`, `cone`, `line` and `cube`."""

    radius: Distance | None = None
    cone: Distance | None = None
    """Its length. It spreads from the user towards `to`, and is as wide as it is long."""
    line: Distance | None = None
    """Its length. It runs from the user towards `to`."""
    width: Annotated[int, Meta(ge=1, le=100)] = 1
    """Of a line."""
    cube: Distance | None = None
    """Its side. It lies round `to` or, if the ability targets `self`, against the user."""
    when: When | None = None
    """It catches only the creatures for which this holds."""


class Zone(Frozen):
    """An ability's area that stays on the board, and acts on the creatures in it."""

    on: Annotated[tuple[Literal["enter", "turn_start", "turn_end"], ...], Meta(max_length=3)] = (
        "enter",
        "turn_start",
    )
    """When `effects` befall a creature. It is at most once a turn for each."""
    affects: Whom = "creature"
    effects: "Consequences" = ()
    condition: Name | None = None
    """Whose rules apply to those inside, for as long as they are."""
    difficult: bool = False
    """Whether it is difficult ground."""
    follows: bool = False
    """Whether it moves with its user."""
    speed: Distance = 0
    """How far an entry that `shifts` it moves it."""
    light: Distance = 0
    """How far from its centre it lights a dark map."""
    sweeps: bool = True
    """Whether a creature enters it when it follows its user onto that creature."""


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
    """How many of the user's turns a `condition`, `zone` or `summon` lasts. Left out, no timer."""
    until: Literal["turn_start", "turn_end"] = "turn_start"
    cure: Name | None = None
    push: Distance = 0
    pools: Numbers = {}
    fact: Text = ""
    reduce: Amount | None = None
    """In a reaction to damage: how much to take off it."""
    when: When | None = None
    """The whole entry is passed over unless this holds."""

    check: Check | None = None
    """A roll of its own, which decides between `success` and `failure` as an ability's does."""
    success: "Consequences" = ()
    failure: "Consequences" = ()
    area: Distance | None = None
    """A radius. The entry befalls everyone else this near to its creature, and not that one."""

    save_ends: Check | None = None
    """A save that the bearer of `condition` makes as each of its turns ends, to be rid of it."""
    timed_by: Literal["user", "bearer"] = "user"
    """Whose turns `rounds` counts."""
    level: Amount = 0
    """A number kept with `condition`, such as its stacks or the DC to escape it."""
    minutes: Count = 0
    """How long it lasts, for times that are too long to count in `rounds`."""
    ends_on: Names = ()
    """Happenings to the bearer that end `condition` early, as in a condition's own `until`."""
    lasts_with: Name | None = None
    """Another condition that the user has given the bearer. `condition` ends when that does."""
    outlasts: bool = False
    """Whether `condition` stays when its user's concentration ends, as being knocked down does."""
    max_hp: Amount | None = None
    """Added to the hit point maximum until a long rest or, with `condition`, while that lasts."""
    save_fails: "Consequences" = ()
    """What befalls the bearer each time that it fails the save in `save_ends`."""

    pull: Distance = 0
    teleport: Distance = 0
    """To a free cell this near, which the user picks."""
    summon: Name | None = None
    """A kind of creature, which joins the user's side under the user's control."""
    count: Amount = 1
    """How many are summoned."""
    zone: Zone | None = None
    shifts: Name | None = None
    """The `condition` of a zone of the user's. That zone moves towards where the user aims."""

    does: Names = ()
    """Actions or weapons that the user now uses in order, at no cost."""
    ruling: Text = ""
    """What no rule covers. It is shown, and the GM says what comes of it."""

    add: Amount | None = None
    """In a reaction to a roll: added to its total. It may be negative."""
    reroll: Literal["new", "higher", "lower"] | None = None
    """In a reaction to a roll: it is made again, and this one counts."""
    outcome: Literal["success", "failure"] | None = None
    """In a reaction to a roll: what it counts as."""
    cancel: bool = False
    """In a reaction to a declared action: it does nothing, and what was paid stays paid."""
    stay_at: Amount | None = None
    """In a reaction to `drops`: the hit points that the creature is left with."""
    leaves: Count = 0
    """The hit points below which `damage` cannot take a creature."""


Consequences = Annotated[tuple[Consequence, ...], Meta(max_length=10)]
