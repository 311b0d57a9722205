"""Each step of a move is checked as it is taken."""

import pytest

from roundkeeper.events.rules.kit import Act, Cue, movement, offer, parameters
from tests.events.cast import ANA, ORC, refusal, skirmish

CORRIDOR = {"width": 9, "height": 1}
DOOR = {"id": "door", "kind": "door", "open": True, "at": [4, 0]}


@pytest.fixture(params=["declaring", "before a step", "after a step"])
def under_way(request, book, toy):
    """Ana has set out for cell 6, and the move is paused at one of the places where it can be."""

    @book.action(parameters.cell(lambda act: []))
    def move(act: Act):
        route = movement.plan(act, 6)
        act.declare()

        def window(route, *_):
            if route.steps <= (request.param == "after a step"):
                offer(Cue("stirs", act.me), act.me.others)

        if request.param == "declaring":
            window(route)
        hooks = {"before a step": {"before_step": window}, "after a step": {"after_step": window}}
        movement.walk(route, **hooks.get(request.param, {}))

    @book.action(on=("stirs",))
    def watch(act: Act):
        act.declare()

    table = toy(ANA, ORC | {"at": [8, 0]}, map=CORRIDOR, objects=[DOOR])
    table.do(actor="ana", action="move", to=[6, 0])
    return table


@pytest.mark.parametrize(
    ("change", "stops_at"),
    [
        ({"type": "rule", "text": "Nothing changes."}, 6),
        ({"type": "place", "objects": [DOOR | {"open": False}]}, 3),
        ({"type": "paint", "terrain": "walls", "cells": [[3, 0]]}, 2),
        ({"type": "paint", "terrain": "difficult", "cells": [[3, 0]]}, 5),
        ({"type": "adjust", "creature": "orc", "set": {"at": [5, 0]}}, 4),
        ({"type": "adjust", "creature": "orc", "set": {"at": [6, 0], "side": "party"}}, 5),
        ({"type": "adjust", "creature": "orc", "set": {"at": [5, 0], "side": "party"}}, 6),
        ({"type": "adjust", "creature": "orc", "set": {"at": [3, 0], "hidden": True}}, 2),
        ({"type": "place", "objects": [{"id": "pit", "kind": "trap", "at": [3, 0]}]}, 3),
    ],
)
def test_a_move_meets_the_world_as_it_now_is(under_way, change, stops_at):
    under_way.do(**change)
    under_way.do("close_prompts")
    assert under_way["ana"].at == (stops_at, 0)


def test_a_refusal_names_what_is_in_the_way():
    crate = {"id": "crate", "name": "Old crate", "solid": True, "at": [1, 0]}
    table = skirmish(
        ANA, ORC | {"at": [2, 0]}, objects=[crate], map=CORRIDOR | {"height": 3, "walls": [[1, 1]]}
    )
    assert (
        refusal(table, actor="ana", action="move", to=[1, 0]).message == "Old crate is in the way."
    )
    assert refusal(table, actor="ana", action="move", to=[1, 1]).message == "A wall is in the way."
    assert (
        refusal(table, actor="ana", action="attack", target="orc").message
        == "Orc is behind Old crate."
    )
