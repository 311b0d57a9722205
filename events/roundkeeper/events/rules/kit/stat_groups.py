"""A creature's stats, sorted into the groups that its rule system thinks in."""

from roundkeeper.events.model.definitions import Ability
from roundkeeper.events.rules.kit.fighter import Fighter


def groups_of(fighter: Fighter) -> dict[str, tuple[str, ...]]:
    """The system's groups, then `other`. A stat that the system does not know is a skill."""
    system = fighter.run.system
    usual = dict.fromkeys((*system.stats, *system.stat_defaults))
    changed = (name for _, condition in fighter.conditions() for name in condition.stats)
    every = [
        name
        for name in dict.fromkeys((*usual, *fighter.creature.stats, *changed))
        if not (name.startswith("max_") and name[4:] in fighter.pool_names())
    ]
    groups: dict[str, tuple[str, ...]] = {key: each for key, each in system.stat_groups.items()}  # noqa: C416
    groups = groups or {"attributes": tuple(name for name in every if name in usual)}
    placed = {name for names in groups.values() for name in names}
    placed.update(map(system.save_stat, groups.get("saves", ())))
    placed.update(map(system.check_stat, groups.get("attributes", ())))
    groups.pop("unlisted", None)
    if not _casts(fighter, groups.get("spellcasting", ())):
        groups.pop("spellcasting", None)
    groups["senses"] = tuple(filter(fighter.stat, groups.get("senses", ())))
    rest = [name for name in every if name not in placed]
    groups["skills"] = (*groups.get("skills", ()), *(name for name in rest if name not in usual))
    groups["other"] = tuple(name for name in rest if name in usual)
    return {key: names for key, names in groups.items() if names}


def _casts(fighter: Fighter, stats: tuple[str, ...]) -> bool:
    """Whether it has a spell, or has been given one of these stats or an ability that rolls one."""
    return any(name in fighter.creature.stats for name in stats) or any(
        each.level is not None or (each.check and each.check.stat in stats)
        for each in fighter.definitions(Ability)
    )


def rollable(fighter: Fighter) -> tuple[str, ...]:
    """The stats with which it can make a check or a save."""
    groups = groups_of(fighter)
    names = (name for key in ("attributes", "skills", "saves") for name in groups.get(key, ()))
    return tuple(dict.fromkeys(names))
