"""What the tests `moved` and `suffered` read. It is noted only at tables that have such a test."""

from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew.demands import table_uses
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.situations import BEGAN, RUN_UP, SUFFERED, is_near, suffering
from roundkeeper.events.rules.kit.stages import TurnStart

book = Rulebook()


@book.listen(order="first")
def note_where_a_turn_begins(start: TurnStart) -> None:
    me, run = start.fighter, start.fighter.run
    if not table_uses(run, "moved"):
        return
    if run.system.board != "cells":
        me.set_tally(BEGAN, 1)
        for other in me.others():
            me.set_tally(f"{BEGAN} beside {other.id}", int(is_near(me, other, 1)))
    elif me.at and places.on_board(me):
        me.set_tally(BEGAN, 1)
        me.set_tally(f"{BEGAN} x", me.at[0])
        me.set_tally(f"{BEGAN} y", me.at[1])


def start_run_up(mover: Fighter) -> None:
    """Let the test `moved` count from where a creature now stands too, for the rest of the turn."""
    if mover.at and mover.is_active and table_uses(mover.run, "moved"):
        mover.set_tally(f"{RUN_UP}{mover.at[0]} {mover.at[1]}", 1)


def note_suffering(fighter: Fighter, types: list[str]) -> None:
    """Note that damage of these types has got through to a creature."""
    if types and table_uses(fighter.run, "suffered"):
        for name, period in map(suffering, types):
            fighter.set_tally(name, 1, period)


def forget_suffering(fighter: Fighter) -> None:
    """For a creature whose turn has ended or been skipped, or that has rested."""
    if "fight" in fighter.run.state.marks:
        fighter.clear_tallies(SUFFERED, "fight")
