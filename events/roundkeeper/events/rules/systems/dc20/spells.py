"""Casting spells, and duelling against them."""

from roundkeeper.events.log.events import Degree
from roundkeeper.events.model.definitions import Check, SpellDefinition
from roundkeeper.events.model.state import Point
from roundkeeper.events.rules.kit import (
    Act,
    Cue,
    Fighter,
    Pick,
    Rulebook,
    befall,
    homebrew,
    offer,
    places,
    rolls,
)
from roundkeeper.events.rules.kit.parameters import cell, number, option
from roundkeeper.events.rules.systems.dc20 import senses
from roundkeeper.events.rules.systems.dc20.checks import (
    EXTRA_AP,
    against_defence,
    contest,
    living,
    oppose,
    roll_save,
)
from roundkeeper.events.rules.systems.dc20.harming import forbid_harm_to_charmer, harm_aimed

book = Rulebook()


def known_spells(caster: Fighter) -> dict[str, SpellDefinition]:
    """In the order that it lists them."""
    listed = caster.creature.abilities
    spells = [each for each in homebrew.abilities(caster) if isinstance(each, SpellDefinition)]
    spells.sort(key=lambda each: listed.index(each.id) if each.id in listed else len(listed))
    return {each.id: each for each in spells}


def _spell_picks(act: Act) -> list[Pick]:
    if not (spells := known_spells(act.me)):
        act.refuse("forbidden", f"{act.me.name} knows no spells.")
    return [Pick(each.id, each.title) for each in spells.values()]


def _centres(act: Act) -> list[Point]:
    chosen = known_spells(act.me)[act.option]
    if chosen.area is None or chosen.targets == "self":
        return []
    return places.cells_near(act.me, min(chosen.range, 30))


def _require_mana_limit(act: Act, mana: int) -> None:
    most = act.me.stat("mastery")
    act.require(mana <= most, "forbidden", f"{act.me.name} can spend at most {most} MP at once.")


def _is_harmful(chosen: SpellDefinition) -> bool:
    check = chosen.check
    is_resisted = check is not None and bool(check.defence or check.save or check.against)
    return is_resisted or chosen.targets == "enemy" or "harm" in homebrew.ability_tags(chosen)


@book.action(
    option(among=_spell_picks, label="Spell"),
    living(oneself=True, required=False),
    cell(_centres, label="Centre", required=False),
    EXTRA_AP,
    tags=("spell",),
    cost_text="the spell's AP and MP",
)
def spell(act: Act) -> None:
    """Cast a spell that you know, for its AP and MP. You can spend at most your mastery in MP †.
    Spells are data: a cost, a range, whether it is verbal, a defence or a save, and damage, healing
    or a condition. A spell is an attack only if it is tagged `attack`, and it gains nothing for
    each 5 over (R)."""
    me = act.me
    chosen = known_spells(me)[act.option]
    if chosen.targets == "self":
        act.require(act.args.target in (None, me.id), "bad_target", f"{chosen.title} is personal.")
    if act.args.advantage and (chosen.check is None or chosen.check.save):
        act.refuse("bad_request", f"{chosen.title} takes no check, so ADV would do nothing.")
    _require_mana_limit(act, chosen.pools.get("mp", 0))
    centre = homebrew.aim_ability(act, chosen)
    tags, harmful = homebrew.ability_tags(chosen), _is_harmful(chosen)
    if harmful:
        forbid_harm_to_charmer(act, filter(me.perceives, _caught(me, chosen, centre)))
        tags += ("hostile", "melee" if chosen.range <= 1 else "ranged")
    aimed = centre if isinstance(centre, Fighter) and centre != me else None
    act.declare(
        chosen.cost,
        also=chosen.pools,
        tags=(*tags, "loud") if chosen.verbal else tags,
        verb=f"casts {chosen.title}{' on' if aimed or act.args.target else ''}",
        target=aimed,
    )
    homebrew.spend_use(act, chosen)
    if offer(Cue("casting", me, (me, f" is casting {chosen.title}."), act), me.enemies).cancelled:
        act.run.note(me, f"'s {chosen.title} fails.")
        return

    shared: dict[str, int] | None = None if chosen.area is None else {}
    for place, other in enumerate(_caught(me, chosen, centre)):
        if harmful:
            harm_aimed(me, other)
        degree = _degree(act, chosen.check, other) if chosen.check else "success"
        results = homebrew.consequences_of(chosen, degree)
        once = [each for each in results if each.to == "target" or not place]
        befall(other, once, source=me, cause=chosen.title, tags=act.tags, shared=shared)


def _caught(me: Fighter, chosen: SpellDefinition, centre: places.Place) -> list[Fighter]:
    return [each for each in homebrew.caught_by(me, chosen, centre) if not each.has("dead")]


_FOR_THE_CASTER: dict[Degree, Degree] = {
    "critical_failure": "critical_success",
    "failure": "success",
    "success": "failure",
    "critical_success": "critical_failure",
}


def _degree(act: Act, check: Check, other: Fighter) -> Degree:
    """How well a spell works on one creature."""
    me, stat = act.me, check.stat or "spell"
    if check.save:
        dc = act.run.system.defence(me, stat) if check.dc is None else check.dc
        saved = rolls.judge(other, roll_save(other, check.save), dc, "save", target=me)
        return _FOR_THE_CASTER[saved.degree]
    if check.against:
        return contest(act, stat, other, *check.against).degree
    if check.defence:
        return against_defence(me, stat, other, check.defence).degree
    rolled = rolls.roll_stat(me, stat, target=other if me.is_enemy(other) else None)
    return rolls.judge(me, rolled, check.dc or 0, stat).degree


def _can_duel(act: Act) -> bool:
    return "caster" in act.me.creature.traits and senses.sees(act.me, act.cue.actor)


@book.action(
    number("spend", 1, 10, label="MP"),
    EXTRA_AP,
    on=("casting",),
    only=_can_duel,
    cost=2,
    tags=("defend",),
    verb="duels",
    cost_text="2 and at least 1 MP",
)
def spell_duel(act: Act) -> None:
    """† For a `caster` only, when an enemy that you see (R) casts a spell. Each of you makes a
    spell check and adds the MP that you spent. The spell works only if its caster's total is
    higher; it is then rolled as usual, and its cost is paid either way (R)."""
    me, cue, mana = act.me, act.cue, act.args.spend or 1
    act.require(not cue.cancelled, "bad_target", "The spell has failed already.")
    _require_mana_limit(act, mana)
    act.declare(also={"mp": mana}, target=cue.actor)
    spent = cue.act.cost.get("mp", 0) if cue.act else 0
    ours = rolls.roll_stat(me, "spell", tags=("duel",), modifiers=[("MP", mana)])
    theirs = rolls.roll_stat(cue.actor, "spell", tags=("duel", "resist"), modifiers=[("MP", spent)])
    cue.cancelled = not oppose(cue.actor, theirs, me, ours, "spell duel").won
