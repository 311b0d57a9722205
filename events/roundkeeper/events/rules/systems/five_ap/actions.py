"""The twelve actions."""

from msgspec.structs import replace

from roundkeeper.events.model.declarations import Arguments
from roundkeeper.events.rules.kit import (
    Act,
    Fighter,
    Item,
    Rulebook,
    Thing,
    befall,
    damage,
    effects,
    homebrew,
    movement,
    objects,
    perform,
    places,
    rolls,
    why_not,
)
from roundkeeper.events.rules.kit.parameters import (
    ally_as_target,
    cell,
    item,
    number,
    skill,
    target,
    text,
)

book = Rulebook()
FULL_AP = 5
STRIDE = 3
UNARMED = Item("unarmed", "bare hands", damage=1, cost=1)
RESISTS = ("agility", "power")


def weapons(fighter: Fighter) -> list[Item]:
    return [*fighter.weapons, UNARMED]


def reach(weapon: Item) -> int:
    return weapon.reach if weapon.range is None else weapon.range


def plan_stride(act: Act) -> movement.Walk:
    me = act.me
    if me.bearers("grappled"):
        act.require(False, "cannot_move", f"{me.name} must let go to move.")
    if me.has("grappled"):
        act.require(False, "cannot_move", f"{me.name} is grappled.")
    return movement.plan(act, STRIDE)


STRIDE_TO = cell(lambda act: movement.reachable(act.me, STRIDE))


@book.action(STRIDE_TO, tags=("move",), verb="moves")
def move(act: Act) -> None:
    """Move up to 3 m."""
    route = plan_stride(act)
    act.declare()
    movement.walk(route)


@book.action(
    target(),
    item(lambda act: weapons(act.me)),
    tags=("attack",),
    verb="attacks",
    cost_text="the weapon's",
)
def attack(act: Act) -> None:
    """There is no roll to hit: roll the weapon's damage. Unarmed, it is 1 AP for 1 damage at 1 m
    (R). The order is interrupt, the damage roll, dodge and block, then armor (R)."""
    me, victim = act.me, act.target
    weapon = act.item(weapons(me)) or UNARMED
    cost = 1 if weapon.cost is None else weapon.cost
    if cost <= FULL_AP or act.free:
        act.within(victim, reach(weapon), f"the {weapon.title}" if weapon is not UNARMED else "it")
    objects.require_uses(act, weapon)
    act.declare(cost, item=weapon, target=victim)
    objects.spend_use(me, weapon)
    rolled = rolls.roll(me, weapon.damage or 0, "damage")
    harm = damage.hurt(victim, rolled.total, source=me, types=weapon.types, tags=act.tags)
    if weapon.effects and harm.left:
        befall(victim, weapon.effects, source=me, cause=weapon.title)


@book.action(text("Words"), cost=0, verb="speaks")
def speak(act: Act) -> None:
    """Say something short, once a turn. The game lists it both as 1 AP and as free
    (R: `speak_cost`)."""
    act.require(not act.me.tally("speak"), "already_used", f"{act.me.name} has spoken this turn.")
    act.declare(act.run.setting("speak_cost"))
    act.me.count("speak")
    if act.args.text:
        act.run.note(act.me, f" says: “{act.args.text}”")


def _describe(act: Act) -> None:
    if act.args.text:
        act.run.note(act.me, f": {act.args.text}")


def _small_items(act: Act) -> list[Item]:
    """The default is the key to the object that is named, or else one that has an effect."""
    small = (each for each in act.me.creature.items if each.damage is None)
    key = act.thing.key if act.thing else None
    return sorted(small, key=lambda each: (each.id != key, not each.effects))


@book.action(
    item(_small_items),
    target(1, objects=True, oneself=True, required=False),
    text("What you do"),
    verb="uses an item",
    cost_text="1, or the item's",
    any_time=True,
    tidy=ally_as_target,
)
def use_item(act: Act) -> None:
    """Use a small item, such as a vial or a key, on yourself or on something within 1 m (R). Only
    an item with the trait `reaction` works outside your turn. If you carry none, it is a trifle
    that only costs the AP (R)."""
    used, subject = act.item(_small_items(act)), act.subject
    if not (used and "reaction" in used.traits and act.run.state.turn):
        act.require_turn()
    if used is None:
        act.require(subject is None, "bad_target", f"{act.me.name} carries nothing to use.")
        act.declare()
        _describe(act)
        return
    objects.require_uses(act, used)
    act.declare(used.cost, verb=f"uses {used.title}{' on' if subject else ''}")
    _describe(act)
    if not isinstance(subject, Thing):
        objects.use(act.me, used, subject or act.me)
    elif subject.key == used.id:
        objects.alter(act.run, subject, locked=not subject.locked)
        act.run.note(subject, " is unlocked." if subject.locked else " is locked.")
    else:
        act.run.note(subject, " does not respond.")


def _where_it_lies(act: Act) -> Arguments:
    """An item that is named alone is picked up from the nearest place that holds it."""
    me, args = act.me, act.args
    if args.item is None or args.target is not None:
        return args
    sources = [
        thing
        for thing in act.run.state.objects.values()
        if places.sees(me, thing) and any(i.id == args.item for i in objects.contents(me, thing))
    ]
    if not sources:
        act.require(
            me.item(args.item), "bad_target", f"{me.name} sees no {args.item!r} to pick up."
        )
        return args
    return replace(args, target=min(sources, key=lambda at: places.distance(me, at) or 0).id)


@book.action(
    target(1, creatures=False, objects=True, required=False),
    item(lambda act: objects.contents(act.me, act.thing)),
    number("spend", 2, 3, label="AP"),
    text("What you do"),
    cost=2,
    cost_text="2 or 3",
    tidy=_where_it_lies,
)
def interact(act: Act) -> None:
    """Open or close something, pull a lever, or pick something up. It costs 2 AP unless the object
    says 3 or you spend 3."""
    thing = act.thing
    taken = act.item(objects.contents(act.me, thing)) if thing else None
    cost = max(act.args.spend or 2, (thing and thing.cost) or 2)
    act.declare(cost, verb="interacts with" if thing else "interacts with something")
    if thing and taken:
        objects.take(act.me, thing, taken)
    elif thing:
        objects.operate(act.me, thing)
    else:
        _describe(act)


def _tools(act: Act) -> list[Item]:
    small = (each for each in act.me.creature.items if each.damage is None)
    return [each for each in small if "tool" in each.traits or each.id == act.args.item]


@book.action(
    target(1, creatures=False, objects=True, required=False),
    item(_tools),
    cell(lambda act: places.cells_near(act.me, 1), label="Set the trap at", required=False),
    cost=2,
)
def use_tool(act: Act) -> None:
    """Pick a lock, disarm a trap, or set one within 1 m. An object with a `dc` takes an agility
    roll, and a failure sets off its trap (R)."""
    me, thing, tool = act.me, act.thing, act.item(_tools(act))
    if act.args.to:
        act.within(act.args.to, 1)
    if tool:
        objects.require_uses(act, tool)
    act.declare(
        tool.cost if tool else None, item=tool, verb="works on" if thing else "sets to work"
    )
    if tool:
        objects.spend_use(me, tool)
    if thing is None:
        if tool and tool.effects:
            trap = Thing(tool.id, tool.title, "trap", act.args.to or me.at, effects=tool.effects)
            act.run.note(objects.place(act.run, trap), " is set.")
    elif thing.dc is not None and not rolls.check(me, "agility", thing.dc, target=thing).won:
        objects.spring(thing, me)
    elif thing.locked:
        act.run.note(objects.alter(act.run, thing, locked=False), " is unlocked.")
    else:
        act.run.note(objects.alter(act.run, thing, disabled=True), " is disabled.")


def _stowed(act: Act) -> list[Item]:
    stowed = [each for each in act.me.creature.items if not each.held]
    return [each for each in stowed if each.damage is not None or each.id == act.args.item]


@book.action(item(_stowed), verb="changes weapons")
def equip(act: Act) -> None:
    """Change the weapon that you hold."""
    me, drawn = act.me, act.item(_stowed(act))
    if drawn is None:
        act.refuse("bad_target", f"{me.name} has no other weapon.")
    act.declare()
    for each in me.weapons + me.held:
        if each in me.held and (each.damage is not None or me.free_hands < drawn.hands):
            objects.alter_item(me, each, held=False)
    objects.alter_item(me, drawn, held=True)


@book.action(target(1), item(lambda act: act.target.weapons), cost=2, verb="tries to disarm")
def disarm(act: Act) -> None:
    """Your power against the target's agility or power, within 1 m (R). Its weapon falls in its
    cell."""
    victim = act.target
    weapon = act.item(victim.weapons)
    if weapon is None:
        act.refuse("bad_target", f"{victim.name} holds no weapon.")
    act.declare()
    if rolls.contest(act.me, "power", victim, RESISTS).won and victim.item(weapon.id):
        objects.drop(victim, weapon)


@book.action(target(1), cost=2, verb="tries to grapple")
def grapple(act: Act) -> None:
    """The same contest as a disarm. The target is grappled, and neither of you may move."""
    me, victim = act.me, act.target
    held = victim.effect("grappled", me)
    act.require(not held, "bad_target", f"{me.name} holds {victim.name} already.")
    act.declare()
    if rolls.contest(me, "power", victim, RESISTS).won:
        effects.apply(victim, "grappled", source=me)


@book.action(
    skill(*RESISTS), target(required=False), cost=2, tags=("recover",), verb="tries to escape"
)
def escape(act: Act) -> None:
    """Your agility or power, by default the better, against the grappler's power. The cost is
    ours (R)."""
    me = act.me
    hold = me.effect("grappled", act.target if act.args.target else None)
    if hold is None:
        act.refuse("bad_target", f"{me.name} is not in that grapple.")
    holder = act.run.fighter(hold.source)
    act.declare(target=holder)
    if holder is None or rolls.contest(me, act.option, holder, "power").won:
        effects.end(me, hold, me, " breaks free")


@book.action(target(required=False), cost=0, verb="lets go of")
def release(act: Act) -> None:
    """Let go of a creature that you grapple. It is free (R)."""
    me = act.me
    held = [each for each in me.bearers("grappled") if act.args.target in (None, each.id)]
    if not held:
        act.refuse("bad_target", f"{me.name} has no such hold.")
    act.declare(target=held[0])
    for hold in held[0].effects("grappled", me):
        effects.end(held[0], hold)


@book.action(cost=0, tags=("finish",), verb="carries on", cost_text="the rest")
def finish(act: Act) -> None:
    """An action that costs more than 5 AP takes all 5 at once. Pay the rest on later turns, 5 at
    most a turn; then it resolves, with range checked then. Any other paid action abandons it with
    no refund (R)."""
    me, begun = act.me, act.me.effect("preparing")
    if begun is None or begun.held is None:
        act.refuse("bad_request", f"{me.name} has nothing to finish.")
    if begun.level > FULL_AP:
        act.declare(FULL_AP)
        effects.change(me, replace(begun, level=begun.level - FULL_AP))
        return
    if refusal := why_not(homebrew.prepaid(me, begun.held, act)):
        raise refusal
    act.declare(begun.level)
    effects.end(me, begun, "it is ready")
    perform(homebrew.prepaid(me, begun.held, act))
