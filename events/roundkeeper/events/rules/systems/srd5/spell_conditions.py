"""Conditions that spells give, and whose rules data cannot say."""

from msgspec.structs import replace

from roundkeeper.events.rules.kit import (
    Attack,
    Condition,
    Consequence,
    Fighter,
    RollModifier,
    Rulebook,
    Run,
    effects,
    places,
    rolls,
)
from roundkeeper.events.rules.kit.stages import Displaced, Harm, HpChanged, Pricing
from roundkeeper.events.rules.systems.srd5.senses import sees

book = Rulebook()
_BOND_LENGTH = 12
_TO_MISLEAD = (11, 8, 6)
"""What the d20 must show for an attack to go to a double, when there are one, two or three."""

CONDITIONS = (
    Condition(
        "mirrored",
        "It has as many doubles as its level. With 3, 2 or 1, an attack goes to a double if a d20 "
        "shows 6, 8 or 11 or more. A double has an armor class of 10 + `dex_mod`, and a hit "
        "destroys it. Doubles fool only those who see them, with no blindsight or truesight.",
    ),
    Condition(
        "enfeebled",
        "Its weapon attacks that use Strength deal half damage. A monster's own attack uses "
        "Strength unless its bonus fits only Dexterity, or it is a shot (R).",
    ),
    Condition(
        "bonded",
        "It has +1 to armor class and saves, and resists all damage. Its source takes as much "
        "damage as it does. This ends if they are over 60 ft apart, or its source is at 0 HP.",
        (RollModifier(("save",), bonus=1),),
        stats={"ac": 1},
        resistances=("all",),
        effects=(Consequence("self", damage="damage"),),
        on=("hurt",),
    ),
    Condition("hurried", "Its next weapon attack takes no action.", until=("attacked",)),
)


def goes_to_a_double(attack: Attack, rolled: rolls.Rolled) -> bool:
    """Whether an attack roll is drawn away from its target. If so, settle what it does there."""
    me, doubles = attack.target, attack.target.effect("mirrored")
    if not (doubles and _is_fooled(attack.attacker, me)):
        return False
    count = min(max(doubles.level, 1), len(_TO_MISLEAD))
    if rolls.roll(me, "1d20", "doubles").total < _TO_MISLEAD[count - 1]:
        return False
    hits = rolled.natural == 20 or (rolled.natural != 1 and rolled.total >= 10 + me.stat("dex_mod"))
    me.run.note(attack.attacker, " destroys" if hits else " misses", " a double of ", me, ".")
    if hits and count > 1:
        effects.change(me, replace(doubles, level=count - 1))
    elif hits:
        effects.end(me, doubles, "no double is left")
    return True


def _is_fooled(attacker: Fighter, other: Fighter) -> bool:
    senses = filter(None, map(attacker.stat, ("blindsight", "truesight")))
    return sees(attacker, other) and not any(places.in_range(attacker, other, n) for n in senses)


@book.listen(order="late")
def the_enfeebled_deal_half(harm: Harm) -> None:
    attack = harm.attack
    if attack and attack.attacker.has("enfeebled") and _uses_strength(attack):
        for types in dict.fromkeys(map(harm.types_of, harm.parts)):
            harm.reduce("enfeebled", (harm.amount_of(types.__eq__) + 1) // 2, of=types.__eq__)


def _uses_strength(attack: Attack) -> bool:
    me, act = attack.attacker, attack.attacker.run.act
    if act is None or "weapon" not in act.tags:
        return False
    if attack.weapon:
        return "str" in act.tags
    fits = [
        e for e in ("str", "dex") if me.stat(f"{e}_mod") + me.stat("proficiency") == attack.to_hit
    ]
    return fits == ["str"] if len(fits) == 1 else "melee" in act.tags


def _break_bonds(run: Run) -> None:
    for bearer, bond in effects.all_effects(run):
        if bond.name == "bonded" and (source := run.fighter(bond.source)):
            is_far = (places.distance(source, bearer) or 0) > _BOND_LENGTH
            if is_far or source.hp <= 0:
                effects.end(bearer, bond, "the bond breaks")


@book.listen()
def distance_breaks_a_bond(moved: Displaced) -> None:
    _break_bonds(moved.fighter.run)


@book.listen()
def so_does_the_fall_of_its_source(changed: HpChanged) -> None:
    if changed.fighter.hp <= 0:
        _break_bonds(changed.fighter.run)


@book.listen(condition="hurried", order="first")
def the_hurried_attack_for_nothing(pricing: Pricing) -> None:
    if {"attack", "weapon"} <= set(pricing.act.tags):
        pricing.cost.pop("action", None)
