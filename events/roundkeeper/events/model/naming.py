"""Ids, and hints for names that are nearly right."""

import re
from collections.abc import Callable, Collection, Container, Iterable
from difflib import get_close_matches
from functools import lru_cache
from itertools import count
from unicodedata import category, normalize

from roundkeeper.events.model import limits


def id_from(name: str) -> str:
    """Make an id from a name: `Goblin Boss` gives `goblin-boss`. Letters of any script stay."""
    letters = (c if category(c)[0] in "LMN" or c == "_" else " " for c in normalize("NFC", name))
    words = re.sub(" +", "-", "".join(letters).strip().lower())
    return words[: limits.NAME_LENGTH] or "creature"


def name_from(key: str) -> str:
    """Make a name from an id: `iron_door` gives `Iron door`."""
    return key[:1].upper() + key[1:].replace("_", " ").replace("-", " ")


def seat_key(name: str) -> str:
    """What two spellings of one side or player have in common: `Red` and `red`."""
    return " ".join(normalize("NFKC", name).casefold().split()).rstrip(".") or name


@lru_cache(maxsize=2**15)
def name_key(name: str) -> str:
    """What two spellings of a name in the rules have in common: `Save DC` and `save_dc`."""
    return re.sub(r"[ _'\u2019-]", "", seat_key(name)) or name


def spelled_as(name: str, known: Collection[str], key: Callable[[str], str] = name_key) -> str:
    """`name` as it is spelled among `known`, or as it is if it is not there."""
    if name in known:
        return name
    wanted = key(name)
    return next((each for each in known if key(each) == wanted), name)


def numbered(base: str, number: int, joint: str = "-") -> str:
    """`base` with a number after it, shortened if need be to fit the limit on names."""
    suffix = f"{joint}{number}"
    return base[: limits.NAME_LENGTH - len(suffix)] + suffix


def unused_id(wanted: str, taken: Container[str]) -> str:
    """`wanted` if it is free, or else the first free one of `wanted-2`, `wanted-3` and so on."""
    if wanted not in taken:
        return wanted
    return next(key for number in count(2) if (key := numbered(wanted, number)) not in taken)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence for a refusal that suggests the nearest of `known`. Empty if none is near."""
    return "".join(f" Did you mean {near!r}?" for near in get_close_matches(word, list(known), 1))


def nearest(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name or, if none is near, all of them."""
    keys = {name_key(each): each for each in known}
    for near in get_close_matches(name_key(name), keys, 1):
        return f" Did you mean {keys[near]!r}?"
    return f" There are: {', '.join(list(keys.values())[:40])}."


def id_among(name: str, titles: dict[str, str]) -> str:
    """The id that a name means, given the title of each id. Any other name stays as it is."""
    if (key := spelled_as(name, titles)) in titles:
        return key
    return next((key for key, title in titles.items() if name_key(title) == name_key(name)), name)


def slot_level(pool: str) -> str:
    """`3` for the pool `slot_3`, and nothing for a pool that is no spell slot."""
    kind, _, level = pool.rpartition("_")
    return level if kind == "slot" and level.isdigit() else ""


_POINTS = {"movement": "ft of movement", "bonus": "bonus actions", "legendary": "legendary actions"}
"""What is counted in the pools whose ids do not say."""


@lru_cache(maxsize=256)
def amount_of(pool: str, amount: int) -> str:
    """Some points of a pool that is known only by its id: `2 AP`, `1 hit die`."""
    if len(pool) <= 2:
        return f"{amount} {pool.upper()}"
    if level := slot_level(pool):  # "1 slot 3" would read as two amounts.
        return f"{amount} level {level} slot{'s' * (amount != 1)}"
    points = _POINTS.get(pool, pool)
    return f"{amount} {(singular(points) if amount == 1 else points).replace('_', ' ')}"


def singular(points: str) -> str:
    """One of a pool's points: `action` for `actions`, but `focus` and `prowess` as they are."""
    is_plural = points.endswith("s") and not points.endswith(("ss", "us"))
    return (points[:-1] if is_plural else points).replace("dice", "die")
