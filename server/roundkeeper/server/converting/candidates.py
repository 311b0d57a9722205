"""Creatures and spells on their way into a pack. What the rules refuse falls back to text."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import msgspec

from roundkeeper.events.engine.packs import Checker
from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import Definition, kind_of
from roundkeeper.events.model.packs import Pack
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.converting import Manual
from roundkeeper.server.converting.long_texts import within_length
from roundkeeper.server.converting.stat_blocks import Kind, Reading
from roundkeeper.server.library.importing import ENTRY_BYTES

_SINGLE_FALLBACKS = 6
"""A check finds one fault in a creature. After this many, all its entries fall back at once."""
_FEATURE = re.compile(r"definitions\[\d+\]\.features\[(\d+)\]")
_EXCERPT = 200
_DECODER = msgspec.json.Decoder(Definition)


@dataclass
class Part:
    """One entry of a stat block, or a spell."""

    name: str
    kind: Kind
    as_text: Reading
    reading: Reading = field(default_factory=Reading)
    refused: str = ""
    """Why it fell back to text, if it did."""

    def read(self, grammar: Callable[[], Reading]) -> None:
        """Take what the grammar makes of it, unless that fails or breaks a limit."""
        try:
            self.reading = within_length(grammar())
        except Exception as error:  # One odd sentence must not cost a GM the whole file.
            self.fall_back(f"its text could not be read ({type(error).__name__}).")
        for each in (*self.reading.features, *self.reading.shared):
            if reason := limit_broken_by(each):
                self.fall_back(reason)

    def fall_back(self, reason: str) -> None:
        """Keep it only as text."""
        self.reading, self.refused = within_length(self.as_text), self.refused or reason

    def left_to_gm(self, creature: str | None) -> Manual | None:
        """Its row in the report, unless it is fully automated."""
        made = (*self.reading.features, *self.reading.shared)
        if not (texts := [text for each in made if (text := getattr(each, "manual", ""))]):
            return None
        text = " ".join(" ".join(dict.fromkeys(texts)).split())
        excerpt = text if len(text) <= _EXCERPT else f"{text[: _EXCERPT - 1]}…"
        works = bool(self.reading.stats) or any(map(_has_rules, made))
        return Manual(creature, self.name, self.kind, excerpt, works, self.refused)


@dataclass
class Candidate:
    """A creature or a spell. `build` makes the creature from the readings of its parts."""

    file: str
    name: str
    parts: list[Part]
    build: Callable[[Sequence[Reading]], Definition] | None = None
    dropped: str = ""
    """Why it cannot be in the pack."""
    _built: list[tuple[Definition, Part | None]] | None = None

    def definitions(self) -> list[tuple[Definition, Part | None]]:
        """What it brings to the pack, each with the part that it came from."""
        if self._built is None:
            self._built = [(each, part) for part in self.parts for each in part.reading.shared]
            if self.build:
                self._built.insert(0, (made := self.build([p.reading for p in self.parts]), None))
                self.dropped = self.dropped or limit_broken_by(made)
        return [] if self.dropped else self._built

    def fall_back(self, cause: str, part: Part | None) -> None:
        """Make text of the part at fault, or else of all parts. If they are text, drop it."""
        suspects = [part] if part and not part.refused else self.parts
        if all(each.refused for each in suspects):
            self.dropped = cause
        for each in suspects:
            each.fall_back(cause)
        self._built = None

    def part_at(self, field: str) -> Part | None:
        """The part that gave the feature in which a fault lies."""
        owners = [part for part in self.parts for _ in part.reading.features]
        found = _FEATURE.match(field)
        return owners[int(found[1])] if found and int(found[1]) < len(owners) else None


def checked_pack(candidates: Sequence[Candidate], rules: str, checker: Checker) -> Pack:
    """The pack of these candidates, once the rules have no fault to find with it."""
    rounds = 0
    while True:
        held = list(_each_once(candidates))
        if len(held) > limits.PACK_ENTRIES:
            sizes = f"{len(held):,} entries, and a pack holds {limits.PACK_ENTRIES:,}"
            raise Refusal("too_large", f"These files make {sizes}. Convert fewer at once.")
        pack = Pack(rules=rules, definitions=tuple(each for each, _, _ in held))
        if not (faults := checker.faults(pack)):
            return pack
        rounds += 1
        first = {id(held[place][1]): place for place in reversed(faults)}
        # What a creature shares comes first, as the creature's own fault may follow from that.
        shared = {id(held[place][1]): place for place in faults if held[place][2]}
        for place in (first | shared).values():
            (_, candidate, part), fault = held[place], faults[place]
            part = part or candidate.part_at(fault.field)
            candidate.fall_back(fault.cause, part if rounds <= _SINGLE_FALLBACKS else None)


def limit_broken_by(definition: Definition) -> str:
    """Why no pack's file could hold it. Empty if one can."""
    try:
        data = msgspec.json.encode(definition)
        _DECODER.decode(data)
    except (msgspec.ValidationError, OverflowError) as error:
        return f"it is outside a limit: {str(error).replace('`', '')}."
    return f"it is larger than {ENTRY_BYTES >> 10} KiB." if len(data) > ENTRY_BYTES else ""


def _each_once(
    candidates: Sequence[Candidate],
) -> Iterator[tuple[Definition, Candidate, Part | None]]:
    seen = set()
    for candidate in candidates:
        for each, part in candidate.definitions():
            if (key := (kind_of(each), each.id)) not in seen:
                seen.add(key)
                yield each, candidate, part


def _has_rules(definition: Definition) -> bool:
    fields = ("check", "effects", "success", "routines", "modifiers", "resistances", "immunities")
    return any(getattr(definition, name, None) for name in fields)
