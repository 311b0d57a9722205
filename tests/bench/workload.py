"""Roundkeeper's workload: a five-ap fight in which each creature moves, attacks and ends its turn.

A hero stands between two monsters, 2 m from each. All three pace up and down, so they stay in
reach. They have so many hit points that the fight never ends.
"""

PLAYERS = ("red", "blue", "green", "gold")
SWORD = {"id": "sword", "damage": "2d4", "cost": 2, "reach": 2, "held": True}
STATS = {"power": 3, "agility": 2, "armor": 2, "block_bonus": 2}


def workload(creatures=12, side=30, reactions="never"):
    """The `encounter`, and the `cycle` of seats and commands that takes it round two rounds."""
    cast, targets = [], {}
    for group in range(creatures // 3):
        x, y = 3 + 6 * (group % 5), 3 * (group // 5)
        hero, left, right = f"hero-{group}", f"orc-{2 * group}", f"orc-{2 * group + 1}"
        cast += [
            {"id": hero, "at": [x, y], "player": PLAYERS[group % len(PLAYERS)]},
            {"id": left, "at": [x - 2, y]},
            {"id": right, "at": [x + 2, y]},
        ]
        targets |= {hero: left, left: hero, right: hero}
    for place, creature in enumerate(cast):
        name = creature["id"].replace("-", " ").title()
        creature |= {"name": name, "hp": 10**6, "initiative": creatures - place}
        creature |= {"stats": STATS, "items": [SWORD]}

    cycle = []
    for stride in 2, 0:
        for creature in cast:
            act, (x, y) = {"type": "act", "actor": creature["id"]}, creature["at"]
            turn = (
                act | {"action": "move", "to": [x, y + stride]},
                act | {"action": "attack", "target": targets[creature["id"]]},
                {"type": "end_turn"},
            )
            cycle += [(creature.get("player", "gm"), command) for command in turn]

    def aisles(first_row):
        return [[x, y] for x in range(0, side, 6) for y in range(first_row, side, 3)]

    encounter = {
        "rules": "five-ap",
        "settings": {"reactions": reactions},
        "map": {"width": side, "height": side, "walls": aisles(0), "difficult": aisles(1)},
        "creatures": cast,
    }
    return {"encounter": encounter, "cycle": cycle}
