"""Listeners, and the stats that they change."""

import pytest

from roundkeeper.events.rules.kit import (
    Act,
    Attack,
    Condition,
    DamagePart,
    Fighter,
    Item,
    Run,
    attacks,
    damage,
    parameters,
    rolls,
    stages,
)
from roundkeeper.events.rules.registry import system
from tests.events.cast import ANA, BO, ORC


def fighter(table, who):
    return Fighter(Run(system("toy"), table.encounter, None), who)


@pytest.fixture
def swing(book):
    @book.action(parameters.target(), tags=("attack",))
    def swing(act: Act):
        act.declare()
        club = Item("club", damage="1d6", types=("blunt",))
        attacks.strike(Attack(act.me, act.target, club, "brawn", "guard"))


def test_an_attack_goes_through_the_stages_in_order(book, toy, swing):
    heard = []
    for stage in (getattr(stages, name) for name in stages.__all__ if name != "Stat"):

        def hear(it):
            heard.append((type(it).__name__, it.subject and it.subject.id))

        hear.__annotations__["it"] = stage
        book.listen()(hear)
    table = toy(ANA, ORC)
    heard.clear()
    table.play("ana", "swing", target="orc", dice={"ana": [9, 3]})
    assert heard == [
        *[(name, "ana") for name in ("Pricing", "Declared", "Targeted")],
        *[("Roll", "ana"), ("RollMade", "ana")] * 2,
        *[(name, "orc") for name in ("Harm", "Soaking", "HpChanged")],
        *[("Struck", "ana"), ("Resolved", "ana")],
    ]
    heard.clear()
    table.do("end_turn")
    table.do("end_turn")
    table.do("rest")
    turn = ["TurnEndAsked", "TurnEnd"]
    assert [name for name, _ in heard] == [
        *turn,
        "TurnStart",
        *turn,
        "RoundEnd",
        "TurnStart",
        "Resting",
    ]


def test_listeners_are_called_by_order_and_then_as_entered(book, toy):
    heard = []
    for name in ("last", "normal 1", "first", "late", "normal 2", "early"):

        @book.listen(order=name.split()[0])
        def hear(start: stages.TurnStart, name=name):
            heard.append(name)

    toy(ANA)
    assert heard == ["first", "early", "normal 1", "normal 2", "late", "last"]


def test_a_listener_needs_a_stage(book):
    with pytest.raises(TypeError, match="Annotate the argument of vague"):

        @book.listen()
        def vague(roll: int): ...


@pytest.mark.parametrize(
    ("belongs", "has", "lacks"),
    [
        ({"condition": "angry"}, {"conditions": ["angry"]}, {"conditions": ["calm"]}),
        ({"trait": "big"}, {"traits": ["big"]}, {"traits": ["small"]}),
        ({"item": "ring"}, {"items": [{"id": "ring", "held": True}]}, {"items": ["ring"]}),
    ],
)
def test_a_listener_belongs_to_those_who_have_its_thing(book, toy, belongs, has, lacks):
    @book.listen(**belongs)
    def stronger(stat: stages.Stat):
        stat.add("power", 2)

    table = toy(ANA | has, ORC | lacks)
    assert [fighter(table, who).stat("brawn") for who in ("ana", "orc")] == [2, 0]


def test_a_stat_is_a_base_and_named_terms(toy):
    formulas = {"brawn": 3, "wits": "brawn", "guard": (8, "brawn"), "size": lambda it: it.size}
    shaken = Condition("shaken", stats={"guard": -5}, name="Shaken")
    ana, orc = ANA | {"conditions": ["shaken"]}, ORC | {"stats": {"guard": 14, "brawn": 0}}
    table = toy(ana, orc, system={"stat_defaults": formulas, "conditions": (shaken,)})
    guard = fighter(table, "ana").terms("guard")
    assert (guard.made_of, guard.base, guard.total) == ((("", 8), ("brawn", 3)), 11, 6)
    assert guard.modifiers == [("guard", 11), ("Shaken", -5)]
    assert [fighter(table, "ana").stat(name) for name in ("wits", "size", "luck")] == [3, 2, 0]
    assert [fighter(table, "orc").stat(name) for name in ("guard", "wits")] == [14, 0]


def test_a_roll_names_what_a_condition_adds_to_its_stat(toy, swing):
    bold = {"kind": "condition", "id": "bold", "stats": {"brawn": 2}}
    table = toy(ANA | {"stats": {"brawn": 1}, "conditions": ["bold"]}, ORC, definitions=[bold])
    table.play("ana", "swing", target="orc", dice={"ana": [9, 3]})
    assert "Ana rolls brawn: 1d20 [9] + 1 brawn + 2 bold = 12 (typed)." in table.texts()


def test_a_listener_can_turn_a_miss_into_a_hit_after_the_dice_fall(book, toy, swing):
    @book.listen()
    def lucky(made: stages.RollMade):
        if "check" in made.roll.tags:
            made.add("luck", 1)
            made.roll.attack.bonus.append(("luck", 2))

    table = toy(ANA, ORC | {"stats": {"guard": 10}})
    table.play("ana", "swing", target="orc", dice={"ana": [8]})
    table.play("ana", "swing", target="orc", dice={"ana": [9, 3]})
    assert table["orc"].hp == 18 - 3 - 2


def test_parts_of_damage_keep_their_types(book, toy, swing):
    @book.listen()
    def flaming(harm: stages.Harm):
        harm.add("flames", 4, ("fire",))

    @book.action(on=("harmed",))
    def quench(act: Act):
        act.declare()
        act.cue.harm.reduce("quench", 9, of=lambda types: "fire" in types)

    table = toy(ANA, ORC)
    table.play("ana", "swing", target="orc", dice={"ana": [9, 3]}, answers={"orc": ["quench"]})
    taken = table.commits[-1].events[-1]
    assert (taken.amount, taken.types) == (3, ("blunt", "fire"))
    assert taken.parts == (("club", 3), ("flames", 4), ("quench", -4))
    assert taken.part_types == (("blunt",), ("fire",), ("fire",))


def test_a_fixed_amount_of_damage_names_every_term(book, toy):
    @book.action(parameters.target())
    def jab(act: Act):
        act.declare()
        parts = damage.roll(act.me, 2, "sword", ("sharp",))
        assert all(isinstance(part, DamagePart) for part in parts)
        damage.hurt(act.target, parts, source=act.me)

    keen = {"kind": "condition", "id": "keen", "modifiers": [{"tags": ["damage"], "bonus": 1}]}
    table = toy(ANA | {"conditions": ["keen"]}, ORC, definitions=[keen])
    table.play("ana", "jab", target="orc")
    assert table.texts()[-1] == "Orc takes 3 sharp damage (2 sword + 1 keen): 15 HP."


def test_data_uses_the_systems_own_attack_save_and_contest(toy):
    rigged = {
        "roll_attack": lambda self, attack: rolls.Outcome("critical_success", 0, 0),
        "roll_save": lambda self, saver, stat: rolls.Rolled(-1),
        "contest_degree": lambda self, ours, theirs: "success",
    }
    checks = {
        "shot": {"stat": "brawn", "defence": "guard"},
        "hex": {"save": "wits", "dc": 0},
        "tug": {"stat": "brawn", "against": ["brawn"]},
    }
    usual = {"kind": "action", "everyone": True, "success": [{"damage": 1}]}
    abilities = [usual | {"id": key, "check": check} for key, check in checks.items()]
    table = toy(
        ANA, ORC | {"stats": {"guard": 99, "brawn": 99}}, BO, definitions=abilities, system=rigged
    )
    for key in checks:
        table.play("ana", key, target="orc")
    assert table["orc"].hp == 15
