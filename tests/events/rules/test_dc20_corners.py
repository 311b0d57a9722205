"""The corners of dc20: the dead, the helpless, secrets in forms, and a world that changes."""

import pytest

from roundkeeper.events.model.refusal import Refusal
from tests.events.cast import faces, refusal
from tests.events.rules.test_dc20 import ANA, BO, BOW, ORC, SCREEN, facts, offered, table
from tests.support.table import Table

DOOR = {"id": "door", "kind": "door", "at": [3, 0], "open": True}


def test_another_spell_after_an_undo_has_an_unrelated_d20():
    def rolls_alike(seed):
        played = table(
            ANA | {"abilities": ["ember", "needling_thought"]}, ORC | {"at": [4, 0]}, seed=seed
        )
        first = faces(played.do(actor="ana", action="spell", option="ember", target="orc"))
        played.do("undo")
        other = played.do(actor="ana", action="spell", option="needling_thought", target="orc")
        return first == faces(other)

    assert sum(map(rolls_alike, range(20))) < 6


def with_bo_dead():
    played = table(
        ANA | {"items": ["potion"], "abilities": ["knit"], "pools": {"mp": 1}},
        BO | {"at": [0, 1]},
        ORC,
    )
    played.do("damage", targets=["bo"], amount=30)
    return played


def test_no_potion_spell_or_rest_raises_the_dead():
    played = with_bo_dead()
    for action, option in ("object", "administer"), ("spell", "knit"):
        refused = refusal(played, actor="ana", action=action, option=option, target="bo")
        assert refused.message.lower() == "bo is dead."
    played.do("end_fight")
    played.do("rest")
    assert (played["bo"].hp, played.effects("bo")) == (0, ["dead"])


def test_the_dead_have_no_ap_until_the_gm_revives_them():
    played = with_bo_dead()
    assert played["bo"].pools["ap"] == 0
    assert refusal(played, actor="bo", action="dodge").message.lower() == "bo is dead."
    played.do("adjust", creature="bo", set={"hp": 5})
    assert (played["bo"].pools["ap"], played.effects("bo")) == (4, [])


def test_a_corpse_takes_no_part_in_a_second_fight():
    played = with_bo_dead()
    played.do("end_fight")
    commit = played.do("start")
    assert {event.creature for event in commit.events if hasattr(event, "dice")} == {"ana", "orc"}
    assert played["bo"].pools["ap"] == 0


def test_a_move_forced_before_the_fight_costs_nothing_in_it():
    played = table(ANA, ORC, start=False)
    played.do(actor="ana", action="move", to=[0, 3], force=True)
    played.do("start")
    assert played["ana"].pools["ap"] == 4


def test_a_player_cannot_tell_a_beast_without_trying():
    beast, other = table(ANA, ORC | {"traits": ["beast"]}), table(ANA, ORC)
    assert beast.options("ana", seat="red") == other.options("ana", seat="red")
    for played in beast, other:
        with pytest.raises(Refusal, match="not learned"):
            played.odds("ana", "calm_animal", target="orc", seat="red")
    other.play("ana", "calm_animal", target="orc", seat="red")
    assert (other["ana"].pools["ap"], other.effects("orc")) == (3, [])
    assert "Orc is no beast, and pays no heed." in other.texts("red")


def test_the_disarm_form_names_a_foes_weapon_only_once_it_is_learned():
    played = table(ANA, ORC | {"items": [BOW]})

    def named(seat):
        form = played.options("ana", seat=seat, action="disarm", target="orc")["disarm"]
        return offered(form, "item")

    assert (named("gm"), named("red")) == ({"bow"}, set())
    played.play(
        "ana", "analyze_creature", target="orc", dice={"ana": [15]}, answers={"ana": ["attacks"]}
    )
    assert named("red") == {"bow"}


@pytest.mark.parametrize(
    ("answers", "fact"),
    [
        (["abilities"], "Orc's abilities: Ember"),
        (["attacks"], "Orc's attacks: bow, Ember"),
        (["immunities"], "Orc's immunities: none"),
    ],
)
def test_analysis_can_list_things_for_one_player(answers, fact):
    played = table(ANA, BO, ORC | {"items": [BOW], "abilities": ["ember"]})
    played.play(
        "ana", "analyze_creature", target="orc", dice={"ana": [15]}, answers={"ana": answers}
    )
    assert (facts(played, "red")[1:], facts(played, "blue")) == ([fact], [])


def test_an_unconscious_creature_does_not_resist_a_grapple():
    played = table(ANA, ORC | {"conditions": ["unconscious"], "stats": {"athletics": 50}})
    assert not faces(played.do(actor="ana", action="grapple", target="orc"))
    assert "grappled" in played.effects("orc")


@pytest.mark.parametrize("action", ["grapple", "shove", "tackle"])
def test_a_tiny_creature_cannot_shift_a_gargantuan_one_even_asleep(action):
    played = table(
        ANA | {"size": "tiny"}, ORC | {"size": "gargantuan", "conditions": ["unconscious"]}
    )
    assert refusal(played, actor="ana", action=action, target="orc").code == "bad_target"


@pytest.mark.parametrize("option", ["use", "lock", "unlock", "mechanism"])
def test_an_object_action_needs_an_object_or_words_for_the_gm(option):
    played = table(ANA | {"stats": {"trickery": 30}})
    assert refusal(played, actor="ana", action="object", option=option).code == "bad_target"
    assert option in offered(played.options("ana", seat="red")["object"], "option")
    played.do(actor="ana", action="object", option=option, text="A padlock.")
    played.answer("ana", "impossible")
    assert played["ana"].pools["ap"] == 4


@pytest.mark.parametrize(("face", "found"), [(11, set()), (12, {"niche"})])
def test_investigating_uncovers_a_compartment_in_reach_whose_dc_is_met(face, found):
    niche = {"id": "niche", "kind": "container", "at": [1, 0], "hidden": True, "dc": 12}
    played = table(ANA, BO, objects=[niche, niche | {"id": "far", "at": [2, 0]}])
    played.play("ana", "investigate", dice={"ana": [face]})
    assert set(played.view("red").get("objects", ())) == found
    assert not played.view("blue").get("objects")


def test_two_helps_and_two_kinds_of_leap_all_stand_and_are_named_in_words():
    played = table(ANA, BO, ORC)
    played.play("ana", "help", ally="bo", target="orc")
    played.play("ana", "help", ally="bo", target="orc", option="spell")
    played.play("ana", "jump", option="long", dice={"ana": [15]})
    played.play("ana", "jump", option="high", dice={"ana": [10, 10]})
    creatures = played.view("red")["creatures"]
    assert [each["label"] for who in ("bo", "ana") for each in creatures[who]["effects"]] == [
        "d8 help die",
        "d6 help die",
        "jumping 2 Spaces further",
        "jumping 1 ft higher",
    ]


@pytest.mark.parametrize(("option", "stop"), [("walk", (2, 0)), ("long_jump", (1, 0))])
def test_a_door_that_is_shut_during_a_move_stops_it(option, stop):
    ana, guard = (
        ANA | {"at": [1, 0], "stats": {"jump": 4}},
        ORC | {"at": [0, 0], "traits": ["martial"]},
    )
    played = Table("dc20", ana, guard, map={"width": 6, "height": 1}, objects=[DOOR])
    played.do(actor="ana", action="move", option=option, to=[4, 0])
    played.do("place", objects=[DOOR | {"open": False}])
    played.answer("orc", "pass")
    assert played["ana"].at == stop


@pytest.mark.parametrize(
    ("path", "hidden_from"),
    [
        ([[1, 1], [1, 0]], ("orc",)),
        ([[2, 3], [2, 4], [3, 4], [4, 4], [3, 4], [2, 4], [2, 3], [2, 2]], ()),
    ],
)
def test_a_glimpse_on_the_way_ends_hiding(path, hidden_from):
    played = table(ANA | {"at": [2, 2], "stats": {"speed": 9}}, ORC | {"at": [5, 1]}, walls=SCREEN)
    played.play("ana", "hide", dice={"ana": [15]})
    played.play("ana", "move", path=path)
    assert played["ana"].hidden_from == hidden_from


def test_opening_a_door_shows_who_hides_behind_it():
    shut = DOOR | {"open": False}
    played = Table("dc20", ANA, ORC | {"at": [4, 0]}, map={"width": 6, "height": 1}, objects=[shut])
    played.play("ana", "hide", dice={"ana": [15]})
    played.do("end_turn")
    assert played["ana"].hidden_from == ("orc",)
    played.play("orc", "object", option="use", target="door")
    assert played["ana"].hidden_from == ()
