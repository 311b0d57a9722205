"""Tests that narrow when a part of an ability or a condition applies."""

from typing import Annotated, Literal

from msgspec import Meta

from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.limits import Distance, Label, Names

Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
Degree = Literal["critical_failure", "failure", "success", "critical_success"]
"""How well a roll did."""
Whom = Literal["self", "creature", "ally", "enemy"]
"""Creatures, by how they stand to the user. An `ally` may be the user, and a `creature` anyone."""


class When(Frozen):
    """A test that holds if everything given in it does."""

    of: Literal["target", "self"] = "target"
    """Whom `has`, `traits`, `largest`, `suffered` and `immune` are about."""
    has: Names = ()
    """It bears any of these conditions."""
    traits: Names = ()
    """It has any of these traits."""
    largest: Size | None = None
    """It is this size or smaller."""
    suffered: Names = ()
    """It has taken damage of any of these types since its last turn ended."""
    within: Distance | None = None
    """The target is no further than this from the user."""
    ally_beside: bool = False
    """Another of the user's side, who is able to act, is next to the target."""
    moved: Distance = 0
    """The user has come at least this much nearer to the target during this turn."""
    tags: Names = ()
    """The action, roll or damage under way has all of these tags."""
    types: Names = ()
    """The damage under way has any of these types."""
    outcome: Annotated[tuple[Degree, ...], Meta(max_length=4)] = ()
    """The roll under way came out as one of these. A critical counts as its plain result too."""
    advantage: bool | None = None
    """The roll under way has advantage or, if this is false, disadvantage."""
    compare: Label = ""
    """Two amounts without dice, and a sign between them: `target.hp <= 100`."""
    any: "Annotated[tuple[When, ...], Meta(max_length=10)]" = ()
    """At least one of these holds."""
    unless: "When | None" = None
    immune: Names = ()
    """It cannot be given one of these conditions, or takes no damage of one of these types."""
    mine: bool = False
    """With `has`, only a condition that the other party gave it counts."""
    fighting: bool | None = None
    """A fight is under way or, if this is false, none is."""
    who: Literal["self", "ally", "enemy"] | None = None
    """The target is the user itself, is on its side, or is on another."""
    sees: bool = False
    """The creature named by `of` can see the other party."""
