"""An ability from its declaration to its end: whom it catches, how well, and what follows."""

from dataclasses import replace

from roundkeeper.events.model.definitions import (
    Ability,
    Check,
    Consequence,
)
from roundkeeper.events.rules.kit import places, rolls
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.consequences import Befalling, Harms, after, in_step, take_riders
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import saving, triggers
from roundkeeper.events.rules.kit.homebrew.beginning import begin, consequences_of, is_only_text
from roundkeeper.events.rules.kit.homebrew.catching import caught_by
from roundkeeper.events.rules.kit.homebrew.checking import decide
from roundkeeper.events.rules.kit.homebrew.reaching import tag_by_distance, with_attack_tags
from roundkeeper.events.rules.kit.homebrew.reminders import remind, remind_of_results
from roundkeeper.events.rules.kit.homebrew.resources import spend_use
from roundkeeper.events.rules.kit.stages import Struck, Targeted
from roundkeeper.events.rules.kit.stages.rolling import Hitting


def resolve_ability(act: Act, ability: Ability, centre: places.Place) -> None:
    """Spend a use of an ability that has been declared, and let it take effect."""
    spend_use(act, ability)
    take_effect(act, ability, centre)


def take_effect(act: Act, ability: Ability, centre: places.Place) -> None:
    """Roll for each creature caught, and apply what follows. An area's damage is rolled once."""
    me, run = act.me, act.run
    act.tags = with_attack_tags(ability, (*act.tags, *tag_by_distance(act, ability)))
    start = begin(act, ability)
    has_reminder = ability.manual and not is_only_text(ability)
    if triggers.joins_blow(act, ability, start.situation.extra):
        if has_reminder:
            remind(me, ability, [start.target])
        return
    caught = caught_by(me, ability, centre)
    if ability.hp_budget is not None:
        caught = _within_budget(caught, ability, start)
    was_wasted = run.replaying_older_rules and run.paused_under("1")
    if not (caught or was_wasted):  # An empty area still affects its user.
        certain = ability.effects if ability.check else consequences_of(ability, "success")
        replace(start, target=me).run(filter(_needs_no_target, certain))
    if ability.area is not None:
        start.shared = {}
        start.secret = not (any(map(me.perceives, caught)) or run.paused_under("1"))
    in_step(run, [(who, _fate_of(who, act, start, not n)) for n, who in enumerate(caught)])
    if has_reminder:
        remind_of_results(me, ability, act.scratch(_Results))


def _needs_no_target(entry: Consequence) -> bool:
    return bool(entry.to == "self" or entry.zone or entry.summon or entry.shifts)


class _Results(list[tuple[Fighter, bool]]):
    """In an act's scratch: each creature that it caught, and whether it worked on that one."""


def _within_budget(caught: list[Fighter], ability: Ability, start: Befalling) -> list[Fighter]:
    """The weakest of those caught. One whom every entry would pass over uses up none of it."""
    me, entries = start.situation.me, consequences_of(ability, "success")
    assert me
    dice, terms = start.situation.amount(ability.hp_budget or 0)
    left, taken = rolls.roll(me, dice, ability.title, modifiers=terms).total, []
    for other in sorted(caught, key=lambda each: each.hp):
        situation = replace(start.situation, target=other)
        hp = situation.value("target.hp")  # Unlike `other.hp`, this keeps it from the odds.
        if hp <= left and any(situation.holds(each.when) for each in entries):
            left -= hp
            taken.append(other)
    return taken


def _fate_of(other: Fighter, act: Act, start: Befalling, is_first: bool) -> Harms:
    """What an ability does to its own user is done once, along with the first creature caught."""
    me, ability = act.me, start.ability
    assert ability
    if saving.is_spared(other, me, ability, ability.check):
        return
    if other not in (act.aim, me):
        act.run.announce(Targeted(act, other))
    check, is_attack = ability.check or Check(), "attack" in act.tags
    situation = replace(start.situation, target=other)
    outcome, attack = decide(
        check, situation, other, ability.title, is_attack=is_attack, threat=ability.success
    )
    degree = outcome.degree if outcome else "success"
    act.scratch(_Results).append((other, degree.endswith("success")))
    if check.save and degree.endswith("failure"):
        saving.make_immune(other, me, ability)
    due = [each for each in consequences_of(ability, degree) if each.to != "self" or is_first]
    results = saving.evaded(other, ability, due, has_failed=degree.endswith("success"))
    rolls_later = any(each.check and each.check.defence for each in results)
    if attack and degree.endswith("success") and not (attack.outcome or rolls_later):
        act.run.announce(Hitting(attack))  # It takes no roll to hit.
    riders = take_riders(act, other) if degree.endswith("success") else ()
    situation = after(situation, outcome)
    befalling = replace(
        start, target=other, situation=situation, attack=attack, is_the_blow=True, rolled=set()
    )
    yield from befalling.harms(results, riders)
    if attack:
        attack.avoided |= not (attack.outcome or degree.endswith("success"))
        act.run.announce(Struck(attack))
