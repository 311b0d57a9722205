"""The table as a rule sees it."""

from __future__ import annotations

from collections.abc import Iterator
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from roundkeeper.events.log import events as ev
from roundkeeper.events.log.events import Modifier
from roundkeeper.events.model.state import GM, Creature, Encounter
from roundkeeper.events.rules.kit import fog
from roundkeeper.events.rules.kit.fighter import Fighter, Part, phrase
from roundkeeper.events.rules.kit.listeners import Stage
from roundkeeper.events.rules.recording import Recording

if TYPE_CHECKING:
    from roundkeeper.events.rules.kit.act import Act
    from roundkeeper.events.rules.kit.system import System

_STANDING = attrgetter("standing")
_EFFECTS = attrgetter("effects")
_FEATURES = attrgetter("features")
_MAY_BRING_FOG = frozenset((ev.MapSet, ev.SceneSet, ev.SettingsChanged))

SUMMONED = "summoned"
"""The effect by which a summon stays. It is also a key of `run.memory`, once one may have ended."""


def is_dismissed(creature: Creature) -> bool:
    """Whether it is a summon whose time is up. The engine takes it away as the command ends."""
    return creature.summoner is not None and all(e.name != SUMMONED for e in creature.effects)


class LoneRoll(Struct, eq=False):
    """A check or a save that is a command of its own, and no part of an action."""

    purpose: str
    """Keeps its faces, and those of whatever it sets off, apart from those of any other roll."""
    is_timeless: bool = False
    """Whether its faces are the same in whichever round and turn it is made."""
    advantage: Modifier | None = None
    secret: bool = False
    faces: tuple[int, ...] | None = None
    """Those of real dice. If it is empty, nobody is asked for any."""
    draft: object = None
    """The `Roll`, once it has begun."""


class Run(Recording, eq=False):
    """The table while one command is carried out. A rule reaches it as `act.run`."""

    system: System
    """The rule system that the table plays."""
    state: Encounter
    """The table as it is at this point in the rule."""
    seat: str = GM
    """Who sent the command."""
    act: Act | None = None
    """The action or reaction that is under way, if any."""
    gathering: bool = False
    """Whether the kit is working out which auras and zones reach a creature."""
    lone_roll: LoneRoll | None = None
    """Set if the command is a roll from a sheet, or one that the GM called for."""
    _scanned: object = None
    _has_features: bool = False

    def emit(self, event: ev.Event) -> None:
        """Make something happen."""
        if self.state.fog or type(event) in _MAY_BRING_FOG:
            fog.emit(self, event)
        else:
            Recording.emit(self, event)

    @property
    def is_plain(self) -> bool:
        """Whether the table has no homebrew and no zones, so that rules need look for none."""
        state = self.state
        if state.definitions or state.zones or self.system.has_auras:
            return False
        if state.creatures is not self._scanned:
            self._scanned = state.creatures
            self._has_features = any(map(_FEATURES, state.creatures.values()))
        return not self._has_features

    def announce(self, stage: Stage) -> None:
        """Call the listeners on a stage, in order. A system may announce stages of its own."""
        for listener in self.system.listeners.get(type(stage), ()):
            listener(stage)

    def note(self, *parts: Part, private: bool = False) -> None:
        """Add a sentence to the log. Pass creatures and objects whole, never their names.

        It is shown to those who see the first creature or object in it or, if it is `private`,
        only to those who see that creature's numbers.
        """
        self.emit(ev.Noted(phrase(*parts), private))

    def setting(self, name: str) -> Any:
        """The table's value for one of the system's settings."""
        value = self.state.settings.get(name)
        return self.system.all_settings[name].default if value is None else value

    def may_react(self) -> bool:
        """False if nobody could be offered a reaction, so that a rule need not look for any."""
        if not self.asking:
            return False
        if self.state.settings.get("reactions") != "never":
            return True
        return any(map(_STANDING, self.state.creatures.values()))

    def paused_under(self, *versions: str) -> bool:
        """Whether this command was paused under one of these older `rules_version`s.

        A rule that has since gained or lost a roll or a question must then do as it used to.
        """
        return self.outdated and self.rules_version in versions

    def fighter(self, who: str | None) -> Fighter | None:
        """The creature with this id, if it is at the table."""
        return Fighter(self, who) if who is not None and who in self.state.creatures else None

    def everyone(self) -> list[Fighter]:
        """All the creatures, in turn order. A summon whose time is up is no longer one."""
        present = filter(None, map(self.state.creatures.get, self.state.order))
        return [Fighter(self, e.id) for e in present if not (e.summoner and is_dismissed(e))]

    def affected(self) -> Iterator[Creature]:
        """The creatures that bear any effect."""
        return filter(_EFFECTS, self.state.creatures.values())

    @property
    def active(self) -> Fighter | None:
        """The creature whose turn it is."""
        return self.fighter(self.state.turn.creature) if self.state.turn else None
