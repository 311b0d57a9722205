"""What it means to aim harm at a creature, for those that are charmed, calmed or feinted at."""

from collections.abc import Iterable

from roundkeeper.events.log.events import Modifier
from roundkeeper.events.rules.kit import Act, Fighter, effects, rolls
from roundkeeper.events.rules.systems.dc20.skills import break_calm


def victims(act: Act) -> list[Fighter]:
    """The target of an attack, of a maneuver, or of an ability that does damage."""
    is_harmful = not {"attack", "harm", "hostile"}.isdisjoint(act.tags)
    return [act.aim] if is_harmful and isinstance(act.aim, Fighter) else []


def forbid_harm_to_charmer(act: Act, among: Iterable[Fighter]) -> None:
    for other in among:
        if act.me.effect("charmed", other):
            message = f"{act.me.name} is charmed, and cannot aim harm at {other.name}."
            act.require(False, "forbidden", message)


def harm_aimed(source: Fighter, victim: Fighter) -> None:
    break_calm(victim, source.id, "harm is aimed at it")


def use_feint(act: Act, check: rolls.Roll) -> None:
    """An attack's check uses up the mark. The action's tags remember the damage that is due."""
    victim = check.target
    if victim and victim.has("feinted"):
        check.favor("feint")
        effects.end(victim, "feinted", "used up")
        act.tags += (f"feint on {victim.id}",)


def feint_damage(attacker: Fighter, victim: Fighter) -> list[Modifier]:
    """It is added once, however many kinds of damage the attack deals."""
    act, due = attacker.run.act, f"feint on {victim.id}"
    if act is None or act.me != attacker or due not in act.tags:
        return []
    act.tags = tuple(tag for tag in act.tags if tag != due)
    return [("feint", 1)]
