"""Listeners: functions that change play when it reaches a stage."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, get_args

from msgspec import Struct

if TYPE_CHECKING:
    from roundkeeper.events.rules.kit.fighter import Fighter

Order = Literal["first", "early", "normal", "late", "last"]
"""When a listener is called. Those of the same order are called as they were entered."""


class Stage(Struct, eq=False):
    """A point in play at which listeners are called. They read it, and may change it."""

    @property
    def subject(self) -> Fighter | None:
        """The creature that this is happening to, or that is doing it."""
        fighter: Fighter | None = getattr(self, "fighter", None)
        return fighter


@dataclass(frozen=True, slots=True)
class Listener:
    """A function on a stage. With a condition, trait or item, it belongs to those who have it."""

    stage: type[Stage]
    function: Callable[[Any], None]
    order: Order = "normal"
    condition: str = ""
    trait: str = ""
    item: str = ""

    def _if_it_belongs(self, stage: Stage) -> None:
        subject = stage.subject
        if subject is None or (self.condition and not subject.has(self.condition)):
            return
        if self.trait and self.trait not in subject.creature.traits:
            return
        if not self.item or any(self.item in (each.id, each.like) for each in subject.held):
            self.function(stage)


Listeners = dict[type[Stage], list[Callable[[Any], None]]]
"""The functions to call at each stage, in order."""


def by_stage(listeners: Iterable[Listener]) -> Listeners:
    """Sort listeners into the order in which to call them."""
    table: Listeners = {}
    for each in sorted(listeners, key=lambda each: get_args(Order).index(each.order)):
        belongs = each.condition or each.trait or each.item
        table.setdefault(each.stage, []).append(each._if_it_belongs if belongs else each.function)
    return table
