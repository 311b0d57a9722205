"""Abilities that are data: at whom they may be aimed, and what sets off those that react."""

import msgspec
import pytest

from roundkeeper.events.model.definitions import Definition
from roundkeeper.events.rules.kit import homebrew, stages
from tests.events.cast import ANA, BO, NO_REACTIONS, ORC, attack, refusal, skirmish

PRICK = [{"damage": 1}]


def ability(key, **fields):
    return {"kind": "action", "id": key, "everyone": True, "range": 9, "effects": PRICK} | fields


def reaction(trigger, **fields):
    return ability("snap", kind="reaction", trigger=trigger, cost=0) | fields


def harmed(table):
    return {key for key, each in table.encounter.creatures.items() if each.hp < each.max_hp}


def offered(table, reaction="snap"):
    prompts = table.encounter.prompts.values()
    return {each.creature for each in prompts if reaction in [c.id for c in each.choices]}


@pytest.mark.parametrize(
    ("fields", "aim", "caught"),
    [
        ({"area": 1}, {"to": [1, 1]}, {"ana", "orc", "bo"}),
        ({"area": 1}, {"target": "orc"}, {"ana", "orc", "bo"}),
        ({"area": 1, "targets": "self"}, {}, {"orc", "bo"}),
        ({"area": 1, "targets": "enemy"}, {"to": [1, 1]}, {"orc"}),
        ({"area": 1, "targets": "ally"}, {"to": [1, 1]}, {"ana", "bo"}),
        ({"area": 0}, {"target": "orc"}, {"orc"}),
        ({"area": 0}, {"target": "orc", "to": [0, 1]}, {"orc"}),
    ],
)
def test_an_area_catches_its_user_unless_it_spreads_from_there(fields, aim, caught):
    table = skirmish(definitions=[ability("burst", **fields)])
    table.play("ana", "burst", **aim)
    assert harmed(table) == caught


def test_with_no_map_an_area_catches_only_its_target():
    cast = [{key: each[key] for key in each if key != "at"} for each in (ANA, ORC, BO)]
    table = skirmish(*cast, map=None, definitions=[ability("burst", area=5)])
    table.play("ana", "burst", target="orc")
    assert harmed(table) == {"orc"}


def test_an_area_may_be_centred_on_the_dead():
    dead = ORC | {"conditions": ["dead"]}
    table = skirmish(ANA, dead, BO, definitions=[ability("burst", area=1)])
    table.play("ana", "burst", target="orc")
    assert harmed(table) == {"ana", "bo"}


def test_the_form_of_an_area_offers_the_cells_in_range_and_names_every_cost():
    burst = ability("burst", area=1, range=1, cost=2, pools={"mp": 1})
    table = skirmish(ANA | {"pools": {"mp": 1}}, ORC, definitions=[burst, ability("poke")])
    options = table.options("ana")
    centre = next(field for field in options["burst"].arguments if field.name == "to")
    assert set(centre.cells) == {(0, 0), (0, 1), (1, 0), (1, 1)}
    assert [field.name for field in options["poke"].arguments] == ["target"]
    assert options["burst"].cost == {"ap": 2, "mp": 1}


def test_the_log_names_an_abilitys_target_unless_that_is_its_user():
    table = skirmish(definitions=[ability("poke"), ability("flex", targets="self")])
    table.play("ana", "poke", target="orc")
    table.play("ana", "flex")
    assert [commit.events[0].target for commit in table.commits[-2:]] == ["orc", None]


def test_a_mistyped_action_and_a_reaction_are_refused_in_words_that_help():
    table = skirmish(definitions=[ability("burst")])
    assert "'burst'" in refusal(table, actor="ana", action="brust").message
    assert "is a reaction" in refusal(table, actor="ana", action="dodge").message


@pytest.mark.parametrize(
    ("trigger", "expected"),
    [
        ("attacked", [{"orc"}, set(), set(), set()]),
        ("damaged", [{"orc"}, set(), {"orc"}, set()]),
        ("attacks", [set(), {"orc"}, set(), set()]),
        ("moves", [set(), set(), set(), {"orc"}]),
    ],
)
def test_a_reaction_answers_its_own_trigger_and_no_friends_move_or_attack(trigger, expected):
    table = skirmish(definitions=[reaction(trigger), ability("poke")])
    seen = []
    for step in (
        lambda: attack(table, item="unarmed"),
        lambda: table.answer("orc", "pass"),
        lambda: table.do(actor="ana", action="poke", target="orc"),
        lambda: table.do(actor="ana", action="move", to=[1, 1]),
    ):
        step()
        seen.append(offered(table))
        if len(seen) > 1 and table.encounter.prompts:
            table.do("close_prompts")
    assert seen == expected


def test_harm_from_a_friend_may_be_answered_but_not_harm_from_oneself():
    table = skirmish(definitions=[reaction("damaged"), ability("poke", targets="ally")])
    table.do(actor="ana", action="poke", target="ana")
    assert offered(table) == set()
    table.do(actor="ana", action="poke", target="bo")
    assert offered(table) == {"bo"}


@pytest.mark.parametrize("targets", ["self", "creature"])
@pytest.mark.parametrize(
    ("to", "hidden", "asked"),
    [([2, 2], False, {"ana"}), ([3, 2], False, set()), ([2, 2], True, set())],
)
def test_a_move_sets_off_a_reaction_only_if_it_is_seen_and_in_range(targets, to, hidden, asked):
    orc = ORC | {"initiative": 30, "hidden": hidden}
    table = skirmish(ANA, orc, definitions=[reaction("moves", targets=targets, range=2)])
    table.do(actor="orc", action="move", to=to)
    assert offered(table) == asked


@pytest.mark.parametrize("reach", [1, 2])
def test_an_attack_that_is_data_is_melee_at_one_cell_and_ranged_beyond(reach):
    bonuses = [{"tags": [tag, "damage"], "bonus": n} for tag, n in (("melee", 10), ("ranged", 20))]
    keen = {"kind": "condition", "id": "keen", "modifiers": bonuses}
    table = skirmish(
        ANA | {"conditions": ["keen"]},
        ORC | {"hp": 50},
        definitions=[
            keen,
            ability("jab", tags=["attack"], range=reach),
            ability("hex", range=reach),
        ],
        settings=NO_REACTIONS,
    )
    table.play("ana", "jab", target="orc")
    table.play("ana", "hex", target="orc")
    assert table["orc"].hp == 50 - 1 - (1 + 10 * reach)


@pytest.mark.parametrize(
    ("fields", "tags"),
    [
        ({"effects": [{"heal": 1}], "success": PRICK}, ("harm",)),
        ({"effects": [{"heal": 1}, {"to": "self", "damage": 1}]}, ()),
        ({"effects": [{"heal": 1}, {"reduce": 1}], "kind": "reaction"}, ("defend",)),
    ],
)
def test_an_ability_is_tagged_by_what_it_does_to_its_target(fields, tags):
    assert homebrew.ability_tags(msgspec.convert(ability("it") | fields, Definition)) == tags


def test_everyone_whom_an_area_catches_is_targeted_once_but_its_user(book, toy):
    targeted = []

    @book.listen()
    def watch(stage: stages.Targeted):
        targeted.append(stage.target.id)

    table = toy(ANA, ORC, BO, definitions=[ability("burst", area=1)])
    table.play("ana", "burst", target="orc")
    assert targeted == ["orc", "bo"]
