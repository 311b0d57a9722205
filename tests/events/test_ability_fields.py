"""Fixed bonuses, numbers that vary, shared uses, reach, and what is left to the GM."""

import pytest

from roundkeeper.events.analysis.options import options
from roundkeeper.events.analysis.sheets import sheet
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.queries import Options
from roundkeeper.events.wire.sheets import Sheet
from tests.events.cast import ANA, BO, ORC, refusal, skirmish

HIT = {"kind": "action", "id": "jab", "tags": ["attack"], "range": 5, "success": [{"damage": 3}]}
MANUAL = "The target smells of fish."


def armed(*features, at=(1, 0), stats=(), **ana):
    orc = ORC | {"features": features, "initiative": 30, "at": at, "stats": dict(stats)}
    return skirmish(ANA | {"stats": {"agility": 0, "power": 12}} | ana, orc, BO)


@pytest.mark.parametrize(
    ("check", "least"),
    [
        ({"bonus": 5, "defence": "power"}, 7),
        ({"bonus": 5, "defence": "power", "plus": "target.hp/10"}, 9),
        ({"bonus": 1, "stat": "agility", "dc": 10, "plus": "spell_level"}, 10),
    ],
)
def test_a_check_adds_its_bonus_to_the_roll_and_its_plus_to_the_number(check, least):
    for face, hp in ((least - 1, 20), (least, 17)):
        table = armed(HIT | {"check": check, "level": 3}, stats={"agility": 2})
        table.play("orc", "jab", target="ana", dice={"orc": [face]})
        assert table["ana"].hp == hp


def test_a_saves_number_may_rise_with_the_damage_dealt():
    save = {"check": {"save": "agility", "dc": 5, "plus": "damage"}, "success": [{"damage": 1}]}
    for face, hp in ((7, 16), (8, 17)):
        table = armed(HIT | {"success": [{"damage": 3}, save]})
        table.play("orc", "jab", target="ana", dice={"ana": [face]})
        assert table["ana"].hp == hp


def test_a_stat_called_spell_level_still_means_itself():
    table = armed(HIT | {"success": [{"damage": "spell_level"}]}, stats={"spell_level": 4})
    table.play("orc", "jab", target="ana")
    assert table["ana"].hp == 16


def test_abilities_that_share_a_recharge_are_spent_together_and_roll_once():
    breaths = [HIT | {"id": id, "recharge": 5, "shares": "breath"} for id in ("fire", "frost")]
    table = armed(*breaths)
    table.play("orc", "fire", target="ana")
    assert refusal(table, actor="orc", action="frost", target="ana").code == "already_used"
    for _ in range(3):
        last = table.do("end_turn")
    (roll,) = [each for each in last.events if hasattr(each, "dice")]
    assert table.options("orc")["frost"].available == (roll.total >= 5)


def test_abilities_that_share_uses_draw_on_one_count():
    table = armed(*[HIT | {"id": id, "uses": 1, "shares": "gift"} for id in ("fire", "frost")])
    table.play("orc", "fire", target="ana")
    assert refusal(table, actor="orc", action="frost", target="ana").code == "already_used"


@pytest.mark.parametrize(("x", "hp"), [(2, 17), (3, 19)])
def test_an_attack_with_a_reach_is_melee_within_it_and_ranged_beyond(x, hp):
    blows = [{"damage": n, "when": {"tags": [tag]}} for n, tag in ((3, "melee"), (1, "ranged"))]
    table = armed(HIT | {"reach": 2, "success": blows}, at=(x, 0))
    table.play("orc", "jab", target="ana")
    assert table["ana"].hp == hp


@pytest.mark.parametrize(("face", "times"), [(11, 0), (12, 1)])
def test_the_gm_alone_is_reminded_of_a_foes_rider_and_only_on_a_hit(face, times):
    table = armed(HIT | {"check": {"bonus": 0, "defence": "power"}, "manual": MANUAL})
    table.play("orc", "jab", target="ana", dice={"orc": [face]})
    said = [sum(MANUAL in line for line in table.texts(seat)) for seat in ("gm", "red")]
    assert (said, table.encounter.prompts) == ([times, 0], {})
    lines = table.lines(table.commits[-1], "gm")
    assert [line.kind for line in lines if MANUAL in line.text] == ["ruling"] * times


def test_what_is_wholly_manual_is_paid_for_and_put_to_the_gm():
    table = armed({"kind": "action", "id": "reek", "manual": MANUAL})
    table.do(actor="orc", action="reek", target="ana")
    assert (table.prompt("orc").kind, table["orc"].pools["ap"]) == ("ruling", 4)
    assert sum(MANUAL in line for line in table.texts()) == 1


def test_a_reminder_tells_a_player_nothing_of_whom_an_area_caught_unseen():
    cloud = {"kind": "action", "id": "cloud", "targets": "self", "area": 1, "manual": MANUAL}
    cloud |= {"check": {"save": "agility", "dc": 99}, "success": [{"fact": "It stinks."}]}
    said = []
    for at in ([1, 0], [5, 0]):
        table = skirmish(ANA | {"features": [cloud]}, ORC | {"hidden": True, "at": at})
        table.do(actor="ana", action="cloud", seat="red")
        said += [[line for line in table.texts(seat) if MANUAL in line] for seat in ("red", "gm")]
    assert said[0] == said[2]
    assert ["orc" in " ".join(said[n]).lower() for n in (1, 3)] == [True, False]


def test_a_limited_reaction_is_listed_with_its_uses():
    table = armed({"kind": "reaction", "id": "shrug", "trigger": "hit", "uses": 3, "text": "Meh."})
    listed = options(table.encounter, "gm", Options(actor="orc")).reactions
    assert {each.id: each.uses for each in listed if each.uses} == {"shrug": "3 left"}


def test_the_sheet_and_the_action_list_mark_what_is_left_to_the_gm():
    table = armed(HIT | {"manual": MANUAL}, {"kind": "trait", "id": "odd", "manual": MANUAL})
    entries = sheet(table.encounter, "gm", Sheet("orc")).entries
    assert [each.id for each in entries if each.ruling and each.manual == MANUAL] == ["jab", "odd"]
    assert table.options("orc")["jab"].manual == MANUAL


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"check": {"bonus": 2, "save": "agility", "dc": 9}}, "only for a roll against"),
        ({"check": {"bonus": 2, "dc": 9, "plus": "1d4"}}, "nothing is rolled here"),
        ({"shares": "breath"}, "to share"),
        ({"reach": 1, "tags": []}, "has a reach"),
    ],
)
def test_a_field_that_could_do_nothing_is_refused(fields, why):
    with pytest.raises(Refusal, match=why):
        armed(HIT | fields)
