"""Preferences are not steps: they cost no redo, and no rewind takes them back."""

import pytest

from tests.events.cast import NO_REACTIONS, attack, skirmish

PREFERENCES = {
    "dice": (
        {"type": "set_dice", "seat": "red", "typed": True},
        lambda table: table.encounter.typed_dice == ("red",),
    ),
    "the same dice": (
        {"type": "set_dice", "seat": "red", "typed": False},
        lambda table: table.encounter.typed_dice == (),
    ),
    "standing": (
        {"type": "set_standing", "seat": "red", "creature": "ana", "answer": "always"},
        lambda table: table["ana"].standing == {"*": "always"},
    ),
    "clock": ({"type": "pause", "time_limits": True}, lambda table: table.encounter.clock_paused),
}
each_preference = pytest.mark.parametrize(
    ("command", "holds"), PREFERENCES.values(), ids=PREFERENCES
)


@each_preference
def test_undo_passes_over_a_preference_and_keeps_it(command, holds):
    table = skirmish()
    table.do("damage", targets=["orc"], amount=5)
    table.do(**command)
    table.do("undo")
    assert table["orc"].hp == 18 and holds(table)
    table.do("redo")
    assert table["orc"].hp == 13 and holds(table)


@each_preference
def test_a_preference_costs_no_redo(command, holds):
    table = skirmish()
    table.do("damage", targets=["orc"], amount=5)
    table.do("undo")
    table.do(**command)
    table.do("redo")
    assert table["orc"].hp == 13 and holds(table)


@each_preference
def test_a_roll_can_be_overridden_after_a_preference(command, holds):
    table = skirmish(settings=NO_REACTIONS)
    attack(table)
    table.do(**command)
    table.do("override", total=7)
    assert table["orc"].hp == 11 and holds(table)


def test_a_pause_that_is_rewound_to_plays_on_with_todays_preferences():
    table = skirmish()
    paused = attack(table).seq
    assert table.encounter.prompts
    table.do("set_dice", seat="blue", typed=True)
    table.do("rewind", to=paused)
    while table.encounter.prompts:
        table.do("close_prompts")
    assert table["orc"].hp < 18 and table.encounter.typed_dice == ("blue",)
