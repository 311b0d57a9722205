import pytest

from roundkeeper.events.model.refusal import Refusal
from tests.events.cast import ANA, BO, NO_REACTIONS, ORC, attack, refusal, skirmish
from tests.events.mischief import SYSTEMS
from tests.support.table import Table, as_json

LURKER = {"id": "lurker", "hp": 7919, "at": [1, 1], "initiative": 15, "hidden": True}


def test_of_a_foe_players_see_only_the_outside():
    table = skirmish(
        ANA, {**ORC, "hp": 4, "max_hp": 18, "notes": "a coward", "stats": {"power": 3}}
    )
    table.do("apply_effect", targets=["orc"], name="cursed", secret=True)
    outside = {"name": "Orc", "side": "foes", "size": "medium", "health": "critical", "at": [1, 0]}
    assert table.view("red")["creatures"]["orc"] == outside


def test_a_hidden_creatures_turn_shows_no_creature_and_its_doings_no_lines():
    table = skirmish(ANA, LURKER, settings=NO_REACTIONS)
    table.do("end_turn")
    assert list(table.view("red")["turn"]) == ["id"]
    assert table.lines(table.do(actor="lurker", action="move", to=[0, 1]), "red") == []
    blow = attack(table, "lurker", "ana")
    assert [line.text for line in table.lines(blow, "red")] == ["Ana takes 1 damage: 19 HP."]


def test_a_hidden_creature_is_refused_in_the_same_words_as_a_missing_one():
    table = skirmish(ANA, LURKER)
    for request in (
        lambda who: {"actor": "ana", "action": "attack", "target": who},
        lambda who: {"actor": who, "action": "speak"},
        lambda who: {"type": "set_standing", "creature": who, "answer": "ask"},
    ):
        hidden, missing = (refusal(table, seat="red", **request(who)) for who in ("lurker", "no"))
        assert hidden.args == missing.args


def test_hiding_is_per_observer_and_a_spectator_sees_what_all_players_do():
    table = skirmish()
    table.do("adjust", creature="orc", set={"hidden_from": ["bo"]})
    sees = {seat: "orc" in table.view(seat)["creatures"] for seat in ("red", "blue", "spectator")}
    assert sees == {"red": True, "blue": False, "spectator": False}


def test_being_hidden_from_the_unseen_alone_does_not_show():
    table = skirmish(ANA, LURKER)
    before = table.view("red")
    commit = table.do("adjust", creature="ana", set={"hidden_from": ["lurker"]})
    assert (table.view("red"), table.lines(commit, "red")) == (before, [])


def test_history_is_filtered_by_what_was_visible_then():
    table = skirmish(ANA, LURKER)
    earlier = table.do("damage", targets=["lurker"], amount=3)
    table.do("reveal", creature="lurker")
    assert table.lines(earlier, "red") == []
    assert table.texts("red")[-1] == "Lurker comes into sight."


def test_what_one_player_learns_is_theirs_alone():
    table = skirmish(ANA, {**ORC, "stats": {"armor": 3}}, BO)
    table.do("reveal", creature="orc", stats=["armor", "hp"], to=["ana"])
    red, blue = (table.view(seat)["creatures"]["orc"] for seat in ("red", "blue"))
    assert (red["stats"], red["hp"]) == ({"armor": 3}, 18)
    assert not {"stats", "hp"} & blue.keys()


def test_of_anothers_prompt_a_player_sees_only_who_is_awaited():
    table = skirmish()
    attack(table)
    assert (table.view("red")["prompts"], table.view("red")["waiting"]) == ({}, ["orc"])


@pytest.mark.parametrize("rules", SYSTEMS)
def test_no_line_refusal_option_or_odds_gives_a_foes_numbers(rules):
    stats = ("armor", "pd", "dr", "dex", "str")
    monster = {**ORC, "hp": 7919, "stats": dict.fromkeys(stats, 6007), "traits": ["xyzzy"]}
    board = (
        {"melees": [["ana", "orc"]]}
        if rules == "three-action"
        else {"map": {"width": 9, "height": 9}}
    )
    got = []
    for action in Table(rules, ANA, monster, **board).options("ana"):
        table = Table(rules, ANA, monster, **board)
        got.append(as_json(table.options("ana", seat="red", action=action)))
        for attempt in (table.odds, table.play):
            try:
                got.append(as_json(attempt("ana", action, seat="red", target="orc")))
            except Exception as refused:
                assert isinstance(refused, Refusal) or "refused" in str(refused)
                got.append(str(refused))
        if not any(fact.about == "orc" for fact in table.encounter.facts):
            got += [table.view("red"), table.texts("red")]
    everything = str(got)
    assert "attacks Orc" in everything
    for secret in ("7919", "6007", "6017", "12024", "xyzzy"):
        assert secret not in everything
