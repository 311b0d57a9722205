"""When a chance to react opens, and when it closes."""

import pytest

from roundkeeper.events.model import limits
from roundkeeper.events.model.declarations import Trigger
from roundkeeper.events.model.state import Effect
from roundkeeper.events.rules.kit import Act, Cue, damage, parameters, survey
from roundkeeper.events.rules.kit.cues import triggered
from tests.events.cast import ANA, BO, ORC
from tests.support.table import Table


@pytest.fixture
def poking(book, toy):
    """A table at which `poke` deals 3 damage so many times, `wince` takes 1 off and `duck` all."""

    def start(times=1, **system):
        @book.action(parameters.target())
        def poke(act: Act):
            act.declare()
            for _ in range(times):
                damage.hurt(act.target, 3, types=("fire",))

        @book.action(on=("harmed",), cost=0)
        def wince(act: Act):
            act.declare()
            act.cue.harm.reduce("wince", 1)

        @book.action(on=("harmed",), cost=0)
        def duck(act: Act):
            act.declare()
            act.cue.harm.reduce("duck", 3)

        table = toy(ANA, ORC | {"hp": 99}, system=system)
        table.do(actor="ana", action="poke", target="orc")
        return table

    return start


@pytest.mark.parametrize(
    ("stack", "first", "again"),
    [(True, "wince", True), (True, "duck", False), (False, "wince", False)],
)
def test_a_second_defence_is_offered_if_they_stack_and_damage_is_left(poking, stack, first, again):
    table = poking(defences_stack=stack)
    assert table.view()["prompts"].popitem()[1]["text"] == "Orc is about to take 3 fire damage."
    table.answer("orc", first)
    assert bool(table.encounter.prompts) == again


def test_reactions_one_after_another_do_not_count_toward_the_limit_on_depth(poking):
    times = limits.REACTION_DEPTH + 1
    table = poking(times)
    for _ in range(times):
        table.answer("orc", "wince")
    assert table["orc"].hp == 99 - 2 * times


@pytest.mark.parametrize(
    ("mover", "origin", "fires"),
    [
        (ORC | {"at": [2, 0]}, (3, 0), True),
        (ORC | {"at": [3, 0]}, (4, 0), False),
        (ORC | {"at": [1, 0]}, (2, 0), False),
        (ORC | {"at": [2, 0], "hidden": True}, (3, 0), False),
        (BO | {"at": [2, 0]}, (3, 0), False),
    ],
)
def test_an_approach_is_a_seen_enemy_coming_within_the_distance(book, toy, mover, origin, fires):
    @book.action()
    def watch(act: Act):
        act.declare()
        waiting = Effect("w", "waiting", trigger=Trigger("approaches", within=2))
        seen.append(triggered(act.me, waiting, Cue("moves", act.me.others()[0], origin=origin)))

    seen = []
    toy(ANA, mover).play("ana", "watch")
    assert seen == [fires]


def test_a_window_does_not_try_targets_that_are_out_of_range(monkeypatch):
    tried, why_not = set(), survey.why_not
    monkeypatch.setattr(survey, "why_not", lambda act: tried.add(act.args.target) or why_not(act))
    lash = {"kind": "reaction", "id": "lash", "trigger": "turn_end", "whose": "other", "range": 2}
    crowd = [{"id": f"c{x}", "hp": 5, "at": [x, 0], "initiative": 20 - x} for x in range(6)]
    crowd[5]["features"] = [lash | {"effects": [{"damage": 1}]}]
    table = Table("srd5", *crowd, map={"width": 6, "height": 1})
    table.do("end_turn")
    [target] = table.prompt("c5").choices[0].arguments
    assert {pick.id for pick in target.choices} == tried == {"c3", "c4"}
