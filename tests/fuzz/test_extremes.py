"""Input at the edge of its type, and limits that multiply."""

import pytest
from msgspec import ValidationError

from roundkeeper.events.model.refusal import Refusal
from roundkeeper.server.files.encounters import read_encounter
from tests.support.table import Table

ANA = {"id": "ana", "hp": 9, "initiative": 2}
RATS = [f"rat-{number}" for number in range(1, 201)]


def crowd():
    return Table("five-ap", ANA, {"id": "rat", "hp": 10**9, "count": 200, "initiative": 1})


def test_a_name_cannot_end_in_a_line_break():
    with pytest.raises(ValidationError):
        Table("five-ap", ANA | {"player": "red\n"})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f'rules = "dc20"\nname = 0x{"f" * 4000}', "too many digits"),
        (f'rules = "dc20"\nscript = [{{a = 0x{"f" * 4000}}}]', "too many digits"),
        ('{"rules": "dc20", "script": [{"\\ud800": 1}]}', "half of a character"),
        ('{"rules": "dc20", "\\ud800": 1}', "not a field"),
    ],
    ids=["number", "number in a script", "key in a script", "field"],
)
def test_a_file_with_what_json_cannot_carry_gets_a_refusal_that_can_be_sent(text, cause):
    with pytest.raises(Refusal) as refused:
        read_encounter(text)
    assert cause.encode() in refused.value.message.encode()


def test_a_fight_never_pauses_before_its_first_turn():
    table = Table("five-ap", ANA, {"id": "orc", "hp": 9, "initiative": 1}, start=False)
    flinch = {"kind": "reaction", "id": "flinch", "everyone": True, "trigger": "damaged", "cost": 0}
    asleep = {"kind": "condition", "id": "asleep", "skips_turn": True, "damage": 1}
    table.do("define", definitions=[flinch | {"targets": "self"}, asleep])
    table.do("apply_effect", targets=["ana"], name="asleep")
    table.do("start")
    assert table.encounter.turn.creature == "orc"
    assert table["ana"].hp == 8


def test_a_commit_that_could_not_be_read_back_is_never_made():
    with pytest.raises(Refusal, match="past what a table can hold"):
        Table("three-action", ANA).do("configure", settings={"minor_conditions": "a\0b"})


def test_a_paused_rule_that_has_lost_what_it_needs_is_cancelled():
    table = Table("five-ap", {"id": "ana", "hp": 9}, {"id": "orc", "hp": 9}, start=False)
    table.do("set_dice", typed=True)
    table.do("start")
    table.do("remove", creature="ana")
    assert not table.encounter.prompts
    table.do("start")
    table.answer("orc", "roll")
    assert table.encounter.turn.creature == "orc"


def test_a_paused_move_cannot_leave_a_map_that_has_shrunk():
    orc = {"id": "orc", "hp": 9, "at": [1, 1], "initiative": 1}
    orc |= {"traits": ["martial"], "items": [{"id": "club", "damage": 1, "held": True}]}
    table = Table("dc20", ANA | {"at": [1, 0], "player": "red"}, orc, map={"width": 9, "height": 2})
    table.do(actor="ana", action="move", to=[5, 0])
    assert table.encounter.prompts
    table.do("set_map", map={"width": 4, "height": 2})
    assert not table.encounter.prompts
    assert table["ana"].at[0] < 4


def test_one_command_cannot_roll_without_end():
    table = crowd()
    table.do("define", definitions=[{"kind": "condition", "id": "asleep", "skips_turn": True}])
    table.do("apply_effect", targets=RATS, name="asleep", damage="200d6")
    with pytest.raises(Refusal, match="20,000 dice"):
        table.do("end_turn")


def test_one_command_cannot_make_events_without_end():
    changes = [{"creature": rat, "apply": [*map(str, range(40))]} for rat in RATS]
    with pytest.raises(Refusal, match="6,000 events"):
        crowd().do("correct", seq=1, changes=changes)


def test_copies_cannot_turn_a_small_request_into_a_huge_commit():
    hoarder = {"id": "rat", "hp": 1, "count": 200, "items": [{"id": "a", "text": "x" * 2000}] * 20}
    with pytest.raises(Refusal, match="bytes of log"):
        Table("five-ap", ANA).do("add", creatures=[hoarder])


def test_no_more_facts_are_revealed_at_once_than_a_table_keeps():
    with pytest.raises(Refusal, match="1,000 facts"):
        crowd().do("reveal", creature="ana", stats=["hp"] * 6, to=RATS)


def test_odds_are_refused_when_their_fractions_would_be_vast():
    table = Table("five-ap", ANA)
    burst = {"kind": "action", "id": "burst", "everyone": True, "targets": "self"}
    table.do("define", definitions=[burst | {"effects": [{"damage": "50d2kh1"}] * 5}])
    with pytest.raises(Refusal, match="too complex"):
        table.odds("ana", "burst")


def test_a_very_fast_creature_is_offered_the_nearest_cells_and_may_go_further():
    swift = ANA | {"at": [100, 100], "stats": {"speed": 10**6}}
    table = Table("dc20", swift, map={"width": 250, "height": 250})
    fields = table.options("ana", action="move")["move"].arguments
    assert len(next(field.cells for field in fields if field.cells)) == 51 * 51
    table.do(actor="ana", action="move", to=[190, 100])
    assert table["ana"].at == (190, 100)
