"""What scenarios cannot show of add-ons, lasting effects and rulings: forms, odds, words, bots."""

from random import Random

import pytest

from roundkeeper.events.analysis.automation import due
from roundkeeper.events.rules.kit.homebrew import max_hp
from tests.events.cast import ANA, BO, NO_REACTIONS, ORC, refusal, skirmish

SMITE = {"kind": "addon", "id": "smite", "when": {"tags": ["attack"]}, "success": [{"damage": 4}]}
GLAMOUR = {"kind": "spell", "id": "glamour", "cost": 2, "text": "It sees its <b>mother</b>."}


def table_with(*features, ana=ANA, others=(ORC, BO), **scene):
    return skirmish({**ana, "features": features}, *others, settings=NO_REACTIONS, **scene)


def action(key, **fields):
    return {"kind": "action", "id": key, **fields}


def test_a_form_offers_the_addons_that_fit_and_can_be_paid_for():
    dear = {**SMITE, "id": "dear", "cost": 0, "pools": {"zeal": 2}}
    prone = {**SMITE, "id": "stomp", "when": {"has": ["prone"]}}
    table = table_with(SMITE, dear, prone, ana={**ANA, "pools": {"zeal": 1}})
    options = table.options("ana")
    field = next(each for each in options["attack"].arguments if each.name == "addons")
    assert (field.kind, field.many, field.own, field.required) == ("choice", True, True, False)
    assert [(each.id, each.label) for each in field.choices] == [("smite", "Smite (1 AP)")]
    assert options["attack"].cost == {"ap": 2}
    assert "smite" not in options
    assert "addons" not in [each.name for each in options["move"].arguments]


def test_odds_count_an_addon_and_a_boost():
    table = table_with(SMITE, action("zap", boost={"cost": 1}, effects=[{"damage": "1+2*extra"}]))

    def mean(key, **values):
        return table.odds("ana", key, target="orc", values=values).expected_damage

    assert (mean("attack"), mean("attack", addons=["smite"])) == pytest.approx((5, 9))
    assert (mean("zap"), mean("zap", boost=3)) == pytest.approx((1, 7))


def test_an_ability_whose_test_fails_says_what_it_needs():
    table = table_with(action("pounce", when={"has": ["prone"]}, effects=[{"damage": 5}]))
    why = refusal(table, actor="ana", action="pounce", target="orc").message
    assert why == "Pounce can be used only if the target is prone."
    table.do("apply_effect", targets=["orc"], name="prone")
    table.play("ana", "pounce", target="orc")
    assert table["orc"].hp == 13


def test_an_entry_may_wait_for_the_damage_so_far():
    more = {"damage": 5, "when": {"compare": "damage >= 4"}}
    table = table_with(action("rend", effects=[{"damage": "1d6"}, more]))
    table.play("ana", "rend", target="orc", dice={"ana": [3]})
    assert table["orc"].hp == 15
    table.play("ana", "rend", target="orc", dice={"ana": [4]})
    assert table["orc"].hp == 6


def test_a_weapon_that_kills_still_heals_its_wielder():
    fang = {"id": "fang", "damage": 30, "held": True, "effects": [{"to": "self", "heal": 3}]}
    ana = {**ANA, "hp": 5, "max_hp": 20, "items": [fang]}
    table = table_with(ana=ana)
    table.play("ana", "attack", target="orc")
    assert (table["orc"].hp, table["ana"].hp) == (0, 8)


def test_the_log_shows_a_halving():
    table = table_with(action("singe", effects=[{"damage": 7, "half": True}]))
    table.play("ana", "singe", target="orc")
    assert table.texts()[-1] == "Orc takes 3 damage from Singe (7 Singe - 4 half): 15 HP."


def test_a_condition_keeps_its_level():
    grab = action("grab", effects=[{"condition": "stuck", "level": "10+power"}])
    table = table_with(grab, ana={**ANA, "stats": {"power": 3}})
    table.play("ana", "grab", target="orc")
    assert table["orc"].effects[0].level == 13


def test_two_creatures_may_have_different_features_of_one_id():
    orc = {**ORC, "features": [action("bite", effects=[{"damage": 7}])]}
    both = action("both", effects=[{"does": ["bite"]}])
    table = table_with(action("bite", effects=[{"damage": 2}]), both, others=[orc])
    table.play("ana", "both", target="orc")
    table.do("end_turn")
    table.play("orc", "bite", target="ana")
    assert (table["orc"].hp, table["ana"].hp) == (16, 13)


def test_one_action_makes_thirty_at_most():
    tap = action("tap", effects=[{"damage": 1}])
    few = action("few", effects=[{"does": ["tap"] * 9}])
    many = action("many", effects=[{"does": ["few"] * 4}])
    table = table_with(tap, few, many, others=[{**ORC, "hp": 100}])
    table.play("ana", "many", target="orc")
    assert table["orc"].hp == 73
    assert table.texts()[-1] == "Ana's Many ends here: actions within actions stop at 30 in all."


def test_text_alone_is_paid_for_shown_and_put_to_the_gm_who_may_act_first():
    table = table_with({**GLAMOUR, "concentration": True})
    table.do(seat="red", actor="ana", action="glamour", target="orc")
    assert table["ana"].pools["ap"] == 3
    assert table.texts("blue")[-1] == "Ana's Glamour on Orc: “It sees its <b>mother</b>.”"
    prompt = table.prompt("ana")
    assert refusal(table, "answer", seat="red", prompt=prompt.id, choice="works").code
    table.do("damage", targets=["orc"], amount=3)
    table.do("apply_effect", targets=["orc"], name="charmed")
    table.answer("ana", "works")
    assert (table["orc"].hp, table.effects("orc")) == (15, ["charmed"])
    for _ in range(3):
        table.do("end_turn")
    assert [each.label for each in table["ana"].effects] == ["concentrating on Glamour"]


def test_a_definition_with_neither_text_nor_effects_asks_nobody():
    table = table_with(action("pose"))
    table.do(actor="ana", action="pose", target="orc")
    assert (table["ana"].pools["ap"], table.encounter.prompts) == (4, {})


def test_a_ruling_on_a_hidden_creature_does_not_give_it_away():
    roar = action("roar", targets="self", area=2, effects=[{"ruling": "It flees."}])
    table = table_with(roar, others=[{**ORC, "hidden": True}])
    table.play("ana", "roar")
    assert any("flees" in line for line in table.texts())
    assert table.texts("red")[-1] == "Ana uses Roar (1 AP)."


def test_a_bot_makes_its_several_attacks_and_waits_for_no_ruling():
    maul = action("maul", cost=5, effects=[{"does": ["unarmed"] * 6}, {"ruling": "It roars."}])
    table = table_with(maul, ana={**ANA, "items": [], "bot": "sensible"})
    seat, command = due(table.moment, 0, Random(0))
    table.send(command, seat)
    assert (command.action, table["orc"].hp, table.encounter.prompts) == ("maul", 12, {})
    assert table.texts()[-1] == "Ana's Maul on Orc: “It roars.”"


def test_undo_brings_back_a_concentration_with_all_that_it_held():
    table = table_with(action("hex", concentration=True, effects=[{"condition": "hexed"}]))
    assert "stop_concentrating" not in table.options("ana")
    table.play("ana", "hex", target="orc")
    table.do(seat="red", actor="ana", action="stop_concentrating")
    assert (table.effects("ana"), table.effects("orc")) == ([], [])
    table.do("undo")
    assert (table.effects("ana"), table.effects("orc")) == (["concentrating"], ["hexed"])
    assert table.options("ana")["stop_concentrating"].available


def test_a_player_has_odds_against_a_foe_that_concentrates():
    veil = action("veil", targets="self", concentration=True, effects=[{"condition": "veiled"}])
    table = table_with(others=[{**ORC, "features": [veil]}])
    before = table.odds("ana", "attack", target="orc", seat="red")
    table.do("end_turn")
    table.play("orc", "veil")
    table.do("end_turn")
    assert table.odds("ana", "attack", target="orc", seat="red") == before


def test_only_those_who_know_a_creature_learn_how_far_it_is_drained():
    table = table_with(action("sap", effects=[{"max_hp": -5}]))
    table.play("ana", "sap", target="orc")
    assert table.texts()[-1] == "Orc's maximum HP falls by 5: 13 of 13 HP."
    assert table.texts("red")[-1] == "Orc's maximum HP falls."
    assert (table.view()["creatures"]["orc"]["max_hp"], max_hp.usual(table["orc"])) == (13, 18)
    table.do("undo")
    assert (table["orc"].hp, table["orc"].max_hp) == (18, 18)


def test_a_token_shows_minutes_as_a_time_and_no_immunity():
    daze = action("daze", then_immune=5, check={"save": "power", "dc": -9})
    table = table_with(daze | {"effects": [{"condition": "dazed", "minutes": 120}]})
    table.play("ana", "daze", target="orc")
    [shown] = table.view()["creatures"]["orc"]["effects"]
    assert (shown["name"], shown["ends"]) == ("dazed", "for 2 hours")
    assert "Orc is immune to Ana's Daze for 5 minutes." in table.texts("red")


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ({"minutes": 5}, "to time"),
        ({"condition": "x", "minutes": 5, "rounds": 1}, "not both"),
        ({"condition": "x", "minutes": 1_000_001}, "at most"),
        ({"condition": "x", "lasts_with": "x"}, "another `condition`"),
        ({"condition": "x", "ends_on": ["damagd"]}, "never happens"),
        ({"condition": "x", "save_fails": [{"damage": 1}]}, "no `save_ends`"),
        ({"damage": 1, "when": {"mine": True}}, "no condition in `has`"),
        ({"max_hp": "-damge"}, "neither dice nor a stat"),
    ],
)
def test_a_lasting_effect_that_could_not_work_is_refused(entry, why):
    bad = action("bad", effects=[entry])
    assert why in refusal(skirmish(), "define", definitions=[bad]).message
