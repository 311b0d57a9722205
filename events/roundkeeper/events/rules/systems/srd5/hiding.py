"""Hiding, searching, and what gives a creature away."""

from roundkeeper.events.rules.kit import (
    Act,
    Condition,
    Fighter,
    Rulebook,
    Run,
    Thing,
    choose,
    knowledge,
    places,
    rolls,
)
from roundkeeper.events.rules.kit.parameters import option
from roundkeeper.events.rules.kit.stages import (
    Displaced,
    EffectGained,
    EffectLost,
    Resolved,
    RollMade,
    TurnStart,
)
from roundkeeper.events.rules.systems.srd5 import senses
from roundkeeper.events.rules.systems.srd5.handling import dc_of

book = Rulebook()
HIDDEN = Condition("hidden", "Some of its foes do not know where it is.", secret=True)
_STEALTH = "stealth total"
_ON_TRUST = "hid by the GM's leave"


def _has_a_clear_view(watcher: Fighter, hider: Fighter) -> bool:
    is_out_of_fog = watcher.perceives(hider) or knowledge.overlooks(watcher, hider)
    return (
        is_out_of_fog and senses.could_see(watcher, hider) and not places.has_cover(hider, watcher)
    )


@book.action(verb="tries to hide")
def hide(act: Act) -> None:
    """Roll Stealth against the passive Perception of each foe that cannot see you, or from which
    you have cover. You are hidden from those whose number you beat (R), until you attack, cast a
    spell, are found by a search or come into their clear view. With no map, the GM rules on
    cover."""
    me, on_board = act.me, places.on_board(act.me)
    foes = [each for each in me.enemies() if not each.has("dead")]
    known = [each for each in foes if me.perceives(each)]
    is_exposed = bool(known) and all(_has_a_clear_view(each, me) for each in known)
    act.require(not (on_board and is_exposed), "forbidden", f"{me.name} is in plain sight.")
    act.declare()
    act.withhold_odds()
    if is_exposed and not (on_board or act.forced):
        asked = ("Has ", me, " anything to hide behind?")
        if choose(me, *asked, among=("cover", "no_cover"), kind="ruling").choice == "no_cover":
            act.run.note(me, " is in plain sight.")
            return
    on_trust = act.forced or not on_board
    rolled = rolls.roll_stat(me, "stealth")

    def fools(foe: Fighter) -> bool:
        dc, secret = foe.stat("passive_perception"), not me.perceives(foe)
        return rolls.judge(me, rolled, dc, "hide", target=foe, wins_ties=False, secret=secret).won

    if fooled := [e for e in foes if (on_trust or not _has_a_clear_view(e, me)) and fools(e)]:
        me.set_tally(_STEALTH, rolled.total, "rest")
        me.set_tally(_ON_TRUST, int(on_trust), "rest")
        knowledge.hide(act.run, me, fooled)


@book.action(option("perception", "investigation", label="Skill"), verb="searches")
def search(act: Act) -> None:
    """Roll Perception or Investigation. You find each hidden creature in your line of sight whose
    Stealth total you meet, and each hidden object there whose DC you meet. A creature that the GM
    hid counts as having rolled 10 (R)."""
    me, run = act.me, act.run
    act.declare()
    act.withhold_odds()
    rolled = rolls.roll_stat(me, act.option)
    everything: list[Fighter | Thing] = [*me.others(), *run.state.objects.values()]
    found = [
        each
        for each in everything
        if knowledge.overlooks(me, each) and places.in_sight(me, each, through_windows=True)
        if rolls.judge(me, rolled, _concealment(each), "search", target=each, secret=True).won
    ]
    for each in found:
        knowledge.find(me, each)
        knowledge.learn(me, me, " finds ", each, ".", about=each)
    if not found:
        run.note(me, " finds nothing.")


def _concealment(hidden: Fighter | Thing) -> int:
    if isinstance(hidden, Thing):
        return dc_of(hidden)
    return hidden.tally(_STEALTH, "rest") or 10 + hidden.stat("stealth")


def _reveal(hider: Fighter) -> None:
    if hider.id in hider.run.state.creatures and hider.creature.hidden_from:
        knowledge.unhide(hider.run, hider)


@book.listen(order="first")
def an_attack_reveals(made: RollMade) -> None:
    """Its roll has had its advantage, and its target sees the attacker in time to react."""
    if made.roll.attack:
        _reveal(made.roll.attack.attacker)


@book.listen()
def so_does_a_spell_or_any_hostile_act(resolved: Resolved) -> None:
    if not {"attack", "harm", "hostile", "spell"}.isdisjoint(resolved.act.tags):
        _reveal(resolved.act.me)


def _notice(run: Run) -> None:
    """Let each creature find the hiders of whom it has a clear view."""
    for hider in run.everyone():
        blind = hider.creature.hidden_from
        if blind and places.on_board(hider) and not hider.tally(_ON_TRUST, "rest"):
            for watcher in filter(None, map(run.fighter, blind)):
                if _has_a_clear_view(watcher, hider):
                    knowledge.find(watcher, hider)


@book.listen()
def a_move_may_give_a_clear_view(moved: Displaced) -> None:
    _notice(moved.fighter.run)


@book.listen()
def so_may_opening_a_door(resolved: Resolved) -> None:
    if "operate" in resolved.act.tags:
        _notice(resolved.act.run)


def _hide_without_a_roll(me: Fighter) -> None:
    if me.effect("hidden") and not me.creature.hidden_from:
        me.set_tally(_ON_TRUST, 1, "rest")
        knowledge.hide(me.run, me, me.enemies())


@book.listen()
def the_condition_hides(gained: EffectGained) -> None:
    if gained.effect.name == "hidden":
        _hide_without_a_roll(gained.fighter)


@book.listen()
def so_does_joining_the_table_with_it(start: TurnStart) -> None:
    for each in start.fighter.run.everyone():
        _hide_without_a_roll(each)


@book.listen()
def losing_the_condition_reveals(lost: EffectLost) -> None:
    if lost.effect.name == "hidden":
        _reveal(lost.fighter)
        lost.fighter.set_tally(_STEALTH, 0, "rest")
    elif lost.effect.name in ("invisible", "blinded"):
        _notice(lost.fighter.run)
