import pytest

from roundkeeper.events import engine
from roundkeeper.events.projections.steps import steps
from tests.events.cast import ANA, BO, NO_REACTIONS, ORC, attack, refusal, skirmish
from tests.support.table import Table


def test_temporary_hit_points_go_first_and_keep_the_higher_grant():
    table = skirmish({**ANA, "hp": 10, "max_hp": 20, "temp_hp": 6})
    seen = []
    for kind, amount in (("damage", 2), ("damage", 7), ("heal", 5), ("heal", 3)):
        table.do(
            kind, targets=["ana"], amount=amount, **{"temporary": True} if kind == "heal" else {}
        )
        seen.append((table["ana"].hp, table["ana"].temp_hp))
    assert seen == [(10, 4), (7, 0), (7, 5), (7, 5)]


def test_damage_never_heals_and_healing_stops_at_the_maximum():
    table = skirmish({**ANA, "hp": 10, "max_hp": 20})
    table.do("damage", targets=["ana"], amount="1d4-6")
    assert table["ana"].hp == 10
    assert refusal(table, "damage", targets=["ana"], amount=-3).code == "bad_request"
    table.do("heal", targets=["ana"], amount=99, types=["radiant"])
    assert table["ana"].hp == 20


def test_the_gm_can_force_what_the_rules_refuse():
    table = skirmish(ANA, {**ORC, "at": [9, 9], "pools": {"ap": 1}}, settings=NO_REACTIONS)
    blow = {"actor": "orc", "action": "attack", "target": "ana"}
    assert refusal(table, **blow).code == "not_your_turn"
    mine = {"actor": "ana", "action": "attack", "target": "orc", "seat": "red"}
    assert refusal(table, **mine, force=True).code == "forbidden"
    assert refusal(table, **mine, advantage=1).code == "forbidden"
    table.do(**blow, force=True, reason="a lucky throw")
    assert table["ana"].hp < 20
    assert table["orc"].pools["ap"] == 0
    assert "The GM sets the rules aside: a lucky throw" in table.texts()


def test_a_changed_outcome_replays_what_follows_from_it():
    table = skirmish()
    table.play("ana", "grapple", target="orc", dice={"ana": [2], "orc": [19]})
    lost = table.moment
    table.do("override", outcome="success", reason="she had leverage")
    assert (table.effects("orc"), table["ana"].pools["ap"]) == (["grappled"], 3)
    assert table.moment.is_struck(lost.seq)
    table.do("undo")
    assert table.encounter == lost.encounter


def test_any_roll_of_the_latest_action_can_be_changed():
    table = skirmish()
    table.play(
        "ana", "attack", target="orc", dice={"ana": [4, 4], "orc": [3]}, answers={"orc": ["block"]}
    )
    offered = steps(table.moment, table.commits[2:], table.moments[2])
    assert offered.undo[0] == "Ana attacks Orc with sword (2 AP)."
    damage, block = offered.overridable
    table.do("override", index=block.index, total=6)
    table.do("close_prompts")
    assert table["orc"].hp == 16
    table.do("override", index=damage.index, total=12)
    table.answer("orc", "pass")
    assert (table["orc"].hp, table["orc"].pools["ap"]) == (6, 5)


def test_there_must_be_a_roll_to_change():
    assert "no roll" in refusal(skirmish(), "override", total=3).message


def test_copies_are_numbered_and_given_room():
    table = skirmish()
    goblins = [{"name": "Goblin", "hp": 5, "count": 3, "at": [1, 1]}]
    added = [engine.result_of(table.do("add", creatures=goblins))["creatures"] for _ in range(2)]
    assert added == [["goblin-1", "goblin-2", "goblin-3"], ["goblin-4", "goblin-5", "goblin-6"]]
    assert table["goblin-5"].name == "Goblin 5"
    assert len({table[who].at for who in ("ana", "bo", "orc", *added[0])}) == 6


@pytest.mark.parametrize(
    ("creature", "cause"),
    [
        ({"name": "Imp"}, "creatures[0].hp"),
        ({"hp": 3}, "`name` or an `id`"),
        ({"id": "ana", "hp": 3}, "'ana' is taken"),
        ({"id": "turn", "hp": 3}, "'turn' is taken"),
        ({"name": "Imp", "hp": 3, "player": "GM"}, "cannot be called"),
        ({"name": "Imp", "hp": 3, "at": [11, 11], "size": "large"}, "off the 12 by 12 map"),
        ({"like": "trol"}, "Did you mean 'troll'?"),
        ({"name": "Imp", "hp": 3, "items": [{"id": "x", "damage": "2d"}]}, "items[0].damage"),
        ({"name": "Imp", "hp": 3, "abilities": ["fly"]}, "'fly' is not defined"),
        ({"name": "Imp", "hp": 3, "count": 499}, "at most 500"),
    ],
)
def test_a_bad_creature_is_refused_with_its_cause(creature, cause):
    assert cause in refusal(skirmish(), "add", creatures=[creature]).message


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"refil": "round"}, "Did you mean 'refill'?"),
        ({"refill": "never"}, "one of: turn_start"),
        ({"prompt_seconds": "ten"}, "a whole number"),
        ({"prompt_seconds": -1}, "from 0"),
    ],
)
def test_a_bad_setting_is_refused_with_its_cause(settings, cause):
    assert cause in refusal(skirmish(), "configure", settings=settings).message


def test_an_effect_of_any_name_can_be_applied_and_ended():
    table = skirmish()
    table.do("apply_effect", targets=["ana", "orc"], name="Covered in Bees")
    table.do("end_effect", creature="ana", effect="covered in bees")
    assert (table.effects("ana"), table.effects("orc")) == ([], ["Covered in Bees"])


def test_a_correction_changes_the_present_and_keeps_the_turns_since():
    table = skirmish(ANA, ORC, BO, settings=NO_REACTIONS)
    mistake = attack(table).seq
    table.do("end_turn")
    table.do("correct", seq=mistake, changes=[{"creature": "orc", "hp": 99, "apply": ["favor"]}])
    assert (table["orc"].hp, table.effects("orc")) == (18, ["favor"])
    assert table.encounter.turn.creature == "orc"
    assert not table.moment.is_struck(mistake)


@pytest.mark.parametrize("data", ["https://example.org/a.png", "data:image/svg+xml;base64,AAAA"])
def test_a_picture_is_only_ever_a_bitmap(data):
    assert refusal(skirmish(), "set_picture", data=data).code == "bad_request"


def test_a_list_setting_can_be_switched_off():
    table = Table("three-action", ANA, settings={"critical_effects": False})
    assert table.view()["settings"] == {"critical_effects": []}
