"""Converts each file of creatures with all the spells, prints its figures, and gathers failures."""

import json
from itertools import combinations

from roundkeeper.server.converting.packs import convert
from roundkeeper.server.converting.sources import load_source
from roundkeeper.server.library.exporting import file_of
from roundkeeper.server.library.importing import read_pack
from tests.converting import abilities, fights, statistics

TRAITS = (
    "Magic Resistance", "Legendary Resistance", "Pack Tactics", "Magic Weapons", "Regeneration",
    "Charge", "Pounce", "Trampling Charge", "Relentless", "Death Burst", "Blood Frenzy",
    "Undead Fortitude",
)  # fmt: skip
KINDS = {
    "action": "actions",
    "legendary": "legendary actions",
    "reaction": "reactions",
    "trait": "traits",
}


def prove(paths, fighting="", *, verbose=False):
    """Bots fight the creatures whose ids contain `fighting`, or nobody if it is None."""
    sources = {path: load_source(path) for path in paths}
    spells = [each for each in sources.values() if not each.blocks]
    proof = Proof(fighting, verbose)
    if spells:
        proof.spells(convert(spells, "srd5"))
    converted = {
        path: convert([source, *spells], "srd5")
        for path, source in sources.items()
        if source.blocks
    }
    for path, each in converted.items():
        proof.creatures(path, each)
    for (one, first), (other, second) in combinations(converted.items(), 2):
        if results := list(abilities.agreement(first, second)):
            print(f"{one.name} and {other.name}")
            proof.tally("entries with one text that convert alike", results)
    print("All the files together")
    for rules in ("srd5", "freeform"):
        pack, report, *_ = convert(list(sources.values()), rules)
        data = file_of(pack)
        same = read_pack(data.decode()) == pack
        proof.failures += [] if same else [f"the pack for {rules} changes when it is read back"]
        print(
            f"  {rules}: {report.creatures} creatures, {report.spells} spells, {len(data):,} bytes"
        )
    return proof.failures


class Proof:
    def __init__(self, fighting, verbose):
        self.fighting, self.verbose = fighting, verbose
        self.failures = []

    def tally(self, what, results, *, must_all_hold=True):
        """Each result is what went wrong with one thing, or else empty."""
        results = list(results)
        wrong = [each for each in results if each]
        if results:
            print(f"  {what}: {len(results) - len(wrong):,} of {len(results):,}", flush=True)
        if must_all_hold:
            self.failures += wrong
        elif self.verbose:
            print("".join(f"    {each}\n" for each in wrong), end="")

    def spells(self, converted):
        report = converted.report
        left = {row.name for row in report.manual}
        built_in = len(set(converted.built_in_spells) - left)
        print("Spells")
        self._loaded(report, report.spells)
        print(f"  fully automated: {report.spells - len(left)} of {report.spells}")
        print(f"    from their text: {report.spells - len(left) - built_in}")
        print(f"    by the built-in pack: {built_in}")
        self._fights(fights.for_spells(converted))

    def creatures(self, path, converted):
        print(path.name)
        self._loaded(converted.report, converted.report.creatures)
        written = json.loads(path.read_bytes())
        self.tally("with the file's numbers", statistics.compared(written, converted))
        parts = list(abilities.parts_of(converted))
        for kind, noun in KINDS.items():
            left = (_left(block, part) for block, entry, part in parts if entry.kind == kind)
            self.tally(f"{noun} fully automated", left, must_all_hold=False)
        for name in TRAITS:
            left = (
                _left(block, part)
                for block, entry, part in parts
                if (entry.kind, entry.name) == ("trait", name)
            )
            self.tally(f"  {name}", left, must_all_hold=False)
        self.tally("attacks with the printed bonus and damage", abilities.attacks(converted))
        self.tally("printed averages that fit", abilities.averages(converted), must_all_hold=False)
        for misprint in filter(None, abilities.averages(converted) if not self.verbose else ()):
            print(f"    {misprint}")
        self.tally(
            "casters with all their spells and slots", statistics.casters(written, converted)
        )
        self._fights(fights.for_creatures(converted))

    def _loaded(self, report, count):
        skipped = [f'"{each.name}" was skipped: {each.reason}' for each in report.skipped]
        self.tally("loaded", [""] * count + skipped)
        self.failures += [
            f'{row.creature or "spell"}, "{row.name}" fell back to text: {row.refused}'
            for row in report.manual
            if row.refused and bool(row.creature) == bool(report.creatures)
        ]

    def _fights(self, drills):
        if self.fighting is None:
            return
        done = [each.run() for each in drills if self.fighting in each.name]
        self.tally("fought with no crash or stuck prompt", (each.failure for each in done))
        uses = (
            "" if key in each.used else f"{each.name} never used {key}"
            for each in done
            for key in each.wanted
        )
        self.tally("automated abilities that were used", uses, must_all_hold=False)


def _left(block, part):
    row = part.left_to_gm(block.id)
    return row and f"{block.id}, {row.name}: {row.text}"
