"""Whether a cue sets off a reaction that is written as data, and whom that is then aimed at."""

from dataclasses import replace

from msgspec import structs

from roundkeeper.events.model.definitions import Ability, Consequence, ReactionDefinition
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.awaiting import kind_of, whose
from roundkeeper.events.rules.kit.consequences import Rider, add_rider
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew.boosting import level_of
from roundkeeper.events.rules.kit.rulebook import Action

_TURNS = ("turn_start", "turn_end")
_LAST_GASPS = ("hurt", "dies")
_PROTECTIVE = ("targeted", "hit", "drops", "fails")
_NOTHING = Consequence()


def cues_of(reaction: ReactionDefinition) -> tuple[str, ...]:
    """The kinds of cue that may offer it."""
    return tuple(dict.fromkeys(map(kind_of, (reaction.trigger, *reaction.also))))


def as_reaction(action: Action, reaction: ReactionDefinition) -> Action:
    """Finish a reaction's declaration, with the tags by which a bot knows to take it."""
    tags = action.tags
    counters = any(each.cancel for each in (*reaction.effects, *reaction.success))
    if "defend" not in tags and (counters or reaction.trigger in _PROTECTIVE):
        tags += ("defend",)

    def only(act: Act) -> bool:
        return _is_about(act.me, act.cue.subject, whose(reaction))

    return replace(action, tags=tags, only=only, automatic=reaction.automatic)


def is_aimed(reaction: ReactionDefinition) -> bool:
    """Whether its user aims it like an action, because its cue gives it nobody to aim at."""
    if reaction.automatic:
        return False
    if reaction.trigger in _TURNS:
        return not (reaction.targets == "ally" and reaction.whose in ("ally", "creature"))
    return reaction.trigger in ("moves", "kills") and whose(reaction) == "self"


def is_slain(fighter: Fighter) -> bool:
    """Whether it is dead, or has no hit points left and is not one who lives on without them."""
    system = fighter.run.system
    return system.is_dead(fighter) or not (fighter.hp > 0 or system.outlives_its_hp(fighter))


def aim(act: Act, reaction: ReactionDefinition) -> Fighter | None:
    """Refuse a reaction that its cue does not set off, and give whom it is aimed at.

    It gives nobody for one that `is_aimed`.
    """
    me, cue = act.me, act.cue
    if met := next((each for each in reaction.also if kind_of(each) == cue.kind), None):
        reaction = structs.replace(reaction, trigger=met)
    _require_trigger(act, reaction)
    if is_aimed(reaction):
        aimed, about = None, act.run.fighter(act.args.target) or cue.subject
    else:
        aimed = _party(act, reaction)
        about = aimed if aimed != me else cue.subject if cue.subject != me else cue.other or me
    if reaction.when:
        situation = replace(cue.situation(me, about), ability=reaction.id)
        situation.spell_level = level_of(act, reaction)
        act.require(situation.holds(reaction.when), "bad_target", "It is not triggered.")
    return aimed


def _is_about(me: Fighter, subject: Fighter, wanted: str) -> bool:
    if subject.id not in me.run.state.creatures:
        return False
    if wanted in ("self", "other"):
        return (subject == me) == (wanted == "self")
    return wanted == "creature" or me.is_enemy(subject) == (wanted == "enemy")


def _require_trigger(act: Act, reaction: ReactionDefinition) -> None:
    me, cue, subject, trigger = act.me, act.cue, act.cue.subject, reaction.trigger
    fits = (
        _is_about(me, subject, whose(reaction))
        and not cue.cancelled
        and (cue.stands or trigger in ("attacked", "damaged"))
        and (trigger != "attacked" or (cue.harm and "attack" in cue.harm.tags))
    )
    if reaction.automatic and is_slain(me):
        fits = fits and subject == me and trigger in _LAST_GASPS
    act.require(fits, "bad_target", "It is not triggered.")
    if subject != me and not (trigger in _TURNS and reaction.whose == "other"):
        act.require(me.perceives(subject), "bad_target", "It is not triggered.")
        act.within(subject, reaction.range)


def _party(act: Act, reaction: ReactionDefinition) -> Fighter:
    """Which of the creatures in its cue a reaction is aimed at."""
    me, cue, subject = act.me, act.cue, act.cue.subject
    if reaction.targets == "self":
        return me
    if reaction.targets == "ally" and reaction.whose:
        act.require(not me.is_enemy(subject), "bad_target", f"{reaction.title} needs an ally.")
        return subject
    if only_alters(reaction):
        return subject
    parties = [each for each in (cue.actor, cue.other, subject) if each and each != me]
    parties = [each for each in parties if each.id in act.run.state.creatures]
    if not parties:  # A turn, or a death with nobody to blame, is about its subject alone.
        is_alone = reaction.trigger in (*_TURNS, "moves", "dies", "rolls", "fails")
        has_use = reaction.area is not None or reaction.targets != "enemy"
        act.require(is_alone and has_use, "bad_target", "Nobody is to blame.")
        return me
    aimed = next(filter(me.is_enemy, parties), parties[0])
    _require_fit(act, reaction, aimed)
    return aimed


def _require_fit(act: Act, reaction: ReactionDefinition, aimed: Fighter) -> None:
    me, cue, targets = act.me, act.cue, reaction.targets
    is_own_blow = reaction.trigger == "hits" and cue.actor == me
    is_felt = aimed == cue.other and (
        reaction.automatic or (is_own_blow and cue.attack and cue.attack.secret)
    )
    act.require(is_felt or me.perceives(aimed), "bad_target", "Nobody is to blame.")
    if targets in ("ally", "enemy"):
        fits = me.is_enemy(aimed) == (targets == "enemy")
        act.require(fits, "bad_target", f"{reaction.title} needs an {targets}.")
    if reaction.area is None:
        act.require(not act.run.system.is_dead(aimed), "bad_target", f"{aimed.name} is dead.")
    if not is_own_blow:
        act.within(aimed, reaction.range, reaction.title)


def only_alters(reaction: ReactionDefinition) -> bool:
    """Whether all that it does is to change what set it off, and so it needs no target."""
    names = ["add", "reroll", "outcome", "cancel", "stay_at", "when"]
    names += ["reduce"] if reaction.whose else []  # Without that, it is aimed at the attacker.
    blank = {name: getattr(_NOTHING, name) for name in names}
    entries = (*reaction.effects, *reaction.success)
    return (
        bool(entries)
        and reaction.check is None
        and all(structs.replace(each, **blank) == _NOTHING for each in entries)
    )


def joins_blow(act: Act, ability: Ability, extra: int = 0) -> bool:
    """Let a reaction to its user's own hit ride on that blow, and say whether this was one."""
    cue = act.cause
    is_for_hits = isinstance(ability, ReactionDefinition) and ability.trigger == "hits"
    if not (is_for_hits and cue and cue.act and cue.actor == act.me and ability.area is None):
        return False
    if act.aim != cue.target:
        return False
    entries = (*ability.effects, *ability.success)
    if ability.check:
        branch = Consequence(check=ability.check, success=ability.success, failure=ability.failure)
        entries = (*ability.effects, branch)
    add_rider(cue.act, Rider(ability, entries, extra, cue.target))
    return True
