"""The listeners that every system has."""

from roundkeeper.events.rules.kit import doors, effects, objects
from roundkeeper.events.rules.kit.consequences.entries import all_entries
from roundkeeper.events.rules.kit.cues import Cue
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import (
    addons,
    altering,
    beginning,
    checking,
    composing,
    concentration,
    ending_early,
    lasting,
    occasions,
    ongoing,
    passives,
    placing,
    resources,
    routines,
    shifting_zones,
    temp_hp,
    whole_routines,
)
from roundkeeper.events.rules.kit.movement.planning import require_unfrozen
from roundkeeper.events.rules.kit.reactions import offer
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.stages import (
    Declared,
    Displaced,
    HpChanged,
    Pricing,
    Resolved,
    Roll,
)

book = Rulebook(
    passives.book,
    routines.book,
    beginning.book,
    addons.book,
    composing.book,
    whole_routines.book,
    checking.book,
    concentration.book,
    lasting.book,
    ending_early.book,
    placing.book,
    resources.book,
    occasions.book,
    altering.book,
    ongoing.book,
    shifting_zones.book,
    temp_hp.book,
)


@book.listen(order="first")
def areas_and_zones_keep_the_unseen_secret(roll: Roll) -> None:
    """A roll against a creature that one of them happens to catch would show that it is there."""
    roller, run, act = roll.roller, roll.roller.run, roll.roller.run.act
    if act is None:  # A zone acts outside any action.
        may_catch = bool(run.state.zones)
    else:
        is_area = act.ability is not None and act.ability.area is not None
        may_catch = is_area and roller == act.me and not run.paused_under("1")
    if may_catch and roll.target and not roller.perceives(roll.target):
        roll.secret = True


@book.listen(order="first")
def a_freeze_stops_moves_and_teleports(pricing: Pricing) -> None:
    """Standing up and joining a grapple are tagged as moves, but go nowhere."""
    act = pricing.act
    if act.run.state.movement_paused:
        is_move = "move" in act.tags and "recover" not in act.tags and "maneuver" not in act.tags
        teleports = (each for each in all_entries(act) if each.teleport)
        if is_move or any(act.aim in (None, act.me) or each.to == "self" for each in teleports):
            require_unfrozen(act)


@book.listen(order="first")
def attacking_ends_effects(resolved: Resolved) -> None:
    if "attack" in resolved.act.tags:
        effects.signal(resolved.act.me, "attacked")


@book.listen()
def casting_ends_effects(declared: Declared) -> None:
    """This comes before the spell takes effect, so what the spell itself gives is not ended."""
    if "spell" in declared.act.tags:
        effects.signal(declared.act.me, "cast", "casts a spell")


@book.listen(order="last")
def others_may_react_to_an_attack(resolved: Resolved) -> None:
    act = resolved.act
    if "attack" in act.tags:
        aimed = act.aim if isinstance(act.aim, Fighter) else None
        offer(Cue("attacks", act.me, act=act, target=aimed), act.me.others)


@book.listen(order="first")
def down_at_no_hit_points(change: HpChanged) -> None:
    fighter = change.fighter
    if (down := fighter.run.system.down) and (fighter.hp <= 0 or change.harm is None):
        effects.set_condition(fighter, down, fighter.hp <= 0)


@book.listen(order="first")
def moving_ends_effects_and_springs_traps(moved: Displaced) -> None:
    fighter = moved.fighter
    if not moved.by_gm:
        effects.signal(fighter, "moved")
    effects.end_if_apart(fighter.run)
    if fighter.run.state.objects and not moved.by_gm:
        objects.spring_traps_under(fighter)


@book.listen()
def open_secret_doors_are_noticed(moved: Displaced) -> None:
    if moved.fighter.run.state.objects:
        doors.notice_open_doors(moved.fighter.run)
