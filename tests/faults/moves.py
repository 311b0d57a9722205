"""A fight that never ends, and what each seat does in it. Some of that is against the rules."""

import string


def _creature(name, at, **fields):
    sword = {"id": "sword", "damage": "2d4", "cost": 2, "reach": 3, "held": True}
    return {"name": name, "hp": 100_000, "at": at, "items": [sword], **fields}


ENCOUNTER = {
    "rules": "five-ap",
    "map": {"width": 6, "height": 6},
    "creatures": [
        _creature("Ana", [1, 1], player="red"),
        _creature("Bo", [1, 3], player="blue"),
        _creature("Orc", [3, 2]),
        _creature("Lurker", [5, 5], hidden=True),
    ],
}
_OWNERS = {"ana": "red", "bo": "blue", "orc": "gm", "lurker": "gm"}


def next_move(seat, view, rng):
    """A command, or None to wait a little."""
    if "turn" not in view:
        return {"type": "start"}
    if view["prompts"] and rng.random() < 0.8:
        id, prompt = rng.choice(list(view["prompts"].items()))
        return {"type": "answer", "prompt": id, "choice": rng.choice(prompt["choices"])["id"]}
    actor = view["turn"].get("creature")
    if (
        actor
        and not view.get("waiting")
        and rng.random() < (0.8 if _OWNERS[actor] == seat else 0.05)
    ):
        return _on_turn(actor, view, rng)
    if rng.random() < 0.1:
        return {"type": "roll", "dice": "2d20kh1", "secret": rng.random() < 0.3}
    return _by_decree(view, rng) if seat == "gm" and rng.random() < 0.3 else None


def long_ruling(rng):
    return {"type": "rule", "text": "".join(rng.choices(string.ascii_letters, k=2000))}


def _on_turn(actor, view, rng):
    if view["creatures"][actor].get("pools", {}).get("ap", 0) < rng.randint(1, 4):
        return {"type": "end_turn", "turn": view["turn"]["id"]}
    if rng.random() < 0.7:
        target = rng.choice([id for id in view["creatures"] if id != actor])
        return {"type": "act", "actor": actor, "action": "attack", "target": target}
    to = [rng.randrange(6), rng.randrange(6)]
    return {"type": "act", "actor": actor, "action": "move", "to": to}


def _by_decree(view, rng):
    targets = [rng.choice(list(_OWNERS))]
    hidden = view["creatures"]["lurker"].get("hidden", False)
    weighted = [
        (8, {"type": "damage", "targets": targets, "amount": "1d6"}),
        (6, {"type": "heal", "targets": targets, "amount": 3}),
        (2, {"type": "adjust", "creature": "lurker", "set": {"hidden": not hidden}}),
        (2, {"type": "undo"}),
        (1, {"type": "redo"}),
    ]
    weights, moves = zip(*weighted, strict=True)
    return rng.choices(moves, weights)[0]
