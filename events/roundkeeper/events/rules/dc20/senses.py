"""Who sees and hears whom."""

from roundkeeper.events.rules.kit import Fighter, effects, knowledge, places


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


def give_away(hider: Fighter) -> None:
    """End its hiding from everyone, those who have merely located it included."""
    if hider.creature.hidden_from:
        knowledge.unhide(hider.run, hider)
    hider.set_tally("stealth total", 0, "rest")
    for seeker, effect in effects.all_effects(hider.run):
        if effect.name == "tracking" and effect.target == hider.id:
            effects.end(seeker, effect, hider, " is heard")


def lose_track(seeker: Fighter) -> None:
    """As its turn ends, it loses the place of each creature that it found but cannot see."""
    for effect in seeker.effects("tracking"):
        found = seeker.run.fighter(effect.target)
        if found and not can_make_out(seeker, found):
            knowledge.hide(seeker.run, found, [seeker])
