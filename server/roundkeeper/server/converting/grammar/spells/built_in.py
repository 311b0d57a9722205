"""Whether a spell of srd5's own pack is the one that a file describes, so that it can stand in."""

import re
from collections.abc import Sequence

from roundkeeper.events import dice
from roundkeeper.events.board.areas import size_of
from roundkeeper.events.model.definitions import (
    Ability,
    Area,
    Check,
    Consequence,
    Definition,
    RollModifier,
)
from roundkeeper.events.model.references import names_in
from roundkeeper.server.converting.grammar.phrases import found
from roundkeeper.server.converting.grammar.rules import Unread
from roundkeeper.server.converting.grammar.spells.heading import reach_of
from roundkeeper.server.converting.grammar.spells.rewriting import parts
from roundkeeper.server.converting.grammar.wording import plain
from roundkeeper.server.converting.stat_blocks import Spell

_DICE = re.compile(r"\b\d{0,3}d\d{1,3}\b")
_GROWTH = re.compile(r"increases by [^.]{0,120}17th level[^.]{0,20}")


def agrees(spell: Spell, own: Ability, pack: Sequence[Definition]) -> bool:
    """They must have one level, concentration, range, area, dice, saves and types of damage."""
    words, whole = _GROWTH.sub("", plain(spell.text)), _with_what_it_brings(own, pack)
    entries, area = list(parts(whole, Consequence)), own.area
    size = size_of(area) if isinstance(area, Area) else area
    return (
        (own.level, own.concentration) == (spell.level, spell.concentration)
        and _has_its_range(own, spell)
        and (size is None or size in found("feet", f"{words} {plain(spell.range)}"))
        and _dice_of(whole) | _dice_in(own.manual) == _dice_in(words)
        and {each.save for each in parts(whole, Check)} <= {None, *found("score", words)}
        and all(kind in words for each in entries for kind in each.types)
    )


def _with_what_it_brings(own: Ability, pack: Sequence[Definition]) -> tuple[object, ...]:
    """A spell, its conditions, and the actions that those grant."""
    whole: list[object] = [own]
    for each in whole:
        named = {
            name
            for kind, name, route in names_in(each)
            if kind in ("condition", "ability") and "when" not in route
        }
        whole += [other for other in pack if other.id in named and other not in whole]
    return tuple(whole)


def _has_its_range(own: Ability, spell: Spell) -> bool:
    """What is conjured in range, and strikes beside itself, reaches one cell further."""
    try:
        reach = reach_of(spell)
    except Unread:
        return False
    return own.range - reach in (0, 1) or (
        not reach and (own.area is not None or own.targets == "self")
    )


def _dice_of(whole: tuple[object, ...]) -> set[str]:
    """As they are when it is not upcast, and its caster is of level 1."""
    amounts = [
        *(n for each in parts(whole, Consequence) for n in (each.damage, each.heal, each.temp_hp)),
        *(each.add for each in parts(whole, RollModifier)),
        *(each.hp_budget for each in parts(whole, Ability)),
    ]
    least = (
        dice.resolve(each, lambda name: int(name == "cantrip_dice")) for each in amounts if each
    )
    return _dice_in(" ".join(str(notation) for notation, _ in least))


def _dice_in(words: str) -> set[str]:
    return {"1" * each.startswith("d") + each for each in _DICE.findall(words)}
