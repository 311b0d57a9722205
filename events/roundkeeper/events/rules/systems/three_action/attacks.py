"""Attacks with weapons."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from roundkeeper.events import dice
from roundkeeper.events.log.events import Modifier
from roundkeeper.events.model.declarations import Arguments
from roundkeeper.events.rules.kit import (
    Act,
    Choice,
    Field,
    Fighter,
    Item,
    Pick,
    Rulebook,
    Thing,
    befall,
    choose,
    damage,
    knowledge,
    objects,
    places,
    rolls,
)
from roundkeeper.events.rules.kit.parameters import item, option, target, text
from roundkeeper.events.rules.systems.three_action import breaking, melees
from roundkeeper.events.rules.systems.three_action.checks import PLAIN_DC, draw_lot, rating
from roundkeeper.events.rules.systems.three_action.conditions import inflict
from roundkeeper.events.rules.systems.three_action.forms import offering

book = Rulebook()
UNARMED = Item("unarmed", "bare hands", damage="1d4", hands=0, types=("bludgeoning",))
_THROWS = {
    "throw": "Throw",
    "throw_str": "Throw with str",
    "throw_dex": "Throw with dex",
}
_ALSO_SAID = {"thrown": "throw", "melee": "strike", "ranged": "strike"}
_BLIND = {"guess": "Guess where someone hides", "place": "At a place"}


@dataclass(frozen=True, slots=True)
class Blow:
    """A weapon, and how it is used."""

    weapon: Item
    stat: str
    thrown: bool = False

    @property
    def is_melee(self) -> bool:
        return self.weapon.range is None and not self.thrown

    @property
    def reach(self) -> int:
        return min(self.weapon.reach, melees.FAR) if self.is_melee else melees.FAR

    @property
    def tags(self) -> tuple[str, ...]:
        return ("weapon", "melee" if self.is_melee else "ranged")


def weapons(fighter: Fighter) -> list[Item]:
    return [*fighter.weapons, UNARMED]


def _is_for_throwing(weapon: Item) -> bool:
    return not {"thrown", "throwable"}.isdisjoint((*weapon.traits, *weapon.types))


def blow_with(me: Fighter, weapon: Item, manner: str, aim: Fighter | Thing | None) -> Blow:
    """Any weapon is thrown on request, and a `thrown` one also when nothing else will reach."""
    too_far = isinstance(aim, Fighter) and melees.gap(me, aim) > weapon.reach
    if manner in _THROWS or (_is_for_throwing(weapon) and (too_far or weapon.range is not None)):
        picked = manner.partition("_")[2]
        return Blow(weapon, picked or me.best("str", "dex"), thrown=True)
    return Blow(weapon, "str" if weapon.range is None else "dex")


def defence_of(aim: Fighter | Thing | None) -> int:
    return rating(aim, "dex", armored=True) if isinstance(aim, Fighter) else PLAIN_DC


def _manners(act: Act) -> Iterable[Pick]:
    manners = {"strike": "Strike or shoot", **_THROWS, **_BLIND}
    return (Pick(*each) for each in manners.items())


def _is_equipped_for(act: Act, manner: str) -> bool:
    return manner not in _THROWS or any(map(_is_for_throwing, act.me.weapons))


def _might_reach(act: Act, key: str) -> bool:
    me = act.me
    if key in act.run.state.objects or key in melees.melee_of(me) or "readied" in act.tags:
        return True
    return any(w.range is not None or w.reach > 1 or _is_for_throwing(w) for w in me.weapons)


def _usable(act: Act) -> list[Item]:
    if act.option not in _THROWS:
        return weapons(act.me)
    in_hand = (each for each in act.me.weapons if each.hands or _is_for_throwing(each))
    return sorted(in_hand, key=_is_for_throwing, reverse=True)


def _manner_with(act: Act, stat: str) -> str:
    """Only a throw leaves a choice of attribute."""
    weapon = act.item(weapons(act.me)) or UNARMED
    usual = blow_with(act.me, weapon, "strike", act.subject)
    if usual.stat == stat and not usual.thrown:
        return "strike"
    message = f"An attack with {weapon.title} rolls {usual.stat}, unless you `throw` it."
    act.require(_is_for_throwing(weapon), "bad_request", message)
    return f"throw_{stat}"


def _aim(act: Act) -> Arguments:
    """A place is attacked if one is described and nothing is named. A guess names nothing."""
    args = act.args
    if args.option in _ALSO_SAID:
        return replace(args, option=_ALSO_SAID[args.option])
    if args.option in ("str", "dex"):
        return replace(args, option=_manner_with(act, args.option))
    if args.option is None and args.target is None and args.text:
        return replace(args, option="place")
    return replace(args, target=None) if args.option in _BLIND else args


@book.action(
    offering(option(among=_manners, label="Manner"), _is_equipped_for),
    offering(target(objects=True, when=("strike", *_THROWS)), _might_reach),
    item(_usable),
    text("The place", when=("place",)),
    tags=("attack",),
    verb="attacks",
    tidy=_aim,
)
def attack(act: Act) -> None:
    """Attack a creature, an object or a place. A melee weapon rolls str against dex, and a ranged
    one dex against dex. You can `throw` a weapon with str or dex, and it is then on the ground; one
    with the trait `thrown` is thrown unasked at what it cannot reach (R).
    Damage is the weapon's plus half your modifier for one hand, or all of it for
    two, and the weapon's effects apply. Beyond one increment, only a thrown weapon adds the
    modifier. A critical success deals the dice at their maximum, unrolled, and gives the target a
    random critical effect. A critical failure gives you one. With `guess`, a die picks a melee or a
    lone creature and the attack lands there; with `place`, the GM says who is there (R). Either is
    rolled in secret, strikes only someone hidden from you, and finds it on a hit (R). Objects have
    DR 10, and bare hands deal 1d4 (R)."""
    me, aim, weapon = act.me, act.subject, act.item(_usable(act))
    if weapon is None:
        act.refuse("bad_target", f"{me.name} holds no weapon to throw.")
    blow = blow_with(me, weapon, act.option, aim)
    melees.require_in_scene(act, aim)
    if isinstance(aim, Fighter) and blow.reach <= melees.NEAR:
        melees.require_reach(act, aim, "a melee attack")
    if isinstance(aim, Thing):
        act.require(not breaking.is_wrecked(aim), "bad_target", f"{places.title(aim)} is a wreck.")
    objects.require_uses(act, weapon)
    verb = "attacks blindly" if aim is None else "throws at" if blow.thrown else ""
    act.declare(tags=blow.tags, verb=verb, item=weapon)
    if aim is None:
        _strike_blindly(act, blow, _guess(me, blow) if act.option == "guess" else _ask(act, blow))
    else:
        _strike(act, blow, aim)


def _melee_weapons(act: Act) -> list[Item]:
    return [each for each in weapons(act.me) if each.range is None]


@book.action(item(_melee_weapons), on=("opening",), tags=("attack",), verb="lashes out at")
def opportunity_attack(act: Act) -> None:
    """Make one melee attack (R) on an enemy you see as it leaves your melee (R), or on a creature
    that critically fails a maneuver against you."""
    victim, blow = act.cue.actor, Blow(act.item(_melee_weapons(act)) or UNARMED, "str")
    act.require(act.me.perceives(victim), "bad_target", f"{act.me.name} sees no opening.")
    melees.require_reach(act, victim)
    objects.require_uses(act, blow.weapon)
    act.declare(tags=blow.tags, target=victim, item=blow.weapon)
    _strike(act, blow, victim)


def _strike(act: Act, blow: Blow, aim: Fighter | Thing) -> None:
    rolled = rolls.roll_stat(act.me, blow.stat)
    outcome = rolls.judge(act.me, rolled, defence_of(aim), "attack", target=aim)
    _land(act, blow, aim, outcome)


def _strike_blindly(act: Act, blow: Blow, victim: Fighter | None) -> None:
    """To the attacker, a miss looks the same as an empty place."""
    me = act.me
    rolled = rolls.roll_stat(me, blow.stat, target=victim, secret=True)
    outcome = rolls.judge(me, rolled, defence_of(victim), "attack", target=victim, secret=True)
    if victim and outcome.won:
        knowledge.find(me, victim)
    else:
        act.run.note(me, " hits nothing.")
    _land(act, blow, victim, outcome)


def _guess(me: Fighter, blow: Blow) -> Fighter | None:
    spots = [spot for spot in melees.spots(me) if melees.gap(me, spot[0]) <= blow.reach]
    spot = spots[draw_lot(me, len(spots), "guess", secret=True)] if spots else []
    return next((each for each in spot if not me.perceives(each)), None)


def _ask(act: Act, blow: Blow) -> Fighter | None:
    """The GM is asked even if nobody hides, or the wait would show that somebody does."""
    me = act.me
    unseen = tuple(
        Pick(each.id, each.name)
        for each in me.others()
        if not me.perceives(each) and melees.gap(me, each) <= blow.reach
    )
    who = (Field("target", "creature", "Who", True, unseen),) if unseen else ()
    reply = choose(
        me,
        me,
        f" attacks {act.args.text or 'a place'}. Is anyone hidden there?",
        among=("nobody", Choice("somebody", "Somebody", arguments=who)),
        kind="ruling",
    )
    return act.run.fighter(reply.args.target) if unseen and reply.choice == "somebody" else None


def _land(act: Act, blow: Blow, aim: Fighter | Thing | None, outcome: rolls.Outcome) -> None:
    me, weapon = act.me, blow.weapon
    knowledge.unhide(act.run, me)
    objects.spend_use(me, weapon)
    if blow.thrown and me.item(weapon.id):
        objects.drop(me, weapon)
    critical = outcome.degree == "critical_success"
    if outcome.degree == "critical_failure":
        _critical_effect(me, me)
    elif outcome.won and isinstance(aim, Thing):
        parts = _damage(me, blow, melees.NEAR, critical=critical)
        breaking.batter(act.run, aim, sum(amount for _, amount in parts))
    elif outcome.won and isinstance(aim, Fighter):
        parts = _damage(me, blow, melees.gap(me, aim), critical=critical)
        damage.hurt(aim, parts, source=me, types=weapon.types, tags=act.tags)
        befall(aim, weapon.effects, source=me, cause=weapon.title)
        if critical:
            _critical_effect(me, aim)


def _damage(me: Fighter, blow: Blow, apart: int, *, critical: bool) -> list[Modifier]:
    weapon, modifiers = blow.weapon, []
    if blow.thrown or apart <= max(weapon.increment, melees.NEAR):
        whole = me.stat(blow.stat)
        modifiers = [(blow.stat, whole) if weapon.hands == 2 else (f"half {blow.stat}", whole // 2)]
    if not critical:
        return [("", rolls.roll(me, weapon.damage or 0, "damage", modifiers=modifiers).total)]
    most = dice.parse(weapon.damage or 0).maximum
    total = rolls.roll(me, most, "damage", modifiers=modifiers).total
    # A part that reduces damage is shown to everyone, so a foe's penalty is not listed.
    return [(f"for {weapon.damage}", min(most, total)), ("bonus", max(total - most, 0))]


def _critical_effect(attacker: Fighter, victim: Fighter) -> None:
    if table := attacker.run.setting("critical_effects"):
        inflict(victim, table[draw_lot(attacker, len(table), "critical effect")], attacker)
