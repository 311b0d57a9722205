"""Letting time go by between fights, and carrying over what outlasts one."""

from msgspec.structs import replace

from roundkeeper.events.engine.handlers import handler
from roundkeeper.events.log.events import TimePassed, ZonePlaced
from roundkeeper.events.model import durations, limits
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import Effect
from roundkeeper.events.rules.kit import effects, pools, stages
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import ongoing, passives, recent_past, resources, zones
from roundkeeper.events.rules.kit.run import Run, is_dismissed
from roundkeeper.events.wire import commands as do

_TIME_IS_UP = "its time is up"


@handler
def pass_time(run: Run, command: do.PassTime) -> None:
    """The first minute is played round by round. In the rest, things only run out and recharge."""
    if run.state.round:
        raise Refusal("bad_request", "In a fight, time passes by turns. End the fight first.")
    rounds = command.rounds + command.minutes * limits.ROUNDS_A_MINUTE
    if not rounds:
        raise Refusal("bad_request", "Give `rounds`, `minutes` or both.")
    if rounds > limits.DAYS_PASSED * 24 * 60 * limits.ROUNDS_A_MINUTE:
        raise Refusal("too_large", f"At most {limits.DAYS_PASSED} days can pass at once.")
    run.emit(TimePassed(rounds))
    run.asking = False
    played = 0
    # A table where much happens each round plays fewer, so that the command can still end.
    while played < min(rounds, limits.ROUNDS_A_MINUTE) and run.progress < limits.COMMAND_EVENTS / 4:
        _play_a_round(run)
        played += 1
    if rounds > played:
        _run_down_effects(run, rounds - played)
        _run_down_zones(run, rounds - played)
        for fighter in run.everyone():
            resources.recharge_all(fighter)
    for fighter in run.everyone():
        pools.refill(fighter, *pools.BY_TURNS)


def _play_a_round(run: Run) -> None:
    """Each creature has a turn in which it does nothing."""
    timers = (effect.ends.creature for _, effect in effects.all_effects(run) if effect.ends)
    for who in dict.fromkeys((*run.state.creatures, *timers)):
        run.passing_tallies.clear()
        effects.tick(run, who, "turn_start", skipped=False, reason=_TIME_IS_UP)
        if fighter := run.fighter(who):
            _idle(fighter)
        effects.tick(run, who, "turn_end", skipped=False, reason=_TIME_IS_UP)
    _run_down_zones(run, 1)
    run.announce(stages.RoundEnd(run))


def _idle(fighter: Fighter) -> None:
    run = fighter.run
    if is_dismissed(fighter.creature):
        return
    passives.suffer(fighter)
    if run.system.takes_turns(fighter):
        run.announce(stages.TurnStart(fighter))
        run.announce(stages.TurnEnd(fighter))
    else:
        zones.act_in_a_lost_turn(fighter)
        ongoing.act_in_a_lost_turn(fighter)
    recent_past.forget_suffering(fighter)


def _run_down_effects(run: Run, rounds: int) -> None:
    for bearer, effect in effects.all_effects(run):
        _run_down(bearer, effect, rounds)


def rest(fighter: Fighter, *, short: bool) -> None:
    """Take the length of a rest off a creature's effects that were timed in minutes."""
    for effect in fighter.creature.effects:
        if effect.ends and effect.ends.by_clock:
            _run_down(fighter, effect, durations.SHORT_REST if short else durations.LONG_REST)


def _run_down(bearer: Fighter, effect: Effect, rounds: int) -> None:
    if ends := effect.ends:
        if ends.count <= rounds:
            effects.end(bearer, effect, _TIME_IS_UP)
        elif effect in bearer.creature.effects:  # It may have ended with another.
            left = replace(ends, count=ends.count - rounds)
            effects.change(bearer, replace(effect, ends=left))


def _run_down_zones(run: Run, rounds: int) -> None:
    """Between fights it is round 0, so a trap's zone has `last_round` rounds left."""
    for key in list(run.state.zones):
        if (zone := run.state.zones.get(key)) and zone.last_round is not None:
            if zone.last_round > rounds:
                run.emit(ZonePlaced(replace(zone, last_round=zone.last_round - rounds)))
            else:
                zones.end(run, key, _TIME_IS_UP)


def outlasts_a_fight(effect: Effect, keep_long_effects: bool) -> bool:
    """One with over a minute left does, if it was timed in minutes or the GM keeps such effects."""
    ends = effect.ends
    if effect.held or ends is None:
        return False
    return ends.count > limits.ROUNDS_A_MINUTE and (ends.by_clock or keep_long_effects)


def carry_over(bearer: Fighter, effect: Effect) -> None:
    """Time an effect by its bearer's turns, since whoever timed it may not be at the next fight."""
    if effect.ends and effect.ends.creature != bearer.id and effect in bearer.creature.effects:
        effects.change(bearer, replace(effect, ends=replace(effect.ends, creature=bearer.id)))


def carry_over_zones(run: Run) -> None:
    """Count from round 0 again the traps' zones that have more than a minute left."""
    for zone in list(run.state.zones.values()):
        left = (zone.last_round or 0) - run.state.round
        if left > limits.ROUNDS_A_MINUTE:
            run.emit(ZonePlaced(replace(zone, last_round=left)))
