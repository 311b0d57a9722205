"""An invented monster's actions are converted from their text, and then played in srd5."""

import pytest

from roundkeeper.server.converting.grammar.entries import read_entry
from tests.support.invented import (
    FAILS,
    HITS,
    NIP,
    SAVES,
    end_turn,
    fight,
    hero,
    is_refused,
    next_round,
    strike,
    vorl,
)

SWORD = {"items": [{"id": "sword", "damage": 5, "held": True}]}


@pytest.mark.parametrize(("faces", "hp"), [([4], 20), ([5, 1, 2, 3], 12)])
def test_an_attack_adds_its_bonus_and_rolls_each_damage_in_order(faces, hp):
    table = fight(vorl("Fangs"))
    table.play("vorl", "fangs", target="ana", dice={"vorl": faces})
    assert table["ana"].hp == hp


def test_a_ranged_attack_has_a_long_range_and_a_limit():
    table = fight(vorl("Quill"), hero(at=(4, 0)), hero("bo", (0, 5)))
    assert is_refused(table, "quill", target="bo")
    table.play("vorl", "quill", target="ana", dice={"vorl": [18, 2]})
    assert table["ana"].hp == 20


def test_odd_spacing_and_no_average_or_full_stop_do_not_matter():
    table = fight(vorl("Spark"), hero(at=(6, 0)))
    strike(table, "spark", dice=[3])
    assert table["ana"].hp == 17


def test_two_hands_are_a_second_action_that_cannot_be_thrown():
    table = fight(vorl("Pike"), hero(), hero("bo", (0, 3)))
    assert is_refused(table, "pike_two_handed", target="bo")
    strike(table, "pike_two_handed")
    assert table["ana"].hp == 14


@pytest.mark.parametrize(("apart", "hp"), [(1, 13), (2, 18)])
def test_damage_can_differ_at_range(apart, hp):
    table = fight(vorl("Hatchet"), hero(at=(apart, 0)))
    strike(table, "hatchet")
    assert table["ana"].hp == hp


@pytest.mark.parametrize(("lost", "hp"), [(19, 12), (20, 16)])
def test_a_swarm_bites_less_from_half_its_hit_points(lost, hp):
    thorns = {"kind": "reaction", "id": "thorns", "trigger": "hurt", "automatic": True}
    table = fight(vorl("Nibbles"), hero(features=[thorns | {"effects": [{"damage": 2}]}]))
    table.do("damage", targets=["vorl"], amount=lost)
    strike(table, "nibbles")
    assert table["ana"].hp == hp


def test_an_attack_may_need_a_prone_target():
    table = fight(vorl("Trample"), hero(), hero("bo", (0, 1), conditions=["prone"]))
    assert is_refused(table, "trample", target="ana")
    strike(table, "trample", "bo", dice=[1])
    assert table["bo"].hp == 11


@pytest.mark.parametrize(
    ("size", "save", "x", "has"),
    [("medium", [FAILS], 3, ["prone"]), ("medium", [SAVES], 1, []), ("large", [], 1, [])],
)
def test_a_rider_needs_its_size_and_a_failed_save(size, save, x, has):
    table = fight(vorl("Butt"), hero(size=size))
    strike(table, "butt", ana=save)
    assert (table["ana"].at[0], table.effects("ana")) == (x, has)


@pytest.mark.parametrize(("save", "hp"), [(FAILS, 10), (SAVES, 14)])
def test_a_save_halves_the_poison_alone(save, hp):
    table = fight(vorl("Barb"))
    strike(table, "barb", dice=[3, 4], ana=[save])
    assert table["ana"].hp == hp


def test_a_condition_lasts_until_a_repeated_save_and_spares_a_type():
    table = fight(
        vorl("Numbing Touch"), hero(), hero("bo", (0, 1), traits=["construct"], initiative=5)
    )
    strike(table, "numbing_touch", ana=[FAILS])
    end_turn(table)
    end_turn(table, ana=[FAILS])
    end_turn(table)
    strike(table, "numbing_touch", "bo", bo=[])
    end_turn(table)
    assert "paralyzed" in table.effects("ana")
    end_turn(table, ana=[SAVES])
    assert "paralyzed" not in table.effects("ana")
    assert (table["bo"].hp, table.effects("bo")) == (17, [])


@pytest.mark.parametrize(("save", "is_out"), [(8, False), (7, True)])
def test_failing_by_five_adds_a_sleep_that_damage_ends(save, is_out):
    table = fight(vorl("Dart"))
    strike(table, "dart", ana=[save])
    assert ("unconscious" in table.effects("ana")) == is_out
    table.do("damage", targets=["ana"], amount=1)
    assert {"poisoned", "unconscious"} & {*table.effects("ana")} == {"poisoned"}


@pytest.mark.parametrize(("hp", "is_stable"), [(24, False), (23, True), (3, False)])
def test_only_poison_that_drops_the_target_leaves_it_stable(hp, is_stable):
    table = fight(vorl("Venom"), hero(hp=hp, max_hp=30))
    strike(table, "venom", ana=[FAILS])
    assert ({"stable", "poisoned", "paralyzed"} <= {*table.effects("ana")}) == is_stable


def test_a_grapple_restrains_burns_and_occupies_the_limb_until_it_is_escaped():
    table = fight(vorl("Coil"), hero(), hero("bo", (0, 1), initiative=5))
    strike(table, "coil")
    assert is_refused(table, "coil", target="bo")
    end_turn(table)
    assert table["ana"].hp == 15 and "restrained" in table.effects("ana")
    table.play("ana", "escape", dice={"ana": [13]})
    assert table.effects("ana") == []
    end_turn(table)
    end_turn(table)
    strike(table, "coil", "bo")


def test_a_held_target_is_hit_with_no_roll():
    table = fight(vorl("Tail"))
    assert is_refused(table, "tail_held", target="ana")
    strike(table, "tail")
    next_round(table)
    table.play("vorl", "tail_held", target="ana", dice={"vorl": []})
    assert table["ana"].hp == 14


def test_two_pincers_hold_two_creatures():
    block = vorl("Pincer", Multiattack="The vorl makes three pincer attacks.")
    table = fight(block, hero(), hero("bo", (0, 1)), hero("cy", (1, 1)))
    for each in ("ana", "bo", "cy"):
        strike(table, "pincer", each)
    assert [table.effects(each) for each in ("ana", "bo", "cy")] == [["grappled"], ["grappled"], []]


def test_a_drain_takes_and_heals_the_damage_of_one_type():
    table = fight(vorl("Leech"))
    table.do("damage", targets=["vorl"], amount=10)
    strike(table, "leech")
    assert (table["ana"].hp, table["ana"].max_hp, table["vorl"].hp) == (12, 15, 35)


@pytest.mark.parametrize(("save", "has"), [(FAILS, ["petrified"]), (SAVES, [])])
def test_a_second_save_decides_whether_it_turns_to_stone(save, has):
    table = fight(vorl("Flint Kiss"))
    strike(table, "flint_kiss", ana=[FAILS])
    assert "restrained" in table.effects("ana")
    end_turn(table)
    end_turn(table, ana=[save])
    assert table.effects("ana") == has


def test_breaths_cover_a_cone_and_share_their_recharge():
    table = fight(vorl("Mist"), hero(), hero("bo", (3, 0)), hero("cy", (4, 0)))
    table.play("vorl", "sour_mist", to=[5, 0], dice={"vorl": [4, 5], "ana": [FAILS], "bo": [SAVES]})
    assert [table[each].hp for each in ("ana", "bo", "cy")] == [11, 16, 20]
    assert (table.effects("ana"), table.effects("bo")) == (["blinded"], [])
    for _ in range(3):
        end_turn(table)
    end_turn(table, vorl=[4])
    assert is_refused(table, "heavy_mist", to=[5, 0]) and table.effects("ana") == []


def test_damage_may_come_before_the_save_that_halves_it():
    table = fight(vorl("Cough"), hero(), hero("bo", (3, 0)))
    table.play("vorl", "cough", to=[5, 0], dice={"vorl": [4, 5], "ana": [FAILS], "bo": [SAVES]})
    assert (table["ana"].hp, table["bo"].hp) == (11, 16)


@pytest.mark.parametrize(("size", "has"), [("small", ["grappled"]), ("medium", [])])
def test_a_test_after_a_rider_governs_that_and_not_the_damage(size, has):
    table = fight(vorl("Hook"), hero(size=size))
    strike(table, "hook")
    assert (table["ana"].hp, table.effects("ana")) == (17, has)


@pytest.mark.parametrize(("kind", "dice", "hp"), [("fiend", [2, 4], 11), ("beast", [], 17)])
def test_extra_damage_against_a_type_is_part_of_a_critical_hit(kind, dice, hp):
    table = fight(vorl("Bane"), hero(traits=[kind]))
    table.play("vorl", "bane", target="ana", dice={"vorl": [20, *dice]})
    assert table["ana"].hp == hp


def test_a_creature_that_enlarges_itself_hits_harder():
    swell = "For 1 minute, the vorl magically increases in size, along with anything it is wearing"
    maul = f"{NIP}, or 7 piercing damage while enlarged."
    table = fight(vorl(Swell=f"{swell} or carrying.", Maul=maul))
    strike(table, "maul")
    next_round(table)
    table.play("vorl", "swell")
    next_round(table)
    strike(table, "maul")
    assert table["ana"].hp == 10


def test_a_made_up_condition_halves_speed():
    table = fight(vorl("Mist"))
    table.play("vorl", "heavy_mist", to=[5, 0], dice={"ana": [FAILS]})
    end_turn(table)
    assert is_refused(table, "move", "ana", to=[5, 0])
    assert not is_refused(table, "move", "ana", to=[4, 0])


@pytest.mark.parametrize(("dex", "faces"), [(10, [18, 2]), (12, [2])])
def test_weakness_hinders_only_attacks_that_use_strength(dex, faces):
    rapier = {"id": "foil", "damage": 5, "held": True, "traits": ["finesse"]}
    table = fight(vorl("Sap"), hero(items=[rapier], stats={"dex": dex}))
    table.play("vorl", "sap", to=[5, 0], dice={"ana": [FAILS]})
    end_turn(table)
    table.play("ana", "attack", target="vorl", dice={"ana": faces})
    assert table["vorl"].hp == 40


def test_a_presence_spares_friends_the_blind_and_those_who_have_resisted_it():
    friend = {"id": "imp", "hp": 5, "at": [1, 1], "initiative": 1}
    blind = hero("cy", (2, 2), conditions=["blinded"], initiative=2)
    table = fight(vorl("Dread"), hero(), hero("bo", (0, 4), initiative=5), blind, friend)
    table.play("vorl", "dread", dice={"ana": [FAILS], "bo": [SAVES]})
    assert [who for who in table.encounter.order if "frightened" in table.effects(who)] == ["ana"]
    end_turn(table)
    end_turn(table, ana=[20, FAILS])
    for _ in range(3):
        end_turn(table)
    table.play("vorl", "dread", dice={"ana": [1]})
    assert "frightened" not in table.effects("bo")


def test_a_gaze_needs_a_target_of_its_type_that_can_be_seen():
    human = {"traits": ["humanoid"]}
    unseen = hero("cy", (2, 2), conditions=["invisible"], **human)
    table = fight(
        vorl("Stare"), hero(at=(6, 0), **human), hero("bo", (0, 1), traits=["fey"]), unseen
    )
    assert is_refused(table, "stare", target="bo") and is_refused(table, "stare", target="cy")
    table.play("vorl", "stare", target="ana", dice={"ana": [FAILS]})
    assert "stunned" in table.effects("ana")


def test_a_touch_heals_and_cures_another_once_a_day():
    table = fight(vorl("Mend"), hero(hp=10, max_hp=20, conditions=["poisoned", "deafened"]))
    assert is_refused(table, "mend", target="vorl")
    table.play("vorl", "mend", target="ana")
    assert (table["ana"].hp, table.effects("ana")) == (15, ["deafened"])
    next_round(table)
    assert is_refused(table, "mend", target="ana")


def test_a_teleport_has_its_range():
    table = fight(vorl("Blink"))
    assert is_refused(table, "blink", to=[5, 0])
    table.play("vorl", "blink", to=[4, 0])
    assert table["vorl"].at == (4, 0)


def test_invisibility_ends_with_an_attack():
    table = fight(vorl("Fade", "Claw"))
    table.play("vorl", "fade")
    next_round(table)
    strike(table, "claw", dice=[1])
    assert (table["ana"].hp, table.effects("vorl")) == (17, [])


def test_a_legendary_action_makes_a_named_attack():
    table = fight(vorl("Swipe", "Claw", "Stare"))
    end_turn(table)
    end_turn(table, {"vorl": [{"choice": "swipe", "target": "ana"}]}, vorl=[HITS])
    assert table["ana"].hp == 17


def test_wings_fell_those_around_before_it_flies_at_half_speed():
    table = fight(vorl("Gust"), hero(), hero("bo", (0, 2), initiative=5))
    end_turn(table)
    answers = {"vorl": ["gust", {"choice": "use", "to": [4, 4]}]}
    end_turn(table, answers, vorl=[6], ana=[SAVES], bo=[FAILS])
    assert (table["ana"].hp, table["bo"].hp, table.effects("bo")) == (20, 14, ["prone"])
    assert (table["vorl"].at, table["vorl"].pools["legendary"]) == ((4, 4), 1)


@pytest.mark.parametrize(("face", "hp"), [(10, 40), (11, 35)])
def test_a_parry_turns_an_attack_that_hit_by_less_than_its_bonus(face, hp):
    table = fight(vorl("Parry"), hero(**SWORD))
    end_turn(table)
    table.play("ana", "attack", target="vorl", dice={"ana": [face]}, answers={"vorl": ["parry"]})
    assert table["vorl"].hp == hp


def test_an_attack_with_an_unread_rider_rolls_its_damage_and_shows_the_rest():
    rider = "The target must succeed on a DC 12 Wisdom saving throw or be charmed until dawn."
    table = fight(vorl(Kiss=f"{NIP}. {rider}"))
    strike(table, "kiss", ana=[])
    assert (table["ana"].hp, table.effects("ana")) == (17, [])
    assert any(rider in line for line in table.texts())


@pytest.mark.parametrize(
    ("text", "allowed", "refused"),
    [
        ("three attacks: one with its fangs and two with its claws.", "claw fangs claw", "claw"),
        ("three attacks: one with its fangs and two with its claws.", "fangs", "fangs"),
        ("two claw attacks or three quill attacks.", "quill quill quill", "claw"),
        ("two claw attacks or three quill attacks.", "quill", "claw"),
        ("three melee attacks or two ranged attacks.", "pike fangs pike_two_handed", "claw"),
        ("three melee attacks or two ranged attacks.", "claw", "quill"),
        ("three attacks, only one of which can be with its fangs.", "claw fangs", "fangs"),
        ("two melee attacks, each with a different weapon.", "pike", "pike_two_handed"),
        ("two Claw attacks. It can replace one attack with Stare.", "stare claw", "claw"),
        ("three claw attacks. It can use its Stare in place of one claw attack.", "stare", "stare"),
        ("two claw attacks, each of which it can replace with a Stare.", "stare stare", "claw"),
        ("two claw attacks. It can make one pike attack in place of its two claw attacks.",
         "pike", "claw"),
    ],
)  # fmt: skip
def test_a_multiattack_allows_what_it_says_and_no_more(text, allowed, refused):
    block = vorl("Fangs", "Claw", "Quill", "Pike", "Stare", Multiattack=f"The vorl makes {text}")
    assert not read_entry(block.entries[-1], block).features[0].manual
    table = fight(block, hero(hp=200, traits=["humanoid"]))
    for each in allowed.split():
        table.play("vorl", each, target="ana")
    assert is_refused(table, refused, target="ana")


def test_what_comes_first_in_a_multiattack_goes_with_each_choice():
    text = "The vorl can use its Stare. It then makes two claw attacks or two quill attacks."
    table = fight(vorl("Claw", "Quill", "Stare", Multiattack=text), hero(traits=["humanoid"]))
    for each in ("stare", "quill", "quill"):
        table.play("vorl", each, target="ana")
    assert is_refused(table, "quill", target="ana")
