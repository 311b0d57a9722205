"""Reaction windows: how deep they go, who is asked together, and what they are told."""

import pytest

from roundkeeper.events.engine import pauses
from roundkeeper.events.model import limits
from roundkeeper.events.projections.view import view_of
from roundkeeper.events.rules.kit import Act, damage, objects, parameters
from tests.events.cast import ANA, BO, ORC, attack, refusal, skirmish

BLAST = {
    "kind": "action", "id": "blast", "everyone": True, "range": 12, "area": 12, "targets": "enemy",
    "tags": ["attack"], "effects": [{"damage": 4}],
}  # fmt: skip


def asked(table):
    return {prompt["creature"]: prompt for prompt in table.view()["prompts"].values()}


def test_reactions_to_reactions_go_on_to_a_limit_that_the_log_names():
    thorns = {"kind": "reaction", "id": "thorns", "everyone": True, "cost": 0, "trigger": "damaged"}
    table = skirmish(ANA, ORC, definitions=[thorns | {"effects": [{"damage": 1}]}])
    table.play(
        "ana",
        "attack",
        target="orc",
        item="unarmed",
        answers={"orc": ["thorns"] * 4, "ana": ["thorns"] * 4},
    )
    assert (table["ana"].hp, table["orc"].hp) == (20 - 4, 18 - 5)
    limit = f"Orc cannot react: reactions to reactions stop at {limits.REACTION_DEPTH} deep."
    assert limit in table.texts()
    assert limit not in table.texts("red")


def test_all_who_are_caught_in_an_area_are_asked_together(monkeypatch):
    crowd = {"id": "rat", "hp": 9, "at": [5, 5], "initiative": 1, "count": 30}
    table = skirmish(ANA, crowd, definitions=[BLAST])
    runs, run_again = [], pauses.run_again
    monkeypatch.setattr(pauses, "run_again", lambda *args: runs.append(1) or run_again(*args))
    table.do(actor="ana", action="blast", to=[5, 5])
    rats = list(asked(table))
    assert len(rats) == 30
    for rat in reversed(rats):
        table.answer(rat, "dodge" if rat == "rat-7" else "pass")
    table.do("close_prompts") if table.encounter.prompts else None
    assert {table[rat].hp for rat in rats if rat != "rat-7"} == {5}
    assert table["rat-7"].pools["ap"] == 4
    assert len(runs) <= 2


def test_an_answer_among_several_is_still_refused_if_the_gm_has_made_it_impossible():
    table = skirmish(ANA, ORC | {"at": [5, 5], "count": 2}, definitions=[BLAST])
    table.do(actor="ana", action="blast", to=[5, 5])
    table.do("adjust", creature="orc-1", set={"pools": {"ap": 0}})
    prompt = table.prompt("orc-1").id
    assert refusal(table, "answer", prompt=prompt, choice="block").code == "cannot_afford"


def test_an_area_goes_on_when_one_of_those_asked_is_removed():
    table = skirmish(ANA, ORC | {"at": [5, 5], "count": 2}, definitions=[BLAST])
    table.do(actor="ana", action="blast", to=[5, 5])
    table.do("remove", creature="orc-1")
    table.answer("orc-2", "pass")
    assert table["orc-2"].hp == 14


def test_a_second_offer_says_what_is_left_and_is_made_only_if_it_can_help():
    club = {"id": "club", "damage": 5, "held": True}
    table = skirmish(ANA | {"items": [club]}, ORC | {"stats": {"block_bonus": 9}})
    attack(table)
    assert asked(table)["orc"]["text"] == "Orc is about to take 5 damage from Ana."
    table.answer("orc", "block")
    assert asked(table)["orc"]["text"] == "Orc is about to take 1 damage from Ana."
    table.answer("orc", "pass")
    attack(table, item="unarmed")
    assert [choice.id for choice in table.prompt("orc").choices] == ["dodge", "pass"]
    table.do("close_prompts")
    table.play("ana", "attack", target="orc", dice={"orc": [8]}, answers={"orc": ["dodge"]})
    assert table["orc"].hp == 16
    assert sum(text.endswith("does not react.") for text in table.texts()) == 1


@pytest.fixture
def paused(book, toy):
    """A table paused in an action, which goes on to do `then(act, thing)`."""

    def start(then):
        @book.action(parameters.target())
        def poke(act: Act):
            thing = act.run.state.objects["crate"]
            act.declare()
            damage.hurt(act.target, 1)
            then(act, thing)

        @book.action(on=("harmed",))
        def wince(act: Act):
            act.declare()

        table = toy(ANA, ORC, BO, objects=[{"id": "crate"}])
        table.do(actor="ana", action="poke", target="orc")
        return table

    return start


def test_what_disappears_during_a_pause_cancels_the_action(paused):
    table = paused(lambda act, thing: objects.alter(act.run, thing, open=True))
    table.do("remove", creature="crate")
    table.answer("orc", "pass")
    assert "it can no longer be carried out" in table.texts()[-1]
    assert view_of(table.encounter, "gm").creatures["ana"].pools == {"ap": 9}


@pytest.mark.parametrize(
    ("bug", "error"), [(lambda *_: None + 1, TypeError), (lambda *_: {}["typo"], KeyError)]
)
def test_a_bug_after_a_change_in_mid_pause_is_raised_as_one(paused, bug, error):
    table = paused(bug)
    table.do("remove", creature="crate")
    with pytest.raises(error):
        table.answer("orc", "pass")
