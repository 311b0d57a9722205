"""The turn order, with each creature's health, pools and effects."""

import re
from collections import Counter
from math import ceil

from roundkeeper.events.model.naming import slot_level
from roundkeeper.events.model.state import PARTY
from roundkeeper.events.wire.views import CreatureView, View
from roundkeeper.server.cli.drawing.rows import (
    BAD,
    FAINT,
    FRIENDLY,
    GOOD,
    NOTABLE,
    PLAIN,
    STRONG,
    Row,
    fitted,
    width_of,
    wrapped,
)

_HEALTH = {"unhurt": GOOD, "hurt": GOOD, "bloodied": NOTABLE, "critical": BAD, "down": FAINT}
_BAR = 6
_LONGEST_NAME = 20
_HIGHEST_SLOT = 20


def marks_of(view: View) -> dict[str, str]:
    """Two characters for each creature, to stand for it on the map and in typed commands."""
    wanted = {id: _initials(id) for id in view.creatures}
    claims, taken, marks = Counter(wanted.values()), set(wanted.values()), {}
    digits = "123456789abcdefghijklmnopqrstuvwxyz"
    for id in sorted(wanted):
        mark = wanted[id]
        if claims[mark] > 1:
            spare = (a.upper() + b for a in mark[0] + digits[9:] for b in digits)
            mark = next(each for each in spare if each not in taken)
            taken.add(mark)
        marks[id] = mark
    return marks


def _initials(id: str) -> str:
    """`An` for `ana`, `Bw` for `bog-witch` and `G2` for `goblin-2`."""
    first, *rest = re.findall("[a-z]+|[0-9]+", id.lower()) or ["x"]
    second = (first + "1")[1] if not rest else rest[-1][-1 if rest[-1].isdigit() else 0]
    return f"{first[0].upper()}{second}"


def _pools(pools: dict[str, int]) -> list[str]:
    """What is left of each pool. Spell slots come last, as one list from level 1 up."""
    slots = {int(level): left for pool, left in pools.items() if (level := slot_level(pool))}
    words = [
        f"{pool.upper() if len(pool) <= 2 else pool}_{left}"
        for pool, left in pools.items()
        if not slot_level(pool)
    ]
    if slots:
        levels = range(1, min(max(slots), _HIGHEST_SLOT) + 1)
        words.append("slots_" + "/".join(str(slots.get(level, 0)) for level in levels))
    return [each.replace("_", "\u00a0") for each in words]


def style_of(creature: CreatureView) -> str:
    if creature.health == "down":
        return FAINT
    return f"{STRONG} {FRIENDLY if creature.side == PARTY else BAD}"


def tracker(view: View, width: int, height: int) -> list[Row]:
    """Draw the list of creatures. If it is too long, it starts just above the active one."""
    marks, active = marks_of(view), view.turn.creature if view.turn else None
    order = [id for id in dict.fromkeys((*view.order, *view.creatures)) if id in view.creatures]
    if not order:
        return [[(FAINT, " No creatures are here.")]]
    names = max(width_of([(PLAIN, c.name)]) for c in view.creatures.values())
    names = min(names, _LONGEST_NAME, max(width - 26, 8))
    start = max(order.index(active) - 1, 0) if active in order else 0
    entries = [
        _entry(view, id, marks[id], names, width)
        for id in (order[start:] + order[:start] if len(order) > height else order)[: height + 1]
    ]
    if sum(map(len, entries)) <= height:
        return [row for entry in entries for row in entry]
    if len(order) <= height:
        entries = entries[start:] + entries[:start]
    rows: list[Row] = []
    while entries and len(rows) + len(entries[0]) < height:
        rows += entries.pop(0)
        order.pop()
    return [*rows, [(FAINT, f"  and {len(order)} more")]]


def _entry(view: View, id: str, mark: str, names: int, width: int) -> list[Row]:
    creature, active = view.creatures[id], view.turn is not None and view.turn.creature == id
    row = [(STRONG, "▶ " if active else "  "), (style_of(creature), mark), (PLAIN, " ")]
    row += fitted([(STRONG if active else PLAIN, creature.name)], names)
    row += [(PLAIN, " "), *_health(creature, with_bar=width - names >= 33)]
    extras = [(PLAIN, f" {each}") for each in _pools(creature.pools or {})]
    words = [e.label or e.name for e in creature.effects]
    words += ["hidden"] * (creature.hidden and "hidden" not in words)
    words += ["bot"] * (creature.bot != "none")
    words += ["grouped"] * any(id in group for group in view.groups)
    words += ["not fighting"] * (id in view.bystanders)
    if words:
        extras.append((NOTABLE, " " + ", ".join(words)))
    while extras and width_of(row + extras[:1]) <= width:
        row.append(extras.pop(0))
    return [row, *(wrapped([(PLAIN, "    "), *extras], width)[:2] if extras else [])]


def _health(creature: CreatureView, *, with_bar: bool) -> Row:
    style = _HEALTH[creature.health]
    if creature.hp is None or not creature.max_hp:
        return [(style, creature.health if creature.hp is None else f"{creature.hp} HP")]
    temporary = f"+{creature.temp_hp}" if creature.temp_hp else ""
    numbers = f"{creature.hp:>2}/{creature.max_hp:<2}{temporary}"
    if not with_bar:
        return [(style, numbers)]
    full = min(max(ceil(_BAR * creature.hp / creature.max_hp), 0), _BAR)
    return [(style, "■" * full), (FAINT, "·" * (_BAR - full)), (PLAIN, f" {numbers}")]
