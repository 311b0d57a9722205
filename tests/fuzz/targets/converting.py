"""Other tools' files. An input is a line with a rule system's id, and then a file."""

import json

from roundkeeper.events.analysis.memory_table import MemoryTable
from roundkeeper.events.analysis.options import options
from roundkeeper.events.model.definitions import CreatureSpec
from roundkeeper.events.model.packs import Packs
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.specs import EncounterSpec
from roundkeeper.events.model.state import GM
from roundkeeper.events.wire.queries import Options
from roundkeeper.server.converting.packs import convert
from roundkeeper.server.converting.sources import read_source
from roundkeeper.server.library.exporting import file_of
from roundkeeper.server.library.importing import read_pack
from tests.fuzz.mutation import ODD_NUMBERS, ODD_TEXT, Mutator, scramble
from tests.fuzz.sources import SOURCES
from tests.support import invented
from tests.support.foreign_files import creature, monster, spell

LONGEST = 16_000
RAW_SHARE = 0.1
TRAITS = {
    "Spellcasting": "The vorl is a 3rd-level spellcaster. Its spellcasting ability is Wisdom "
    "(spell save DC 12, +4 to hit with spell attacks).\n1st level (2 slots): hag's needle, shield",
    "Regeneration": "The vorl regains 3 hit points at the start of its turn.",
}
_TEXTS = [text for texts in (*invented.KINDS.values(), TRAITS) for text in texts.values()]
TOKENS = (
    *ODD_TEXT, *map(str, ODD_NUMBERS), "0", "99", "1d1", "200d999", "(", ")", ", ", ". ", " and ",
    " or ", "\\n", "<br>", "*", " (3/Day)", " (Recharge 5-6)", " (Costs 9 Actions)",
    *(json.dumps(f" {part}")[1:-1] for text in _TEXTS for part in text.split(", ")),
)  # fmt: skip


def seeds(source):
    """Each source has its share of the invented actions, in both formats."""
    turn = SOURCES.index(source)
    named = list(invented.ACTIONS.items())
    entries = {
        ("actions", "Actions"): named[:3] + named[turn % 12 :: 12],
        ("legendary_actions", "LegendaryActions"): invented.LEGENDARY.items(),
        ("reactions", "Reactions"): invented.REACTIONS.items(),
        ("special_abilities", "Traits"): TRAITS.items(),
    }
    first, second = monster(name="Vorl"), creature(Name="Vorl")
    for (one, other), listed in entries.items():
        first[one] = [{"name": name, "desc": text} for name, text in listed]
        second[other] = [{"Name": name, "Content": text} for name, text in listed]
    yield f"srd5\n{json.dumps([first, spell()])}".encode()
    yield f"{'srd5' if turn % 3 else 'freeform'}\n{json.dumps({'Creatures.1': second})}".encode()


def mutate(data, rng):
    """It keeps to JSON where it can, since only that reaches the grammar."""
    head, _, body = data.partition(b"\n")
    for _ in range(10):
        try:
            changed = scramble(body, rng, TOKENS)
            document = json.loads(changed)
        except (ValueError, RecursionError):
            continue
        if rng.random() < 0.3:
            changed = json.dumps(Mutator(rng, {}).misfit(document)).encode()
        break
    return b"\n".join((head, changed))


def run(data, timed):
    rules, _, text = data.decode(errors="replace").partition("\n")
    try:
        with timed():
            pack, report, creatures, _ = convert([read_source(text, "a.json")], rules)
    except Refusal as refusal:
        assert refusal.message.encode().strip(), "a refusal gives no reason"
        return
    crashes = [row for row in report.manual if "could not be read" in row.refused]
    assert not crashes, f"the grammar crashed: {crashes[0]}"
    assert read_pack(file_of(pack).decode()) == pack, "the pack changes when it is read back"
    for block, _ in creatures:
        one = CreatureSpec(id="it", like=block.id)
        spec = EncounterSpec(rules=pack.rules, packs=("converted",), creatures=(one,))
        with timed():
            table = MemoryTable(spec, 0, Packs.of({"converted": pack}))
            options(table.encounter, GM, Options(actor="it"))
