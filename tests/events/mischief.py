"""Seeded random play: bots, with a GM who meddles, rewinds and plants secrets."""

import os
from contextlib import suppress
from random import Random

import msgspec
from msgspec.structs import asdict

from roundkeeper.events.analysis.bots.playing import bot_answer, bot_turn
from roundkeeper.events.analysis.bots.random_bot import pick_action
from roundkeeper.events.dice.sources import KeyedDice
from roundkeeper.events.model import fights
from roundkeeper.events.model.fights import in_fight
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.rules.kit import Fighter, Run
from roundkeeper.events.rules.registry import system
from roundkeeper.events.wire.commands import Act
from tests.support.table import Table, as_json

SYSTEMS = ("five-ap", "action-dice", "three-action", "dc20", "srd5", "freeform")
SEATS = ("gm", "red", "blue", "spectator")
SECRETS = ("zorblax", "79190", "plover")
PLANTED = {
    "name": "Zorblax",
    "hp": 7919000,
    "hidden": True,
    "notes": "plover",
    "items": [{"id": "claw", "damage": "1d4", "held": True}],
}
THIN_WALLS = [[[4, 0], [4, 3], [6.5, 5.5]], [[0, 6], [3, 6]]]
DOORS = [
    {"id": "wicket", "kind": "door", "edge": [[4, 1], [4, 2]]},
    {"id": "pane", "kind": "door", "edge": [[4.5, 3.5], [5.5, 4.5]], "window": True},
    {"id": "panel", "kind": "door", "edge": [[1, 6], [2, 6]], "hidden": True, "dc": 5},
    {"id": "winch", "kind": "device", "at": [2, 4], "works": ["wicket", "panel", "plover"]},
]


def seeds(usually=1):
    """The seeds that a property test plays. `RANDOM_PLAY_SEEDS=50` asks for a long run."""
    return range(int(os.environ.get("RANDOM_PLAY_SEEDS", usually)))


def planted_table(rules, seed):
    scene = as_json(system(rules).demo)
    at = {"at": [5, 3]} if "map" in scene else {}
    creatures = [*scene.pop("creatures"), PLANTED | at]
    scene["objects"] = [
        *scene.get("objects", ()),
        {"id": "plover", "kind": "device", "hidden": True, "dc": 999, **at},
    ]
    if at:
        scene["map"]["edges"] = THIN_WALLS
        scene["objects"] += DOORS
    return Table(scene.pop("rules"), *creatures, seed=seed, **scene)


def play(table, seed, commands):
    """Give each commit as it is made."""
    rng = Random(seed)
    while commands:
        state, before = table.encounter, len(table.commits)
        if rng.random() < 0.25 or not state.turn:
            with suppress(Refusal, msgspec.ValidationError):
                table.do(**meddling(table, rng))
        elif state.prompts:
            prompt = rng.choice(list(state.prompts.values()))
            table.send(bot_answer(table.moment, prompt, "random", rng), "@bot")
        else:
            table.send(bot_turn(state, "random", rng), "@bot")
        if len(table.commits) > before:
            commands -= 1
            yield from table.commits[before:]


def explore(table, seed, commands):
    """As `play`, but mostly between fights, and with each creature's own seat acting for it.

    Whatever the rules offer must be accepted.
    """
    rng = Random(seed)
    while commands:
        state, before = table.encounter, len(table.commits)
        if state.prompts:
            prompt = rng.choice(list(state.prompts.values()))
            table.send(bot_answer(table.moment, prompt, "random", rng), "@bot")
        elif rng.random() < 0.3:
            with suppress(Refusal, msgspec.ValidationError):
                table.do(**rng.choice([
                    {"type": "end_fight"}, {"type": "end_fight"}, {"type": "undo"},
                    {"type": "pause", "movement": rng.random() < 0.4},
                    {"type": "pass_time", "rounds": rng.choice([1, 2, 600])},
                    meddling(table, rng),
                ]))  # fmt: skip
        elif free := [who for who in state.creatures if not in_fight(state, who)]:
            actor = state.creatures[rng.choice(free)]
            seat = actor.player or "gm"
            me = Fighter(Run(system(state.rules), state, KeyedDice(b"", 0), seat), actor.id)
            if actor.id != "zorblax" and (act := pick_action(me, rng)):
                table.send(Act(actor=me.id, action=act.action.id, **asdict(act.args)), seat)
        elif state.turn:
            table.send(bot_turn(state, "random", rng), "@bot")
        if len(table.commits) > before:
            commands -= 1
            yield from table.commits[before:]


def grope(table, seed, commands):
    """As `play` and `explore` by turns, under fog, with a GM who changes what can be seen.

    It plays a quarter as many commands, because few are needed to disturb the fog.
    """
    rng, first = Random(seed), len(table.commits)
    yield table.do("configure", settings={"fog": "sight"})
    while len(table.commits) - first < commands // 4:
        before = len(table.commits)
        for _ in range(2):
            with suppress(Refusal):
                table.do(**fogging(table, rng))
            yield from table.commits[before:]
            before = len(table.commits)
        yield from rng.choice([play, explore])(table, rng.random(), 5)


def fogging(table, rng):
    who = rng.choice([each for each in table.encounter.creatures if each != "zorblax"] or ["?"])
    cells = [[rng.randrange(10), rng.randrange(8)] for _ in range(20)]
    (x, y), key = cells[0], rng.choice(["gate", "lamp"])
    door = {"id": key, "kind": "door", "edge": [[x, y], [x, y + 1]], "open": rng.random() < 0.5}
    return rng.choice([
        {"type": "configure", "settings": {"fog": rng.choice(["sight"] * 4 + ["manual", "off"])}},
        {"type": "uncover", "cells": cells, "cover": rng.random() < 0.4},
        {"type": "edit", "kind": "map", "set": {"dark": rng.random() < 0.8}},
        {"type": "edit", "kind": "map", "set": {"width": rng.randrange(8, 14)}},
        {"type": "draw", "edges": [[[x, 0], [x, y + 1]]]},
        {"type": "place", "objects": [door]},
        {"type": "place", "objects": [{"id": key, "at": cells[0], "light": y % 3}]},
        {"type": "remove", "creature": key},
        {"type": "operate", "target": key},
        {"type": "adjust", "creature": who, "set": {"stats": {"light": y % 4, "darkvision": x}}},
        {"type": "adjust", "creature": who, "set": {"side": "rivals", "player": "blue"}},
    ])  # fmt: skip


def meddling(table, rng):
    state = table.encounter
    everyone = list(state.creatures) or ["nobody"]
    who, other = rng.choice(everyone), rng.choice(everyone)
    plain = rng.choice([each for each in everyone if each != "zorblax"] or ["nobody"])
    cell = [rng.randrange(10), rng.randrange(8)]
    name = rng.choice(["Dazed", *(each.id for each in system(state.rules).conditions)])
    ends = {"on": rng.choice(["turn_start", "turn_end"]), "creature": other}
    groups = system(state.rules).stat_groups
    stat = (groups.get("skills") or groups.get("attributes") or ["initiative"])[0]
    call = next(reversed(state.calls.values()), None)
    mates = state.turn and fights.groups(state).get(state.turn.creature)
    recent = max(len(table.commits) - cell[0], 1)
    door = rng.choice(DOORS)["id"]
    changes = [
        {"hp": rng.randrange(20)}, {"at": cell}, {"at": None}, {"hidden": rng.random() < 0.5},
        {"hidden_from": [other]}, {"initiative": rng.randrange(25)}, {"name": f"Name {cell[0]}"},
        {"player": rng.choice(["red", "blue", None])}, {"side": rng.choice(["party", "foes"])},
        {"size": rng.choice(["tiny", "large"])}, {"stats": {"armor": cell[0]}}, {"items": []},
    ]  # fmt: skip
    return rng.choice([
        {"type": "undo"}, {"type": "undo", "fresh_dice": True}, {"type": "redo"},
        {"type": "rewind", "to": rng.randint(max(len(table.commits) - 30, 1), len(table.commits))},
        {"type": "override", "total": rng.randint(-5, 30)},
        {"type": "override", "outcome": rng.choice(["success", "critical_failure"])},
        {"type": "amend", "seq": recent, "drop": True, "conflicts": "force", "reason": "plover"},
        {"type": "start"}, {"type": "start"}, {"type": "close_prompts"},
        {"type": rng.choice(["end_fight", "rest", "roll_initiative"])},
        {"type": "add", "creatures": [{"name": "Rat", "hp": 4, "at": cell, "hidden": cell[0] < 3}]},
        {"type": "remove", "creature": plain, "reason": "plover"},
        {"type": "give_turn", "creature": who}, {"type": "fire_trigger", "creature": who},
        {"type": "start", "creatures": everyone[cell[0] % 3 :], "group_alike": cell[1] < 5},
        {"type": rng.choice(["join_fight", "leave_fight"]), "creatures": [who]},
        {"type": "switch_turn", "creature": rng.choice(mates or everyone)},
        {"type": "end_turn", "turn": state.turn.id if state.turn else "", "group": True},
        {"type": "adjust", "creature": plain, "set": {"group": rng.choice(["pack", None])}},
        {"type": "reorder", "order": [who, other]},
        {"type": "adjust", "creature": plain, "set": rng.choice(changes), "reason": "plover"},
        {"type": "adjust", "creature": plain, "set": rng.choice(changes)},
        {"type": "adjust", "creature": "zorblax", "set": {"at": cell}},
        {"type": "damage", "targets": [who, other], "amount": "1d6", "types": ["mental"]},
        {"type": "heal", "targets": [who], "amount": 9, "temporary": rng.random() < 0.3},
        {"type": "apply_effect", "targets": [who], "name": name, "source": other, "ends": ends},
        {"type": "apply_effect", "targets": [who], "name": "burning", "damage": "1d2", "rounds": 1},
        {"type": "end_effect", "creature": who, "effect": name},
        {"type": "reveal", "creature": plain, "stats": ["hp"], "to": [other]},
        {"type": "reveal", "creature": plain},
        {"type": "set_dice", "seat": rng.choice(["gm", "red"]), "typed": rng.random() < 0.4},
        {"type": "set_standing", "creature": who, "answer": rng.choice(["ask", "always"])},
        {"type": "pause", "time_limits": rng.random() < 0.5},
        {"type": "configure", "settings": {"prompt_seconds": rng.choice([0, 60])}},
        {"type": "paint", "terrain": rng.choice(["walls", "cover", "clear"]), "cells": [cell]},
        {"type": "draw", rng.choice(["edges", "erase"]): [[[4, cell[1]], [4, cell[1] + 1]]]},
        {"type": "edit", "kind": "object", "target": door, "set": {"open": cell[0] < 6}},
        {"type": "roll", "dice": "2d6", "secret": True, "label": "plover"},
        {"type": "call_roll", "targets": [who, other], "stat": stat, "dc": 79190, "hide_dc": True},
        {"type": "roll_stat", "creature": who, "stat": stat, "save": cell[0] < 3},
        {"type": "roll_stat", "creature": next(iter(call.waiting), who), "call": call.id} if call
        else {"type": "close_call", "call": 1},
        {"type": "annotate", "seq": 1, "text": "plover"},
        {"type": "correct", "seq": 2, "changes": [{"creature": who, "hp": 2}], "reason": "plover"},
        {"actor": plain, "action": "attack", "target": other, "force": True, "reason": "plover"},
    ])  # fmt: skip
