"""What an attack roll is helped or hindered by, and how it is judged. Data and weapons share it."""

from roundkeeper.events.rules.kit import Attack, Degree, Fighter, Rulebook, places, rolls
from roundkeeper.events.rules.kit.stages import Roll
from roundkeeper.events.rules.systems.srd5.obscurement import every_line_crosses
from roundkeeper.events.rules.systems.srd5.senses import is_within, sees

book = Rulebook()


def degree_of(attack: Attack, rolled: rolls.Rolled, armor_class: int, *, is_misled: bool) -> Degree:
    """How well an attack roll did. One that was drawn away from its target misses."""
    if is_misled:
        return "failure"
    if rolled.natural == 1:
        return "critical_failure"
    if rolled.natural and rolled.natural >= min(attack.attacker.stat("critical_on"), 20):
        return "critical_success"
    if rolled.total < armor_class:
        return "failure"
    is_at_its_mercy = attack.target.has("paralyzed", "unconscious") and _is_close(attack)
    return "critical_success" if is_at_its_mercy else "success"


def _tags(attack: Attack) -> tuple[str, ...]:
    act = attack.attacker.run.act
    return act.tags if act else ()


def _is_close(attack: Attack) -> bool:
    """Whether it is made from within 5 ft. Off the map, any but a ranged attack is."""
    if places.distance(attack.attacker, attack.target) is None:
        return "ranged" not in _tags(attack)
    return is_within(attack.attacker, attack.target, 1)


@book.listen()
def circumstances_count(roll: Roll) -> None:
    if not (roll.attack and "check" in roll.tags):
        return
    me, victim = roll.roller, roll.attack.target
    if not sees(me, victim):
        roll.favor("unseen target", -1)
    if not (sees(victim, me) or victim.has("unconscious", "petrified")):  # Those have their own.
        roll.favor("unseen attacker")
    if victim.has("prone"):
        roll.favor("prone target", 1 if _is_close(roll.attack) else -1)
    if "ranged" in roll.tags:
        if _is_at_long_range(roll.attack):
            roll.favor("long range", -1)
        if any(_crowds(enemy, me) for enemy in me.enemies()):
            roll.favor("an enemy within 5 ft", -1)
    if "ignores_cover" not in roll.tags:
        name, bonus = _cover(victim, me, me)
        roll.add(name, -bonus)


def _is_at_long_range(attack: Attack) -> bool:
    """An item's `increment` is 1 if it gives none, and then it has no long range."""
    act, weapon = attack.attacker.run.act, attack.weapon
    if weapon:
        normal = weapon.increment if weapon.increment > 1 else None
    else:
        normal = act.ability.increment if act and act.ability else None
    return normal is not None and (places.distance(attack.attacker, attack.target) or 0) > normal


def _crowds(enemy: Fighter, me: Fighter) -> bool:
    if not is_within(me, enemy, 1) or enemy.has("incapacitated"):
        return False
    return me.perceives(enemy) and sees(enemy, me)


@book.listen()
def a_critical_hit_doubles_the_dice(roll: Roll) -> None:
    if roll.attack and roll.attack.critical:
        roll.doubled = True


@book.listen()
def cover_helps_dexterity_saves(roll: Roll) -> None:
    """An area spreads round creatures, from its user or from the point that it is aimed at."""
    me, act = roll.roller, roll.roller.run.act
    if roll.label != "dex save" or (act and "ignores_cover" in act.tags):
        return
    if act is None or act.ability is None or act.me == me:
        roll.add(*_cover(me, None, None))
    elif (area := act.ability.area) is None:
        roll.add(*_cover(me, act.me, act.me))
    else:
        is_pointed = not isinstance(area, int) and (area.cone or area.line)
        is_from_user = is_pointed or act.ability.targets == "self"
        roll.add(*_cover(me, act.me if is_from_user else act.aim or act.args.to, None))


def _cover(
    fighter: Fighter, origin: places.Place | None, attacker: Fighter | None
) -> tuple[str, int]:
    """The best cover that it has from a place. With an `attacker`, creatures between count."""
    if fighter.has("three_quarters_cover"):
        return "three-quarters cover", 5
    is_covered = (
        fighter.has("half_cover")
        or (origin is not None and places.has_cover(fighter, origin))
        or (attacker is not None and _is_screened(fighter, attacker))
    )
    return "half cover", 2 if is_covered else 0


def _is_screened(fighter: Fighter, attacker: Fighter) -> bool:
    """Whether every line between them crosses a creature that is up, and that both know of."""
    run = fighter.run
    if (places.distance(attacker, fighter) or 0) < 2 or not run.setting("creatures_give_cover"):
        return False
    screen = {
        cell
        for other in attacker.others()
        if other != fighter and other.hp > 0 and not other.has("prone", "dead")
        if attacker.perceives(other) and fighter.perceives(other)
        for cell in places.cells_of(other)
    }
    return every_line_crosses(screen, attacker, fighter)
