"""Turning creatures as people write them into those that a table holds."""

from collections.abc import Iterable, Iterator
from itertools import count

from msgspec.structs import replace

from roundkeeper.events import board
from roundkeeper.events.dice.sources import KeyedDice
from roundkeeper.events.engine.faults import fault
from roundkeeper.events.engine.items import id_among, items_from, overlaid
from roundkeeper.events.engine.names import nearest, vocabulary_of
from roundkeeper.events.engine.validation import vetted
from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import CreatureSpec, Size
from roundkeeper.events.model.naming import id_from, numbered
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import GM, PARTY, SPECTATOR, Creature, Effect, Encounter, Point
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.stages import Joining
from roundkeeper.events.rules.kit.vocabulary import Vocabulary
from roundkeeper.events.rules.registry import system

_NOT_IDS = ("turn", "round")


def creatures_from(
    specs: Iterable[CreatureSpec],
    encounter: Encounter,
    vocabulary: Vocabulary | None = None,
    reserved: Iterable[str] = (),
) -> tuple[Creature, ...]:
    """The creatures that these would be if they joined an encounter, numbered copies included."""
    given = list(specs)
    vocabulary = vocabulary or vocabulary_of(encounter, creatures=given)
    specs = []
    for place, spec in enumerate(given):
        where, title = f"creatures[{place}]", spec.name or spec.id or spec.like or "the creature"
        specs.append(_with_stock(vetted(spec, vocabulary, title, where), encounter, where))
    if len(encounter.creatures) + sum(spec.count for spec in specs) > limits.CREATURES:
        raise Refusal("too_large", f"A table holds at most {limits.CREATURES} creatures.")
    vet_players(encounter, {f"creatures[{n}].player": spec.player for n, spec in enumerate(specs)})
    taken = {*encounter.creatures, *encounter.objects}
    for place, spec in enumerate(specs):
        if spec.id is not None and spec.count == 1:
            if spec.id in taken or spec.id in _NOT_IDS:
                raise fault(f"creatures[{place}].id", f"the id {spec.id!r} is taken.")
            taken.add(spec.id)
    taken.update(encounter.order, _NOT_IDS, reserved)
    standing = [(c.at, c.size) for c in encounter.creatures.values()]
    standing += [(spec.at, spec.size) for spec in specs]
    crowd = {cell for at, size in standing if at for cell in board.footprint(at, board.SPAN[size])}
    creatures = []
    for place, spec in enumerate(specs):
        first = _creature(spec, encounter, f"creatures[{place}]")
        cells = _cells_for(spec, encounter, crowd)
        for (key, name), at in zip(_names(spec, taken), cells, strict=False):
            creatures.append(replace(first, id=key, name=name, at=at))
    return tuple(creatures)


def vet_players(encounter: Encounter, newcomers: dict[str, str | None]) -> None:
    """`newcomers` holds each player under the path of the field that names them."""
    named = {where: player for where, player in newcomers.items() if player is not None}
    for where, player in named.items():
        if player.strip().lower() in (GM, SPECTATOR, "") or player.startswith("@"):
            raise fault(where, f"a player cannot be called {player!r}.")
    players = {*named.values(), *(c.player for c in encounter.creatures.values() if c.player)}
    if len(players) > limits.PLAYERS:
        raise Refusal("too_large", f"A table has at most {limits.PLAYERS} players.")


def vet_place(encounter: Encounter, at: Point | None, size: Size, where: str) -> None:
    ground = encounter.map
    if at and ground and not board.on_map(ground, at, board.SPAN[size]):
        raise fault(where, f"{list(at)} is off the {ground.width} by {ground.height} map.")


def _with_stock(spec: CreatureSpec, encounter: Encounter, where: str) -> CreatureSpec:
    if spec.like is None:
        return spec
    stock = {each.id or "": each for each in system(encounter.rules).creatures}
    base = stock.get(id_among(spec.like, {key: each.name or "" for key, each in stock.items()}))
    if base is None:
        hint = nearest(spec.like, stock)
        raise fault(f"{where}.like", f"there is no stock creature {spec.like!r}.{hint}")
    whole = overlaid(replace(base, id=None), spec)
    return replace(whole, stats=base.stats | spec.stats, pools=base.pools | spec.pools)


def _creature(spec: CreatureSpec, encounter: Encounter, where: str) -> Creature:
    rules = system(encounter.rules)
    if not (spec.name or spec.id or "").strip():
        raise fault(where, "a creature needs a `name` or an `id`.")
    hp = spec.max_hp if spec.hp is None else spec.hp
    if hp is None:
        raise fault(f"{where}.hp", f"{spec.name or spec.id} needs `hp`.")
    if spec.max_hp is not None and hp > spec.max_hp:
        raise fault(f"{where}.hp", f"{hp} is more than its `max_hp` of {spec.max_hp}.")
    if any(amount < 0 for amount in spec.pools.values()):
        raise fault(f"{where}.pools", "a pool cannot be less than 0.")
    vet_place(encounter, spec.at, spec.size, f"{where}.at")
    effects = []
    for name in dict.fromkeys(spec.conditions):
        known = rules.condition(encounter, name)
        until, secret = (known.until, known.secret) if known else ((), False)
        effects.append(Effect(name, name, until=until, secret=secret))
    creature = Creature(
        id=spec.id or "",
        name=spec.name or "",
        side=spec.side or (PARTY if spec.player else "foes"),
        hp=hp,
        max_hp=max(hp, 0) if spec.max_hp is None else spec.max_hp,
        temp_hp=spec.temp_hp,
        player=spec.player,
        size=spec.size,
        initiative=spec.initiative,
        traits=spec.traits,
        pools=spec.pools,
        stats=spec.stats,
        items=items_from(spec.items, encounter, f"{where}.items", hands=2),
        abilities=spec.abilities,
        effects=tuple(effects),
        bot=spec.bot,
        notes=spec.notes,
        hidden=spec.hidden,
        features=spec.features,
        resistances=spec.resistances,
        immunities=spec.immunities,
        vulnerabilities=spec.vulnerabilities,
    )
    run = Run(rules, encounter, KeyedDice(b"", 0))
    run.announce(joining := Joining(creature))
    creature = joining.creature
    run.state = replace(encounter, creatures={creature.id: creature}, order=(creature.id,))
    fighter = Fighter(run, creature.id)
    full = {pool: rules.pool_size(fighter, pool) for pool in rules.pools}
    return replace(creature, pools=full | spec.pools)


def _names(spec: CreatureSpec, taken: set[str]) -> Iterator[tuple[str, str]]:
    """The id and name of each copy. Numbers carry on from those at the table."""
    key = spec.id or id_from(spec.name or "")
    name = spec.name or (key[0].upper() + key[1:].replace("_", " ").replace("-", " "))
    name = name[: limits.NAME_LENGTH]
    if spec.count == 1 and (spec.id or not {key, numbered(key, 1)} & taken):
        taken.add(key)
        yield key, name
        return
    numbers = (n for n in count(2 if key in taken else 1) if numbered(key, n) not in taken)
    for _, number in zip(range(spec.count), numbers, strict=False):
        taken.add(numbered(key, number))
        yield numbered(key, number), numbered(name, number, " ")


def _cells_for(
    spec: CreatureSpec, encounter: Encounter, crowd: set[Point]
) -> Iterator[Point | None]:
    """Where each copy stands: the first at `at`, and the rest as near to it as there is room."""
    yield spec.at
    if spec.at and encounter.map:
        span = board.SPAN[spec.size]
        ground = board.Ground(encounter.map, span, encounter.map.walls, (), crowd, ())
        for _, path in ground.explore(spec.at, 40):
            if ground.can_stop(path[-1]):
                crowd.update(board.footprint(path[-1], span))
                yield path[-1]
    while True:
        yield None
