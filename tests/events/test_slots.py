"""Spell slots, upcasting, and what counts as magic, in a system that has them."""

from random import Random

import pytest

from roundkeeper.events.analysis.bots.playing import bot_turn
from roundkeeper.events.model.refusal import Refusal
from tests.events.cast import MAP, refusal
from tests.support.table import Table


def spell(id, level, *effects, **more):
    return {"kind": "spell", "id": id, "level": level, "range": 9, "effects": effects, **more}


SEAR = spell("sear", 2, {"damage": "10*spell_level+extra"})
SPARK = spell("spark", 0, {"damage": 1})
SNAP = spell("snap", 1, {"damage": 2}, cost=0, pools={"bonus": 1})
FOIL = spell(
    "foil", 2, {"cancel": True, "when": {"compare": "their_spell_level <= spell_level"}},
    kind="reaction", trigger="casts", tags=["spell"],
)  # fmt: skip
WARDED = {
    "kind": "trait", "id": "warded",
    "modifiers": [{"tags": ["save"], "bonus": 50, "when": {"tags": ["magical"]}}],
}  # fmt: skip
SLOTS = {"max_slot_1": 1, "max_slot_2": 1, "max_slot_4": 2}


def duel(*features, theirs=(), start=True):
    ana = {"id": "ana", "player": "red", "hp": 50, "at": [0, 0], "initiative": 9}
    hag = {"id": "hag", "hp": 500, "at": [4, 0], "initiative": 1}
    return Table(
        "srd5",
        ana | {"stats": SLOTS, "features": features},
        hag | {"stats": SLOTS, "features": theirs},
        map=MAP,
        start=start,
    )


def cast(action, slot=None):
    values = {} if slot is None else {"values": {"slot": slot}}
    return {"actor": "ana", "action": action, "target": "hag", **values}


def slots(table, who="ana"):
    return [table[who].pools[f"slot_{n}"] for n in (1, 2, 4)]


def next_round(table):
    table.do("end_turn")
    table.do("end_turn")


def test_left_out_the_slot_is_the_lowest_that_is_left():
    table, seen = duel(SEAR), []
    for _ in range(3):
        table.do(**cast("sear"))
        seen.append((table["hag"].hp, slots(table)))
        next_round(table)
    assert seen == [(480, [1, 0, 2]), (438, [1, 0, 1]), (396, [1, 0, 0])]
    assert refusal(table, **cast("sear")).message == "Ana has no slot of level 2 or higher left."


def test_the_form_and_the_odds_follow_the_slot_that_is_picked():
    table = duel(SEAR)
    field = table.options("ana")["sear"].arguments[0]
    assert [each.label for each in field.choices] == ["Level 2 (1 left)", "Level 4 (2 left)"]
    higher = table.options("ana", action="sear", values={"slot": 4})["sear"]
    assert higher.cost == {"action": 1, "slot_4": 1}
    assert table.odds("ana", "sear", target="hag", values={"slot": 4}).expected_damage == 42
    table.do(**cast("sear", 4))
    assert (table["hag"].hp, slots(table)) == (458, [1, 1, 1])


@pytest.mark.parametrize(
    ("action", "slot", "code"),
    [
        ("sear", 1, "bad_request"),
        ("sear", 10, "bad_request"),
        ("sear", "high", "bad_request"),
        ("sear", 3, "cannot_afford"),
        ("spark", 1, "bad_request"),
    ],
)
def test_a_slot_that_will_not_do_is_refused(action, slot, code):
    assert refusal(duel(SEAR, SPARK), **cast(action, slot)).code == code


@pytest.mark.parametrize(("known", "hp"), [(SPARK, 499), (SEAR | {"tags": ["innate"]}, 480)])
def test_a_cantrip_and_an_innate_spell_take_no_slot(known, hp):
    table = duel(known)
    table.do(**cast(known["id"]))
    assert (table["hag"].hp, slots(table)) == (hp, [1, 1, 2])


@pytest.mark.parametrize(("slot", "hp", "left"), [(2, 458, [1, 0, 2]), (4, 500, [1, 1, 1])])
def test_a_reaction_picks_its_slot_and_a_countered_spells_slot_stays_spent(slot, hp, left):
    table = duel(SEAR, theirs=[FOIL])
    table.do(**cast("sear", 4))
    assert [each.id for each in table.prompt("hag").choices[0].arguments[0].choices] == ["2", "4"]
    table.answer("hag", "foil", values={"slot": slot})
    assert (table["hag"].hp, slots(table), slots(table, "hag")) == (hp, [1, 1, 1], left)


def test_a_spell_that_another_action_casts_takes_its_slot():
    twice = {"kind": "action", "id": "twice", "range": 9, "effects": [{"does": ["sear", "sear"]}]}
    table = duel(SEAR, twice)
    table.do(**cast("twice"))
    assert (table["hag"].hp, slots(table)) == (438, [1, 0, 1])


def test_an_add_on_with_a_level_takes_a_slot():
    smite = {"kind": "addon", "id": "smite", "cost": 0, "level": 1}
    table = duel(SPARK, smite | {"success": [{"damage": "spell_level"}]})
    table.do(**cast("spark"), values={"addons": ["smite"], "slot_smite": 4})
    assert (table["hag"].hp, slots(table)) == (495, [1, 1, 1])


def test_a_bonus_action_spell_leaves_only_a_cantrip_in_either_order():
    table = duel(SEAR, SPARK, SNAP)
    table.do(**cast("snap"))
    assert refusal(table, **cast("sear")).code == "forbidden"
    table.do(**cast("spark"))
    next_round(table)
    table.do(**cast("sear"))
    assert refusal(table, **cast("snap")).code == "forbidden"


SAVE = {"save": "wis", "dc": 40}
LATER = {
    "at once": {"check": SAVE, "success": [{"condition": "blinded"}]},
    "turn end": {"condition": "blinded", "save_ends": SAVE},
    "zone": {
        "area": 1,
        "zone": {"effects": [{"check": SAVE, "success": [{"condition": "blinded"}]}]},
    },
}


@pytest.mark.parametrize("when", LATER)
@pytest.mark.parametrize("kind", ["spell", "action"])
def test_a_save_against_a_spell_is_against_magic_whenever_it_comes(when, kind):
    table = duel(spell("hex", None, LATER[when], kind=kind), theirs=[WARDED])
    table.do(**cast("hex"))
    next_round(table)
    assert ("blinded" in table.effects("hag")) == (kind == "action")


def test_a_save_to_keep_concentrating_is_not_against_magic():
    veil = spell("veil", 0, {"condition": "invisible", "to": "self"}, concentration=True)
    table = duel(spell("blast", 0, {"damage": 80}, area=1), theirs=[WARDED, veil])
    table.do(actor="hag", action="veil", target="ana", force=True)
    table.do(actor="ana", action="blast", to=[4, 0])
    assert (table["hag"].hp, table.effects("hag")) == (420, [])


def test_the_sensible_bot_spends_a_higher_slot_only_where_that_gains():
    for known, left in ((SEAR, [1, 1, 1]), (spell("sear", 2, {"damage": 20}), [1, 0, 2])):
        table = duel(known)
        table.send(bot_turn(table.encounter, "sensible", Random(0)), "gm")
        assert slots(table) == left


@pytest.mark.parametrize(
    ("fields", "why"), [({"level": 10}, "the highest"), ({"boost": {}}, "a higher slot")]
)
def test_a_spell_that_no_slot_could_pay_for_is_refused(fields, why):
    with pytest.raises(Refusal, match=why):
        duel(SEAR | fields)
