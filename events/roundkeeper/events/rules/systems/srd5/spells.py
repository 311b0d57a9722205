"""Spells. The kit charges their slots, and upcasts them."""

from functools import partial

from roundkeeper.events.rules.kit import Act, Fighter, Pool, Rulebook, SpellDefinition, stages

book = Rulebook()

SLOTS = {
    f"slot_{n}": Pool(
        f"level {n} slots", partial(Fighter.stat, name=f"max_slot_{n}"), "rest", rare=True
    )
    for n in range(1, 10)
}
_SWIFT, _OTHER = "cast as a bonus action", "cast other than an action's cantrip"


def _kind_of_casting(act: Act) -> str | None:
    """None for what the limit leaves alone: a cantrip that takes an action, or no spell at all."""
    if "spell" not in act.tags or "precast" in act.tags or not act.me.in_fight:
        return None
    if act.ability and act.ability.pools.get("bonus"):
        return _SWIFT
    return _OTHER if act.spell_level or act.is_reaction else None


@book.listen(order="late")
def a_bonus_action_spell_leaves_only_cantrips(pricing: stages.Pricing) -> None:
    """It holds in either order, and for reactions in the same turn too."""
    act, me = pricing.act, pricing.act.me
    kind = _kind_of_casting(act)
    if kind and (me.tally(_SWIFT) or (kind == _SWIFT and me.tally(_OTHER))):
        rule = "A turn with a bonus-action spell allows no other but a one-action cantrip."
        act.require(False, "forbidden", rule)


@book.listen()
def the_silenced_cannot_say_a_spell(pricing: stages.Pricing) -> None:
    """A reaction has no field `verbal`, so one that needs no words has the tag `wordless`."""
    act = pricing.act
    is_spoken = "spell" in act.tags and {"wordless", "precast"}.isdisjoint(act.tags)
    if is_spoken and act.me.prevented("verbal"):
        is_wordless = isinstance(act.ability, SpellDefinition) and not act.ability.verbal
        act.require(is_wordless, "forbidden", f"{act.me.name} cannot say the words of a spell.")


@book.listen(order="first")
def castings_are_counted(declared: stages.Declared) -> None:
    if kind := _kind_of_casting(declared.act):
        declared.act.me.count(kind)


@book.listen(order="late")
def slowing_magic_allows_an_action_or_a_bonus_action(pricing: stages.Pricing) -> None:
    """This is what `prevents: [action_and_bonus]` means."""
    act, me = pricing.act, pricing.act.me
    if not act.free and me.is_active and me.prevented("action_and_bonus"):
        used = [pricing.cost.get(pool) or not me.pool(pool) for pool in ("action", "bonus")]
        if all(used) and (pricing.cost.get("action") or pricing.cost.get("bonus")):
            act.require(
                False, "forbidden", f"{me.name} gets an action or a bonus action, not both."
            )
