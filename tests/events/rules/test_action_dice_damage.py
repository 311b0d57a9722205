"""Damage in action-dice: what each defence takes off, and data attacks beside weapons."""

import pytest

from tests.events.rules.test_action_dice import drone, kira, refusal_of, table

KNOCKDOWN = [{"condition": "prone"}]


def armed(form, types=("physical",), reach=6, definitions=()):
    """Kira has one attack, as a weapon or as data. Gives the table and how she declares it."""
    blow = {"damage": "1d6", "types": types}
    if form == "weapon":
        far = {"range": reach} if reach > 1 else {}
        me = kira(items=[{"id": "zap", "held": True, "effects": KNOCKDOWN, **blow, **far}])
    else:
        zap = {"kind": "action", "id": "zap", "tags": ["attack"], "range": reach}
        definitions = [*definitions, zap | {"effects": [blow, *KNOCKDOWN]}]
        me = kira(abilities=["zap"])
    return table(me, drone(), definitions=definitions), "attack" if form == "weapon" else "zap"


def offers(played, who):
    return [choice.id for choice in played.prompt(who).choices]


forms = pytest.mark.parametrize("form", ["weapon", "data"])


@forms
@pytest.mark.parametrize(("faces", "hp", "effects"), [([3, 3], 30, []), ([2, 3], 29, ["prone"])])
def test_an_attack_has_its_effects_only_if_some_damage_gets_through(form, faces, hp, effects):
    played, action = armed(form)
    dice = {"kira": [6], "drone": faces}
    played.play("kira", action, target="drone", dice=dice, answers={"drone": ["dodge"]})
    assert (played["drone"].hp, played.effects("drone")) == (hp, effects)


@forms
@pytest.mark.parametrize(
    ("types", "defence"),
    [([], "dodge"), (["physical", "instantaneous"], "brace"), (["mental"], "withstand")],
)
def test_an_attacks_types_choose_the_defence(form, types, defence):
    played, action = armed(form, types)
    played.do(actor="kira", action=action, target="drone")
    assert offers(played, "drone") == [defence, "pass"]


@forms
def test_a_ranged_attack_takes_the_aim_and_the_turns_attack(form):
    played, action = armed(form)
    played.play("kira", "steady_aim")
    played.play("kira", action, target="drone", dice={"kira": [2, 5]})
    assert (played["drone"].hp, played.effects("kira")) == (25, [])
    assert refusal_of(played, "unarmed", target="drone")[0] == "already_used"


@forms
def test_being_prone_hampers_a_melee_attack(form):
    played, action = armed(form, reach=1)
    played.play("kira", "drop_prone")
    played.play("kira", action, target="drone", dice={"kira": [5, 2]})
    assert played["drone"].hp == 28


@forms
@pytest.mark.parametrize("barred", ["ranged", "mental"])
def test_a_condition_that_bars_a_reach_or_a_type_bars_the_attack_and_holding_it(form, barred):
    muzzled = {"kind": "condition", "id": "muzzled", "prevents": [barred]}
    played, action = armed(form, ["mental"], definitions=[muzzled])
    played.do("apply_effect", targets=["kira"], name="muzzled")
    assert refusal_of(played, action, target="drone")[0] == "forbidden"
    assert refusal_of(played, "hold", then=action, trigger="moves")[0] == "forbidden"


def ability(*effects):
    zap = {"kind": "action", "id": "zap", "tags": ["attack"], "range": 6, "effects": effects}
    return table(kira(abilities=["zap"]), drone(), definitions=[zap])


@pytest.mark.parametrize(("defence", "lost"), [("dodge", 5 + 2), ("withstand", 3 + 2)])
def test_a_defence_takes_off_only_its_own_part_of_a_mixed_blow(defence, lost):
    parts = ((3, "physical"), (5, "mental"), (2, "fire"))
    played = ability(*({"damage": amount, "types": [kind]} for amount, kind in parts), *KNOCKDOWN)
    dice, answers = {"drone": [8, 8]}, {"drone": [defence]}
    played.play("kira", "zap", target="drone", dice=dice, answers=answers)
    assert (played["drone"].hp, played.effects("drone")) == (30 - lost, ["prone"])
    assert played["drone"].pools["action_dice"] == 2


@pytest.mark.parametrize(
    ("first", "expected"), [(4, ["dodge", "brace", "pass"]), (0, ["brace", "pass"])]
)
def test_a_defence_is_offered_only_if_it_has_something_to_take_off(first, expected):
    blast = {"damage": 4, "types": ["instantaneous"]}
    played = ability({"damage": first, "types": ["physical"]}, blast)
    played.do(actor="kira", action="zap", target="drone")
    assert offers(played, "drone") == expected


def test_a_ranged_attack_that_rolls_nothing_uses_up_the_aim():
    played = ability(*KNOCKDOWN)
    played.play("kira", "steady_aim")
    played.play("kira", "zap", target="drone")
    assert played.effects("kira") == []


def test_every_term_of_a_blow_is_named():
    keen = {"kind": "condition", "id": "keen", "modifiers": [{"tags": ["damage"], "bonus": 1}]}
    played = table(kira(stats={"small_melee": 4}, conditions=["keen"]), drone(), definitions=[keen])
    played.play("kira", "unarmed", target="drone")
    assert "Drone takes 3 kinetic damage (2 half small melee + 1 keen): 27 HP." in played.texts()
