"""Applying an effect twice, and the data that one carries."""

import pytest
from msgspec import field

from roundkeeper.events.log.timeline import decode_snapshot, encode_snapshot
from roundkeeper.events.model import limits
from roundkeeper.events.rules.kit import Act, EffectData, effects, parameters, stages
from tests.events.cast import ANA, BO, NO_REACTIONS, ORC, skirmish


def turns_until_gone(table, who="orc"):
    for turns in range(30):
        if not table.effects(who):
            return turns
        table.do("end_turn")
    return None


def bleed(table, **fields):
    table.do("apply_effect", targets=["orc"], name="bleeding", **fields)


@pytest.mark.parametrize(
    ("first", "second", "turns"),
    [
        ({"rounds": 3}, {"rounds": 1}, 8),
        ({"rounds": 1}, {"rounds": 3}, 8),
        ({}, {"rounds": 1}, None),
        ({"rounds": 1}, {}, None),
        ({"rounds": 1}, {"ends": {"on": "turn_start", "creature": "ana"}}, 3),
        ({"ends": {"on": "turn_start", "creature": "ana"}}, {"rounds": 1}, 3),
        ({"rounds": 1}, {"ends": {"on": "turn_start", "creature": "orc"}}, 2),
        ({"rounds": 1}, {"ends": {"on": "turn_end", "creature": "ana"}}, 2),
    ],
)
def test_an_effect_applied_twice_lasts_as_long_as_the_longer(first, second, turns):
    table = skirmish()
    bleed(table, **first)
    bleed(table, **second)
    assert table.effects("orc") == ["bleeding"]
    assert turns_until_gone(table) == turns


def test_a_stronger_but_shorter_one_counts_alone_and_then_gives_way():
    table = skirmish(settings=NO_REACTIONS)
    bleed(table, rounds=2, damage=1)
    bleed(table, rounds=1, damage=5)
    assert turns_until_gone(table) == 5
    assert table["orc"].hp == 18 - 5 - 1


class Mark(EffectData, frozen=True):
    target: str | None = None
    bonus: int = field(default=1, name="level")
    cells: tuple[tuple[int, int], ...] = ()


@pytest.fixture
def marking(book, toy):
    @book.action(parameters.target(), parameters.option("one", "more"))
    def mark(act: Act):
        act.declare()
        data = Mark(act.target.id, 2, (act.target.at,))
        effects.apply(
            act.me, "marking", data=data, label="a hunter's mark", stacks=act.option == "more"
        )

    return toy(ANA, ORC, BO)


def test_an_effects_data_survives_the_log_and_is_shown_to_nobody(marking):
    marking.play("ana", "mark", target="orc")
    stored = decode_snapshot(encode_snapshot(marking.moment))
    [effect] = stored.encounter.creatures["ana"].effects
    assert stored == marking.moment
    assert Mark.of(effect) == Mark("orc", 2, ((1, 0),))
    assert (effect.level, effect.target, list(effect.data)) == (2, "orc", ["cells"])
    assert "a hunter's mark" in marking.texts()[-1]
    assert "cells" not in str(marking.view()["creatures"])


def test_one_that_the_gm_applies_has_the_default_data(marking):
    marking.do("apply_effect", targets=["ana"], name="marking")
    assert Mark.of(marking["ana"].effects[0]) == Mark(None, 1, ())


def test_a_second_use_either_stands_too_or_is_said_to_replace_the_first(marking):
    marking.play("ana", "mark", target="orc")
    marking.play("ana", "mark", target="orc")
    assert not any("takes its place" in text for text in marking.texts())
    marking.play("ana", "mark", target="bo")
    assert "takes its place" in marking.texts()[-2]
    marking.play("ana", "mark", target="orc", option="more")
    assert [effect.target for effect in marking["ana"].effects] == ["bo", "orc"]


def test_one_effect_too_many_is_lost_and_only_the_bearers_side_is_told(book, toy):
    @book.action(parameters.target())
    def swarm(act: Act):
        act.declare()
        for _ in range(limits.EFFECTS_PER_CREATURE + 1):
            effects.apply(act.target, "stung", stacks=True)

    table = toy(ANA, ORC)
    table.play("ana", "swarm", target="orc")
    assert len(table["orc"].effects) == limits.EFFECTS_PER_CREATURE
    assert "can bear no more effects" in table.texts()[-1]
    assert "can bear no more effects" not in table.texts("red")[-1]


def test_listeners_hear_of_an_effect_as_it_comes_and_goes(book, toy):
    heard = []

    @book.listen()
    def gained(stage: stages.EffectGained):
        heard.append(("gained", stage.effect.name))

    @book.listen()
    def lost(stage: stages.EffectLost):
        heard.append(("lost", stage.effect.name))

    table = toy(ANA, ORC)
    bleed(table, rounds=1)
    turns_until_gone(table)
    assert heard == [("gained", "bleeding"), ("lost", "bleeding")]


def test_a_hold_outlasts_the_fall_of_anyone_but_its_source():
    table = skirmish(settings=NO_REACTIONS)
    table.play("ana", "grapple", target="orc", dice={"ana": [20], "orc": [1]})
    for who, borne in (("bo", ["grappled"]), ("ana", [])):
        table.do("apply_effect", targets=[who], name="unconscious")
        assert table.effects("orc") == borne
