"""Questions for a character sheet, and their results."""

from typing import Literal

from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.limits import Label, Seq
from roundkeeper.events.model.state import DiceLayout
from roundkeeper.events.wire.commands import Advantage, Request
from roundkeeper.events.wire.queries import Term


class Sheet(Request, tag="sheet"):
    """Describe, as it stands now, a creature that this seat sees in full. Error: `not_known`."""

    creature: Label


class SheetStat(Frozen):
    id: str
    total: int
    terms: tuple[Term, ...]
    """They add up to `total`."""
    changed: int = 0
    """How much of `total` comes from conditions and the like."""
    besides: tuple[str, ...] = ()
    """What else its roll gets, in words: `+1d4 (blessed)`."""
    score: int | None = None
    """For one that rolls as a modifier: the score that `total` comes from."""


class SheetGroup(Frozen):
    id: str
    """`defences`, `offence`, `spellcasting`, `senses` (in cells), `attributes`, `saves`, `skills`
    or `other`."""
    stats: tuple[SheetStat, ...]
    roll: Literal["check", "save"] | None = None
    """What `roll_stat` makes of them, if they can be rolled."""


class PoolEntry(Frozen):
    label: str
    left: int
    maximum: int | None = None
    refill: str = ""
    """When it refills, in words."""
    defined: bool = False
    """Whether homebrew defines it."""


class SheetEntry(Frozen):
    """Something that a creature can do, carries or is under."""

    kind: str
    """`action`, `spell`, `reaction`, `addon`, `trait`, `item` or `condition`."""
    id: str
    name: str
    text: str = ""
    """Its author's words."""
    rules: str = ""
    """What it does, in words that are made from its data."""
    price: str = ""
    uses: int | None = None
    uses_left: int | None = None
    ruling: bool = False
    """Whether the GM has to rule on some or all of it."""
    around: bool = False
    """Whether it is a condition that comes from an aura or a zone."""
    source: str | None = None
    """Whose aura or zone that is."""
    manual: str = ""
    """The part of it that no rule carries out."""
    level: int | None = None
    """For a spell, its level if it has one."""


class SheetResult(Frozen):
    groups: tuple[SheetGroup, ...]
    pools: dict[str, PoolEntry]
    entries: tuple[SheetEntry, ...]
    advantage_words: tuple[str, str]
    """What the rule system calls advantage and disadvantage."""
    resistances: dict[str, str] = {}
    """Each that is in force, with the condition that gives it, or "" for the creature's own."""
    immunities: dict[str, str] = {}
    vulnerabilities: dict[str, str] = {}


class Pools(Request, tag="pools"):
    """Describe the pools of each creature that this seat sees in full, by creature and pool."""


class DiceFor(Request, tag="dice_for"):
    """Say which real dice to throw for the `faces` of a `roll_stat` with the same fields."""

    creature: Label
    stat: Label = ""
    save: bool = False
    advantage: Advantage = 0
    call: Seq | None = None


class DiceWanted(Frozen):
    """The fields mean what they do in a `roll` prompt. With no `dice`, none are thrown."""

    text: str = ""
    dice: tuple[int, ...] = ()
    layout: DiceLayout | None = None


SheetQuery = Sheet | Pools | DiceFor
