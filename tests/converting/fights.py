"""Bots fight each creature against sparring partners, and try every ability that has rules."""

import traceback
from itertools import islice
from random import Random

from msgspec.structs import asdict, replace

from roundkeeper.events.analysis.bots.playing import bot_answer, bot_turn, standing_sides
from roundkeeper.events.analysis.memory_table import MemoryTable
from roundkeeper.events.log.events import ActionDeclared
from roundkeeper.events.model.definitions import (
    Ability,
    ActionDefinition,
    Check,
    Consequence,
    CreatureDefinition,
    CreatureSpec,
    ReactionDefinition,
    SpellDefinition,
)
from roundkeeper.events.model.maps import Map
from roundkeeper.events.model.packs import Packs
from roundkeeper.events.model.specs import EncounterSpec
from roundkeeper.events.model.state import BOT, GM
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.homebrew import actions_of
from roundkeeper.events.rules.kit.survey import Survey
from roundkeeper.events.wire import commands
from tests.converting.statistics import fighter_at

STURDY = {"ac": 40, "str": 60, "dex": 60, "con": 60, "wis": 60}
FALLEN = {"side": "foes", "hp": 0, "max_hp": 9, "traits": ("character",)}
SETUPS = (
    ({"at": (5, 6)}, {"at": (1, 7)}),
    ({"at": (5, 6), "conditions": ("prone", "restrained")}, {"at": (5, 7), "hp": 1}),
    ({"at": (0, 6)}, {"at": (0, 0), "initiative": 30}),
    ({"at": (5, 6), "conditions": ("incapacitated",)}, {"at": (0, 15), "initiative": 30}),
    *[({"at": (0, 6)}, {"at": (0, 0)})] * 3,
    ({"at": (5, 6), "hp": 1}, {"at": (5, 8), "stats": STURDY}),
    ({"at": (5, 6), **FALLEN}, {"at": (5, 7), "traits": ("beast",), "stats": {"int": 2}}),
    ({"at": (5, 6), **FALLEN, "conditions": ("dead",)}, {"at": (5, 7)}),
)
"""The two partners in each fight. A creature fights on while it has abilities left to try."""
ROUNDS = 8
"""Then the GM fells it, so that what happens as it dies is played too."""
COMMANDS_A_TURN = 300
SPELLS_A_CASTER = 4
CASTER = {"level": 17, "int": 18} | {f"max_slot_{level}": 9 for level in range(1, 10)}


def for_creatures(converted):
    packs = Packs.of({"converted": converted.pack})
    hp = {block.id: block.hp for block, _ in converted.creatures}
    for kind in converted.pack.definitions:
        if isinstance(kind, CreatureDefinition):
            wanted = [each for each in kind.features if _has_rules(each)]
            yield Drill(kind.id, {"like": kind.id}, hp[kind.id], wanted, packs)


def for_spells(converted):
    packs = Packs.of({"converted": converted.pack})
    spells = [e for e in converted.pack.definitions if _has_rules(e) and e.level is not None]
    for first in range(0, len(spells), SPELLS_A_CASTER):
        wanted = spells[first : first + SPELLS_A_CASTER]
        ids = tuple(each.id for each in wanted)
        fields = {"hp": 100, "stats": CASTER, "abilities": ids, "traits": ("humanoid",)}
        yield Drill(f"the caster of {', '.join(ids)}", fields, 100, wanted, packs)


class Drill:
    """After `run`, `failure` says what went wrong, and `used` has the ids that were declared."""

    def __init__(self, name, fields, hp, abilities, packs):
        self.name, self.used, self.failure = name, set(), ""
        self.wanted = [each.id for each in abilities]
        self._hp, self._packs = hp, packs
        self._between_fights = [e.id for e in abilities if e.when and e.when.fighting is False]
        self._it = CreatureSpec(id="it", name="It", side="foes", at=(6, 6), initiative=20, **fields)

    def run(self):
        for seed, setup in enumerate(SETUPS):
            partners = (replace(_partner(n, self._hp), **each) for n, each in enumerate(setup))
            spec = EncounterSpec(
                rules="srd5", packs=("converted",), map=Map(16, 16), creatures=(self._it, *partners)
            )
            try:
                self._fight(MemoryTable(spec, seed, self._packs), Random(seed))
            except Exception as error:
                place = traceback.extract_tb(error.__traceback__)[-1]
                where = f"{place.filename.rpartition('/')[2]}:{place.lineno}"
                self.failure = f"{self.name}, seed {seed}: {error!r} at {where}"
            if self.failure or self.used.issuperset(self.wanted):
                break
        return self

    def _fight(self, table, rng):
        turn, count = None, 0
        # What is left may follow from another ability, as a pounce's bite follows a claw.
        waiting = sorted(self.wanted, key=self.used.__contains__)
        self.wanted = self.wanted[1:] + self.wanted[:1]
        while early := self._untried(table, self._between_fights, rng):
            self._send(table, early, rng, GM)
        self._send(table, commands.Start(), rng, GM)
        while (state := table.encounter).round <= ROUNDS and len(standing_sides(state)) > 1:
            turn, count = state.turn, count + 1 if state.turn == turn else 0
            assert count < COMMANDS_A_TURN, f"the turn of {turn.creature} never ends"
            untried = self._untried(table, waiting, rng) if turn.creature == "it" else None
            self._send(table, untried or bot_turn(state, "sensible", rng), rng)
        if "it" in table.encounter.creatures:
            self._send(table, commands.Damage(targets=("it",), amount=self._hp), rng, GM)

    def _untried(self, table, waiting, rng):
        me = fighter_at(table, "it")
        actions = actions_of(me)
        for key in waiting:
            if key in actions:
                uses = list(islice(Survey(Act(me, actions[key]), rng).uses(), 3))
                if use := min(uses, key=lambda each: each.args.target == "it", default=None):
                    waiting.remove(key)
                    return commands.Act(actor="it", action=key, **asdict(use.args))
        return None

    def _send(self, table, command, rng, seat=BOT):
        """Send a command, and answer every prompt that follows."""
        for _ in range(COMMANDS_A_TURN):
            events = table.send(command, seat).events
            self.used |= {e.action for e in events if type(e) is ActionDeclared and e.actor == "it"}
            if not (prompt := next(iter(table.encounter.prompts.values()), None)):
                return
            untried = {each.id for each in prompt.choices} & set(self.wanted) - self.used
            command = bot_answer(table.moment, prompt, "random" if untried else "sensible", rng)
            seat = BOT
        raise AssertionError("the prompts never end")


def _has_rules(feature):
    """A routine is never declared, and nobody declares an automatic reaction."""
    if not isinstance(feature, Ability) or feature.routines:
        return False
    is_automatic = isinstance(feature, ReactionDefinition) and feature.automatic
    return not is_automatic and bool(feature.check or feature.effects or feature.success)


def _partner(number, foe_hp):
    """It lasts, is easy to hit and fails most saves. It wears its foe down in about ten rounds."""
    jab = ActionDefinition(
        "jab",
        tags=("attack", "weapon", "melee", "magical"),
        check=Check(bonus=8, defence="ac"),
        success=(Consequence(damage=foe_hp // 16 or 1, types=("slashing",)),),
    )
    hex_ = SpellDefinition(
        "hex",
        range=12,
        uses=2,
        level=0,
        check=Check(save="dex", dc=30),
        success=(Consequence(damage=foe_hp // 12 + 2, types=("force",)),),
    )
    return CreatureSpec(
        id=f"partner-{number}",
        side="party",
        hp=400,
        size="small",
        traits=("humanoid",),
        stats={"ac": 8, "str": 4, "dex": 4, "con": 4, "wis": 4},
        features=(jab, hex_),
    )
