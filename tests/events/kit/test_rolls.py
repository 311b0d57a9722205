"""What a roll takes from the action that it is made in, and how it is judged."""

import pytest

from roundkeeper.events.rules.kit import Act, parameters, rolls, stages
from tests.events.cast import ANA, BO, NO_REACTIONS, ORC, attack, faces, skirmish


@pytest.fixture
def doing(book, toy):
    """`doing(work)` has Ana aim at the orc an action that does `work(act)`, for its result."""

    def play(work, *, cast=(ANA, ORC, BO), system=(), **step):
        results = []

        @book.action(parameters.target(), tags=("sly",))
        def trick(act: Act):
            act.declare()
            results.append(work(act))

        play.table = toy(*cast, system=system)
        play.table.play("ana", "trick", target="orc", **step)
        return results[-1]

    return play


def test_only_the_actors_own_rolls_take_the_actions_tags_and_target(book, doing):
    seen = []

    @book.listen()
    def watch(roll: stages.Roll):
        if roll.label == "luck":
            seen.append((roll.tags - {"luck"}, roll.target and roll.target.id))

    def work(act):
        rolls.roll(act.me, 1, "luck")
        rolls.roll(act.me, 1, "luck", target=act.run.fighter("bo"))
        rolls.roll(act.me, 1, "luck", tags=["resist"])
        rolls.roll(act.target, 1, "luck")

    doing(work)
    own = {"sly", "trick", "action"}
    assert seen == [(own, "orc"), (own, "bo"), ({"resist"}, None), (set(), None)]


@pytest.mark.parametrize(
    ("amounts", "dice", "total"),
    [
        ((1, 1), [2, 5], 5),
        ((-1, -2), [2, 5], 2),
        ((2, -1), [3], 3),
        ((0, 1), [2, 5], 5),
        ((0, -1), [2, 5], 2),
    ],
)
def test_advantage_that_does_not_stack_counts_once_and_cancels(doing, amounts, dice, total):
    advantages = [("luck", each) for each in amounts]
    rolled = doing(
        lambda act: rolls.roll(act.me, "1d6", "luck", advantages=advantages),
        system={"advantage_stacks": False},
        dice={"ana": dice},
    )
    assert rolled.total == total


def test_a_roll_that_is_at_its_maximum_throws_no_dice(book, doing):
    @book.listen()
    def blessed(roll: stages.Roll):
        roll.maximum = roll.label == "luck"

    assert doing(lambda act: rolls.roll(act.me, "2d6+1", "luck")).total == 13
    assert faces(doing.table.commits[-1]) == []


@pytest.mark.parametrize(
    ("total", "degree", "margin"),
    [(13, None, 3), (10, None, 0), (7, None, -3), (7, "success", 0), (13, "failure", 0)],
)
def test_a_margin_never_points_against_the_result(doing, total, degree, margin):
    outcome = doing(lambda act: rolls.judge(act.me, rolls.Rolled(total), 10, "luck", degree=degree))
    assert outcome.margin == margin


def test_the_actor_contests_with_its_best_stat(doing):
    outcome = doing(
        lambda act: rolls.contest(act.me, ("brawn", "wits"), act.target, "guard"),
        cast=(ANA | {"stats": {"brawn": 1, "wits": 4}}, ORC),
        dice={"ana": [10], "orc": [10]},
    )
    assert (outcome.won, outcome.total) == (True, 14)


@pytest.mark.parametrize(
    ("secret", "incoming", "named"), [(True, True, False), (False, True, True), (True, False, True)]
)
def test_a_secret_condition_of_the_target_is_not_named_in_a_roll(secret, incoming, named):
    modifiers = [{"incoming": incoming, "bonus": 1}]
    hexed = {"kind": "condition", "id": "hexed", "secret": secret, "modifiers": modifiers}
    table = skirmish(definitions=[hexed], settings=NO_REACTIONS)
    table.do("apply_effect", targets=["orc" if incoming else "ana"], name="hexed")
    roll = next(each for each in attack(table).events if hasattr(each, "modifiers"))
    assert roll.modifiers == (("hexed" if named else "something", 1),)
