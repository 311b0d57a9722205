"""What it means to aim harm at a creature, for those that are charmed or calmed."""

from collections.abc import Iterable

from roundkeeper.events.rules.dc20.skills import break_calm
from roundkeeper.events.rules.kit import Act, Fighter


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
