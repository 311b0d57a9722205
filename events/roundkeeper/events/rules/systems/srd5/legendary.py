"""Legendary actions. Each is a reaction to the end of a turn, paid from the pool `legendary`."""

from functools import partial

from roundkeeper.events.rules.kit import Fighter, Pool, Rulebook
from roundkeeper.events.rules.kit.stages import Pricing

book = Rulebook()
POOL = Pool("legendary actions", partial(Fighter.stat, name="max_legendary"), rare=True)


@book.listen()
def legendary_actions_come_between_its_turns(pricing: Pricing) -> None:
    act = pricing.act
    if pricing.cost.get("legendary") and not act.free:
        why = "A legendary action is taken at the end of another creature's turn."
        act.require(act.me.in_fight and not act.me.is_active, "not_your_turn", why)
