"""A multiattack while its text is being read."""

from dataclasses import dataclass, field

from roundkeeper.events.model.definitions import Ability
from roundkeeper.server.converting.grammar.phrases import phrase
from roundkeeper.server.converting.grammar.repertoire import Repertoire, calls
from roundkeeper.server.converting.grammar.rules import Unread
from roundkeeper.server.converting.stat_blocks import StatBlock

Place = tuple[str, ...]
"""The actions that may fill one place in a routine."""
MOST = 20
"""Routines, and places in each."""


@dataclass
class Plan:
    """A multiattack while it is being read."""

    block: StatBlock
    own: Repertoire
    routines: list[list[Place]] = field(default_factory=lambda: [[]])
    """The last is the one that is being described."""
    total: int | None = None
    """How many attacks "makes three attacks:" has said that each routine has."""
    how: str = ""
    """Whether it said `melee` or `ranged`."""
    listed: int = 0
    """How many of them have been listed since."""
    stem: list[Place] = field(default_factory=list)
    """What comes before any of this sentence's choices, such as a Frightful Presence."""
    is_open: bool = True
    """Whether it is clear which routine a further attack would belong to."""
    has_used: bool = False
    """Whether it has named something that it "uses", which an "or" may or may not replace."""
    in_flight: list[list[Place]] = field(default_factory=list)
    """The routines that it has while it flies, if those differ."""
    must_hit: tuple[Ability, ...] = ()
    """The attack that must hit for the rest of the routine to follow."""
    is_counted_by_gm: bool = False
    """Whether the GM must say how many of its attacks are made."""
    left: str = ""
    """What is left to the GM."""

    def place(self, names: list[str], how: str = "") -> Place:
        """A place for any of the actions with these names."""
        groups = [calls(self.own.named(name), how) for name in names]
        if not all(groups):
            raise Unread
        return tuple(call for group in groups for call in group)

    def any_attack(self, how: str = "") -> Place:
        """A place for any attack, or any `melee` or `ranged` one."""
        if not (groups := self.own.attacks(how)):
            raise Unread
        return tuple(call for group in groups for call in group)

    def add(self, place: Place, times: int = 1) -> None:
        """Add places to the routine that is being described."""
        if times > MOST or not self.is_open:
            raise Unread
        self.routines[-1] += [place] * times

    def close(self) -> None:
        """End a list of attacks. They must come to the number that was announced."""
        if self.total is not None and self.total != self.listed:
            raise Unread
        self.total, self.how, self.listed = None, "", 0


phrase("how", "melee|ranged")
