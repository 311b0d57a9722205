"""Whether an attack that is written as data is a melee or a ranged one."""

from roundkeeper.events.model.definitions import Ability
from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.homebrew.beginning import damage_types
from roundkeeper.events.rules.kit.homebrew.catching import Aim

MANNERS = ("melee", "ranged")


def with_attack_tags(ability: Ability, tags: tuple[str, ...]) -> tuple[str, ...]:
    """An attack also has the tags that a weapon would give it: its reach, and its damage types."""
    if "attack" not in tags:
        return tags
    if set(tags).isdisjoint(MANNERS) and ability.reach is None:
        tags += ("melee" if ability.range <= 1 else "ranged",)
    return tuple(dict.fromkeys((*tags, *damage_types(ability))))


def tag_by_distance(act: Act, ability: Ability) -> tuple[str, ...]:
    """For an attack with a `reach`, once it is aimed: `melee` within that, and else `ranged`."""
    if ability.reach is None or not set(act.tags).isdisjoint(MANNERS):
        return ()
    aim = act.scratch(Aim)
    aimed: list[places.Place] = [*aim.chosen] or [aim.centre or act.me]
    is_near = all(places.in_range(act.me, each, ability.reach) for each in aimed)
    return ("melee" if is_near else "ranged",)


def melee_reach(ability: Ability) -> int | None:
    """How far an attack reaches in melee. None if it cannot be made in melee, or is no attack."""
    if "attack" not in ability.tags:
        return None
    if ability.reach is not None:
        return ability.reach
    return ability.range if "melee" in with_attack_tags(ability, ability.tags) else None


def with_manner(name: str) -> tuple[str, str]:
    """`spear melee` as the id and the tag that it asks for. A plain id asks for none."""
    key, _, manner = name.rpartition(" ")
    return (key, manner) if key and manner in MANNERS else (name, "")
