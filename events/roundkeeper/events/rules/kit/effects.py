"""Effects, and the moments and happenings that end them.

The kit signals `moved`, `attacked`, `cast`, `damaged` and `healed` to an effect's bearer;
`short_rest` for any rest and `rested` for a long one; `used` when one of its condition's modifiers
applies; `betrayed` when its source's side attacks or harms the bearer; `warded_off` when one of its
immunities keeps a condition off; `source_out` when its source is removed or can take no turns; and
`apart` when its source is more than a cell away. Systems may signal their own.
"""

from math import inf
from operator import attrgetter
from typing import Literal

from msgspec.structs import replace

from roundkeeper.events.log.events import EffectApplied, EffectChanged, EffectEnded
from roundkeeper.events.model import limits
from roundkeeper.events.model.declarations import Declaration, Trigger
from roundkeeper.events.model.state import Effect, Ending
from roundkeeper.events.rules.kit.effect_data import EffectData
from roundkeeper.events.rules.kit.fighter import Fighter, Part, phrase
from roundkeeper.events.rules.kit.immunities import is_immune
from roundkeeper.events.rules.kit.places import in_range
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.stages import EffectGained, EffectLost, TurnOver

_PURPOSE = attrgetter("target", "option", "held", "trigger", "data", "concentration")
_STRENGTH = attrgetter("level", "damage")


def turn_start(of: Fighter, count: int = 1) -> Ending:
    """An ending: as that creature's next turn starts, or its `count`th."""
    return Ending("turn_start", of.id, count)


def next_turn_end(of: Fighter, count: int = 1) -> Ending:
    """An ending: as that creature's next turn ends, not counting one that is under way."""
    return Ending("turn_end", of.id, count + of.is_active)


def this_turn_end(run: Run) -> Ending | None:
    """An ending: as the present turn ends. What is done outside a fight is not kept for a turn in
    one, so it ends as that starts."""
    if run.free_actor:
        return Ending("turn_start", run.free_actor)
    return Ending("turn_end", run.state.turn.creature) if run.state.turn else None


def apply(
    bearer: Fighter,
    name: str,
    *,
    source: Fighter | None = None,
    ends: Ending | None = None,
    until: tuple[str, ...] = (),
    secret: bool = False,
    level: int = 0,
    damage: str | int | None = None,
    target: Fighter | None = None,
    option: str | None = None,
    held: Declaration | None = None,
    trigger: Trigger | None = None,
    stacks: bool = False,
    data: EffectData | None = None,
    label: str = "",
    concentration: bool = False,
    forced: bool = False,
    unlisted: bool = False,
) -> Effect | None:
    """Put an effect on a creature, and give it back unless the creature cannot bear it.

    `label` is what to call it, if not by its name and level. Only if it is `forced`, as the GM's
    are, does it take hold on a creature that is immune to it. No view or log line shows one that is
    `unlisted`.

    With `stacks`, it stands beside any others. If not, it takes the place of one with the same
    name and source: it then lasts as long as the longer of the two or, if they are about different
    things, the log says that the earlier is lost.
    """
    run = bearer.run
    if condition := run.system.condition(run.state, name):
        until += tuple(each for each in condition.until if each not in until)
        secret, unlisted = secret or condition.secret, unlisted or condition.unlisted
    if not forced and is_immune(bearer, name):
        title = condition.title if condition else name
        run.note(bearer, f" is immune to the effect {title}.", private=secret)
        _use_up_wards(bearer, name)
        return None
    if condition and condition.levels:
        level, source = _built_up(bearer, name, level, condition.levels, is_set=forced), None
    if condition and condition.level_name and level and not label:
        label = f"{condition.title} ({condition.level_name} {level})"
    origin, aimed = source.id if source else None, target.id if target else None
    effect = Effect(
        "",
        name,
        origin,
        ends,
        until,
        secret,
        level,
        damage,
        aimed,
        option,
        held,
        trigger,
        {},
        label,
        concentration,
        unlisted,
    )
    if data is not None:
        effect = data.stored_in(effect)
    if not stacks:
        effect = _in_place_of_its_like(bearer, effect)
    if not effect.id:
        taken = {each.id for each in bearer.creature.effects}
        if len(taken) >= limits.EFFECTS_PER_CREATURE:
            run.note(bearer, f" can bear no more effects, so {name} is lost.", private=True)
            return None
        names = (name, *(f"{name}-{number}" for number in range(2, len(taken) + 2)))
        effect = replace(effect, id=next(each for each in names if each not in taken))
    run.emit(EffectApplied(bearer.id, effect))
    if condition and condition.skips_turn:
        release_holds(bearer)
    run.announce(EffectGained(bearer, effect))
    return effect


def _built_up(bearer: Fighter, name: str, level: int, most: int, *, is_set: bool) -> int:
    """The new level of a condition that builds up. A level that the GM names is not added."""
    so_far = max((max(each.level, 1) for each in bearer.effects(name)), default=0)
    return min(level if is_set and level else so_far + max(level, 1), most)


def _use_up_wards(bearer: Fighter, warded_off: str) -> None:
    for effect, condition in bearer.conditions():
        if "warded_off" in effect.until and warded_off in condition.immunities:
            end(bearer, effect, "used up")


def _in_place_of_its_like(bearer: Fighter, new: Effect) -> Effect:
    """Give a new effect the id of the one that it replaces, if there is one."""
    alike = [old for old in bearer.effects(new.name) if old.source == new.source]
    for old in sorted(alike, key=lambda old: _STRENGTH(old) != _STRENGTH(new)):
        if _PURPOSE(old) != _PURPOSE(new):
            bearer.run.emit(EffectEnded(bearer.id, old.id, ("a new one takes its place",)))
            return replace(new, id=old.id)
        if _time_left(bearer.run, old.ends) <= _time_left(bearer.run, new.ends):
            return replace(new, id=old.id)
        if _STRENGTH(old) == _STRENGTH(new):
            return replace(new, id=old.id, ends=old.ends)
    return new


def _time_left(run: Run, ends: Ending | None) -> float:
    """How many starts and ends of turns are to come first, if the order stays as it is."""
    order, turn = run.state.order, run.state.turn
    if ends is None or ends.creature not in order:
        return inf
    now = 2 * order.index(turn.creature) + 1 if turn and turn.creature in order else 0
    moment = 2 * order.index(ends.creature) + (ends.on == "turn_end")
    return (moment - now) % (2 * len(order)) + (ends.count - 1) * 2 * len(order)


def end(bearer: Fighter, effect: Effect | str, *reason: Part) -> None:
    """End one effect, or all of a name. Ending what is not there does nothing."""
    for each in bearer.effects(effect) if isinstance(effect, str) else [effect]:
        if any(present.id == each.id for present in bearer.creature.effects):
            bearer.run.emit(EffectEnded(bearer.id, each.id, phrase(*reason)))
            bearer.run.announce(EffectLost(bearer, each))


def change(bearer: Fighter, effect: Effect) -> None:
    """Replace an effect with an altered copy, with no log line."""
    bearer.run.emit(EffectChanged(bearer.id, effect))


def set_condition(bearer: Fighter, name: str, present: bool, *, forced: bool = False) -> None:
    """Apply or end a condition, unless it is as wanted already."""
    if present != bool(bearer.effect(name)):
        apply(bearer, name, forced=forced) if present else end(bearer, name)


def signal(bearer: Fighter, happening: str, words: str = "") -> None:
    """End the bearer's effects that last until this happens. `words` say it in the log."""
    for effect in bearer.creature.effects:
        if happening in effect.until:
            end(bearer, effect, bearer, " ", words or happening.replace("_", " "))


def all_effects(run: Run) -> list[tuple[Fighter, Effect]]:
    """Every effect at the table, with its bearer."""
    return [
        (Fighter(run, creature.id), effect)
        for creature in run.affected()
        for effect in creature.effects
    ]


def release_holds(source: Fighter) -> None:
    """End the effects from this source that last only while it is in the fight."""
    for bearer, effect in all_effects(source.run):
        if effect.source == source.id and "source_out" in effect.until:
            end(bearer, effect, "its source is out of the fight")


def end_if_apart(run: Run) -> None:
    """End the effects that last only while their bearer is next to their source."""
    for bearer, effect in all_effects(run):
        if "apart" in effect.until:
            source = run.fighter(effect.source)
            if source and not in_range(bearer, source, 1):
                end(bearer, effect, "they are apart")


def tick(
    run: Run,
    who: str,
    moment: Literal["turn_start", "turn_end"],
    *,
    skipped: bool,
    reason: str = "",
) -> None:
    """Count down the effects that are timed by this moment of a creature's turn."""
    for bearer, effect in all_effects(run):
        ends = effect.ends
        if ends is None or ends.creature != who or ends.on != moment:
            continue
        if all(each.id != effect.id for each in bearer.creature.effects):
            continue  # It has just ended along with another.
        verb = "start" if moment == "turn_start" else "end"
        if ends.count > 1:
            change(bearer, replace(effect, ends=replace(ends, count=ends.count - 1)))
        elif reason or ends.by_clock:
            end(bearer, effect, reason or "its time is up")
        elif not (timer := run.fighter(who)):
            end(bearer, effect, f"a removed creature's turn would have {verb}ed here")
        elif skipped:
            end(bearer, effect, timer, f"'s turn would have {verb}ed here")
        else:
            end(bearer, effect, timer, f"'s turn {verb}s")
    if moment == "turn_end" and (creature := run.state.creatures.get(who)) and creature.effects:
        run.announce(TurnOver(Fighter(run, who)))
