"""The listeners that every system has."""

from roundkeeper.events.rules.kit import effects, objects
from roundkeeper.events.rules.kit.cues import Cue
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.reactions import offer
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.stages import Displaced, HpChanged, Resolved, Roll

book = Rulebook()


@book.listen(order="first")
def conditions_change_rolls(roll: Roll) -> None:
    if roll.roller.creature.effects:
        _apply_conditions(roll, roll.roller, incoming=False)
    if roll.target and roll.target.creature.effects:
        _apply_conditions(roll, roll.target, incoming=True)


def _apply_conditions(roll: Roll, bearer: Fighter, *, incoming: bool) -> None:
    for effect, condition in bearer.conditions():
        source = "something" if effect.secret and incoming else condition.title
        rules = [
            rule
            for rule in condition.modifiers
            if rule.incoming == incoming and roll.tags.issuperset(rule.tags)
        ]
        for rule in rules:
            if rule.advantage:
                roll.favor(source, rule.advantage)
            if rule.bonus:
                roll.add(source, rule.bonus)
        if rules and "used" in effect.until:
            effects.end(bearer, effect, "used up")


@book.listen(order="first")
def an_area_keeps_the_unseen_secret(roll: Roll) -> None:
    """A roll against a creature that an area happens to catch would show that it is there."""
    act = roll.roller.run.act
    if (
        act
        and act.ability
        and act.ability.area is not None
        and roll.target
        and not act.run.outdated
    ):
        roll.secret = roll.secret or (roll.roller == act.me and not act.me.perceives(roll.target))


@book.listen(order="first")
def attacking_ends_effects(resolved: Resolved) -> None:
    if "attack" in resolved.act.tags:
        effects.signal(resolved.act.me, "attacked")


@book.listen(order="last")
def others_may_react_to_an_attack(resolved: Resolved) -> None:
    act = resolved.act
    if "attack" in act.tags and act.run.may_react():
        offer(Cue("attacks", act.me, act=act), act.me.others)


@book.listen(order="first")
def down_at_no_hit_points(change: HpChanged) -> None:
    fighter = change.fighter
    if (down := fighter.run.system.down) and (fighter.hp <= 0 or change.harm is None):
        effects.set_condition(fighter, down, fighter.hp <= 0)


@book.listen(order="first")
def moving_ends_effects_and_springs_traps(moved: Displaced) -> None:
    fighter = moved.fighter
    if not moved.by_gm:
        effects.signal(fighter, "moved")
    effects.end_if_apart(fighter.run)
    if fighter.run.state.objects and not moved.by_gm:
        objects.spring_traps_under(fighter)
