"""Makes definitions of a spell's draft, once all of its text has been read."""

from typing import Any

from msgspec.structs import replace

from roundkeeper.events.model.definitions import (
    ActionDefinition,
    Condition,
    Consequence,
    Consequences,
    Definition,
    When,
    Zone,
)
from roundkeeper.events.model.parts import parts
from roundkeeper.server.converting.grammar.draft import Step, both, negated, walk
from roundkeeper.server.converting.grammar.effects import leads_nowhere
from roundkeeper.server.converting.grammar.rules import Unread
from roundkeeper.server.converting.grammar.spells.draft import STAYS, SpellDraft
from roundkeeper.server.converting.grammar.spells.scaling import highest

_KIND_CONDITIONS = (None, "invisible", "stable")
_OF_CASTING = ("cost", "pools", "replaces")
"""The fields that an action which repeats a spell does not share with it."""


def finished(draft: SpellDraft) -> tuple[dict[str, Any], list[Definition]]:
    """The fields of the spell, and the conditions and actions that go with it."""
    is_idle = not draft.asides and any(map(leads_nowhere, walk(draft.steps)))
    if draft.owed or is_idle or not draft.steps:
        raise Unread
    if draft.reach and not draft.is_aimed:
        raise Unread
    _set_timers(draft, draft.steps)
    entries = _entries(draft, draft.steps)
    fields = draft.fields | _targets_field(draft, entries) | _branches(_sparing(draft, entries))
    if draft.again:
        fields = _with_repetition(draft, fields)
    if draft.on_caster:
        fields["effects"] = (*fields.get("effects", ()), *_for_its_caster(draft))
    return fields, list(draft.shared.values())


def _set_timers(draft: SpellDraft, steps: list[Step]) -> None:
    """Give the duration to what has no end of its own. What can end early takes the rest along."""
    lasting = [step for step in draft.for_the_duration() if step.among is steps]
    lead = next((step for step in lasting if _ends_early(draft, step)), None)
    if lead:
        steps.remove(lead)
        steps.insert(min(map(steps.index, set(lasting) - {lead}), default=len(steps)), lead)
    for step in steps:
        if lead and step in lasting and step is not lead:
            step.change(lasts_with=lead.entry.condition)
        elif step in lasting or (step.entry.zone and not step.has_end):
            if draft.timer:
                step.change(rounds=draft.timer.rounds, minutes=draft.timer.minutes)
            elif step is not lead:
                raise Unread  # Nothing says when it ends.
        elif step.entry.condition in STAYS and draft.concentration:
            step.change(outlasts=True)
        _set_timers(draft, step.success)
        _set_timers(draft, step.failure)


def _ends_early(draft: SpellDraft, step: Step) -> bool:
    entry = step.entry
    if entry.save_ends or entry.ends_on:
        return True
    others = (*(each.entry for each in walk(draft.steps)), *draft.shared.values())
    cures = (each.cure for each in parts(others, Consequence))
    return draft.is_made_up(step) and entry.condition in cures


def _entries(draft: SpellDraft, steps: list[Step]) -> Consequences:
    return tuple(
        each for step in steps for each in _with_maximum_damage(draft, _entry(draft, step))
    )


def _entry(draft: SpellDraft, step: Step) -> Consequence:
    entry, under = step.entry, _entries(draft, step.success)
    if entry.zone:
        return replace(entry, zone=replace(entry.zone, effects=under))
    if draft.is_made_up(step) and under:
        draft.shared[entry.condition or ""] = replace(draft.condition_of(step), effects=under)
        return _with_level(entry, under)
    failure, save_fails = _entries(draft, step.failure), _entries(draft, step.save_fails)
    return replace(entry, success=under, failure=failure, save_fails=save_fails)


def _with_level(entry: Consequence, later: object) -> Consequence:
    """A condition keeps how far its spell was upcast as its level, if anything will read that."""
    amounts = (str((each.damage, each.heal, each.temp_hp)) for each in parts(later, Consequence))
    if not any("extra" in each for each in amounts):
        return entry
    if entry.level:
        raise Unread
    return replace(entry, level="extra")


def _with_maximum_damage(draft: SpellDraft, entry: Consequence) -> Consequences:
    if draft.maximum_on is None or entry.damage is None:
        return (entry,)
    return (
        replace(entry, when=both(entry.when, negated(draft.maximum_on))),
        replace(entry, when=both(entry.when, draft.maximum_on), damage=highest(entry.damage)),
    )


def _sparing(draft: SpellDraft, entries: Consequences) -> Consequences:
    if not draft.spared:
        return entries
    if any(parts(entries, Zone)):
        raise Unread
    spared = draft.spared[0] if len(draft.spared) == 1 else When(any=tuple(draft.spared))
    return (Consequence(when=negated(spared), success=entries),)


def _branches(entries: Consequences) -> dict[str, Any]:
    """A roll that every target gets is the spell's own `check`."""
    rolls = [each for each in entries if each.check]
    if len(rolls) != 1 or rolls[0].when:
        return {"effects": entries}
    roll, rest = rolls[0], tuple(each for each in entries if not each.check)
    return {"check": roll.check, "success": roll.success, "failure": roll.failure, "effects": rest}


def _targets_field(draft: SpellDraft, entries: Consequences) -> dict[str, Any]:
    """What only helps is for allies, of whom the caster is one."""
    if "targets" in draft.fields or "area" in draft.fields:
        return {}
    if not draft.is_aimed:
        return {"targets": "self"}
    is_kind = not any(_harms(draft, each) for each in parts(entries, Consequence))
    return {"targets": "ally"} if draft.is_willing or is_kind else {}


def _harms(draft: SpellDraft, entry: Consequence) -> bool:
    known = draft.shared.get(entry.condition or "")
    if not isinstance(known, Condition):
        is_rough = entry.check or entry.damage or entry.push or entry.pull
        return bool(is_rough) or entry.condition not in _KIND_CONDITIONS
    gains = [0, *known.stats.values()]
    for each in known.modifiers:
        change = each.advantage + each.bonus - str(each.add).startswith("-")
        gains.append(-change if each.incoming else change)
    hurts = known.on != ("struck",) and any(e.damage for e in parts(known.effects, Consequence))
    return bool(known.prevents or known.damage or known.vulnerabilities or hurts or min(gains) < 0)


def _with_repetition(draft: SpellDraft, fields: dict[str, Any]) -> dict[str, Any]:
    """Let the caster do the same again, with no slot, by an action that the spell grants."""
    own = {name: value for name, value in fields.items() if name not in _OF_CASTING}
    own["tags"] = (*own.get("tags", ()), "magical")
    if draft.again == "bonus action":
        own |= {"cost": 0, "pools": {"bonus": 1}}
    name = f"{draft.name[:60]} ({'attack' if draft.only_later else 'again'})"
    action = draft.shared[f"use_{draft.id}"] = ActionDefinition(f"use_{draft.id}", name, **own)
    draft.on_caster["abilities"] = (action.id,)
    if draft.only_later:
        return {name: fields[name] for name in _OF_CASTING if name in fields} | {"targets": "self"}
    return fields


def _for_its_caster(draft: SpellDraft) -> Consequences:
    if draft.timer is None:
        raise Unread
    key = f"{draft.id}_caster" if draft.id in draft.shared else draft.id
    draft.shared[key] = Condition(key, name=draft.name, **draft.on_caster)
    entry = replace(draft.timer, to="self", condition=key)
    auras = (Consequence("self", condition=each, lasts_with=key) for each in draft.auras)
    return _with_level(entry, draft.shared.get(f"use_{draft.id}")), *auras
