"""Multiattacks, as `routines`: the sets of actions that a creature may make for one action."""

from contextlib import suppress

from roundkeeper.events.model.definitions.abilities import Routine
from roundkeeper.server.converting.grammar.forms import in_its_form
from roundkeeper.server.converting.grammar.multiattacks import lists, provisos
from roundkeeper.server.converting.grammar.multiattacks.plan import MOST, Place, Plan
from roundkeeper.server.converting.grammar.repertoire import Repertoire
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.wording import names_of, plain, sentences
from roundkeeper.server.converting.stat_blocks import StatBlock

_RULES = Grammar(lists.RULES, provisos.RULES)
_MOST_SENTENCES = 6


def read_multiattack(text: str, block: StatBlock, own: Repertoire) -> Plan | None:
    """The plan that a text's first sentences give. Those that are not understood are `left`."""
    prose, names = sentences(text), names_of(block)
    lines = in_its_form([plain(each, names) for each in prose], block)
    for count in range(min(len(lines), _MOST_SENTENCES), 0, -1):
        with suppress(Unread):
            plan = _read(lines[:count], Plan(block, own))
            plan.left = " ".join(prose[count:]) * (count < len(lines))
            plan.left = text if plan.is_counted_by_gm else plan.left
            return plan
    return None


def _read(lines: list[str], plan: Plan) -> Plan:
    for words in lines:
        if plan.in_flight or plan.must_hit:
            raise Unread
        for _ in _RULES.read(words.replace(" -- ", ": "), plan):
            if len(plan.routines) > MOST:
                raise Unread
        plan.close()
        plan.stem, plan.is_open = list(plan.routines[-1]), len(plan.routines) == 1
    sizes = [len(each) for each in plan.routines + plan.in_flight]
    if min(sizes) == 0 or max(sizes) == 1 or max(*sizes, len(sizes)) > MOST:
        raise Unread
    return plan


def as_routines(routines: list[list[Place]]) -> tuple[Routine, ...]:
    """As an ability has them."""
    return tuple(tuple(p[0] if len(p) == 1 else p for p in each) for each in routines)
