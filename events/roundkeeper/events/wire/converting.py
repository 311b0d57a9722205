"""The report on a pack that was made from other tools' files."""

from typing import Literal

from msgspec import Struct


class Manual(Struct, frozen=True):
    """An entry of a stat block, or a spell, that is wholly or partly left to the GM."""

    creature: str | None
    """None for a spell."""
    name: str
    kind: Literal["action", "legendary", "reaction", "trait", "spell"]
    text: str = ""
    """The part that no rule carries out, cut short if it is long."""
    is_partly_automated: bool = False
    refused: str = ""
    """Why the rules would not take what was made of it, if that is why it is here."""


class Skipped(Struct, frozen=True):
    """A creature, a spell or a whole file that is not in the pack."""

    file: str
    name: str
    reason: str


class Renamed(Struct, frozen=True):
    """A creature whose name was taken by a different one, so that its id has a number."""

    file: str
    name: str
    id: str


class Conversion(Struct, frozen=True):
    creatures: int
    spells: int
    entries: int
    """How many actions, legendary actions, reactions and traits the creatures have."""
    manual: tuple[Manual, ...]
    skipped: tuple[Skipped, ...]
    renamed: tuple[Renamed, ...]
    notes: tuple[str, ...]
    """Anything else that the GM should know, in sentences."""
