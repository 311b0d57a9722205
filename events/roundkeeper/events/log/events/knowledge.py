"""Who sees and knows what."""

from roundkeeper.events.log.events.base import Happened
from roundkeeper.events.model.fog import Region
from roundkeeper.events.model.state import Fact, Phrase


class FogChanged(Happened, tag="fog_changed"):
    """What a side sees changed. Each row given replaces that row, and an empty one clears it."""

    side: str
    visible: Region = {}
    explored: Region = {}
    sighted: tuple[str, ...] = ()
    """Objects that are now in view."""
    remembered: tuple[str, ...] = ()
    """Objects that are out of view, and are remembered as they are now."""
    forgotten: tuple[str, ...] = ()
    """Objects that are neither in view nor remembered any more."""
    lifted: bool = False
    """Whether the side has no fog any more."""


class SightChanged(Happened, tag="sight_changed"):
    """Who can see a creature or an object changed. All three fields are replaced."""

    subject: str
    hidden: bool = False
    found_by: tuple[str, ...] = ()
    hidden_from: tuple[str, ...] = ()


class FactLearned(Happened, tag="fact_learned"):
    """A player, or the whole table, learned something."""

    fact: Fact


class Noted(Happened, tag="noted"):
    """A sentence for those who can see the first creature or object that it mentions."""

    text: Phrase
    private: bool = False
    """Only for those who see that creature in full."""
    for_gm: bool = False
    """Whether it leaves something for the GM to carry out, and so should stand out."""
