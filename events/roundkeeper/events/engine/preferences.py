"""Commands that set how the table is played: typed dice, time limits and bots."""

from roundkeeper.events.engine.handlers import handler
from roundkeeper.events.log.events import DiceModeSet, PauseSet
from roundkeeper.events.log.reducers import reduce
from roundkeeper.events.log.timeline import deadline_from
from roundkeeper.events.model.naming import seat_key, spelled_as
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import GM
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.wire import commands as do


@handler
def set_dice(run: Run, command: do.SetDice) -> None:
    players = [creature.player for creature in run.state.creatures.values() if creature.player]
    seats = (run.seat, GM, *players, *run.state.typed_dice)
    if (seat := spelled_as(command.seat or run.seat, seats, seat_key)) not in seats:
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
