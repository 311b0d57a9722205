"""Checks that each amount in a definition can be read, and that its names mean something."""

from collections.abc import Iterator

from msgspec import Struct

from roundkeeper.events import dice
from roundkeeper.events.model.definitions import Ability, Check, Condition, PoolDefinition, When
from roundkeeper.events.model.naming import did_you_mean
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.rules.kit.situations import OWN_NAMES, SIGN
from roundkeeper.events.rules.kit.vocabulary import Vocabulary

_FIELDS = (
    "damage", "heal", "temp_hp", "reduce", "add", "stay_at", "max_hp", "level", "count", "max",
    "plus", "hp_budget",
)  # fmt: skip


def bad_amounts(part: Struct, vocabulary: Vocabulary | None) -> Iterator[tuple[str, Refusal]]:
    """The fields of one part that hold a bad amount. With no vocabulary, any name will do."""
    for field in (*_FIELDS, "compare"):
        text = getattr(part, field, None)
        if isinstance(text, str) and (text or field != "compare"):
            try:
                for amount in _sides(text) if field == "compare" else [text]:
                    _check(amount, vocabulary, is_fixed=_is_fixed(part) and field != "hp_budget")
            except Refusal as refusal:
                yield field, refusal
    for floor in part.at_least.values() if isinstance(part, Condition) else ():
        try:
            _check(str(floor), vocabulary, is_fixed=True)
        except Refusal as refusal:
            yield "at_least", refusal


def _sides(comparison: str) -> list[str]:
    parts = SIGN.split(comparison)
    if len(parts) != 3:
        raise Refusal("bad_request", "write two amounts with a sign between: `target.hp <= 10`.")
    return parts[::2]


def _is_fixed(part: Struct) -> bool:
    """Whether its amounts are read where nothing can be rolled."""
    return isinstance(part, Ability | Check | PoolDefinition | When)


def _check(amount: str, vocabulary: Vocabulary | None, *, is_fixed: bool) -> None:
    dice.check(amount)
    if is_fixed and dice.has_dice(amount):
        raise Refusal("bad_request", "nothing is rolled here. Give numbers and stats.")
    if vocabulary is None or not vocabulary.system.stats:
        return
    for typed in dice.names_in(amount):
        name = "damage" if typed.startswith("damage.") else typed.removeprefix("target.")
        if name.removeprefix("max_") in vocabulary.system.slots:
            continue  # A slot's maximum is a stat, though no creature at hand may have it.
        if not (
            name in OWN_NAMES or vocabulary.find("stat", name) or vocabulary.find("pool", name)
        ):
            known = (*vocabulary.known["stat"], *vocabulary.known["pool"], *OWN_NAMES)
            hint = did_you_mean(name, known) or " Try something like 2d6+3."
            raise Refusal("bad_request", f"{typed!r} is neither dice nor a stat.{hint}")
