"""One spelling for each side, player, stat and pool, so that `Party` fights beside `party`."""

from collections.abc import Iterable

from msgspec.structs import replace

from roundkeeper.events.model.definitions import CreatureSpec
from roundkeeper.events.model.naming import seat_key
from roundkeeper.events.model.state import PARTY
from roundkeeper.events.rules.registry import system, system_ids
from roundkeeper.server.files.scalars import key_of


def spelled_alike(specs: Iterable[CreatureSpec], rules: str) -> tuple[CreatureSpec, ...]:
    """Respell like names as the rule system spells them, or else as the file first does."""
    known = (*system(rules).stats, *system(rules).pools) if rules in system_ids() else ()
    numbers = {key_of(name): name for name in known}
    sides, players = {PARTY: PARTY, "foes": "foes"}, dict[str, str]()
    return tuple(
        replace(
            spec,
            side=_as_before(spec.side, sides),
            player=_as_before(spec.player, players),
            stats={numbers.get(key_of(name), name): n for name, n in spec.stats.items()},
            pools={numbers.get(key_of(name), name): n for name, n in spec.pools.items()},
        )
        for spec in specs
    )


def _as_before(name: str | None, seen: dict[str, str]) -> str | None:
    return name and seen.setdefault(seat_key(name), name)
