"""The order of turns."""

from itertools import zip_longest

from roundkeeper.events.rules.kit import Fighter


def alternate_sides(ranked: list[Fighter], rolled: list[Fighter]) -> list[Fighter]:
    """Those who rolled share out, side by side in turn, the places that they hold."""
    sides: dict[str, list[Fighter]] = {}
    for fighter in ranked:
        if fighter in rolled:
            sides.setdefault(fighter.creature.side, []).append(fighter)
    in_turn = (each for rank in zip_longest(*sides.values()) for each in rank if each)
    return [next(in_turn) if fighter in rolled else fighter for fighter in ranked]
