"""The conditions, and those of their rules that data cannot say."""

from roundkeeper.events.rules.kit import (
    Act,
    Condition,
    Fighter,
    RollModifier,
    Rulebook,
    effects,
    homebrew,
    objects,
)
from roundkeeper.events.rules.kit.stages import EffectGained, Pricing, Roll, TurnEnd
from roundkeeper.events.rules.systems.srd5.senses import sees

book = Rulebook()

_ANYTHING = ("action", "reaction", "move")
_EASY_TO_HIT = RollModifier(("attack", "check"), incoming=True, advantage=1)
_ATTACKS_BADLY = RollModifier(("attack", "check"), advantage=-1)
_DEFENCELESS = (
    "It is incapacitated, cannot move, and fails Strength and Dexterity saves. "
    "Attacks on it have advantage"
)
_CRITICALS = "and a hit from within 5 ft is a critical hit"


def _defenceless(name: str, text: str) -> Condition:
    return Condition(name, text, (_EASY_TO_HIT,), prevents=_ANYTHING, includes=("incapacitated",))


CONDITIONS = (
    Condition(
        "blinded",
        "It sees nothing beyond its blindsight, so its attacks have disadvantage and attacks on it "
        "have advantage. The GM fails any check that needs sight.",
    ),
    Condition(
        "charmed",
        "It cannot attack its charmer or aim anything harmful at it. The charmer has advantage on "
        "Charisma checks against it.",
    ),
    Condition("deafened", "It hears nothing. The GM fails any check that needs hearing."),
    Condition(
        "frightened",
        "While it sees what frightens it, its attacks and ability checks have disadvantage. It "
        "cannot choose to move nearer to that. With no source, the fear is always in sight (R).",
    ),
    Condition(
        "grappled",
        "It cannot move. This ends if the grappler is incapacitated or they are parted.",
        prevents=("move",),
        until=("source_out",),
        level_name="escape DC",
    ),
    Condition(
        "incapacitated",
        "It takes no actions, bonus actions, reactions or legendary actions, and cannot "
        "concentrate. It can still move.",
        prevents=("action", "reaction"),
    ),
    Condition(
        "invisible",
        "Only blindsight and truesight see it. Against anyone else its attacks have advantage, and "
        "theirs on it have disadvantage. Others know where it is unless it hides.",
    ),
    _defenceless("paralyzed", f"{_DEFENCELESS}, {_CRITICALS}."),
    Condition(
        "petrified",
        f"{_DEFENCELESS}. It resists all damage, is immune to poison, and takes no turns.",
        (_EASY_TO_HIT,),
        prevents=_ANYTHING,
        includes=("incapacitated",),
        skips_turn=True,
        resistances=("all",),
        immunities=("poison", "poisoned"),
    ),
    Condition(
        "poisoned",
        "Its attacks and ability checks have disadvantage.",
        (RollModifier(("check",), advantage=-1),),
    ),
    Condition(
        "prone",
        "It crawls, and its attacks have disadvantage. Attacks on it have advantage from within "
        "5 ft, and disadvantage from farther off.",
        (_ATTACKS_BADLY,),
    ),
    Condition(
        "restrained",
        "It cannot move. Its attacks and Dexterity saves have disadvantage, and attacks on it have "
        "advantage.",
        (_ATTACKS_BADLY, _EASY_TO_HIT, RollModifier(("save", "dex"), advantage=-1)),
        prevents=("move",),
        level_name="escape DC",
    ),
    _defenceless("stunned", f"{_DEFENCELESS}."),
    _defenceless(
        "unconscious",
        f"{_DEFENCELESS}, {_CRITICALS}. It falls prone and sees nothing. It lets go of its "
        "weapons, but can draw them again as if it carried them (R).",
    ),
    Condition(
        "asleep",
        "It is unconscious until it takes damage, or someone wakes it.",
        until=("damaged", "woken"),
        includes=("unconscious",),
    ),
    Condition(
        "surprised",
        "It cannot move, act or react until its first turn has ended. The GM gives it.",
        prevents=("move", "reaction"),
    ),
    Condition(
        "concentrating",
        "Damage calls for a Constitution save, or its spell ends. The GM may give it by hand.",
    ),
    Condition("half_cover", "+2 to armor class and Dexterity saves. The GM gives it."),
    Condition(
        "three_quarters_cover",
        "+5 to armor class and Dexterity saves. The GM gives it.",
        name="three-quarters cover",
    ),
)


@book.listen()
def the_defenceless_fail_saves(roll: Roll) -> None:
    if roll.label in ("str save", "dex save"):
        names = ("paralyzed", "petrified", "stunned", "unconscious")
        roll.fails = next(filter(roll.roller.has, names), "")


@book.listen()
def the_incapacitated_let_go(gained: EffectGained) -> None:
    fighter = gained.fighter
    if fighter.has("incapacitated"):
        effects.release_holds(fighter)
    if gained.effect.name in ("unconscious", "asleep"):
        effects.set_condition(fighter, "prone", True)
        for weapon in (each for each in fighter.weapons if each.hands):
            objects.alter_item(fighter, weapon, held=False)


def sources_of(fighter: Fighter, name: str) -> list[Fighter | None]:
    """Who gave a creature a condition. None stands for the GM, or for one who has left."""
    borne = (effect for effect, condition in fighter.conditions() if condition.id == name)
    return [fighter.run.fighter(each.source) for each in (*fighter.effects(name), *borne)]


@book.listen(condition="frightened")
def fear_spoils_checks(roll: Roll) -> None:
    me = roll.roller
    if "check" in roll.tags and any(not it or sees(me, it) for it in sources_of(me, "frightened")):
        roll.favor("frightened", -1)


@book.listen()
def a_charmer_is_persuasive(roll: Roll) -> None:
    is_social = {"ability_check", "cha"} <= roll.tags
    if is_social and roll.target and roll.roller in sources_of(roll.target, "charmed"):
        roll.favor("it is charmed")


@book.listen(condition="charmed")
def the_charmed_spare_their_charmer(pricing: Pricing) -> None:
    act = pricing.act
    for other in _victims(act) if _is_harmful(act) else ():
        message = f"{act.me.name} is charmed, and cannot harm {other.name}."
        act.require(other not in sources_of(act.me, "charmed"), "forbidden", message)


def _is_harmful(act: Act) -> bool:
    check = act.ability.check if act.ability else None
    is_resisted = check is not None and bool(check.defence or check.save or check.against)
    return is_resisted or not {"attack", "harm", "hostile"}.isdisjoint(act.tags)


def _victims(act: Act) -> list[Fighter]:
    """An action's target, and those whom its actor knows to be in its area."""
    me, ability = act.me, act.ability
    if ability is None or (ability.area is None and not act.args.targets):
        return [act.aim] if isinstance(act.aim, Fighter) else []
    centre = act.aim or act.args.to or me
    return list(filter(me.perceives, homebrew.caught_by(me, ability, centre)))


@book.listen(condition="surprised")
def the_surprised_take_no_actions(pricing: Pricing) -> None:
    """Were this in its `prevents`, it would be helpless: it would lose contests and its spells."""
    act = pricing.act
    act.require("effortless" in act.tags, "forbidden", f"{act.me.name} is surprised.")


@book.listen(condition="surprised", order="last")
def surprise_lasts_one_turn(end: TurnEnd) -> None:
    effects.end(end.fighter, "surprised", end.fighter, "'s first turn is over")
