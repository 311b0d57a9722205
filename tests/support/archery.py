"""A plug-in rule system whose forms have lists, and arguments with names of their own."""

import os
from pathlib import Path

from roundkeeper.events.rules.kit import (
    Choice,
    Field,
    Pick,
    Pool,
    Rulebook,
    System,
    choose,
    damage,
    parameters,
    places,
)

book = Rulebook()
TARGETS = parameters.targets(2, least=2, within=5)
DRAW = parameters.number("draw", 1, 3, label="Draw")
HEAD = parameters.option("plain", "barbed", "10", name="head", label="Head")
EXTRA_DAMAGE = {"plain": 0, "barbed": 5, "10": 10}
SPOT = parameters.cell(lambda act: places.cells_near(act.me, 1), name="spot", label="Spot")
CRY = parameters.text("Cry", name="cry")


@book.action(TARGETS, DRAW, HEAD, tags=("attack",))
def volley(act):
    """Two creatures each take the draw, and more for a better head."""
    act.declare()
    for each in act[TARGETS]:
        damage.hurt(each, act[DRAW] + EXTRA_DAMAGE[act[HEAD]], source=act.me)


@book.action(SPOT, CRY)
def signal(act):
    """Shout, and choose up to two others to startle for 1 damage."""
    act.declare()
    act.run.note(f"{act[CRY]} at {act[SPOT]}")
    others = tuple(Pick(each.id, each.name) for each in act.run.everyone() if each != act.me)
    whom = Field(
        "whom", "creature", "Whom", True, others, minimum=1, maximum=2, many=True, own=True
    )
    reply = choose(
        act.me, "Who jumps?", among=["nobody", Choice("some", "Some", arguments=(whom,))]
    )
    for id in (reply.args.values or {}).get("whom", ()):
        damage.hurt(act.creature(id), 1, source=act.me)


class Archery(System):
    id = "archery"
    name = "Archery"
    credit = "A test."
    text = "Each creature has 5 shots a turn."
    rulebook = book
    pools = {"shots": Pool("shots", 5)}


SYSTEM = Archery()
ENCOUNTER = {
    "rules": "archery",
    "map": {"width": 8, "height": 6},
    "creatures": [
        {"name": "Ana", "player": "red", "hp": 30, "at": [1, 1], "initiative": 20},
        {"name": "Orc", "hp": 30, "at": [3, 1], "initiative": 3},
        {"name": "Troll", "hp": 30, "at": [3, 2], "initiative": 2},
        {"name": "Imp", "hp": 30, "at": [3, 3], "initiative": 1},
    ],
}


def installed_in(folder):
    """Give this system an entry point, and return the variables with which a process finds it."""
    details = folder / "archery-1.0.dist-info"
    details.mkdir()
    (details / "METADATA").write_text("Metadata-Version: 2.1\nName: archery\nVersion: 1.0\n")
    (details / "entry_points.txt").write_text(f"[roundkeeper.rules]\narchery = {__name__}:SYSTEM\n")
    path = (folder, Path(__file__).parents[2], os.environ.get("PYTHONPATH"))
    return {"PYTHONPATH": os.pathsep.join(str(each) for each in path if each)}
