"""The pack that each system ships with, and the demo that plays it."""

import pytest

from roundkeeper.events.engine.packs.checking import faults_in
from roundkeeper.events.model.definitions import CreatureDefinition
from roundkeeper.events.rules.catalog import catalog
from roundkeeper.events.rules.registry import built_in_pack, system
from tests.support.table import Table, as_json

SYSTEMS = ("five-ap", "action-dice", "three-action", "dc20", "srd5")


def with_trait(rules, trait):
    return {key for key, each in catalog()[rules].creatures.items() if trait in each.traits}


def demo(rules):
    scene = as_json(system(rules).demo)
    return Table(scene.pop("rules"), *scene.pop("creatures"), **scene)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_pack_is_sound_and_has_four_characters_a_dozen_foes_and_a_boss(rules):
    pack = built_in_pack(rules)
    assert faults_in(pack) == []
    assert all(each.text for each in pack.definitions if isinstance(each, CreatureDefinition))
    characters, bosses = with_trait(rules, "character"), with_trait(rules, "boss")
    foes = catalog()[rules].creatures.keys() - characters - bosses - with_trait(rules, "companion")
    assert (len(characters), len(bosses)) == (4, 1)
    assert len(foes) >= 12


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_demo_seats_the_four_characters_against_the_boss(rules):
    creatures = demo(rules).encounter.creatures.values()
    players = sorted(each.player for each in creatures if "character" in each.traits)
    assert players == ["blue", "green", "red", "yellow"]
    assert [each.side for each in creatures if "boss" in each.traits] == ["foes"]


def test_a_packs_creature_is_listed_with_its_whole_gear():
    assert as_json(catalog()["five-ap"].creatures["marauder"]) == {
        "id": "marauder",
        "name": "Marauder",
        "hp": 18,
        "stats": {"power": 3, "armor": 2},
        "items": [{"id": "axe", "like": "medium", "held": True}],
    }


def test_the_five_ap_demo_opens_as_it_was_released():
    table = demo("five-ap")
    first = [table[who] for who in table.encounter.order[:4]]
    assert [(c.id, c.player, c.at, c.hp, c.items[0].id) for c in first] == [
        ("ana", "red", (4, 4), 22, "sword"),
        ("marauder", None, (8, 4), 18, "axe"),
        ("bo", "blue", (3, 6), 18, "pistol"),
        ("cutpurse", None, (9, 6), 12, "knife"),
    ]
    table.do(actor="ana", action="move", to=[5, 4])
    assert not table.encounter.prompts
    table.do("end_turn")
    assert (table.encounter.turn.creature, table.encounter.prompts) == ("marauder", {})

    def asked():
        prompts = table.encounter.prompts.values()
        return {each.creature: [choice.id for choice in each.choices] for each in prompts}

    table.do(actor="marauder", action="move", to=[6, 4])
    assert asked() == {"ana": ["reposition", "pass"]}
    table.answer("ana", "pass")
    table.do(actor="marauder", action="attack", target="ana")
    assert asked() == {"ana": ["dodge", "block", "pass"]}
    table.answer("ana", "pass")
    table.do("end_turn")
    assert (table.encounter.turn.creature, asked()) == ("bo", {})


@pytest.mark.parametrize(
    ("rules", "walker", "to", "trap", "saved", "failed"),
    [
        ("five-ap", "ana", [7, 5], [3, 3], [9], [8]),
        ("action-dice", "kira", [7, 3], [2, 2, 1, 1], [5, 5], [5, 4]),
    ],
)
def test_a_save_halves_the_demos_trap(rules, walker, to, trap, saved, failed):
    for faces, lost in (saved, 3), (failed, 6):
        table = demo(rules)
        table.play(walker, "move", to=to, dice={walker: faces, "gm": trap})
        assert table[walker].max_hp - table[walker].hp == lost


def test_five_ap_concentration_ends_at_no_hit_points():
    table = Table("five-ap", {"like": "odo", "player": "red"})
    table.play("odo", "rowing_song", target="odo")
    table.do("damage", targets=["odo"], amount=20)
    assert not {"concentrating", "in_stroke"} & set(table.effects("odo"))
