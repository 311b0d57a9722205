"""A plug-in's moves are previewed from its declarations alone."""

from roundkeeper.events.rules.kit import Cue, movement, offer
from roundkeeper.events.rules.kit.parameters import cell
from tests.events.cast import ANA, ORC
from tests.events.test_moves import preview, provoked


def test_the_cheapest_move_that_gets_there_is_chosen_with_what_it_provokes(book, toy):
    @book.action(cell(lambda act: movement.reachable(act.me, 6)), cost=3, tags=("move",))
    def sprint(act):
        """Go far, and noisily."""
        route = movement.plan(act, 6)
        act.declare()
        offer(Cue("noise", act.me), act.me.others)
        movement.walk(route)

    @book.action(cell(lambda act: movement.reachable(act.me, 2)), tags=("move",))
    def creep(act):
        """Go a little way."""
        route = movement.plan(act, 2)
        act.declare()
        movement.walk(route)

    @book.action(on=("noise",), only=lambda act: "alert" in act.me.creature.traits)
    def shout(act):
        """Raise the alarm."""
        act.declare()

    table = toy(ANA, ORC)
    near, far = preview(table, (0, 2)), preview(table, (0, 5))
    assert (near.action, near.cost, near.provokes) == ("creep", {"ap": 1}, ())
    assert (far.action, far.cost, far.path[-1]) == ("sprint", {"ap": 3}, (0, 5))
    assert (provoked(table, (0, 5)), provoked(table, (0, 5), "gm")) == ([("orc", "Shout")], [])
    assert preview(table, (0, 9)).why_not.code == "out_of_range"


def test_a_system_with_no_move_says_so(toy):
    assert preview(toy(ANA, ORC), (0, 1)).why_not.message == "No action moves to a cell."
