"""Playing saved moves over the wire, and comparing what follows with what was saved.

A move is a command without the ids that differ from one table to the next: an answer names its
`creature` in place of a prompt, and `end_turn` names no turn.
"""

import re

from tests.support.story import audit

_WORDING = re.compile(
    r"/creatures/.*/effects/\d+/(ends|trigger)|/prompts/.*/(text|label)|/facts/\d+/text"
)
_COLLECTIONS = ("/creatures", "/objects", "/prompts", "/definitions")


def prompt_for(view, move):
    """The id of the open prompt that an answer fits, if there is one."""
    for id, prompt in view["prompts"].items():
        offered = [choice["id"] for choice in prompt["choices"]]
        fits = prompt["kind"] == "roll" if "faces" in move else move["choice"] in offered
        if fits and prompt["creature"] == move["creature"]:
            return id
    return None


async def send(wire, move):
    fields = dict(move)
    kind = fields.pop("type", "act")
    if kind == "answer":
        fields["prompt"] = prompt_for(wire.view, move)
        del fields["creature"]
    elif kind == "end_turn":
        fields["turn"] = wire.view["turn"]["id"]
    return await wire.ok(kind, **fields)


def _next_move(view, moves):
    """Each creature's answers keep their order, but creatures may be asked in another."""
    if moves[0].get("type") != "answer":
        return moves[0]
    firsts = {}
    for move in moves:
        if move.get("type") == "answer":
            firsts.setdefault(move["creature"], move)
    fitting = [move for move in firsts.values() if prompt_for(view, move)]
    assert fitting, f"Nothing asks for {moves[0]}. The open prompts are {view['prompts']}."
    return fitting[0]


async def play(gm, moves):
    """Send the moves, see that no action is cancelled, and give the outcome."""
    start, left = gm.seq, list(moves)
    while left:
        move = _next_move(gm.view, left)
        left.remove(move)
        await send(gm, move)
    commits = await audit(gm, after=start, events=True)
    assert len(commits) == await gm.caught_up() - start >= len(moves)
    events = [event for commit in commits for event in commit["events"]]
    assert not [event for event in events if event["type"] == "action_cancelled"]
    return outcome(gm.view)


def outcome(view):
    """What matters at the table, from the GM's view."""
    creatures = {
        id: {name: each[name] for name in ("hp", "temp_hp", "pools", "at") if name in each}
        | {
            "effects": sorted(effect["name"] for effect in each.get("effects", [])),
            "holds": sorted(item["id"] for item in each.get("items", []) if item.get("held")),
        }
        for id, each in view["creatures"].items()
    }
    return creatures | {
        "turn": view.get("turn", {}).get("creature"),
        "melees": sorted(sorted(melee) for melee in view.get("melees", [])),
        "asked": sorted(prompt["creature"] for prompt in view["prompts"].values()),
    }


def differences(saved, found, path=""):
    """Where a view departs from a saved one. It may have more fields, and other wording."""
    if isinstance(saved, list) and isinstance(found, list) and len(saved) == len(found):
        saved, found = dict(enumerate(saved)), dict(enumerate(found))
    if not (isinstance(saved, dict) and isinstance(found, dict)):
        return [] if saved == found else [f"{path} was {saved!r} and is {found!r}"]
    if path in _COLLECTIONS and saved.keys() != found.keys():
        return [f"{path} held {list(saved)} and holds {list(found)}"]
    return [
        difference
        for key, value in saved.items()
        if not _WORDING.fullmatch(f"{path}/{key}")
        for difference in differences(value, found.get(key), f"{path}/{key}")
    ]
