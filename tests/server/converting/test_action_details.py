"""The finer points of converted actions: magic, immunities, and what one attack lets follow."""

import pytest
from msgspec.structs import replace

from roundkeeper.server.converting.formats.headings import entry_of
from roundkeeper.server.converting.grammar.entries import read_entry
from tests.support.invented import (
    CON,
    CONE,
    FAILS,
    HITS,
    NIP,
    SAVES,
    end_turn,
    fight,
    hero,
    is_refused,
    strike,
    vorl,
)

WARD = {"kind": "trait", "id": "magic_resistance"}
WARD["modifiers"] = [{"tags": ["save"], "advantage": 1, "when": {"tags": ["magical"]}}]
HIDE = {"kind": "trait", "id": "hide_of_iron", "immunities": ["piercing"]}
HIDE["when"] = {"unless": {"tags": ["magical"]}}
CASTING = (
    "The vorl is a 3rd-level spellcaster. Its spellcasting ability is Wisdom (spell save DC 12, "
    "+4 to hit with spell attacks). It has the following spells prepared:\n"
    "Cantrips (at will): fire bolt\n1st level (2 slots): guiding bolt"
)


def having(block, kind, name, text):
    return replace(block, entries=(*block.entries, entry_of(kind, name, text)))


def test_what_is_done_magically_meets_magic_resistance():
    mist = f"{CONE} succeed on {CON} or take 5 cold damage.".replace("exh", "magically exh")
    table = fight(vorl(Chill=mist), hero(features=[WARD]))
    table.play("vorl", "chill", target="ana", dice={"ana": [FAILS, SAVES]})
    assert table["ana"].hp == 20


def test_a_save_against_magic_does_not_make_the_bite_before_it_magical():
    bite = f"{NIP}, and the target must succeed on {CON} against this magic or be knocked prone."
    table = fight(vorl(Bite=bite), hero(features=[WARD, HIDE]))
    strike(table, "bite", ana=[FAILS, SAVES])
    assert (table["ana"].hp, table.effects("ana")) == (20, [])


def test_a_spell_attack_is_magical():
    table = fight(vorl(Thorn=NIP.replace("Weapon", "Spell")), hero(features=[HIDE]))
    strike(table, "thorn")
    assert table["ana"].hp == 17


def test_immunity_to_one_condition_leaves_the_other_and_one_save_ends_it():
    table = fight(vorl("Flash"), hero(immunities=["blinded"]))
    strike(table, "flash", ana=[FAILS])
    end_turn(table)
    assert "deafened" in table.effects("ana")
    end_turn(table, ana=[SAVES])
    assert table.effects("ana") == []


@pytest.mark.parametrize(("face", "effects"), [(14, ["poisoned"]), (15, [])])
def test_the_save_that_ends_an_effect_can_be_another(face, effects):
    table = fight(vorl("Slush"), hero(at=(4, 0)))
    table.play("vorl", "slush", target="ana", dice={"ana": [FAILS]})
    end_turn(table)
    end_turn(table, ana=[face])
    assert table.effects("ana") == effects


@pytest.mark.parametrize(("face", "effects"), [(19, []), (20, ["prone"])])
def test_a_rider_can_need_a_critical_hit(face, effects):
    table = fight(vorl("Crack"))
    table.play("vorl", "crack", target="ana", dice={"vorl": [face]})
    assert table.effects("ana") == effects


@pytest.mark.parametrize("helper", ["ana", "bo"])
def test_fire_burns_until_its_victim_or_a_neighbour_puts_it_out(helper):
    table = fight(vorl("Ember"), hero(), hero("bo", (2, 0), initiative=5))
    strike(table, "ember")
    end_turn(table)
    assert table["ana"].hp == 15
    if helper == "ana":
        table.play("ana", "vorl_ember_fire_out")
    else:
        end_turn(table)
        table.play("bo", "wake", target="ana")
    assert table.effects("ana") == []


@pytest.mark.parametrize(
    ("face", "target", "follows"), [(HITS, "ana", True), (2, "ana", False), (HITS, "bo", False)]
)
def test_an_attack_can_follow_only_a_hit_on_the_same_target(face, target, follows):
    text = (
        "The vorl makes one attack with its claw. If that attack hits, it can make one fangs "
        "attack against the same target."
    )
    table = fight(vorl("Claw", "Fangs", Multiattack=text), hero(), hero("bo", (0, 1)))
    table.play("vorl", "claw", target="ana", dice={"vorl": [face]})
    assert is_refused(table, "fangs", target=target) != follows


@pytest.mark.parametrize("is_flying", [False, True])
def test_an_attack_can_replace_another_only_in_flight(is_flying):
    text = (
        "The vorl makes two claw attacks. While flying, it can use its fangs in place of one "
        "other attack."
    )
    table = fight(vorl("Claw", "Fangs", Multiattack=text), hero())
    if is_flying:
        table.do("apply_effect", targets=["vorl"], name="flying")
    strike(table, "claw")
    assert is_refused(table, "fangs", target="ana") != is_flying


def test_a_trait_says_how_many_heads_attack_and_the_gm_keeps_count():
    block = vorl("Claw", Multiattack="The vorl makes as many claw attacks as it has arms.")
    block = having(block, "trait", "Many Arms", "The vorl has three arms. They grow back.")
    [flurry] = read_entry(block.entries[1], block).features
    assert flurry.routines == (("claw",) * 3,) and flurry.manual


def test_a_spell_can_replace_one_attack():
    text = "The vorl makes two claw attacks. It can replace one attack with a use of Spellcasting."
    table = fight(having(vorl("Claw", Multiattack=text), "trait", "Spellcasting", CASTING))
    strike(table, "claw")
    assert not is_refused(table, "guiding_bolt", target="ana")
    assert table["vorl"].pools["slot_1"] == 1 and is_refused(table, "claw", target="ana")


def test_a_legendary_action_casts_a_cantrip_and_no_greater_spell():
    block = having(vorl("Claw"), "trait", "Spellcasting", CASTING)
    table = fight(
        having(block, "legendary", "Mutter", "The vorl casts a cantrip."), hero(at=(5, 0))
    )
    end_turn(table)
    end_turn(table, {"vorl": [{"choice": "mutter", "target": "ana"}]}, vorl=[HITS, 7])
    assert table["ana"].hp == 13
    assert [each.id for each in table["vorl"].features if "mutter" in each.id] == ["mutter"]


def test_swallowing_rolls_the_attack_on_a_held_creature_and_shows_the_rest():
    gulp = (
        "The vorl makes one coil attack against a Medium or smaller target it is grappling. "
        "If the attack hits, the target is gulped down."
    )
    table = fight(vorl("Coil", Gulp=gulp))
    assert is_refused(table, "gulp", target="ana")
    strike(table, "coil")
    end_turn(table)
    end_turn(table)
    strike(table, "gulp", dice=[HITS])
    assert table["ana"].hp == 12 and "gulped down" in table.texts()[-1]


@pytest.mark.parametrize(
    ("heading", "cells", "how"),
    [
        ("Melee Weapon Attack: +5 to hit, range 10 ft., one target. Hit:", 2, "melee"),
        ("Melee Weapon Attack: +5 to hit, 10 ft., one target,", 2, "melee"),
        ("Ranged Weapon Attack: +5 to hit, reach 20/60 ft., one target. Hit:", 12, "ranged"),
    ],
)
def test_common_slips_in_an_attacks_heading_do_not_matter(heading, cells, how):
    block = vorl(Jab=f"{heading} 3 (1d6) piercing plus 2 (1 + 1) fire damage.")
    [jab] = read_entry(block.entries[0], block).features
    assert (jab.range, how in jab.tags, jab.manual) == (cells, True, "")
    assert [each.damage for each in jab.success] == ["1d6", 2]


@pytest.mark.parametrize(("faces", "hp"), [([1], 20), ([HITS, HITS], 13)])
def test_a_whole_multiattack_goes_on_only_after_the_hit_that_it_needs(faces, hp):
    text = (
        "The vorl makes one attack with its claw. If that attack hits, it can make one jab attack "
        "against the same target."
    )
    table = fight(vorl("Claw", Jab=NIP.replace("3", "4"), Multiattack=text))
    table.play("vorl", "multiattack", target="ana", dice={"vorl": faces})
    assert table["ana"].hp == hp


@pytest.mark.parametrize("aim", [{}, {"target": "ana"}])
def test_an_action_that_is_all_the_gms_may_name_a_target(aim):
    table = fight(vorl(Hex="It rains."), hero(at=(11, 0)))
    before = len(table.texts())
    table.play("vorl", "hex", **aim)
    assert ("Ana" in " ".join(table.texts()[before:])) == bool(aim)
