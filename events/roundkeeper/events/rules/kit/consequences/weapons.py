"""The blow of a weapon that has hit."""

from __future__ import annotations

from collections.abc import Sequence

from roundkeeper.events.rules.kit import damage
from roundkeeper.events.rules.kit.consequences.befalling import Befalling, after, is_avoided
from roundkeeper.events.rules.kit.consequences.entries import joining
from roundkeeper.events.rules.kit.consequences.riders import take_riders
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stages.harming import DamagePart, Harm
from roundkeeper.events.rules.kit.stages.rolling import Attack


def land_blow(attack: Attack, parts: Sequence[DamagePart]) -> Harm:
    """Deal a weapon's damage, with that of any riders, and then apply the effects of both."""
    me, victim, weapon, act = attack.attacker, attack.target, attack.weapon, attack.attacker.run.act
    assert weapon
    tags = act.tags if act else ("attack",)
    riders = take_riders(act, victim) if act else ()
    if not (weapon.effects or riders):
        return damage.hurt(victim, parts, source=me, types=weapon.types, tags=tags, attack=attack)
    situation = Situation(me, victim, (*tags, *weapon.traits), weapon.types)
    own = Befalling(victim, after(situation, attack.outcome), weapon.title, (), None, attack)
    riding = own.entries((), riders)
    parts = [*parts, *(part for each in joining(riding, victim) for part in each.damage())]
    blow = damage.hurt(victim, parts, source=me, types=weapon.types, tags=tags, attack=attack)
    own.dealt.append(blow)
    rest = [*own.entries(weapon.effects), *riding]
    if is_avoided(blow) or me.run.system.is_dead(victim):
        rest = [] if me.run.paused_under("1") else [each for each in rest if each.outlasts_target]
    for harm in own.carry_out(rest):
        damage.deal([harm])
    return blow
