"""From the files that were read to a checked pack, and the report on it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from roundkeeper.events.engine.packs import Checker
from roundkeeper.events.model.definitions import Ability, Definition
from roundkeeper.events.model.naming import name_key
from roundkeeper.events.model.packs import Pack
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.rules.registry import built_in_pack, system
from roundkeeper.events.wire.converting import Conversion, Renamed, Skipped
from roundkeeper.server.converting.candidates import Candidate, Part, checked_pack
from roundkeeper.server.converting.creatures import creature_of
from roundkeeper.server.converting.formats.headings import with_distinct_ids
from roundkeeper.server.converting.grammar.entries import read_entry
from roundkeeper.server.converting.grammar.spellcasting import read_spellcasting
from roundkeeper.server.converting.grammar.spells import read_spell
from roundkeeper.server.converting.grammar.spells.built_in import BEYOND_THE_GRAMMAR, differences
from roundkeeper.server.converting.grammar.traits import read_trait
from roundkeeper.server.converting.long_texts import within_length
from roundkeeper.server.converting.namesakes import distinct_blocks, distinct_spells
from roundkeeper.server.converting.notes import notes_on
from roundkeeper.server.converting.sharing import Sharing
from roundkeeper.server.converting.stat_blocks import Entry, Reading, Source, Spell, StatBlock
from roundkeeper.server.converting.text_abilities import entry_as_text, spell_as_text

FIFTH_EDITION, ANY_GAME = "srd5", "freeform"
MOST_ENTRIES, MOST_PROSE = 30_000, 8_000_000
"""Of one conversion, in entries and in characters. They bound the time that it takes."""
_REASONS_LISTED = 20


class Converted(NamedTuple):
    pack: Pack
    report: Conversion
    creatures: list[tuple[StatBlock, Candidate]]
    """What each creature in the pack was made from, entry by entry."""
    built_in_spells: list[str]
    """The names of the spells for which the rule system's own versions stand in."""


def convert(sources: Sequence[Source], rules: str, checker: Checker | None = None) -> Converted:
    """Refuses only if nothing can be converted. A `checker` is left ready for edits to the pack."""
    require_convertible(rules)
    _require_bounded(sources)
    skipped = [each for source in sources for each in source.skipped]
    renamed: list[Renamed] = []
    converter, checker = _Converter(rules), checker or Checker()
    spells = [converter.spell(*each) for each in distinct_spells(sources, skipped)]
    checked_pack(spells, rules, checker)
    converter.make_castable(spells)
    creatures = [converter.creature(*each) for each in distinct_blocks(sources, skipped, renamed)]
    candidates = [*spells, *(each for _, each in creatures)]
    pack = checked_pack(candidates, rules, checker)
    skipped += [Skipped(each.file, each.name, each.dropped) for each in candidates if each.dropped]
    if not pack.definitions:
        reasons = [f'{e.file}, "{e.name}": {e.reason}' for e in skipped[:_REASONS_LISTED]]
        raise Refusal("bad_request", "\n".join(["Nothing could be converted:", *reasons]))
    creatures = [(block, each) for block, each in creatures if not each.dropped]
    parts = [(block.id, part) for block, each in creatures for part in each.parts]
    spell_parts = [(None, each.parts[0]) for each in spells if not each.dropped]
    notes = notes_on([block for block, _ in creatures], converter.stand_ins, converter.displaced)
    report = Conversion(
        creatures=len(creatures),
        spells=len(spell_parts),
        entries=len(parts),
        manual=tuple(row for id, part in (*parts, *spell_parts) if (row := part.left_to_gm(id))),
        skipped=tuple(skipped),
        renamed=tuple(renamed),
        notes=tuple(notes if rules == FIFTH_EDITION else ()),
    )
    return Converted(pack, report, creatures, converter.stand_ins)


def require_convertible(rules: str) -> None:
    if (found := system(rules)).id not in (FIFTH_EDITION, ANY_GAME):
        message = (
            f"Fifth edition's numbers mean nothing in {found.name}. Convert for "
            f'"{FIFTH_EDITION}", or for "{ANY_GAME}" to keep just the numbers and the text.'
        )
        raise Refusal("bad_request", message)


def _require_bounded(sources: Sequence[Source]) -> None:
    blocks = [block for source in sources for block in source.blocks]
    texts = [each.text for block in blocks for each in block.entries]
    texts += [each.text + each.higher_level for source in sources for each in source.spells]
    if len(blocks) + len(texts) > MOST_ENTRIES or sum(map(len, texts)) > MOST_PROSE:
        most = f"{MOST_ENTRIES:,} creatures, entries and spells, or {MOST_PROSE:,} characters"
        raise Refusal("too_large", f"These files have more than {most}. Convert fewer at once.")


class _Converter:
    def __init__(self, rules: str) -> None:
        self._system, self._is_5e = system(rules), rules == FIFTH_EDITION
        self._built_in = built_in_pack(rules).definitions
        book = self._system.rulebook
        self._reserved = (*book.actions, *book.reactions, "pass", "defence")
        self._sharing = Sharing((*self._system.conditions, *self._built_in))
        self._spells = {
            each.id: Reading(shared=(each,), abilities=(each.id,))
            for each in self._built_in
            if isinstance(each, Ability) and each.level is not None
        }
        self.stand_ins: list[str] = []
        self.displaced: list[str] = []
        """The spells that are not wholly read, and take the place of built-in ones."""

    def spell(self, file: str, spell: Spell) -> Candidate:
        """A built-in spell stands in for one not wholly read, if their facts agree."""
        if name_key(spell.id) in map(name_key, self._reserved):
            spell = replace(spell, id=f"{spell.id}_spell")
        part = Part(spell.name, "spell", spell_as_text(spell, has_levels=self._is_5e))
        part.read(partial(read_spell, spell) if self._is_5e else lambda: part.as_text)
        namesake = self._spells.get(spell.id)
        if namesake and part.left_to_gm(None):
            if self._can_stand_in(namesake.shared[0], spell):
                part.reading, part.refused = namesake, ""
                self.stand_ins.append(spell.name)
            else:
                self.displaced.append(spell.name)
        if namesake:
            self._sharing.release(namesake.shared[0])
        [part.reading] = self._sharing.admit([part.reading], spell.id)
        return Candidate(file, spell.name, [part])

    def _can_stand_in(self, own: Definition, spell: Spell) -> bool:
        assert isinstance(own, Ability)
        known = (*self._system.conditions, *self._built_in)
        return own.id in BEYOND_THE_GRAMMAR and not differences(spell, own, known)

    def make_castable(self, spells: Sequence[Candidate]) -> None:
        """Let the creatures that are converted next cast these."""
        for candidate in spells:
            if not candidate.dropped:
                self._spells[candidate.parts[0].as_text.abilities[0]] = candidate.parts[0].reading

    def creature(self, file: str, block: StatBlock) -> tuple[StatBlock, Candidate]:
        block = replace(block, entries=with_distinct_ids(block.entries, self._reserved))
        parts = []
        for entry in block.entries:
            as_text = entry_as_text(entry, has_bonus_actions=self._is_5e)
            part = Part(entry.heading, entry.kind, as_text, within_length(as_text))
            if self._is_5e:
                part.read(partial(_read, entry, block, self._spells))
            parts.append(part)
        admitted = self._sharing.admit([each.reading for each in parts], block.id)
        for part, reading in zip(parts, admitted, strict=True):
            part.reading = reading
        build = partial(creature_of, block, is_5e=self._is_5e)
        return block, Candidate(file, block.name, parts, build)


def _read(entry: Entry, block: StatBlock, spells: Mapping[str, Reading]) -> Reading:
    if casting := read_spellcasting(entry, block, spells):
        return casting
    return read_trait(entry, block) if entry.kind == "trait" else read_entry(entry, block, spells)
