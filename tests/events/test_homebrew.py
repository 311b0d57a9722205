import pytest

from tests.events.cast import ANA, BO, MAP, NO_REACTIONS, ORC, attack, refusal, skirmish
from tests.events.mischief import SYSTEMS
from tests.support.table import Table

FIREBALL = {
    "kind": "action",
    "id": "fireball",
    "cost": 2,
    "range": 8,
    "area": 1,
    "uses": 1,
    "check": {"save": "agility", "dc": 12},
    "success": [{"damage": "2d6", "types": ["fire"]}, {"condition": "burning", "rounds": 1}],
    "failure": [{"damage": "2d6", "types": ["fire"], "half": True}],
}
BURNING = {"kind": "condition", "id": "burning", "damage": 2, "until": ["healed"]}


def caster(*definitions, others=(ORC, BO), **scene):
    ana = {**ANA, "abilities": [each["id"] for each in definitions if each["kind"] != "condition"]}
    return skirmish(ana, *others, definitions=definitions, **scene)


def test_an_area_has_a_save_each_one_damage_roll_a_duration_and_uses():
    far = [{**ORC, "at": [5, 5]}, {**BO, "at": [6, 5]}]
    table = caster(FIREBALL, BURNING, others=far)
    table.play("ana", "fireball", to=[5, 5], dice={"orc": [11], "bo": [12], "ana": [3, 4]})
    assert (table["orc"].hp, table["bo"].hp, table["ana"].pools["ap"]) == (11, 17, 3)
    assert refusal(table, actor="ana", action="fireball", to=[5, 5]).code == "already_used"
    for _ in range(3):
        table.do("end_turn")
    assert (table["orc"].hp, table.effects("orc")) == (9, [])
    table.do("rest")
    assert table.options("ana")["fireball"].available


def test_a_reaction_is_offered_on_its_trigger():
    ward = {"kind": "reaction", "id": "ward", "targets": "self", "effects": [{"reduce": 3}]}
    table = caster(ward)
    table.do("end_turn")
    table.play("orc", "attack", target="ana", dice={"orc": [4, 4]}, answers={"ana": ["ward"]})
    assert (table["ana"].hp, table["ana"].pools["ap"]) == (15, 4)


def test_a_condition_changes_later_rolls_and_forbids_actions():
    hexed = {
        "kind": "condition",
        "id": "hexed",
        "modifiers": [{"tags": ["attack"], "bonus": -2}],
        "prevents": ["move"],
    }
    table = skirmish(definitions=[hexed], settings=NO_REACTIONS)
    table.do("apply_effect", targets=["ana"], name="hexed")
    table.play("ana", "attack", target="orc", dice={"ana": [4, 4]})
    assert "Ana rolls damage: 2d4 [4, 4] - 2 hexed = 6 (typed)." in table.texts()
    assert refusal(table, actor="ana", action="move", to=[1, 1]).message == "Ana is hexed."


def test_an_item_defined_mid_fight_can_be_handed_out():
    table = skirmish(settings=NO_REACTIONS)
    whip = {"kind": "item", "id": "whip", "damage": 1, "effects": [{"push": 2}]}
    table.do("define", definitions=[whip])
    table.do("adjust", creature="ana", set={"items": ["whip"]})
    attack(table)
    assert (table["orc"].hp, table["orc"].at) == (17, (3, 0))


@pytest.mark.parametrize("rules", SYSTEMS)
def test_one_definition_works_in_every_system(rules):
    zap = {"kind": "action", "id": "zap", "everyone": True, "range": 3, "effects": [{"damage": 4}]}
    board = {} if rules == "three-action" else {"map": MAP}
    table = Table(rules, ANA, ORC, definitions=[zap], settings=NO_REACTIONS, **board)
    assert table.options("ana", seat="red")["zap"].targets == ("orc",)
    assert table.odds("ana", "zap", target="orc").expected_damage == 4
    table.play("ana", "zap", target="orc", seat="red")
    assert table["orc"].hp == 14


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"id": "attack"}, "definitions[0].id"),
        ({"success": [{"damage": "__import__('os')"}]}, "definitions[0].success[0].damage"),
        ({"check": {"stat": "power"}}, "definitions[0].check"),
        ({"check": {"dc": 10}}, "definitions[0].check.stat"),
        ({"check": None}, "definitions[0].failure"),
        ({"effects": [{"reduce": 2}]}, "definitions[0].effects[0].reduce"),
        ({"effects": [{"rounds": 2}]}, "definitions[0].effects[0].rounds"),
        ({"pools": {"mp": -1}}, "definitions[0].pools"),
    ],
)
def test_a_bad_definition_names_the_field(change, field):
    assert refusal(skirmish(), "define", definitions=[FIREBALL | change]).message.startswith(
        f"{field}:"
    )
