"""Finding things out.

A critical failure must look like a success. Both therefore end in `_tell`, which asks the GM the
same question and gives a fact of the same form. Whatever a player could see, such as a stat in the
view or a creature found, belongs to neither.
"""

from msgspec.structs import replace

from roundkeeper.events.rules.kit import (
    GM,
    PARTY,
    Act,
    Arguments,
    Choice,
    Degree,
    Field,
    Fighter,
    Part,
    Rulebook,
    Thing,
    choose,
    effects,
    knowledge,
    rolls,
)
from roundkeeper.events.rules.kit.parameters import option, target, text
from roundkeeper.events.rules.systems.three_action import melees
from roundkeeper.events.rules.systems.three_action.checks import PLAIN_DC, gm_dc, rating, skills
from roundkeeper.events.rules.systems.three_action.tinkering import is_trapped

book = Rulebook()
_STUDIED = ("dex", "str", "wis", "con", "int", "cha")
"""What is learned of a creature, in this order."""
_ERRORS = (-2, 1, 2, -1)
_TRAIL = ("There is a fresh trail: something is hidden nearby.",)
_NO_TRAIL = ("Nothing is hidden nearby.",)
Finding = tuple[tuple[Part, ...], tuple[Part, ...]]
"""The truth, and the lie that a critical failure tells in its place."""


def difficulty(subject: Fighter | Thing | None) -> int:
    if isinstance(subject, Fighter):
        return rating(subject, "cha")
    return PLAIN_DC if subject is None or subject.dc is None else subject.dc


def _quarry(act: Act) -> Arguments:
    """If the GM names what the actor has not found, it is a search."""
    key, run = act.args.target or "", act.run
    named = run.fighter(key) or run.state.objects.get(key)
    sought = run.seat == GM and named is not None and not act.me.perceives(named)
    return replace(act.args, target=None, option="perception") if sought else act.args


_SKILL = option(among=lambda act: skills(act.me, first="perception"), label="Skill")
_TOPIC = text("Topic")


@book.action(
    _SKILL, target(objects=True, required=False), _TOPIC, verb="investigates", tidy=_quarry
)
def investigate(act: Act) -> None:
    """Roll any skill or attribute on a target or a topic. A success gives a true fact, the thing or
    its trail, or the GM's word that it does not matter. A critical success gives more, or a bonus.
    A critical failure gives a false fact that looks just like a success, so the roll is secret (R).
    Perception with no target is a search: it finds each hidden creature whose stealth DC it meets,
    and each hidden object whose `dc` it meets (R). The number is a creature's cha DC, an object's
    `dc`, or 10, unless the GM gives `dc` (R). Unless the GM says otherwise, you learn an attribute
    of a creature, whether an object is trapped, or whether anything is hidden (R)."""
    me, subject = act.me, act.subject
    melees.require_in_scene(act, subject)
    searching = subject is None and act[_SKILL] == "perception"
    act.declare()
    rolled = rolls.roll_stat(me, act[_SKILL], secret=True)
    unseen = _unseen(me) if searching else []
    searches = [_judge(act, rolled, _concealment(each), each) for each in unseen]
    found = [each for each, degree in zip(unseen, searches, strict=True) if "success" in degree]
    for each in found:
        knowledge.find(me, each)
        knowledge.learn(me, me, " finds ", each, ".", about=each)
    if found:
        degree: Degree = "critical_success" if "critical_success" in searches else "success"
    else:
        misled = searches and "failure" not in searches
        dc = difficulty(subject) if (given := gm_dc(act)) is None else given
        degree = "critical_failure" if misled else _judge(act, rolled, dc, subject)
        if degree == "failure":
            act.run.note(me, " learns nothing.", private=True)
        elif searching and not act[_TOPIC]:
            _tell(act, degree, (_TRAIL, _NO_TRAIL) if unseen else (_NO_TRAIL, _TRAIL))
        else:
            _tell(act, degree, _finding(act, subject, rolled.total))
    if degree == "critical_success":
        _learn_more(me, subject)


def _unseen(me: Fighter) -> list[Fighter | Thing]:
    present = (each for each in me.others() if not each.has("absent"))
    everything: list[Fighter | Thing] = [*present, *me.run.state.objects.values()]
    return [each for each in everything if not me.perceives(each)]


def _concealment(hidden: Fighter | Thing) -> int:
    return rating(hidden, "stealth") if isinstance(hidden, Fighter) else difficulty(hidden)


def _judge(act: Act, rolled: rolls.Rolled, dc: int, whose: Fighter | Thing | None) -> Degree:
    return rolls.judge(act.me, rolled, dc, "investigate", target=whose, secret=True).degree


def _irrelevant(act: Act) -> tuple[Part, ...]:
    return (act.subject or (f"“{act[_TOPIC]}”" if act[_TOPIC] else "It"), " does not matter.")


def _finding(act: Act, subject: Fighter | Thing | None, total: int) -> Finding:
    error = _ERRORS[total % len(_ERRORS)]  # A die of its own would be one more thing to hide.
    if isinstance(subject, Thing) and subject.kind == "trap":
        dc = difficulty(subject)
        return (subject, f" has DC {dc}."), (subject, f" has DC {abs(dc + error)}.")
    if isinstance(subject, Thing):
        trapped, safe = (subject, " is trapped."), (subject, " is not trapped.")
        return (trapped, safe) if is_trapped(subject) else (safe, trapped)
    if subject and (stat := _next_to_study(act.me, subject)):
        value = subject.stat(stat)
        return (subject, f"'s {stat} is {value}."), (subject, f"'s {stat} is {value + error}.")
    return _irrelevant(act), _irrelevant(act)


def _next_to_study(me: Fighter, subject: Fighter) -> str | None:
    """Never a stat that shows in a view, where a lie about it would be caught."""
    if subject.creature.side == PARTY or subject.seat == me.seat != GM:
        return None
    facts = [fact for fact in me.run.state.facts if fact.about == subject.id]
    secret = [stat for stat in _STUDIED if all(fact.stat != stat for fact in facts)]
    told = sum(fact.knower == me.id and fact.stat is None for fact in facts)
    return secret[told % len(secret)] if secret else None


def _tell(act: Act, degree: Degree, finding: Finding) -> None:
    me, false = act.me, degree == "critical_failure"
    truth, lie = finding
    usual = lie if false else truth
    topic = (f" on “{act[_TOPIC]}”",) if act[_TOPIC] else ()
    result = f" has a {degree.replace('_', ' ')}"
    request = f". Give {'a FALSE' if false else 'a true'} fact. If you write none, it is: "
    tell = Choice("tell", "Tell", arguments=(Field("text", "text", "Your own words"),))
    choices = (tell, Choice("irrelevant", "It is no matter"))
    reply = choose(me, me, result, *topic, request, *usual, among=choices, kind="ruling")
    told = (reply.args.text,) if reply.args.text else usual
    fact = _irrelevant(act) if reply.choice == "irrelevant" else told
    knowledge.learn(me, *fact, about=act.subject, false=false)


def _learn_more(me: Fighter, subject: Fighter | Thing | None) -> None:
    """Of a creature, the numbers that make up its defences. Else a bonus, and how a thing works."""
    if isinstance(subject, Fighter):
        for stat in ("dex", "str", "armor"):
            knowledge.learn_stat(me, subject, stat)
        return
    if subject and subject.text:
        knowledge.learn(me, subject, f": {subject.text}", about=subject)
    effects.apply(me, "informed", ends=effects.next_turn_end(me))
