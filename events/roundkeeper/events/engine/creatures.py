"""The GM's last word on creatures."""

from collections.abc import Sequence
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from roundkeeper.events.engine import building, joining, order, turns
from roundkeeper.events.engine.faults import fault
from roundkeeper.events.engine.handlers import all_named, handler, named
from roundkeeper.events.engine.kinds import vet_players
from roundkeeper.events.engine.names import vocabulary_of, why_unknown
from roundkeeper.events.engine.packs import pinning
from roundkeeper.events.engine.packs.borrowing import borrow
from roundkeeper.events.engine.validation import vet_dice, vetted
from roundkeeper.events.log import events as ev
from roundkeeper.events.model import limits, numbers
from roundkeeper.events.model.definitions import (
    CreatureSpec,
)
from roundkeeper.events.model.fights import group_of
from roundkeeper.events.model.maps import Point
from roundkeeper.events.model.naming import did_you_mean, name_key, nearest, spelled_as
from roundkeeper.events.model.references import Kind, names_in
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.specs import CreatureChanges
from roundkeeper.events.model.state import Fact
from roundkeeper.events.rules.kit import damage, effects, knowledge, newcomers, pools, rolls, stages
from roundkeeper.events.rules.kit.consequences import in_step
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.gear import items_from
from roundkeeper.events.rules.kit.homebrew import zones
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.vocabulary import Vocabulary, homebrew_in
from roundkeeper.events.wire import commands as do


@handler
def add(run: Run, command: do.Add) -> None:
    if not command.creatures:
        raise Refusal("bad_request", "`creatures` is empty.")
    if command.pack:
        pinning.borrow_from(run, command.pack, command.creatures)
    else:
        borrow(run, command.creatures)
    bring_in(run, command.creatures)


def bring_in(
    run: Run,
    specs: tuple[CreatureSpec, ...],
    vocabulary: Vocabulary | None = None,
    arrival: tuple[Point, ...] = (),
) -> None:
    creatures = newcomers.built(run, building.vetted_creatures(run, specs, vocabulary), arrival)
    fighters = newcomers.enter(run, creatures)
    for fighter in fighters:
        if fighter.hp <= 0:
            run.announce(stages.HpChanged(fighter))
    joining.admit_newcomers(run, fighters)


@handler
def remove(run: Run, command: do.Remove) -> None:
    key, state = command.creature, run.state
    run.emit(ev.RulingMade("adjust", command.reason))
    if key in state.objects:
        run.emit(ev.ObjectRemoved(key))
        return
    if key in state.zones and key not in state.creatures:
        zones.end(run, key, "the GM ends it")
        return
    fighter = named(run, key)
    was_active = fighter.is_active
    take_out(fighter)
    if turns.is_deserted(run):
        run.note("Nobody is left, so the fight is over.")
        turns.finish_fight(run)
    elif was_active:
        turns.close_turn(run)
        turns.pass_turn(run, order.next_place(run))


def take_out(fighter: Fighter) -> None:
    """The removal comes last, because it may be what lets a paused action go on."""
    run = fighter.run
    effects.release_holds(fighter)
    for other in fighter.others():
        if fighter.id in other.creature.hidden_from:
            now = other.creature
            blind = tuple(who for who in now.hidden_from if who != fighter.id)
            run.emit(ev.SightChanged(now.id, now.hidden, now.found_by, blind))
            knowledge.keep_hidden_effect(other)
    run.emit(ev.CreatureRemoved(fighter.id))


@handler
def adjust(run: Run, command: do.Adjust) -> None:
    fighter = named(run, command.creature)
    run.emit(ev.RulingMade("adjust", command.reason))
    changes = vetted_changes(fighter, command.set)
    if changes.items is not UNSET:
        items = items_from(changes.items, run, "set.items", hands=2)
        changes = replace(changes, items=items)
    set_fields(fighter, changes)


def vetted_changes(fighter: Fighter, changes: CreatureChanges) -> CreatureChanges:
    if changes.items or changes.features or names_in(changes):  # Most only set a number.
        borrow(fighter.run, [changes])
        vocabulary = vocabulary_of(fighter.run.state, others=[changes])
        return vetted(changes, vocabulary, fighter.name, "set")
    return changes


def set_fields(fighter: Fighter, changes: CreatureChanges) -> None:
    """Apply changes whose names have been vetted, and whose items are whole."""
    run, old = fighter.run, fighter.creature
    given: dict[str, Any] = {
        name: value
        for name in changes.__struct_fields__
        if (value := getattr(changes, name)) is not UNSET
    }
    if not given:
        raise Refusal("bad_request", "`set` names no field.")
    vet_players(run.state, {"set.player": given.get("player")})
    for who in given.get("hidden_from", ()):
        named(run, who)
    if any(amount < 0 for amount in given.get("pools", {}).values()):
        raise fault("set.pools", "a pool cannot be less than 0.")
    for name in {"pools", "stats"} & given.keys():
        given[name] = getattr(old, name) | given[name]
        if len(given[name]) > limits.NUMBERS_PER_CREATURE:
            message = f"a creature has at most {limits.NUMBERS_PER_CREATURE}."
            raise fault(f"set.{name}", message, "too_large")
    if given.get("hp", 0) > given.get("max_hp", old.max_hp):
        given["max_hp"] = given["hp"]
    elif "max_hp" in given and "hp" not in given and given["max_hp"] < old.hp:
        given["hp"] = given["max_hp"]
    fields = given | numbers.rank(given["initiative"]) if "initiative" in given else given
    new = replace(old, **fields, found_by=() if "hidden" in given else old.found_by)
    building.vet_place(run.state, new.at, new.size, "set.at")
    run.emit(ev.CreatureAdjusted(new, tuple(given)))
    newcomers.define_abilities(run, new)
    if given.keys() & {"abilities", "traits", "features", "stats"}:
        pools.refill(fighter)
    if "hidden_from" in given:
        knowledge.keep_hidden_effect(fighter)
    if new.hp != old.hp:
        run.announce(stages.HpChanged(fighter))
    if (new.at, new.size) != (old.at, old.size):
        run.announce(stages.Displaced(fighter, by_gm=True))
    if (new.initiative, new.tie_break) != (old.initiative, old.tie_break):
        order.move_with_group(fighter)
    elif group_of(run.state, new) != group_of(run.state, old):
        order.admit(run, [fighter])
    _bring_back(run)


def _bring_back(run: Run) -> None:
    """A corpse that the GM has revived joins the fight."""
    if run.state.round and (revived := order.due_to_roll(run)):
        order.join(run, revived)


def _meant(vocabulary: Vocabulary, kind: Kind, name: str, where: str) -> str:
    """A name in a ruling, as the table spells it."""
    found = vocabulary.find(kind, name)
    if found is None and (why := why_unknown(vocabulary, kind, name)):
        raise fault(where, why)
    return found or name


def _amount(run: Run, amount: int | str, label: str) -> int:
    if isinstance(amount, int) and amount < 0:
        raise Refusal("bad_request", "`amount` cannot be less than 0.")
    return rolls.roll_for_gm(run, amount, label)


@handler
def deal_damage(run: Run, command: do.Damage) -> None:
    targets = all_named(run, command.targets)
    run.emit(ev.RulingMade("adjust", command.reason))
    amount = _amount(run, command.amount, "damage")
    vocabulary = homebrew_in(run.system, run.state).vocabulary
    types = tuple(vocabulary.spell("word", each) for each in command.types)
    harms = (damage.harm_to(each, amount, types=types, tags=("gm",)) for each in targets)
    in_step(run, [(harm.target, iter([harm])) for harm in harms])


@handler
def heal(run: Run, command: do.Heal) -> None:
    targets = all_named(run, command.targets)
    run.emit(ev.RulingMade("adjust", command.reason))
    amount = _amount(run, command.amount, "healing")
    for target in targets:
        (damage.grant_temp_hp if command.temporary else damage.heal)(target, amount)
    _bring_back(run)


@handler
def apply_effect(run: Run, command: do.ApplyEffect) -> None:
    targets = all_named(run, command.targets)
    source = None if command.source is None else named(run, command.source)
    if command.ends:
        named(run, command.ends.creature)
        if command.rounds:
            raise Refusal("bad_request", "Give `rounds` or `ends`, not both.")
    borrow(run, [CreatureSpec(conditions=(command.name,))])
    vocabulary = homebrew_in(run.system, run.state).vocabulary
    vet_dice(command, "apply_effect", vocabulary_of(run.state) if command.damage else vocabulary)
    until = tuple(_meant(vocabulary, "happening", each, "until") for each in command.until)
    run.emit(ev.RulingMade("adjust", command.reason))
    for target in targets:
        effects.apply(
            target,
            vocabulary.spell("condition", command.name),
            source=source,
            ends=effects.next_turn_end(target, command.rounds) if command.rounds else command.ends,
            until=until,
            secret=command.secret,
            level=command.level,
            damage=command.damage,
            forced=True,
        )


@handler
def end_effect(run: Run, command: do.EndEffect) -> None:
    fighter = named(run, command.creature)
    run.emit(ev.RulingMade("adjust", command.reason))
    _end(fighter, command.effect)
    _bring_back(run)


def _end(fighter: Fighter, key: str) -> None:
    borne = fighter.creature.effects
    found = [effect for effect in borne if effect.id == key]
    meant = homebrew_in(fighter.run.system, fighter.run.state).vocabulary.spell("condition", key)
    for name in (key, meant):
        found = found or [effect for effect in borne if name_key(effect.name) == name_key(name)]
    if not found:
        hint = did_you_mean(key, (effect.name for effect in borne))
        raise Refusal("bad_target", f"{fighter.name} has no effect {key!r}.{hint}")
    for effect in found:
        effects.end(fighter, effect, "the GM ends it")
        if effect.name == knowledge.HIDDEN:
            knowledge.unhide(fighter.run, fighter)


@handler
def reveal(run: Run, command: do.Reveal) -> None:
    key = command.creature
    subject = None if key is None else run.state.objects.get(key) or named(run, key)
    knowers = [named(run, who) for who in dict.fromkeys(command.to)]
    if not (subject or command.text.strip()):
        raise Refusal("bad_request", "Name a `creature` to reveal, or give `text`.")
    if command.stats and not isinstance(subject, Fighter):
        raise Refusal("bad_target", "Only a creature has stats to reveal.")
    if len(knowers) * len(command.stats) > limits.FACTS:
        raise Refusal("too_large", f"A table keeps at most {limits.FACTS:,} facts.")
    run.emit(ev.RulingMade("adjust"))
    if subject and not (command.stats or command.text):
        for knower in knowers:
            knowledge.find(knower, subject)
        if not knowers:
            knowledge.reveal(run, subject)
    learners: Sequence[Fighter | None] = knowers
    for learner in learners or [None]:
        for typed in command.stats if isinstance(subject, Fighter) else ():
            assert isinstance(subject, Fighter)
            known = ("hp", *run.system.stats, *subject.creature.stats)
            if (stat := spelled_as(typed, known)) not in known:
                hint = nearest(stat, known)
                raise Refusal("bad_request", f"{subject.name} has no stat {stat!r}.{hint}")
            knowledge.learn_stat(learner, subject, stat)
        if command.text.strip():
            run.emit(ev.FactLearned(Fact((command.text,), learner.id if learner else None, key)))


@handler
def correct(run: Run, command: do.Correct) -> None:
    if not command.changes:
        raise Refusal("bad_request", "A correction needs at least one change.")
    run.asking = False
    run.emit(ev.RulingMade("correction", command.reason, command.seq))
    before = run.state.creatures
    borrow(run, [CreatureSpec(conditions=each.apply, pools=each.pools) for each in command.changes])
    vocabulary = vocabulary_of(run.state)
    for place, change in enumerate(command.changes):
        fighter = named(run, change.creature)
        now = fighter.creature
        fields: dict[str, Any] = {"at": change.at} if change.at else {}
        if change.hp:
            lowest = min(run.system.lowest_hp(fighter), now.hp)
            fields["hp"] = max(min(now.hp + change.hp, now.max_hp), lowest)
        if change.temp_hp:
            fields["temp_hp"] = _bounded(now.temp_hp + change.temp_hp)
        if change.pools:
            left = fields["pools"] = {}
            for name, by in change.pools.items():
                pool = _meant(vocabulary, "pool", name, f"changes[{place}].pools")
                left[pool] = _bounded(left.get(pool, fighter.pool(pool)) + by)
        for name in change.end:
            _end(fighter, name)
        if fields:
            set_fields(fighter, CreatureChanges(**fields))
        for name in change.apply:
            effects.set_condition(fighter, vocabulary.spell("condition", name), True, forced=True)
    if run.state.creatures == before:
        raise Refusal("bad_request", "That would change nothing, as things stand now.")


def _bounded(amount: int) -> int:
    return min(max(amount, 0), limits.NUMBER)
