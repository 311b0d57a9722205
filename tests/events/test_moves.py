"""A move's preview is what the move then does, and tells a player nothing that they cannot see."""

import pytest

from roundkeeper.events.analysis.moves import preview_move
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.queries import PreviewMove
from tests.events.cast import ANA, MAP, ORC
from tests.support.table import Table

SYSTEMS = ("five-ap", "dc20", "action-dice")
CELLS = [(x, y) for x in range(6) for y in range(4)]
POUNCE = {"kind": "reaction", "id": "pounce", "trigger": "moves", "cost": 0, "range": 9}
POUNCE |= {"effects": [{"damage": 1}]}


def fight(rules, *others, ana=None, orc=None, **scene):
    orc = ORC | {"traits": ["martial"], "items": []} | (orc or {})
    return Table(rules, ANA | (ana or {}), orc, *others, **{"map": MAP} | scene)


def preview(table, to, seat="red"):
    return preview_move(table.encounter, seat, PreviewMove("ana", to))


def provoked(table, to, seat="red"):
    return [(each.creature, each.reaction) for each in preview(table, to, seat).provokes]


@pytest.mark.parametrize("rules", SYSTEMS)
@pytest.mark.parametrize("seat", ["red", "gm"])
def test_the_preview_is_what_the_move_then_does(rules, seat):
    ground = MAP | {"walls": [[1, 1], [1, 2]], "difficult": [[0, 2]]}
    for to in CELLS:
        table = fight(rules, map=ground)
        shown = preview(table, to, seat)
        if shown.why_not:
            with pytest.raises(Refusal) as refused:
                table.do(actor="ana", action="move", to=to, seat=seat)
            assert refused.value.message == shown.why_not.message
            continue
        events = list(table.do(actor="ana", action=shown.action, to=to, seat=seat).events)
        asked = set()
        while table.encounter.prompts:
            asked.add("orc")
            events += table.answer("orc", "pass").events
        assert shown.path == tuple(cell for e in events for cell in getattr(e, "path", ()))
        assert shown.cost == next(e.cost for e in events if hasattr(e, "cost"))
        assert {each.creature for each in shown.provokes} == asked


def test_each_system_names_the_reaction_that_a_move_provokes():
    assert provoked(fight("dc20"), (0, 3)) == [("orc", "Opportunity attack")]
    assert provoked(fight("dc20"), (0, 1)) == []
    assert provoked(fight("action-dice"), (0, 3)) == [("orc", "Trip")]
    assert provoked(fight("five-ap", orc={"at": [5, 0]}), (3, 0)) == [("orc", "Reposition")]


def test_difficult_ground_adds_to_the_length():
    table = fight("action-dice", map=MAP | {"difficult": [[0, 1]]})
    assert (preview(table, (1, 1)).length, preview(table, (0, 1)).length) == ("5 ft", "10 ft")


def test_a_dash_is_chosen_only_once_a_move_will_not_do():
    table = fight("action-dice", orc={"at": [9, 9]})
    assert (preview(table, (2, 0)).action, preview(table, (2, 0)).cost) == ("move", {})
    table.do(actor="ana", action="move", to=(6, 0))
    assert (preview(table, (8, 0)).action, preview(table, (8, 0)).cost) == (
        "dash",
        {"action_dice": 1},
    )


def test_the_gm_is_told_who_really_can_react_and_a_standing_yes_does_not_cut_the_path():
    assert provoked(fight("dc20", orc={"traits": []}), (0, 3), "gm") == []
    table = fight("dc20", ana={"hp": 1})
    table.do("set_standing", creature="orc", answer="always")
    shown = preview(table, (0, 3), "gm")
    assert (shown.path[-1], len(shown.provokes)) == ((0, 3), 1)


def test_a_trap_in_sight_ends_the_path():
    pit = {"id": "pit", "kind": "trap", "at": [0, 1]}
    table = fight("five-ap", map=MAP | {"walls": [[1, 1]]}, objects=[pit])
    assert preview(table, (0, 3)).path == ((0, 1),)


def test_only_a_creatures_controller_may_ask():
    with pytest.raises(Refusal) as refused:
        preview(fight("five-ap"), (0, 1), "blue")
    assert refused.value.code == "forbidden"


def hidden(kind):
    return lambda rules: fight(
        rules, objects=[{"id": "x", "kind": kind, "at": [0, 1], "hidden": True}]
    )


def after(command, **fields):
    def build(rules):
        table = fight(rules)
        table.do(command, creature="orc", **fields)
        return table

    return build


SECRETS = {
    "creature": lambda rules: fight(
        rules, ORC | {"id": "imp", "at": [0, 2], "hidden": True, "traits": ["martial"]}
    ),
    "trap": hidden("trap"),
    "door": hidden("door"),
    "traits": lambda rules: fight(rules, orc={"traits": []}),
    "reach": lambda rules: fight(rules, orc={"items": ORC["items"]}),
    "homebrew": lambda rules: fight(rules, orc={"abilities": ["pounce"]}, definitions=[POUNCE]),
    "standing": after("set_standing", answer="never"),
    "pools": after("adjust", set={"pools": {"ap": 0, "action_dice": 0}}),
}


@pytest.mark.parametrize("rules", ["dc20", "action-dice"])
@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_changes_no_players_preview(rules, secret):
    plain, other = fight(rules), SECRETS[secret](rules)

    def previews(table, seat):
        return [preview(table, to, seat) for to in CELLS]

    assert previews(plain, "red") == previews(other, "red")
    if rules == "dc20":
        assert previews(plain, "gm") != previews(other, "gm"), "The secret must matter."
