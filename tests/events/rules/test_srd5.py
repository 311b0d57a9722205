"""The core of srd5, where a scenario cannot look: totals, odds, views and secrets."""

from fractions import Fraction
from importlib.resources import files

import pytest
from icepool import d

from roundkeeper.events.analysis.explain import Subject
from roundkeeper.events.analysis.script import play_step, read_step
from roundkeeper.events.log.events import DiceRolled
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.rules.registry import system
from tests.events.test_odds import exact, oracle
from tests.support.table import Table

ANA = {"id": "ana", "player": "red", "hp": 20, "at": [0, 0], "initiative": 20, "items": ["mace"]}
ORC = {"id": "orc", "hp": 60, "at": [1, 0], "initiative": 10}


def duel(ana=None, orc=None, **scene):
    creatures = ANA | (ana or {}), ORC | (orc or {})
    return Table("srd5", *creatures, map={"width": 9, "height": 9}, **scene)


def rolls(table):
    return [e for commit in table.commits for e in commit.events if isinstance(e, DiceRolled)]


@pytest.mark.parametrize(
    ("stat", "save", "bonus"),
    [("str", False, 3), ("dex", False, -1), ("athletics", False, 3), ("stealth", False, 6),
     ("str", True, 3), ("wis", True, 5), ("wis", False, 0)],
)  # fmt: skip
def test_a_sheet_rolls_the_modifier_of_a_score(stat, save, bonus):
    table = duel({"stats": {"str": 17, "dex": 9, "stealth": 6, "wis_save": 5}})
    do = {"type": "roll_stat", "creature": "ana", "stat": stat, "save": save}
    play_step(table, read_step({"do": do, "dice": {"ana": [10]}}, "step"), seeded=True)
    assert rolls(table)[-1].total == 10 + bonus


def test_what_helps_checks_of_a_score_helps_its_skills_and_no_attack():
    bonus = {"tags": ["ability_check", "str"], "bonus": 1}
    table = duel({"features": [{"kind": "trait", "id": "big", "modifiers": [bonus]}]})
    for stat in ("str", "athletics", "stealth"):
        table.do("roll_stat", creature="ana", stat=stat)
    table.play("ana", "attack", target="orc", dice={"ana": [2]})
    assert [("big", 1) in each.modifiers for each in rolls(table)] == [True, True, False, False]


def test_initiative_is_a_dexterity_check_and_dexterity_breaks_ties():
    table = duel({"initiative": None, "stats": {"dex": 16}, "conditions": ["poisoned"]})
    (rolled,) = rolls(table)
    assert rolled.total == min(face for _, face in rolled.dice) + 3
    assert len(rolled.dice) == 2
    assert duel(orc={"initiative": 20, "stats": {"dex": 11}}).encounter.order[0] == "orc"
    assert duel(orc={"initiative": 20, "stats": {"dex": 9}}).encounter.order[0] == "ana"


@pytest.mark.parametrize(("faces", "hp"), [((20, 19), 59), ((20, 20), 60)])
def test_a_tied_contest_changes_nothing(faces, hp):
    check = {"stat": "str", "against": ["str"]}
    wrench = {"kind": "action", "id": "wrench", "check": check, "success": [{"damage": 1}]}
    table = duel({"features": [wrench]})
    table.play("ana", "wrench", target="orc", dice={"ana": faces[:1], "orc": faces[1:]})
    assert table["orc"].hp == hp


def test_a_critical_hit_doubles_the_dice_that_join_its_blow():
    stab = {"kind": "reaction", "id": "stab", "trigger": "hits", "automatic": True}
    stab |= {"effects": [{"damage": "1d8+1"}]}
    mark = {"kind": "trait", "id": "mark", "modifiers": [{"tags": ["damage"], "add": "1d4"}]}
    table = duel({"features": [stab, mark]})
    table.play("ana", "attack", target="orc", dice={"ana": [20, 1, 1, 1, 1, 1, 1]})
    assert [each.notation for each in rolls(table)] == ["1d20", "2d6", "2d8+1", "2d4"]
    assert table["orc"].hp == 53


@pytest.mark.parametrize(("faces", "hp"), [([19], 60), ([20, 1, 1], 58)])
def test_a_ward_turns_any_hit_but_a_natural_20(faces, hp):
    ward = {"kind": "reaction", "id": "ward", "trigger": "hit", "targets": "self"}
    ward |= {"effects": [{"condition": "warded"}]}
    warded = {"kind": "condition", "id": "warded", "stats": {"ac": 20}}
    table = duel(orc={"features": [ward]}, definitions=[warded])
    table.play("ana", "attack", target="orc", dice={"ana": faces}, answers={"orc": ["ward"]})
    assert table["orc"].hp == hp


@pytest.mark.parametrize("condition", ["poisoned", "stunned", "surprised"])
def test_the_incapacitated_and_the_surprised_are_offered_no_legendary_action(condition):
    lash = {"kind": "reaction", "id": "lash", "trigger": "turn_end", "whose": "other", "cost": 0}
    lash |= {"pools": {"legendary": 1}, "tags": ["legendary"], "effects": [{"damage": 1}]}
    orc = {"features": [lash], "stats": {"max_legendary": 1}, "conditions": [condition]}
    table = duel(orc=orc)
    table.do("end_turn")
    assert bool(table.encounter.prompts) == (condition == "poisoned")


def test_odds_count_advantage_and_criticals():
    table = duel({"stats": {"str": 14}}, {"stats": {"ac": 15}, "conditions": ["prone"]})
    face = d(20).highest(2)
    dealt = face.map(lambda n: 2 @ d(6) + 2 if n == 20 else d(6) + 2 if n + 4 >= 15 else 0)
    assert exact(table.odds("ana", "attack", target="orc").damage) == oracle(dealt)


def test_odds_know_that_the_stunned_fail_dexterity_saves():
    zap = {"kind": "action", "id": "zap", "check": {"save": "dex", "dc": 2}}
    table = duel({"features": [zap | {"success": [{"damage": 3}]}]}, {"conditions": ["stunned"]})
    assert exact(table.odds("ana", "zap", target="orc").damage) == {"3": Fraction(1)}


def test_a_player_learns_nothing_of_a_foes_armor_class():
    table = duel(orc={"stats": {"ac": 17}, "conditions": ["half_cover"]})
    with pytest.raises(Refusal) as refusal:
        table.odds("ana", "attack", target="orc", seat="red")
    assert refusal.value.code == "not_known"
    table.play("ana", "attack", target="orc", seat="red", dice={"ana": [11]})
    assert any("17" in line for line in table.texts())
    assert not any("17" in line or "19" in line for line in table.texts("red"))


def test_explain_gives_the_terms_of_armor_class():
    table = duel({"stats": {"dex": 14}, "items": [{"id": "shield", "held": True}]})
    subject = Subject("ana", "ac", "red")
    assert subject.require(table.encounter) == 14
    assert [each.amount for each in subject.terms] == [10, 2, 2]


def test_a_creature_has_only_the_pools_that_it_can_use():
    table = duel({"stats": {"max_slot_2": 3}})
    usual = {"action": 1, "bonus": 1, "reaction": 1, "movement": 30}
    assert table["orc"].pools == usual
    assert table["ana"].pools == usual | {"hit_dice": 1, "slot_2": 3}
    table.do("adjust", creature="orc", set={"stats": {"max_legendary": 2}})
    assert table["orc"].pools == usual | {"legendary": 2}


def test_one_who_is_killed_outright_is_shown_as_down_and_stays_dead():
    boon = {"condition": "hale", "max_hp": 5}, {"heal": 5}, {"condition": "dead"}
    table = duel({"features": [{"kind": "action", "id": "doom", "effects": boon}]})
    table.play("ana", "doom", target="orc")
    assert table.view("red")["creatures"]["orc"]["health"] == "down"
    table.do("end_effect", creature="orc", effect="hale")
    assert (table["orc"].hp, table.effects("orc")) == (0, ["dead"])


def test_conditions_that_include_each_other_all_apply():
    def condition(name, *includes):
        return {"kind": "condition", "id": name, "includes": includes}

    circle = [condition("dazed", "reeling"), condition("reeling", "dazed", "incapacitated")]
    table = duel({"conditions": ["dazed"]}, definitions=circle)
    with pytest.raises(Refusal, match="incapacitated"):
        table.do(actor="ana", action="attack", target="orc")


def test_the_notice_that_ships_is_the_credit():
    notice = files("roundkeeper.events.rules.systems.srd5").joinpath("NOTICE").read_text("utf-8")
    assert system("srd5").credit in " ".join(notice.split())


def test_a_grapple_shows_its_escape_dc():
    table = duel()
    table.do("apply_effect", targets=["ana"], name="grappled", level=13)
    assert table.texts()[-1] == "Ana gains the effect grappled (escape DC 13)."


@pytest.mark.parametrize(("face", "is_warned"), [(19, False), (20, True)])
def test_a_ward_is_offered_with_word_of_a_natural_20(face, is_warned):
    table = duel(orc={"abilities": ["shield"], "stats": {"max_slot_1": 1}})
    table.do("set_dice", typed=True, seat="red")
    table.do(actor="ana", action="attack", target="orc")
    table.answer("ana", faces=[face])
    assert (". It is a natural 20." in table.prompt("orc").text) == is_warned


@pytest.mark.parametrize(("field", "is_public"), [("text", True), ("manual", False)])
def test_a_foes_manual_ability_is_read_by_the_gm_alone(field, is_public):
    table = duel(orc={"features": [{"kind": "action", "id": "hex", field: "It is DC 17."}]})
    table.do("end_turn")
    table.do(actor="orc", action="hex", target="ana")
    assert any("DC 17" in text for text in table.texts())
    assert ("DC 17" in str((table.texts("red"), table.view("red")))) == is_public


@pytest.mark.parametrize(("traits", "is_held"), [([], True), (["elf"], True), (["Beast"], False)])
def test_a_creature_of_no_type_is_a_humanoid(traits, is_held):
    table = duel({"abilities": ["hold_person"], "stats": {"max_slot_2": 1}}, {"traits": traits})
    cast = {"actor": "ana", "action": "hold_person", "targets": ["orc"]}
    step = {"do": cast} | ({"dice": {"orc": [1]}} if is_held else {"refused": "forbidden"})
    play_step(table, read_step(step, "step"), seeded=True)
    assert ("paralyzed" in table.effects("orc")) == is_held
