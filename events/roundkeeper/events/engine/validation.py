"""Checks on homebrew and house rules that types alone cannot make. Each names the field."""

from msgspec import Struct

from roundkeeper.events import dice
from roundkeeper.events.model.definitions import Ability, Check, Definition, ReactionDefinition
from roundkeeper.events.model.limits import Setting
from roundkeeper.events.model.naming import did_you_mean
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.rules.kit.system import System

_AMOUNTS = ("damage", "heal", "temp_hp", "reduce")
_RESULTS = ("success", "failure", "critical_success", "critical_failure")
_LARGEST_SETTING = 1_000_000


def fault(where: str, message: str, code: str = "bad_request") -> Refusal:
    return Refusal(code, f"{where}: {message}")


def vet_dice(value: object, where: str) -> None:
    """Read every amount within a value now, so that none can fail in the middle of a fight."""
    if isinstance(value, tuple):
        for place, each in enumerate(value):
            vet_dice(each, f"{where}[{place}]")
    elif isinstance(value, Struct):
        for name in value.__struct_fields__:
            field = getattr(value, name)
            if name in _AMOUNTS and isinstance(field, str):
                try:
                    dice.parse(field)
                except Refusal as refusal:
                    raise fault(f"{where}.{name}", refusal.message, refusal.code) from None
            elif field:
                vet_dice(field, f"{where}.{name}")


def vet_definition(definition: Definition, rules: System, where: str) -> None:
    vet_dice(definition, where)
    if not isinstance(definition, Ability):
        return
    if definition.id in (
        *rules.rulebook.actions,
        *rules.rulebook.reactions,
        "pass",
        "defence",
        "*",
    ):
        raise fault(f"{where}.id", f"{rules.name} already uses the name {definition.id!r}.")
    if any(amount < 0 for amount in definition.pools.values()):
        raise fault(f"{where}.pools", "a cost cannot be less than 0.")
    if definition.check:
        _vet_check(definition.check, f"{where}.check")
    for name in ("effects", *_RESULTS):
        results = getattr(definition, name)
        if results and name in _RESULTS[1:] and not definition.check:
            raise fault(f"{where}.{name}", "this can never happen, as there is no `check`.")
        defends = isinstance(definition, ReactionDefinition) and definition.trigger in (
            "attacked",
            "damaged",
        )
        for place, result in enumerate(results):
            if result.reduce is not None and not defends:
                message = "only a reaction to being attacked or damaged can reduce damage."
                raise fault(f"{where}.{name}[{place}].reduce", message)
            if result.rounds and not result.condition:
                raise fault(f"{where}.{name}[{place}].rounds", "there is no `condition` to time.")


def _vet_check(check: Check, where: str) -> None:
    bare_dc = check.dc is not None and not check.save
    if sum(map(bool, (bare_dc, check.defence, check.against, check.save))) != 1:
        raise fault(where, "give one of `dc`, `defence`, `against` and `save`.")
    if check.stat is None and not (check.save and check.dc is not None):
        raise fault(f"{where}.stat", "name the user's stat that this check rests on.")


def vetted_settings(settings: dict[str, Setting], rules: System) -> dict[str, Setting]:
    vetted = {}
    for name, value in settings.items():
        where, entry = f"settings.{name}", rules.all_settings.get(name)
        if entry is None:
            known = rules.all_settings
            hint = did_you_mean(name, known) or f" It has: {', '.join(known)}."
            raise fault(where, f"{rules.name} has no such setting.{hint}")
        if isinstance(entry.default, tuple) and isinstance(value, str):
            value = tuple(word for part in value.split(",") if (word := part.strip()))
        elif isinstance(entry.default, tuple) and isinstance(value, bool):
            value = entry.default if value else ()
        if type(value) is not type(entry.default):
            kinds = {bool: "true or false", int: "a whole number", str: "text", tuple: "a list"}
            raise fault(where, f"it must be {kinds[type(entry.default)]}.")
        words = value if isinstance(value, tuple) else (value,)
        if entry.choices and any(word not in entry.choices for word in words):
            raise fault(where, f"it must be one of: {', '.join(entry.choices)}.")
        if isinstance(value, int) and not 0 <= value <= _LARGEST_SETTING:
            raise fault(where, f"it must be from 0 to {_LARGEST_SETTING:,}.")
        try:
            rules.check_setting(name, value)
        except Refusal as refusal:
            raise fault(where, refusal.message, refusal.code) from None
        vetted[name] = value
    return vetted
