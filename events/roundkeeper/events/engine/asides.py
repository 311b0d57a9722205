"""Commands about the table's pace and its record, which touch no creature."""

from roundkeeper.events import dice
from roundkeeper.events.engine.handlers import handler
from roundkeeper.events.events import (
    Annotated,
    DiceModeSet,
    DiceRolled,
    FreeRolled,
    PauseSet,
    RulingMade,
)
from roundkeeper.events.reducers import reduce
from roundkeeper.events.refusal import Refusal
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.state import GM
from roundkeeper.events.timeline import deadline_from
from roundkeeper.events.wire import commands as do


@handler
def roll(run: Run, command: do.Roll) -> None:
    notation = dice.parse(command.dice)
    if not notation.terms:
        raise Refusal("bad_request", "There are no dice in that. Try something like 2d6+3.")
    thrown = run.dice.throw(dice.Plan(notation), None, str(run.seq))
    rolled = DiceRolled(
        None,
        command.label,
        notation.text,
        thrown.dice,
        thrown.total,
        dropped=thrown.dropped,
        typed=run.dice.typed,
        secret=command.secret,
    )
    run.emit(FreeRolled(rolled))


@handler
def set_dice(run: Run, command: do.SetDice) -> None:
    seat = command.seat or run.seat
    players = {creature.player for creature in run.state.creatures.values()}
    if seat not in (GM, run.seat, *players, *run.state.typed_dice):
        raise Refusal("bad_request", f"No creature is played by {seat!r}.")
    run.emit(DiceModeSet(seat, command.typed))


@handler
def pause(run: Run, command: do.Pause) -> None:
    state = run.state
    if command.time_limits is None and command.bots is None:
        raise Refusal("bad_request", "Give `time_limits`, `bots` or both, as true or false.")
    clock = state.clock_paused if command.time_limits is None else command.time_limits
    bots = state.bots_paused if command.bots is None else command.bots
    if clock == state.clock_paused:
        deadline = next((prompt.deadline for prompt in state.prompts.values()), None)
    else:
        deadline = deadline_from(reduce(state, PauseSet(clock, bots)), run.now)
    run.emit(PauseSet(clock, bots, deadline))


@handler
def rule(run: Run, command: do.Rule) -> None:
    run.emit(RulingMade("ruling", _words(command.text), public=not command.secret))


@handler
def annotate(run: Run, command: do.Annotate) -> None:
    run.emit(Annotated(command.seq, _words(command.text)))


def _words(text: str) -> str:
    if not text.strip():
        raise Refusal("bad_request", "`text` is empty.")
    return text
