"""What conditions and traits change for as long as a creature has them."""

from roundkeeper.events.rules.kit import effects
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.stages import Roll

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
