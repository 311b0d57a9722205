"""Rounds and turns."""

from roundkeeper.events.engine import joining, order, passing_time
from roundkeeper.events.engine.handlers import all_named, handler, named
from roundkeeper.events.log.events import (
    FightEnded,
    Rested,
    RoundStarted,
    RulingMade,
    TurnPutOff,
    TurnStarted,
)
from roundkeeper.events.model.fights import groups
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import BOT, GM, PARTY, Ending
from roundkeeper.events.rules.kit import damage, effects, pools, stages
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import ongoing, passives, recent_past, resources, zones
from roundkeeper.events.rules.kit.pools import refill
from roundkeeper.events.rules.kit.run import Run, is_dismissed
from roundkeeper.events.wire import commands as do

__all__ = ["FIGHT_REFILLS", "close_turn", "finish_fight", "pass_turn", "refill"]

FIGHT_REFILLS = pools.BY_TURNS


def finish_fight(run: Run, *, keep_long_effects: bool = False) -> None:
    """End the fight. A bystander keeps its pools, and any effect that can still run out."""
    bystanders = run.state.bystanders
    if keep_long_effects:
        passing_time.carry_over_zones(run)
    run.emit(FightEnded())
    for bearer, effect in effects.all_effects(run):
        if bearer.id in bystanders and (not effect.ends or run.fighter(effect.ends.creature)):
            continue
        if passing_time.outlasts_a_fight(effect, keep_long_effects):
            passing_time.carry_over(bearer, effect)
        elif effect.ends or effect.held:
            effects.end(bearer, effect, "the fight is over")
    for fighter in run.everyone():
        if fighter.id not in bystanders:
            refill(fighter, "fight", *FIGHT_REFILLS)


def is_deserted(run: Run) -> bool:
    """Whether a fight is under way with nobody left in it."""
    return bool(run.state.round) and len(run.state.creatures) == len(run.state.bystanders)


@handler
def end_turn(run: Run, command: do.EndTurn) -> None:
    assert run.state.turn
    mates = groups(run.state).get(run.state.turn.creature, ()) if command.group else ()
    round = run.state.round
    if command.force:
        run.emit(RulingMade("force"))
    while True:
        if not command.force and (active := run.active):
            run.announce(stages.TurnEndAsked(active))
        close_turn(run)
        pass_turn(run, order.next_place(run))
        following = run.active if mates and run.state.round == round else None
        if not (following and following.id in mates and run.seat in (GM, BOT, following.seat)):
            return


@handler
def give_turn(run: Run, command: do.GiveTurn) -> None:
    require_fight(run)
    fighter = named(run, command.creature)
    run.emit(RulingMade("adjust"))
    close_turn(run)
    _close_those_put_off(run, but=fighter.id)
    joining.draw_in(run, [fighter])
    if fighter.creature.initiative is None:
        order.join(run, [fighter])
    _open_turn(fighter, ticked=False)


@handler
def switch_turn(run: Run, command: do.SwitchTurn) -> None:
    require_fight(run)
    fighter, active = named(run, command.creature), run.active
    assert active
    mates = groups(run.state).get(active.id, [])
    if fighter == active:
        raise Refusal("bad_target", f"It is {fighter.name}'s turn already.")
    if fighter.id not in mates:
        raise Refusal("bad_target", f"{fighter.name} is not in a group with {active.name}.")
    if mates.index(fighter.id) < mates.index(active.id) or not order.is_due(fighter, False):
        raise Refusal("bad_target", f"{fighter.name}'s turn is over for this round.")
    if not run.system.takes_turns(fighter):
        raise Refusal("bad_target", f"{fighter.name} cannot take a turn.")
    run.emit(TurnPutOff(active.id))
    others = [who for who in run.state.order if who != fighter.id]
    others.insert(others.index(active.id), fighter.id)
    order.set_order(run, others)
    _open_turn(fighter, ticked=False)


@handler
def roll_initiative(run: Run, command: do.RollInitiative) -> None:
    fighters = all_named(
        run,
        command.targets or (each.id for each in order.fighting(run) if not order.is_corpse(each)),
    )
    fighters = order.with_their_groups(run, fighters)
    order.roll(run, fighters)
    if command.targets:
        order.insert(run, fighters)
    else:
        order.arrange(run, fighters)


@handler
def reorder(run: Run, command: do.Reorder) -> None:
    fighters = all_named(run, command.order)
    run.emit(RulingMade("adjust"))
    order.reorder(run, [fighter.id for fighter in fighters])


@handler
def rest(run: Run, command: do.Rest) -> None:
    party = (each.id for each in run.everyone() if each.creature.side == PARTY)
    for fighter in all_named(run, command.targets or party):
        if run.system.is_dead(fighter):
            run.note(fighter, " is dead, and gains nothing from a rest.")
            continue
        run.emit(Rested(fighter.id, command.short))
        passing_time.rest(fighter, short=command.short)
        effects.signal(fighter, "short_rest", "rested")
        if not command.short:
            effects.signal(fighter, "rested")
            is_hurt = fighter.hp < fighter.creature.max_hp
            if command.heal and is_hurt and not fighter.prevented("healing"):
                damage.heal(fighter, fighter.creature.max_hp - fighter.hp)
        refill(fighter, *(pools.BY_A_SHORT_REST if command.short else pools.BY_A_LONG_REST))
        resources.restore_uses(fighter, "turn", "round", "fight", "short_rest")
        recent_past.forget_suffering(fighter)
        run.announce(stages.Resting(fighter, command.short))


def close_turn(run: Run) -> None:
    """End the present turn, whose creature may have been removed."""
    assert run.state.turn
    if active := run.active:
        run.announce(stages.TurnEnd(active))
    effects.tick(run, run.state.turn.creature, "turn_end", skipped=False)
    if active := run.active:
        refill(active, "turn_end")
        recent_past.forget_suffering(active)


def pass_turn(run: Run, place: int) -> None:
    """Start the first turn that is due from this place in the order."""
    rounds = 0
    while True:
        if place >= len(run.state.order):
            _turn_the_round(run)
            place, rounds = 0, rounds + 1
        who = run.state.order[place]
        fighter = run.fighter(who)
        if fighter is None:
            if who not in run.state.put_off:
                effects.tick(run, who, "turn_start", skipped=True)
            effects.tick(run, who, "turn_end", skipped=True)
        elif who in run.state.put_off:
            _open_turn(fighter, ticked=True)
            if who not in run.state.bystanders and run.system.takes_turns(fighter):
                return
            close_turn(run)
        elif (
            who not in run.state.bystanders
            and order.is_due(fighter, rounds > 2)
            and (rounds > 2 or not is_dismissed(fighter.creature))
            and _try_turn(fighter, needs_someone=rounds > 1)
        ):
            return
        place = run.state.order.index(who) + 1


def _try_turn(fighter: Fighter, *, needs_someone: bool) -> bool:
    """Start a creature's turn or, if it can take none, let what is timed by it happen."""
    run = fighter.run
    if run.system.takes_turns(fighter) or needs_someone:
        return _keeps_turn(fighter, ticked=False, must=needs_someone)
    now = Ending("turn_start", fighter.id)
    may_wake = any(effect.ends == now for effect in fighter.creature.effects)
    effects.tick(run, fighter.id, "turn_start", skipped=not may_wake)
    if may_wake and run.system.takes_turns(fighter):
        return _keeps_turn(fighter, ticked=True, must=False)
    _lose_turn(fighter)
    return False


def _keeps_turn(fighter: Fighter, *, ticked: bool, must: bool) -> bool:
    """Start a creature's turn, and end it again if the rules pass it."""
    start = _open_turn(fighter, ticked=ticked)
    if must or not start.passes:
        return True
    close_turn(fighter.run)
    return False


def _lose_turn(fighter: Fighter) -> None:
    """What happens, after its start, in a turn that the creature does not take."""
    run = fighter.run
    passives.suffer(fighter)
    zones.act_in_a_lost_turn(fighter)
    ongoing.act_in_a_lost_turn(fighter)
    effects.tick(run, fighter.id, "turn_end", skipped=True)
    refill(fighter, "turn_start", "turn_end")
    recent_past.forget_suffering(fighter)


def _open_turn(fighter: Fighter, *, ticked: bool) -> stages.TurnStart:
    """Start a creature's turn, or go on with one that was put off."""
    run, start = fighter.run, stages.TurnStart(fighter)
    is_resumed = fighter.id in run.state.put_off
    recorded = run.recorded(TurnStarted)
    kept = recorded.id if recorded else run.earlier and run.earlier.turn_id(fighter.id)
    run.emit(TurnStarted(kept or f"t{run.seq}", fighter.id))
    if is_resumed:
        return start
    if not ticked:
        effects.tick(run, fighter.id, "turn_start", skipped=False)
    refill(fighter, "turn_start")
    for each in resources.with_pools_for_each_turn(run):
        refill(each, "any_turn")
    passives.suffer(fighter)
    run.announce(start)
    return start


def _close_those_put_off(run: Run, but: str = "") -> None:
    for fighter in filter(None, map(run.fighter, run.state.put_off)):
        if fighter.id != but:
            _open_turn(fighter, ticked=True)
            close_turn(run)


def _turn_the_round(run: Run) -> None:
    """Bystanders take no turns, so what is timed by theirs happens here."""
    _close_those_put_off(run)
    for fighter in map(run.fighter, run.state.bystanders):
        if fighter and order.is_due(fighter, not order.is_corpse(fighter)):
            effects.tick(run, fighter.id, "turn_start", skipped=True)
            _lose_turn(fighter)
    _tick_for_the_lost(run)
    run.announce(stages.RoundEnd(run))
    if run.state.departed:
        timers = {effect.ends.creature for _, effect in effects.all_effects(run) if effect.ends}
        kept = timers | run.state.creatures.keys()
        order.set_order(run, [who for who in run.state.order if who in kept])
    if revived := order.due_to_roll(run):
        order.join(run, revived)
    run.emit(RoundStarted(run.state.round + 1))
    if any(run.system.refill(run, pool) == "round" for pool in run.system.pools):
        for fighter in run.everyone():
            refill(fighter, "round")


def _tick_for_the_lost(run: Run) -> None:
    """Count down what is timed by those who died or were removed with no place in the fight."""
    timers = (effect.ends.creature for _, effect in effects.all_effects(run) if effect.ends)
    for who in dict.fromkeys(timers):
        if timer := run.fighter(who):
            is_lost = timer.creature.initiative is None and order.is_corpse(timer)
        else:
            is_lost = who not in run.state.order
        if is_lost:
            effects.tick(run, who, "turn_start", skipped=True)
            effects.tick(run, who, "turn_end", skipped=True)


def require_fight(run: Run) -> None:
    if not run.state.round:
        raise Refusal("bad_request", "No fight is under way.")
