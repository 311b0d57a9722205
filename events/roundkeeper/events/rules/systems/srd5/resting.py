"""Hit dice: spending them after a short rest, and getting them back."""

from msgspec.structs import replace

from roundkeeper.events.rules.kit import Act, Fighter, Pool, Rulebook, damage, rolls
from roundkeeper.events.rules.kit.stages import HpChanged, Joining, Resting
from roundkeeper.events.rules.systems.srd5.dying import is_character

book = Rulebook()
_RESTED = "rested"
"""A tally: it has had a short rest, and has neither fought nor been hurt since."""


def _hit_dice(fighter: Fighter) -> int:
    return fighter.creature.stats.get("max_hit_dice", fighter.stat("level"))


HIT_DICE = Pool("hit dice", _hit_dice, "never", rare=True, for_rests=True)


@book.listen()
def a_character_has_hit_dice(joining: Joining) -> None:
    """The kit then fills the pool, unless the creature says how many it has left."""
    if is_character(creature := joining.creature):
        joining.creature = replace(creature, pools={"hit_dice": 0} | creature.pools)


@book.listen()
def a_rest_opens_or_restores_hit_dice(resting: Resting) -> None:
    me = resting.fighter
    if not (is_character(me.creature) or "hit_dice" in me.creature.pools):
        return
    if "hit_dice" not in me.creature.pools:  # It has been given to a player since it joined.
        me.set_pool("hit_dice", _hit_dice(me))
    left, most = me.pool("hit_dice"), me.run.system.pool_size(me, "hit_dice")
    me.set_tally(_RESTED, int(resting.short and left > 0), "fight")
    if not resting.short and left < most:
        me.set_pool("hit_dice", min(left + max(most // 2, 1), most), "a long rest")
    elif resting.short and left and 0 < me.hp < me.creature.max_hp:
        me.run.note(me, " may now spend hit dice.", private=True)


@book.listen()
def damage_ends_a_rest(change: HpChanged) -> None:
    if change.harm:
        change.fighter.set_tally(_RESTED, 0, "fight")


@book.action(cost=0, cost_text="a hit die", tags=("heal", "rest"), verb="spends a hit die")
def spend_hit_die(act: Act) -> None:
    """After a short rest, roll your `hit_die` and regain that plus your Constitution modifier. You
    can go on doing so until you fight or are hurt (R). A character has as many as its level."""
    me = act.me
    has_rested = me.tally(_RESTED, "fight") and not me.in_fight
    act.require(has_rested, "forbidden", "Hit dice are spent after a short rest.")
    act.require(me.hp < me.creature.max_hp, "forbidden", f"{me.name} is unhurt.")
    act.declare(also={"hit_dice": 1})
    die, bonus = f"1d{min(max(me.stat('hit_die'), 2), 100)}", [("con_mod", me.stat("con_mod"))]
    damage.heal(me, rolls.roll(me, die, "hit die", modifiers=bonus).total, source=me)
