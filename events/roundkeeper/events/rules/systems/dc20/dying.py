"""Death's door."""

from roundkeeper.events.rules.kit import Fighter, damage, effects, rolls


def death_threshold(fighter: Fighter) -> int:
    return min(-fighter.stat("prime"), 0) if fighter.creature.player else 0


def is_dying(fighter: Fighter) -> bool:
    return fighter.has("deaths_door") and not fighter.has("stable", "dead")


def follow_hit_points(fighter: Fighter, *, healed: bool) -> None:
    if fighter.hp <= death_threshold(fighter):
        effects.set_condition(fighter, "dead", True)
        for name in ("deaths_door", "stable", "unconscious", "bleeding", "grappled"):
            effects.end(fighter, name)
        return
    if healed:
        effects.end(fighter, "dead")
    effects.set_condition(fighter, "deaths_door", fighter.hp <= 0)
    if healed and fighter.hp > 0:
        effects.end(fighter, "stable")
        effects.end(fighter, "unconscious")


def make_death_roll(fighter: Fighter) -> None:
    face = rolls.roll(fighter, "1d20", "death roll").total
    if face >= 20:
        damage.heal(fighter, 1)
    elif face < 10:
        damage.hurt(fighter, 1, cause="death's door", tags=("ongoing",))
        if face <= 1 and not fighter.has("dead"):
            effects.set_condition(fighter, "unconscious", True)
