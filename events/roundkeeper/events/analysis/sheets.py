"""A creature's sheet as it stands now, as far as a seat may know."""

from collections.abc import Iterator

from msgspec.structs import replace

from roundkeeper.events.analysis.descriptions import Words, described, price
from roundkeeper.events.analysis.stats import as_seen, known_creature, terms_of
from roundkeeper.events.model.catalogue import Index
from roundkeeper.events.model.definitions import Ability, Condition, Consequence, Item, Trait
from roundkeeper.events.model.naming import name_key
from roundkeeper.events.model.parts import parts
from roundkeeper.events.model.state import Effect, Encounter
from roundkeeper.events.projections.sight import Sight, sight_of
from roundkeeper.events.projections.view import definitions_shown
from roundkeeper.events.rules.kit import immunities, pools
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew.beginning import is_only_text
from roundkeeper.events.rules.kit.homebrew.modifiers import standing_modifiers
from roundkeeper.events.rules.kit.homebrew.resources import uses_left
from roundkeeper.events.rules.kit.phrases import signed
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stat_groups import groups_of
from roundkeeper.events.wire.queries import Term
from roundkeeper.events.wire.sheets import (
    PoolEntry,
    Sheet,
    SheetEntry,
    SheetGroup,
    SheetResult,
    SheetStat,
)

_REFILLS: dict[pools.Refill, str] = {
    "any_turn": "as any turn starts",
    "turn_start": "as its turn starts",
    "turn_end": "as its turn ends",
    "round": "each round",
    "fight": "each fight",
    "short_rest": "on any rest",
    "rest": "on a long rest",
    "never": "",
}


def sheet(encounter: Encounter, seat: str, query: Sheet) -> SheetResult:
    sight = sight_of(encounter, seat)
    creature = known_creature(encounter, sight, query.creature)
    me = Fighter(as_seen(encounter, sight), creature.id)
    return SheetResult(
        tuple(_group(me, key, names) for key, names in groups_of(me).items()),
        _pools(me),
        tuple(_entries(me, sight, Index(definitions_shown(encounter, sight).values()))),
        me.run.system.advantage_words,
        _listed(me, "resistances"),
        _listed(me, "immunities"),
        _listed(me, "vulnerabilities"),
    )


def pools_of_all(encounter: Encounter, seat: str) -> dict[str, dict[str, PoolEntry]]:
    sight = sight_of(encounter, seat)
    run = as_seen(encounter, sight)
    known = (key for key, each in run.state.creatures.items() if sight.knows(each))
    return {key: _pools(Fighter(run, key)) for key in known}


def _group(me: Fighter, key: str, names: tuple[str, ...]) -> SheetGroup:
    stats = tuple(_stat(me, key, name) for name in names)
    if key == "saves":
        return SheetGroup(key, stats, "save")
    return SheetGroup(key, stats, "check" if key in ("attributes", "skills") else None)


def _stat(me: Fighter, group: str, name: str) -> SheetStat:
    """A defence is the number that a roll must meet, which may be more than the stat."""
    system = me.run.system
    rolled = name
    if group == "saves":
        rolled = system.save_stat(name)
    elif group == "attributes":
        rolled = system.check_stat(name)
    stat = me.terms(rolled)
    total, terms = stat.total, terms_of(stat)
    if group == "defences" and (besides := system.defence(me, name) - total):
        own = (replace(each, name=name) if each.name == "base" else each for each in terms)
        total, terms = total + besides, (Term("base", besides), *own)
    found = SheetStat(name, total, terms, stat.total - stat.base)
    if group == "attributes" and rolled != name:
        found = replace(found, score=me.stat(name))
    if group == "saves":
        return _as_rolled(me, found, {"save", "resist", name, f"{name} save"})
    if group in ("attributes", "skills"):
        return _as_rolled(me, found, {"check", name, *system.check_tags(name)})
    return found


def _as_rolled(me: Fighter, stat: SheetStat, tags: set[str]) -> SheetStat:
    """A stat with what conditions add to its roll."""
    terms, besides = list[Term](), list[str]()
    for name, number, dice, advantage in standing_modifiers(me, tags):
        terms += [Term(name, number)] * bool(number)
        besides += [f"{signed(dice)} ({name})"] if dice else []
        besides += [f"{me.run.system.advantage_words[advantage < 0]} ({name})"] * bool(advantage)
    added = sum(each.amount for each in terms)
    return replace(
        stat,
        total=stat.total + added,
        terms=(*stat.terms, *terms),
        changed=stat.changed + added,
        besides=tuple(besides),
    )


def _pools(me: Fighter) -> dict[str, PoolEntry]:
    return {name: _pool(me, name) for name in (*me.pool_names(), *me.creature.pools)}


def _pool(me: Fighter, name: str) -> PoolEntry:
    rules, is_defined = pools.rules_of(me, name), me.pool_definition(name) is not None
    return PoolEntry(rules.label, me.pool(name), rules.maximum, _REFILLS[rules.refill], is_defined)


def _listed(me: Fighter, defence: immunities.Defence) -> dict[str, str]:
    """Each name as it was written, and not as the key by which the rules compare it."""
    holders = (*(condition for _, condition in me.conditions()), me.creature)
    written = {name_key(name): name for each in holders for name in getattr(each, defence)}
    found = immunities.listed(me, defence, Situation.around(me))
    return {written[key]: source for key, source in found.items()}


def _entries(me: Fighter, sight: Sight, shown: Index) -> Iterator[SheetEntry]:
    creature, abilities = me.creature, me.definitions(Ability)
    words = Words(me.run.system, (*shown.definitions, *abilities, *creature.features))
    for ability in abilities:
        yield SheetEntry(
            str(ability.__struct_config__.tag),
            ability.id,
            ability.title,
            ability.text,
            described(ability, words),
            price(ability, words),
            1 if ability.uses is None and ability.recharge else ability.uses,
            uses_left(me, ability),
            is_only_text(ability) or _has_ruling(ability) or bool(ability.manual),
            manual=ability.manual,
            level=ability.level,
        )
    for item in creature.items:
        yield _item(me, item, words)
    borne = me.borne()
    for effect, condition in borne.values():
        if not effect.unlisted:
            yield _condition(effect, condition, words)
    for effect, condition in me.conditions():
        if condition.id not in borne:
            yield replace(_from_around(me, effect, condition, words, sight, shown), around=True)


def _item(me: Fighter, item: Item, words: Words) -> SheetEntry:
    spent = me.tally(f"item {item.id}", "rest")
    return SheetEntry(
        "item",
        item.id,
        item.title,
        item.text,
        described(item, words),
        " ".join(words.points({me.run.system.action_pool: item.cost or 0})),
        item.uses,
        None if item.uses is None else max(item.uses - spent, 0),
        _has_ruling(item),
    )


def _condition(effect: Effect, condition: Condition, words: Words) -> SheetEntry:
    """The text of a system's own condition says all, and more than its data could."""
    is_stock = condition in words.rules.conditions
    rules = "" if is_stock and condition.text else described(condition, words)
    return SheetEntry(
        "trait" if isinstance(condition, Trait) and not effect.id else "condition",
        condition.id,
        condition.title,
        condition.text,
        rules,
        ruling=bool(condition.manual or (condition.text and not (rules or is_stock))),
        manual=condition.manual,
    )


def _from_around(
    me: Fighter, effect: Effect, condition: Condition, words: Words, sight: Sight, shown: Index
) -> SheetEntry:
    """What an aura or a zone gives. A player has the name of a foe's aura, but not its rules."""
    source = me.run.fighter(effect.source)
    entry = replace(
        _condition(effect, condition, words), kind="condition", source=source and source.id
    )
    if sight.gm or (source and sight.knows(source.creature) and condition.id in source.borne()):
        return replace(entry, name=words.title(condition.id)) if effect.secret else entry
    if effect.secret:
        return SheetEntry("condition", "", condition.title)
    if shown.namesake(condition) or condition in me.run.system.conditions:
        return entry
    return SheetEntry("condition", condition.id, condition.title, source=entry.source)


def _has_ruling(definition: object) -> bool:
    return any(each.ruling for each in parts(definition, Consequence))
