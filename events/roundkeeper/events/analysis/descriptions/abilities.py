"""Actions, spells, reactions and add-ons, in words."""

from collections import Counter
from collections.abc import Iterator

from roundkeeper.events import dice
from roundkeeper.events.analysis.descriptions.effects import under
from roundkeeper.events.model.definitions import (
    Ability,
    AddonDefinition,
    Area,
    Occasion,
    ReactionDefinition,
)
from roundkeeper.events.model.definitions.abilities import Routine
from roundkeeper.events.model.durations import duration
from roundkeeper.events.model.limits import ROUNDS_A_MINUTE
from roundkeeper.events.model.parts import parts
from roundkeeper.events.rules.kit import phrases
from roundkeeper.events.rules.kit.awaiting import whose
from roundkeeper.events.rules.kit.homebrew import triggers
from roundkeeper.events.rules.kit.homebrew.aiming import range_of
from roundkeeper.events.rules.kit.homebrew.routines import choices_in
from roundkeeper.events.rules.kit.homebrew.slots import slots_for
from roundkeeper.events.rules.kit.phrases import Words, listed, plain

_ONE = {
    "creature": "a creature",
    "ally": "you or an ally",
    "enemy": "an enemy",
    "other": "someone else",
}
_MANY = {"self": "others", "creature": "creatures", "ally": "allies", "enemy": "enemies"}
_OCCASIONS: dict[Occasion, tuple[str, str]] = {
    "targeted": ("are targeted", "is targeted"),
    "hit": ("would be hit", "would be hit"),
    "missed": ("are missed", "is missed"),
    "attacked": ("are about to take an attack's damage", "is about to take an attack's damage"),
    "damaged": ("are about to take damage", "is about to take damage"),
    "hurt": ("have taken damage", "has taken damage"),
    "drops": ("would drop to 0 HP", "would drop to 0 HP"),
    "dies": ("die", "dies"),
    "hits": ("hit", "hits"),
    "attacks": ("attack", "attacks"),
    "kills": ("bring a creature down", "brings a creature down"),
    "moves": ("move", "moves"),
    "casts": ("cast a spell", "casts a spell"),
    "rolls": ("have rolled", "has rolled"),
    "fails": ("would fail a roll", "would fail a roll"),
    "turn_start": ("start your turn", "starts its turn"),
    "turn_end": ("end your turn", "ends its turn"),
}
"""What follows "you", and what follows anyone else."""
_DONE_BY_ANOTHER = ("targeted", "hit", "missed", "attacked", "damaged", "hurt", "drops", "dies")


def price(ability: Ability, words: Words) -> str:
    """What one use costs, as in `2 AP and 1 mana`. Nothing, if it is free."""
    rules, pool = words.rules, words.rules.action_pool
    costs = {pool: ability.cost}
    if isinstance(ability, ReactionDefinition):
        costs = {} if ability.automatic else {rules.reaction_pool or pool: ability.cost}
    for name, amount in ability.pools.items():
        costs[name] = costs.get(name, 0) + amount
    slot = slots_for(ability, rules.slots) and f"a level {ability.level} slot"
    return listed((*words.points(costs), slot))


def ability_sentences(ability: Ability, words: Words) -> Iterator[str]:
    """When it is used, whom it reaches, what is rolled, what follows, and how often."""
    proviso = phrases.provided(ability.when, words)
    if isinstance(ability, ReactionDefinition):
        yield _occasion(ability, words) + (proviso and f",{proviso}")
        yield _aim(ability, words)
    elif isinstance(ability, AddonDefinition):
        yield f"bought with another action{proviso}"
    elif ability.routines:
        ways = (_routine(each, words) for each in ability.routines)
        yield f"in any order: {'; or '.join(ways)}{proviso}"
    elif ability.targets == "self" and ability.area is None:
        yield proviso and f"usable{proviso}"
    else:
        yield _reach(ability, words) + proviso
    yield f"choose {listed(map(plain, ability.options), 'or')}" if ability.options else ""
    if ability.hp_budget is not None:
        yield f"takes the weakest first, up to {plain(ability.hp_budget)} HP in all"
    yield under("", ability.effects, words)
    works, fails = "on a success", "on a failure"
    if ability.check:
        rolled, works, fails = phrases.roll(ability.check)
        yield rolled + phrases.advantages(ability.check, words)
    yield under(works, ability.success, words)
    yield under(fails, ability.failure, words)
    yield under(_critically(works), ability.critical_success, words)
    yield under(_critically(fails), ability.critical_failure, words)
    if ability.then_immune:
        safe = duration(ability.then_immune * ROUNDS_A_MINUTE)
        yield f"one who saves is immune to your use of it for {safe}"
    yield from _limits(ability, words)


def _routine(routine: Routine, words: Words) -> str:
    places = Counter(words.titles(place, "or") for place in choices_in(routine))
    steps = [f"{name} {_times(n)}" if n > 1 else name for name, n in places.items()]
    return ", plus ".join(steps) if any(" or " in each for each in steps) else listed(steps)


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def _critically(heading: str) -> str:
    return heading.replace("on a", "on a critical").replace("if it", "if it critically")


def _occasion(reaction: ReactionDefinition, words: Words) -> str:
    occasions = (_OCCASIONS[each] for each in (reaction.trigger, *reaction.also))
    own, others = (listed(each, "or") for each in zip(*occasions, strict=True))
    subject, opening = whose(reaction), "whenever" if reaction.automatic else "when"
    if subject == "self":
        return f"{opening} you {own}"
    is_anywhere = subject == "other" and reaction.trigger in ("turn_start", "turn_end")
    near = "" if is_anywhere else f" within {words.length(reaction.range)}"
    is_for_allies = subject == "other" and reaction.targets == "ally" and not is_anywhere
    return f"{opening} {'an ally' if is_for_allies else _ONE[subject]}{near} {others}"


def _aim(reaction: ReactionDefinition, words: Words) -> str:
    """Whom it befalls, unless that goes without saying."""
    if reaction.area is None and reaction.targets == "self":
        return ""
    if reaction.area is not None or triggers.is_aimed(reaction):
        return _reach(reaction, words)
    is_answer = whose(reaction) == "self" and reaction.trigger in _DONE_BY_ANOTHER
    if is_answer and not triggers.only_alters(reaction):
        return f"whoever did it, within {words.length(reaction.range)}"
    return ""


def _reach(ability: Ability, words: Words) -> str:
    near, many = f"within {words.length(range_of(ability))}", _MANY[ability.targets]
    if ability.area is not None:
        area = Area(ability.area) if isinstance(ability.area, int) else ability.area
        centre = "you" if ability.targets == "self" else f"a point {near}"
        return f"{many} {_shape(area, centre, words)}{phrases.provided(area.when, words)}"
    if ability.count == 1:
        return f"{_ONE[ability.targets]} {near}"
    if ability.leaps is not None:
        near += f" for the first, and within {words.length(ability.leaps)} of it for the rest"
    if ability.together is not None:
        near += f" and within {words.length(ability.together)} of one another"
    return (
        f"up to {plain(ability.count)} {many} {near}" + ", or one several times" * ability.repeats
    )


def _shape(area: Area, centre: str, words: Words) -> str:
    if area.cone is not None:
        return f"in a cone {words.length(area.cone)} long"
    if area.line is not None:
        return f"in a line {words.length(area.line)} long and {words.length(area.width)} wide"
    if area.cube is not None:
        return f"in a cube {words.length(area.cube)} across, at {centre}"
    return f"up to {words.length(area.radius or 0)} from {centre}"


def _reads_extra(ability: Ability) -> bool:
    return any("extra" in dice.names_in(each) for each in parts(ability, str))


def _limits(ability: Ability, words: Words) -> Iterator[str]:
    if ability.reach is not None and ability.range > ability.reach:
        yield f"in melee up to {words.length(ability.reach)}, and ranged beyond"
    if ability.increment is not None and ability.increment < ability.range:
        yield f"long range beyond {words.length(ability.increment)}"
    if slots_for(ability, words.rules.slots):
        yield f"each slot level above {ability.level} is one extra" * _reads_extra(ability)
    if boost := ability.boost:
        step = (
            listed(words.points({words.rules.action_pool: boost.cost} | boost.pools)) or "nothing"
        )
        yield f"each extra costs {step}, up to {boost.most}"
    if ability.replaces:
        yield "ends what its last use left"
    if ability.concentration:
        yield "needs concentration"
    if ability.uses is not None:
        yield f"{_times(ability.uses)} {phrases.INTERVALS[ability.per]}"
    if ability.recharge:
        yield f"recharges on a d6 of {ability.recharge}" + " or more" * (ability.recharge < 6)
    if ability.shares:
        yield f"it shares that limit, as {words.title(ability.shares)}"
