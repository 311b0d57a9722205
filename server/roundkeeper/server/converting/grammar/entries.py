"""Reads a stat block's actions, legendary actions and reactions."""

from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import ActionDefinition
from roundkeeper.server.converting.grammar.attacks import read_attack
from roundkeeper.server.converting.grammar.draft import Draft
from roundkeeper.server.converting.grammar.wording import names_of
from roundkeeper.server.converting.stat_blocks import Entry, Reading, StatBlock


def read_entry(entry: Entry, block: StatBlock) -> Reading:
    """The abilities that an entry comes to. What was not understood is in their `manual`."""
    text = entry.text[: limits.TEXT_LENGTH]
    draft = Draft(f"{block.id}_{entry.id}", entry.name, block)
    draft, left = read_attack(text, draft, names_of(block)) or (Draft(""), text)
    action = ActionDefinition(
        entry.id, entry.name, text, success=draft.consequences(), manual=left, **draft.fields
    )
    return Reading(features=(action,), shared=tuple(draft.shared.values()))
