"""The moments at which reactions that are written as data are offered, and what a prompt says.

`attacked`, `damaged` and `drops` come as damage is dealt, and `attacks` and `moves` wherever a
system's own reactions are offered them.
"""

from roundkeeper.events.rules.kit import objects
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.awaiting import awaited, kind_of
from roundkeeper.events.rules.kit.cues import Cue
from roundkeeper.events.rules.kit.fighter import Fighter, Part
from roundkeeper.events.rules.kit.homebrew import concentration
from roundkeeper.events.rules.kit.homebrew.resources import spend_use
from roundkeeper.events.rules.kit.homebrew.triggers import is_slain
from roundkeeper.events.rules.kit.reactions import offer_around
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.stages import (
    Declared,
    EffectGained,
    Harm,
    RollMade,
    Struck,
    Targeted,
    TurnEnd,
    TurnStart,
)
from roundkeeper.events.rules.kit.stages.harming import Landed
from roundkeeper.events.rules.kit.stages.rolling import Attack, Hitting, Judging

book = Rulebook()

_TARGETED, _CASTS, _ROLLS, _FAILS = map(kind_of, ("targeted", "casts", "rolls", "fails"))
_HIT, _HITS, _MISSED = map(kind_of, ("hit", "hits", "missed"))
_HURT, _DIES, _KILLS = map(kind_of, ("hurt", "dies", "kills"))
_TURN_START, _TURN_END = map(kind_of, ("turn_start", "turn_end"))


# Actions


@book.listen(order="last")
def a_spell_is_cast(declared: Declared) -> None:
    """One that is tagged `precast` was cast earlier, and is only being let go."""
    act = declared.act
    if "spell" in act.tags and "precast" not in act.tags and _CASTS in awaited(act.run):
        aimed = act.aim if isinstance(act.aim, Fighter) else None
        text = (act.me, f" is casting {_title(act)}.")
        _offer_to_stop(act, Cue(_CASTS, act.me, text, act, target=aimed))


@book.listen(order="last")
def a_creature_is_targeted(targeted: Targeted) -> None:
    act, target = targeted.act, targeted.target
    if _TARGETED not in awaited(act.run) or target == act.me:
        return
    is_only_caught = act.ability and act.ability.area is not None and target != act.aim
    is_part_of_another = act.action.automatic or (act.cause and act.cause.kind == _HITS)
    if is_only_caught or is_part_of_another:
        return
    if act.me.is_enemy(target) or "attack" in act.tags:
        means = f" with {_title(act)}." if _is_in_the_open(act.me) else "."
        text = (act.me, " targets ", target, means)
        _offer_to_stop(act, Cue(_TARGETED, act.me, text, act, target=target))


def _is_in_the_open(fighter: Fighter) -> bool:
    """A prompt masks a hidden creature's name for each reader, but not its other words."""
    return all(each.perceives(fighter) for each in fighter.others())


def _title(act: Act) -> str:
    return act.ability.title if act.ability else act.tool.title if act.tool else act.action.name


def _offer_to_stop(act: Act, cue: Cue) -> None:
    """The action ends here if a reaction cancels it or puts its actor out of the fight."""
    me, system = act.me, act.run.system
    was_out = system.is_out(me)
    if offer_around(cue).cancelled or (system.is_out(me) and not was_out):
        if act.ability:
            spend_use(act, act.ability)
            if act.ability.concentration:
                concentration.make_way(me, act.ability.title)
        elif act.tool and me.item(act.tool.id):
            objects.spend_use(me, act.tool)
        act.run.note(me, f"'s {_title(act) if act.ability else act.action.name.lower()} fails.")
        act.stop()


# Rolls


def _total(made: RollMade) -> tuple[Part, ...]:
    is_public = not made.roll.secret and _is_in_the_open(made.subject)
    return made.subject, "'s ", made.rolled.total if is_public else "roll"


def _name(made: RollMade) -> str:
    return made.roll.label.replace("_", " ")


@book.listen(order="last")
def a_roll_is_made(made: RollMade) -> None:
    roll, run = made.roll, made.subject.run
    if _ROLLS in awaited(run) and not (roll.secret or roll.tags.isdisjoint(("check", "save"))):
        cue = Cue(_ROLLS, roll.roller, (), run.act, target=roll.target, attack=roll.attack)
        cue.made = made
        cue.says = lambda: (roll.roller, " has rolled ", made.rolled.total, f" for {_name(made)}.")
        offer_around(cue, again=True)


@book.listen()
def a_roll_would_fail(judging: Judging) -> None:
    """No window opens on a secret roll or against a secret number, as it would give them away."""
    made, run = judging.made, judging.subject.run
    if _FAILS not in awaited(run) or judging.secret or made.roll.secret or judging.outcome.won:
        return
    if run.memory.setdefault((_FAILS, id(made)), (made, judging))[1] is judging:  # Once a roll.
        cue = _about_a_roll(_FAILS, judging)
        cue.says = lambda: (*_total(made), f" for {_name(made)} would fail.")
        offer_around(cue, again=True)


@book.listen(order="late")
def a_roll_would_hit(judging: Judging) -> None:
    made, attack = judging.made, judging.made.roll.attack
    if attack and _HIT in awaited(attack.target.run) and _is_attack(attack) and judging.outcome.won:
        cue = _about_a_roll(_HIT, judging)
        cue.target = attack.target
        cue.says = lambda: (*_total(made), " would hit ", attack.target, _ending(judging))
        offer_around(cue, again=True)


def _ending(judging: Judging) -> str:
    """The end of a prompt's sentence. It tells of a natural 20, which no bonus can turn."""
    made = judging.made
    is_open = not made.roll.secret and _is_in_the_open(made.subject)
    is_sure = made.rolled.natural == 20 and judging.outcome.degree == "critical_success"
    return ". It is a natural 20." if is_open and is_sure else "."


def _about_a_roll(kind: str, judging: Judging) -> Cue:
    made, roller = judging.made, judging.subject
    cue = Cue(kind, roller, (), roller.run.act, target=judging.other, attack=made.roll.attack)
    cue.made, cue.judging = made, judging
    return cue


# Attacks


def _is_attack(attack: Attack) -> bool:
    """A roll against a defence that lacks the tag `attack` is only a check."""
    act = attack.attacker.run.act
    return act is not None and "attack" in act.tags


@book.listen()
def an_attack_hits(hitting: Hitting) -> None:
    attack, me = hitting.attack, hitting.subject
    if _HITS in awaited(me.run) and _is_attack(attack):
        text = (me, " hits ", attack.target, " critically." if attack.critical else ".")
        cue = Cue(_HITS, me, text, me.run.act, target=attack.target, attack=attack)
        offer_around(cue, again=True)


@book.listen(order="last")
def an_attack_has_missed(struck: Struck) -> None:
    attack, run = struck.attack, struck.subject.run
    is_awaited = _MISSED in awaited(run) and _is_attack(attack) and not attack.secret
    if is_awaited and (attack.avoided or not attack.hit):
        me, target = attack.attacker, attack.target
        text = (me, " has missed ", target, ".")
        offer_around(Cue(_MISSED, me, text, run.act, target=target, attack=attack))


# Damage and death


@book.listen()
def damage_has_landed(landed: Landed) -> None:
    harm, victim = landed.harm, landed.subject
    kinds = awaited(victim.run)
    outlives = victim.run.system.outlives_its_hp(victim)
    if not kinds or landed.was_dead or not (outlives or landed.hp_before > 0):
        return
    fell = not outlives and landed.hp_after <= 0
    if _HURT in kinds:
        cue = Cue.about(_HURT, harm)
        cue.text = (victim, " has been hurt", *((" by ", cue.other) if cue.other else ()), ".")
        offer_around(cue)
    if fell:
        _died(victim, harm.source, harm)


@book.listen(order="last")
def a_creature_is_dead(gained: EffectGained) -> None:
    """Damage that fells a creature with no player has been taken for its death already."""
    victim, system = gained.fighter, gained.fighter.run.system
    if gained.effect.name == "dead" and (victim.hp > 0 or system.outlives_its_hp(victim)):
        act = victim.run.act
        _died(victim, act.me if act else None, None)


def _died(victim: Fighter, killer: Fighter | None, harm: Harm | None) -> None:
    run, attack = victim.run, harm.attack if harm else None
    if victim.id not in run.state.creatures or not is_slain(victim):
        return  # A reaction to the damage has saved it.
    if _DIES in awaited(run):
        text = (victim, " has fallen.")
        offer_around(
            Cue(_DIES, killer or victim, text, run.act, harm, target=victim, attack=attack)
        )
    if _KILLS in awaited(run) and killer and killer != victim:
        words = (killer, " has felled ", victim, ".")
        offer_around(Cue(_KILLS, killer, words, run.act, harm, target=victim, attack=attack))


# Turns


@book.listen(order="last")
def a_turn_starts(start: TurnStart) -> None:
    if _TURN_START in awaited(start.fighter.run):
        offer_around(Cue(_TURN_START, start.fighter, (start.fighter, "'s turn is starting.")))


@book.listen(order="last")
def a_turn_ends(end: TurnEnd) -> None:
    if _TURN_END in awaited(end.fighter.run):
        offer_around(Cue(_TURN_END, end.fighter, (end.fighter, "'s turn is ending.")))
