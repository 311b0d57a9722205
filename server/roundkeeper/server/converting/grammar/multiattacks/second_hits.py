"""What befalls a creature that two attacks of a multiattack hit: "If both attacks hit, ..."."""

from contextlib import suppress

from roundkeeper.events.model.definitions import (
    Condition,
    Consequence,
    Definition,
    ReactionDefinition,
    When,
)
from roundkeeper.server.converting.grammar.draft import Draft, both, key_of
from roundkeeper.server.converting.grammar.effects import read_effects
from roundkeeper.server.converting.grammar.multiattacks.plan import Plan
from roundkeeper.server.converting.grammar.repertoire import hits_with
from roundkeeper.server.converting.grammar.rules import Pattern, Unread
from roundkeeper.server.converting.grammar.wording import names_of, plain
from roundkeeper.server.converting.stat_blocks import Entry

_OPENINGS = (
    Pattern(
        "if (?P<count>both|two)(?: of)?(?: its| these| the)?(?: <name>)? attacks hit "
        "(?:one|an?|the same|a single) <kind>"
    ),
    Pattern(
        "if (?:SELF|it) hits (?:one|an?|the same|a single) <kind> with "
        "(?P<count>both|two)(?: of)?(?: its)?(?: <name>)? attacks"
    ),
)
_MOST = 10
"""Tests in one choice, and consequences in one list."""


def on_a_second_hit(
    entry: Entry, plan: Plan
) -> tuple[ReactionDefinition, tuple[Definition, ...]] | None:
    """A reaction that carries out all that a plan has `left`, and the conditions that it gives.

    The first hit marks its victim. The second marks it again, so that a third does nothing.
    """
    opening, _, rider = plan.left.partition(", ")
    names, key = names_of(plan.block), key_of(entry, plan.block)
    said = next(filter(None, (each.read(plain(opening, names)) for each in _OPENINGS)), None)
    if plan.in_flight or plan.must_hit:
        return None
    if not (said and (blow := _counted(plan, said["name"], said["count"]))):
        return None
    draft, left = read_effects(rider, Draft(key, entry.name, plan.block), names)
    if left or draft.fields or draft.variants or not 0 < len(draft.steps) < _MOST:
        return None
    once, twice = (Condition(f"{key[:70]}_{n}_hit", unlisted=True) for n in ("first", "second"))
    is_second = When(has=(once.id,), mine=True, unless=When(has=(twice.id,), mine=True))
    effects = (
        Consequence(
            when=both(is_second, said["kind"]),
            success=(Consequence(condition=twice.id, rounds=1), *draft.consequences()),
        ),
        Consequence(condition=once.id, rounds=1),
    )
    reaction = ReactionDefinition(
        f"{entry.id[:70]}_hit", name=entry.name, trigger="hits", automatic=True, cost=0,
        when=both(blow, When(unless=When(tags=("reaction",)))), effects=effects,
    )  # fmt: skip
    return reaction, (once, twice, *draft.shared.values())


def _counted(plan: Plan, name: str | None, count: str) -> When | None:
    """A test for the attacks that count. "Both" needs there to be two."""
    with suppress(Unread):
        meant = {call.split()[0] for call in (plan.place([name]) if name else plan.any_attack())}
        routines = [[{call.split()[0] for call in place} for place in r] for r in plan.routines]
        most = max(sum(bool(place & meant) for place in each) for each in routines)
        meant &= {key for each in routines for place in each for key in place}
        ways = tuple(way for each in plan.own.actions for way in each.ways if way.id in meant)
        if (most == 2 or (most > 2 and count == "two")) and 0 < len(ways) <= _MOST:
            return hits_with(ways)
    return None
