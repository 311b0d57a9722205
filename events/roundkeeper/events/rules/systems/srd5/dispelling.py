"""Ending the spells that lie on a creature, which an entry asks for with `cure: spells`."""

from msgspec.structs import replace

from roundkeeper.events.rules.kit import Effect, EffectData, Rulebook, effects, rolls, stages

book = Rulebook()


class _FromSpell(EffectData, frozen=True):
    """The spell that left an effect, and the level at which it was cast."""

    spell: str = ""
    spell_level: int = 0


@book.listen(order="last")
def a_lasting_spell_is_remembered(befalls: stages.Befalls) -> None:
    """What an instant spell leaves behind, such as a fall, is no longer magic."""
    spell, entry, caster = befalls.ability, befalls.consequence, befalls.situation.me
    lasts = befalls.concentration or entry.minutes or (entry.rounds or 0) > 1
    if not (spell and spell.level is not None and caster and lasts):
        return
    bearer = caster if entry.zone else befalls.fighter
    zones = (each for each in caster.run.state.zones.values() if each.rules == entry.zone)
    names = (entry.condition, *(each.id for each in zones if each.rules.follows))
    origin = _FromSpell(spell.title, befalls.situation.value("spell_level"))
    for effect in bearer.creature.effects:
        if effect.name in names and effect.source == caster.id:
            data = effect.data | origin.stored_in(effect).data
            effects.change(bearer, replace(effect, data=data))


@book.listen()
def spells_are_dispelled(befalls: stages.Befalls) -> None:
    """A spell of a higher level than the slot takes a check against 10 + its level."""
    bearer, caster = befalls.fighter, befalls.situation.me
    if befalls.consequence.cure != "spells":
        return
    left_by: dict[_FromSpell, list[Effect]] = {}
    for effect in bearer.creature.effects:
        if "spell" in effect.data:
            left_by.setdefault(_FromSpell.of(effect), []).append(effect)
    for origin, left in left_by.items():
        if caster and origin.spell_level > befalls.situation.value("spell_level"):
            rolled = rolls.roll_stat(caster, "spell_mod")
            if not rolls.judge(caster, rolled, 10 + origin.spell_level, befalls.cause).won:
                continue
        for effect in left:
            effects.end(bearer, effect, befalls.cause)
