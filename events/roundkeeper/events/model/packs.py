"""Packs: files of definitions that any table of one rule system can use."""

from typing import Annotated

from msgspec import Meta

from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import Definition
from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.limits import Label, Name, Text


class Pack(Frozen, kw_only=True):
    """Creatures, abilities, items, conditions and pools for one rule system."""

    rules: Name
    name: Label = ""
    text: Text = ""
    """What it holds, who wrote it, and under what terms."""
    definitions: Annotated[tuple[Definition, ...], Meta(max_length=limits.PACK_ENTRIES)] = ()
