"""Who sees and hears whom."""

from roundkeeper.events.rules.kit import Act, Fighter, effects, knowledge, places


def is_awake(fighter: Fighter) -> bool:
    return not fighter.has("dead", "unconscious")


def notices(observer: Fighter, other: Fighter) -> bool:
    """Whether it sees or hears the other. Walls do not stop sound."""
    return is_awake(observer) and observer.perceives(other)


def can_make_out(observer: Fighter, other: Fighter) -> bool:
    """Whether it would see the other, were the other not hiding."""
    return is_awake(observer) and not other.has("unseen") and places.in_sight(observer, other)


def sees(observer: Fighter, other: Fighter) -> bool:
    only_located = any(each.target == other.id for each in observer.effects("tracking"))
    return observer.perceives(other) and not only_located and can_make_out(observer, other)


def unseen_by(observer: Fighter) -> str:
    """A tag for an action that began where this creature could not see its actor."""
    return f"unseen by {observer.id}"


def break_cover(act: Act) -> None:
    """End the actor's hiding as it acts, so that its victims see who it is. It keeps its ADV."""
    me = act.me
    if not me.tally("stealth total", "rest") and not me.creature.hidden_from:
        return
    act.tags += tuple(unseen_by(other) for other in me.others() if not sees(other, me))
    fooled = [other for other in me.others() if other.id in me.creature.hidden_from]
    knowledge.unhide(act.run, me)
    me.set_tally("stealth total", 0, "rest")
    for seeker, effect in effects.all_effects(act.run):
        if effect.name == "tracking" and effect.target == me.id:
            effects.end(seeker, effect, me, " breaks cover")
    if any(map(me.perceives, fooled)):
        aim = (" on ", act.aim) if act.aim else ()
        act.run.note(me, f" breaks cover with {act.action.name}", *aim, ".")


def lose_track(seeker: Fighter) -> None:
    """As its turn ends, it loses the place of each creature that it found but cannot see."""
    for effect in seeker.effects("tracking"):
        found = seeker.run.fighter(effect.target)
        if found and not can_make_out(seeker, found):
            knowledge.hide(seeker.run, found, [seeker])
