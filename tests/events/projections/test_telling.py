"""Typed events tell a seat what its log lines and its view tell it, and no more."""

import re
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from roundkeeper.events.log.events import EffectApplied, FactLearned, Moved
from roundkeeper.events.log.timeline import advance
from roundkeeper.events.model.state import Effect, Fact
from roundkeeper.events.projections.feed import Feed
from roundkeeper.events.projections.telling.rules import RULES
from roundkeeper.events.projections.transition import Transition
from roundkeeper.events.wire.events import TableEvent
from tests.events.cast import ANA, NO_REACTIONS, ORC, SWORD, attack, skirmish
from tests.events.mischief import SEATS, SECRETS, SYSTEMS, planted_table, play, seeds
from tests.support.table import Table, as_json

TYPED = {kind.__struct_config__.tag for kind in get_args(TableEvent)}
LURKER = {"id": "lurker", "hp": 9, "at": [1, 1], "initiative": 15, "hidden": True}
SPOKEN_NUMBERS = ("total", "against", "hp", "temp_hp", "amount", "round")
SPOKEN_WORDS = ("verb", "notation", "text", "reason", "cause", "label")


def told(table, commit, seat):
    base = table.moments[commit.rewinds_to or commit.seq - 1]
    step = Transition(commit, table.moments[commit.seq - 1], base, table.moments[commit.seq])
    return as_json(step.events(seat))


def all_told(table, seat):
    return [event for commit in table.commits for event in told(table, commit, seat)]


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]


def test_the_partys_dice_are_open_and_a_foes_are_not():
    table = skirmish(ANA, {**ORC, "stats": {"armor": 1}}, settings=NO_REACTIONS)
    table.play("ana", "attack", target="orc", dice={"ana": [4, 3]})
    mine = told(table, table.commits[-1], "spectator")
    assert [event["dice"] for event in of_type(all_told(table, "red"), "dice_rolled")] == [
        [[4, 4], [4, 3]]
    ]
    [wound] = of_type(mine, "damage_taken")
    assert (wound["creature"], wound["source"], wound["dealt"]) == ("orc", "ana", 7)
    assert not {"amount", "hp", "soaked"} & wound.keys()

    table.do("end_turn")
    theirs = told(table, attack(table, "orc", "ana"), "red")
    [roll], [wound] = of_type(theirs, "dice_rolled"), of_type(theirs, "damage_taken")
    assert roll.keys() == {"type", "seq", "creature", "label", "total"}
    assert (wound["amount"], wound["hp"]) == (roll["total"], 20 - roll["total"])


def test_a_hidden_attacker_leaves_only_the_wound():
    table = skirmish(ANA, LURKER, settings=NO_REACTIONS)
    table.do("end_turn")
    blow = attack(table, "lurker", "ana")
    wound = {"creature": "ana", "dealt": 1, "amount": 1, "hp": 19, "temp_hp": 0}
    assert told(table, blow, "red") == [{"type": "damage_taken", "seq": blow.seq, **wound}]


def told_of(seat, *events):
    """What a seat is told of a commit that holds just these events."""
    table = skirmish(ANA, ORC, LURKER)
    before = table.moment
    commit = replace(table.commits[-1], seq=before.seq + 1, events=events)
    return as_json(Transition(commit, before, before, advance(before, commit)).events(seat))


def test_a_lie_and_an_effects_data_are_not_told():
    def events(secret):
        effect = Effect("marked", "marked", target="lurker", data={"secret": secret})
        return FactLearned(Fact(("It is asleep",), false=secret)), EffectApplied("ana", effect)

    assert told_of("red", *events(True)) == told_of("red", *events(False))
    assert len(told_of("red", *events(True))) == 2
    assert told_of("gm", *events(True))[0]["fact"]["false"]


def test_a_move_tells_a_player_only_where_it_ends():
    legs = Moved("orc", ((2, 0), (3, 0))), Moved("orc", ((4, 0), (5, 0)))
    assert [event["path"] for event in told_of("red", *legs)] == [[[5, 0]]]
    assert [len(event["path"]) for event in told_of("gm", *legs)] == [2, 2]


def test_a_kind_with_no_rule_goes_to_the_gm_alone_as_it_is_stored(monkeypatch):
    table = skirmish()
    commit = table.do("damage", targets=["ana"], amount=3)
    assert of_type(told(table, commit, "red"), "damage_taken")
    [stored] = [each for each in commit.events if as_json(each)["type"] == "damage_taken"]
    monkeypatch.delitem(RULES, type(stored))
    assert told(table, commit, "red") == []
    assert as_json(stored) | {"seq": commit.seq} in told(table, commit, "gm")


def test_nothing_is_worked_out_for_seats_that_do_not_ask(monkeypatch):
    table = skirmish()
    commit = table.do("damage", targets=["ana"], amount=3)
    monkeypatch.setattr("roundkeeper.events.projections.feed.events_for", None)
    updates = Feed().updates(table.moments[-2], commit, table.moment, SEATS)
    assert [update.events for _, update in updates] == [()] * len(updates) != []


@pytest.mark.parametrize("rules", SYSTEMS)
def test_tables_that_differ_only_in_secrets_tell_players_the_same(rules):
    def played(n):
        orc = {**ORC, "hp": 5000 * n, "notes": f"note {n}", "traits": [f"trait{n}"]}
        orc["stats"] = {"armor": n, "dr": n}
        orc["items"] = [SWORD, {"id": f"gem{n}"}]
        lurker = {**LURKER, "id": f"lurker{n}", "hp": 50 * n, "initiative": 1}
        board = {"melees": [["ana", "orc"]]}
        if rules != "three-action":
            board = {"map": {"width": 9, "height": 9}}
        table = Table(rules, ANA, orc, lurker, **board)
        table.do("damage", targets=["orc", lurker["id"]], amount=9, reason=f"why {n}")
        table.play("ana", "attack", target="orc")
        table.do("heal", targets=["orc"], amount=n)
        table.do("apply_effect", targets=["orc"], name=f"curse{n}", secret=True)
        table.do("apply_effect", targets=["ana"], name="dazed", source=lurker["id"])
        table.do("end_effect", creature="ana", effect="dazed")
        table.do("adjust", creature="orc", set={"hp": 4000 * n, "at": [0, 1]}, reason=f"why {n}")
        table.do("roll", dice=f"{n}d6", secret=True)
        table.do("annotate", seq=1, text=f"note {n}")
        table.do("damage", targets=[lurker["id"]], amount=n)
        table.do("undo", reason=f"why {n}")
        return table

    one, other = played(1), played(2)
    assert all_told(one, "gm") != all_told(other, "gm")
    for seat in ("red", "spectator"):
        assert one.texts(seat) == other.texts(seat)
        assert all_told(one, seat) == all_told(other, seat)
        assert {"action_declared", "damage_taken", "healed", "effect_ended", "rewound"} <= {
            event["type"] for event in all_told(one, seat)
        }


def assert_spoken(events, lines):
    """Each number and phrase of the events is in the lines."""
    text = " ".join(line.text for line in lines).replace("_", " ")
    numbers = {0, *map(int, re.findall(r"\d+", text))}
    for event in events:
        pairs = [*event.get("modifiers", ()), *event.get("soaked", ()), *event.get("dice", ())]
        said = [event[name] for name in SPOKEN_NUMBERS if name in event] + [n for _, n in pairs]
        if "dealt" in event and "amount" not in event:
            said.append(event["dealt"])
        assert {abs(n) for n in said} <= numbers, (event, text)
        for name in SPOKEN_WORDS:
            assert event.get(name, "").replace("_", " ") in text, (event, text)


@pytest.mark.parametrize("rules", SYSTEMS)
@pytest.mark.parametrize("seed", seeds())
def test_in_random_play_events_keep_step_with_the_lines_and_hold_no_secret(rules, seed):
    table, feed = planted_table(rules, seed), Feed()
    received = {seat: all_told(table, seat) for seat in SEATS}
    for commit in play(table, seed, 150):
        if table["zorblax"].found_by or not table["zorblax"].hidden:
            break  # A search has found it fairly.
        past = table.moments[commit.rewinds_to] if commit.rewinds_to else None
        before, after = table.moments[commit.seq - 1 : commit.seq + 1]
        updates = feed.updates(before, commit, after, SEATS, past, set(SEATS))
        live = {seat: as_json(update.events) for seats, update in updates for seat in seats}
        stored = [each["type"] for each in as_json(commit.events)]
        known = ["noted" if each == "max_hp_changed" else each for each in stored]  # It is newer.
        assert [each["type"] for each in live["gm"]] == known
        for seat in SEATS:
            events, lines = live.get(seat, []), table.lines(commit, seat)
            assert events == told(table, commit, seat)
            assert {event["seq"] for event in events} <= {commit.seq}
            msgspec.convert([e for e in events if e["type"] in TYPED], list[TableEvent])
            received[seat] += events
            if seat != "gm":
                # A fall has a line but no event of its own, and a change of sight may have two.
                falls = sum(n.kind == "damage" and n.text.endswith(" is down.") for n in lines)
                spare = len(lines) - len(events)
                assert 0 <= spare <= falls + len(of_type(events, "sight_changed"))
                assert {event["type"] for event in events} <= TYPED
                assert_spoken(events, lines)
    for secret in ("zorblax", "plover"):
        assert secret in str(received["gm"])
    for seat in SEATS[1:]:
        assert not [secret for secret in SECRETS if secret in str(received[seat]).lower()]
