"""Creatures and spells as a book prints them, whichever tool's file they came from."""

from typing import Literal

from roundkeeper.events.model.definitions import Definition, Feature, Interval, Size
from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.rules.systems.srd5.joining import TYPES
from roundkeeper.events.wire.converting import Skipped

Kind = Literal["action", "legendary", "reaction", "trait", "spell"]
SCORE_NAMES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
MONSTER_TYPES = tuple(each for each in TYPES if each != "swarm")
"""A swarm is printed as one of these too: "swarm of Tiny beasts"."""


def modifier_of(score: int) -> int:
    """What a score such as Strength adds to a roll."""
    return (score - 10) // 2


class Entry(Frozen, kw_only=True):
    """One named paragraph of a stat block."""

    id: str
    """Its name with `_` between words."""
    name: str
    """Without what stood in brackets after it."""
    kind: Kind
    text: str
    """In plain words: no markup, and plain quotes, hyphens and spaces."""
    uses: int | None = None
    per: Interval = "long_rest"
    recharge: int | None = None
    cost: int = 1
    """How many legendary actions it takes."""
    is_bonus: bool = False
    """Whether it was listed as a bonus action."""
    proviso: str = ""
    """Anything else that stood in brackets after its name, such as "Bear Form Only"."""
    heading: str = ""
    """Its name as the file has it, brackets and all."""


class StatBlock(Frozen, kw_only=True):
    """A creature. Its lists of damage and conditions are as they were printed."""

    id: str
    name: str
    size: Size = "medium"
    types: tuple[str, ...] = ()
    """Such as `humanoid` and `goblinoid`."""
    hp: int
    has_metal_armor: bool = False
    stats: dict[str, int] = {}
    """Under the names that `srd5` gives them."""
    resistances: tuple[str, ...] = ()
    immunities: tuple[str, ...] = ()
    vulnerabilities: tuple[str, ...] = ()
    condition_immunities: tuple[str, ...] = ()
    entries: tuple[Entry, ...] = ()
    challenge: float | None = None
    is_character: bool = False
    initiative_advantage: int = 0
    """1 for advantage on initiative, and -1 for disadvantage."""
    text: str = ""
    """What has no other place: alignment, hit dice, senses, languages and the like."""


class Spell(Frozen, kw_only=True):
    """A spell, with the lines of its heading as they were printed."""

    id: str
    name: str
    level: int
    school: str = ""
    casting_time: str = ""
    range: str = ""
    components: tuple[str, ...] = ()
    duration: str = ""
    concentration: bool = False
    text: str
    higher_level: str = ""


class Source(Frozen, kw_only=True):
    """What one file holds."""

    name: str
    blocks: tuple[StatBlock, ...] = ()
    spells: tuple[Spell, ...] = ()
    skipped: tuple[Skipped, ...] = ()


class Reading(Frozen, kw_only=True):
    """What was made of one entry or one spell. What was not understood is in their `manual`."""

    features: tuple[Feature, ...] = ()
    """What the creature gets as its own."""
    shared: tuple[Definition, ...] = ()
    """What goes in the pack beside it: spells, and the conditions that its features give."""
    abilities: tuple[str, ...] = ()
    """The ids of spells or traits in the pack, or in the system's own, that the creature has."""
    stats: dict[str, int] = {}
    traits: tuple[str, ...] = ()
    """Words that the rule system knows, such as `lingers`."""
