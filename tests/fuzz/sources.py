"""The demos and scenarios that every seed is made from, and the words that they use."""

from collections import defaultdict
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace

from roundkeeper.events.analysis.bots.playing import bot_answer, bot_turn
from roundkeeper.events.analysis.memory_table import MemoryTable
from roundkeeper.events.analysis.script import Step, StepFailed, play_step, read_step
from roundkeeper.events.rules.catalog import catalog
from roundkeeper.events.rules.registry import system
from roundkeeper.events.wire.commands import Start
from roundkeeper.server.files.encounters import load_encounter
from tests.support.packs import MONSTERS
from tests.support.table import as_json

SCENARIOS = Path(__file__).parents[1] / "scenarios"
SYSTEMS = ("five-ap", "action-dice", "three-action", "dc20", "srd5", "freeform")
SOURCES = (
    *(f"{rules}/demo" for rules in SYSTEMS),
    *(f"{path.parent.name}/{path.stem}" for path in sorted(SCENARIOS.glob("*/*.yaml"))),
)
PACK = "monsters"
_COMMITS = 40
_NAMING_CREATURES = (
    "about", "actor", "ally", "creature", "found_by", "hidden_from", "holder", "knower", "melees",
    "order", "source", "subject", "target", "targets", "to",
)  # fmt: skip


class _Numbered(MemoryTable):
    """Gives each command an id of its own, as a server requires."""

    def send(self, command, seat="gm", dice=None):
        return super().send(replace(command, id=f"seed {len(self.log)}"), seat, dice)


def rules_of(source):
    return source.partition("/")[0]


@cache
def spec_of(source):
    if source.endswith("/demo"):
        return system(rules_of(source)).demo
    return load_encounter(SCENARIOS / f"{source}.yaml")


def pack_of(source):
    """A pack of a source's homebrew, and of some monsters that any system can play."""
    own = as_json(spec_of(source).definitions)
    ids = {each["id"] for each in own}
    monsters = [each for each in MONSTERS["definitions"] if each["id"] not in ids]
    return {"rules": rules_of(source), "definitions": own + monsters}


@cache
def played(source):
    """A table after the start of a scenario's script, or of a demo played by bots."""
    spec = spec_of(source)
    table = _Numbered(spec, spec.seed)
    steps = [read_step(step, "script") for step in spec.script]
    if not steps:
        rng = Random(0)
        table.send(Start())
        while len(table.log) < _COMMITS // 2:
            if prompt := next(iter(table.encounter.prompts.values()), None):
                table.send(bot_answer(table.moment, prompt, "random", rng))
            else:
                table.send(bot_turn(table.encounter, "random", rng))
    elif (steps[0].do or {}).get("type") != "start":
        steps.insert(0, Step({"type": "start"}))
    with suppress(StepFailed):  # the scenario's own test reports that
        for step in steps:
            if len(table.log) < _COMMITS:
                play_step(table, step, seeded=True)
    return table


@cache
def words_of(source):
    """The text that each field may sensibly hold. The keys of a mapping are under `field.`."""
    table, entry = played(source), catalog()[rules_of(source)]
    words = defaultdict(list)
    _gather(as_json(spec_of(source)), "", words)
    _gather([msgspec.json.decode(data) for data in table.log], "", words)
    _gather(as_json([entry.gear, entry.abilities, entry.creatures]), "", words)
    state = table.moments[1].encounter
    settings = [word for each in entry.settings.values() for word in each.choices]
    packed = [each["id"] for each in pack_of(source)["definitions"]]
    for fields, known in (
        (("action", "then", "prevents"), (*entry.actions, *state.definitions)),
        (("reaction", "choice"), (*entry.reactions, "pass", "defence")),
        (("name", "condition", "conditions", "cure", "effect", "apply", "end"), entry.conditions),
        (("stat", "stats", "stats.", "save", "defence", "against", "field"), (*entry.stats, "hp")),
        (("pools.", "field"), entry.pools),
        (("like", "item", "items"), (*entry.gear, *entry.creatures)),
        (("abilities",), (*entry.abilities, *state.definitions)),
        (("settings.",), entry.settings),
        (("settings",), settings),
        (("id",), (*state.creatures, *state.objects, *entry.conditions)),
        (("seat", "as_seat", "player"), ("gm", "spectator", "red", "blue", "@bot")),
        (("until",), ("moved", "attacked", "damaged", "healed", "rested")),
        (("damage", "amount", "heal", "dice", "reduce"), ("1d6!", "200d1000", "-1d4", "0", "d")),
        (("demo", "rules"), SYSTEMS),
        (("pack", "packs"), (PACK, rules_of(source))),
        (("entry", "like", "summon", "does", "has", "target"), packed),
        (("max", "add", "level", "count", "temp_hp"), ("1d8+hp", "target.hp", "max_hp/2", "0")),
        (("compare",), ("hp < max_hp", "target.hp >= 1", "1/0 = 1")),
    ):
        for field in fields:
            words[field] += known
    for field in _NAMING_CREATURES:
        words[field] = [*state.creatures, *state.objects]
    return {field: list(dict.fromkeys(each)) for field, each in words.items() if each}


def _gather(value, field, words):
    if isinstance(value, dict):
        for key, item in value.items():
            words[f"{field}."].append(key)
            _gather(item, key, words)
    elif isinstance(value, list):
        for item in value:
            _gather(item, field, words)
    elif isinstance(value, str):
        words[field].append(value)
