"""The methods that a `System` of release 0.1 overrode, where it would now have listeners.

Each keeps its released default, so that `super()` works. Each that a system overrides is called by
a listener on the stage that replaced it.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Literal

from roundkeeper.events.log.events import Modifier
from roundkeeper.events.model.state import Creature, Effect
from roundkeeper.events.rules.kit import common_rules, effects, stages
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.listeners import Listener, Stage
from roundkeeper.events.rules.kit.run import Run


class ReleasedHooks:
    """A base of `System`. New systems override none of these."""

    def prepare(self, creature: Creature) -> Creature:
        return creature

    def default_stat(self, fighter: Fighter, name: str) -> int:
        return 0

    def turn_started(self, fighter: Fighter) -> None: ...

    def check_end_turn(self, fighter: Fighter) -> None: ...

    def turn_ending(self, fighter: Fighter) -> None: ...

    def round_ended(self, run: Run) -> None: ...

    def price(self, act: Act, cost: dict[str, int]) -> dict[str, int]:
        return cost

    def declared(self, act: Act) -> None: ...

    def resolved(self, act: Act) -> None: ...

    def before_roll(self, roll: stages.Roll) -> None: ...

    def net_advantage(self, roll: stages.Roll) -> int:
        return sum(amount for _, amount in roll.advantages)

    def advantage_adds_die(self, roll: stages.Roll) -> bool:
        return False

    def extra_damage(self, source: Fighter, target: Fighter) -> list[Modifier]:
        return []

    def soak(self, harm: stages.Harm) -> list[Modifier]:
        return []

    def hp_changed(self, fighter: Fighter, harm: stages.Harm | None) -> None:
        if down := fighter.run.system.down:
            effects.set_condition(fighter, down, fighter.hp <= 0)

    def effect_applied(self, fighter: Fighter, effect: Effect) -> None: ...

    def effect_ended(self, fighter: Fighter, effect: Effect) -> None: ...

    def passage(self, mover: Fighter, other: Fighter) -> Literal["blocked", "free", "difficult"]:
        return "blocked" if mover.is_enemy(other) and other.hp > 0 else "free"

    def may_share(self, mover: Fighter, other: Fighter) -> bool:
        return False

    def step_surcharge(self, mover: Fighter) -> int:
        return 0

    def pushed(self, fighter: Fighter) -> None: ...

    def displaced(self, fighter: Fighter) -> None: ...


_Hook = Callable[..., Any]


def _default_stat(hook: _Hook, stat: stages.Stat) -> None:
    if stat.name not in stat.fighter.creature.stats:
        stat.base = hook(stat.fighter, stat.name)


def _extra_damage(hook: _Hook, harm: stages.Harm) -> None:
    for name, amount in hook(harm.source, harm.target) if harm.source and harm.consequence else ():
        harm.add(name, amount)


def _soak(hook: _Hook, soaking: stages.Soaking) -> None:
    for name, amount in hook(soaking.harm):
        soaking.soak(name, amount)


def _weighs_advantage(field: str) -> Callable[[_Hook, stages.Roll], None]:
    return lambda hook, roll: setattr(roll, field, hook(roll)) if roll.advantages else None


def _calls(*fields: str, sets: str = "") -> Callable[[_Hook, Stage], None]:
    """Call a hook with these fields of a stage, and put its result in the field that it `sets`."""

    def call(hook: _Hook, stage: Stage) -> None:
        result = hook(*(getattr(stage, name) for name in fields))
        if sets:
            setattr(stage, sets, result)

    return call


_STAGES: dict[str, tuple[type[Stage], Callable[[_Hook, Any], None]]] = {
    "prepare": (stages.Joining, _calls("creature", sets="creature")),
    "default_stat": (stages.Stat, _default_stat),
    "turn_started": (stages.TurnStart, _calls("fighter")),
    "check_end_turn": (stages.TurnEndAsked, _calls("fighter")),
    "turn_ending": (stages.TurnEnd, _calls("fighter")),
    "round_ended": (stages.RoundEnd, _calls("run")),
    "price": (stages.Pricing, _calls("act", "cost", sets="cost")),
    "declared": (stages.Declared, _calls("act")),
    "resolved": (stages.Resolved, _calls("act")),
    "before_roll": (stages.Roll, lambda hook, roll: hook(roll)),
    "net_advantage": (stages.Roll, _weighs_advantage("net")),
    "advantage_adds_die": (stages.Roll, _weighs_advantage("extra_die")),
    "extra_damage": (stages.Harm, _extra_damage),
    "soak": (stages.Soaking, _soak),
    "hp_changed": (stages.HpChanged, _calls("fighter", "harm")),
    "effect_applied": (stages.EffectGained, _calls("fighter", "effect")),
    "effect_ended": (stages.EffectLost, _calls("fighter", "effect")),
    "passage": (stages.Crossing, _calls("fighter", "other", sets="passage")),
    "may_share": (stages.Crossing, _calls("fighter", "other", sets="may_share")),
    "step_surcharge": (stages.StepCost, _calls("fighter", sets="surcharge")),
    "pushed": (stages.Pushed, _calls("fighter")),
    "displaced": (stages.Displaced, _calls("fighter")),
}


def with_overridden_hooks(system: ReleasedHooks, usual: Iterable[Listener]) -> list[Listener]:
    """The kit's listeners, and one more for each hook that a system overrides."""
    listeners = list(usual)
    for name, (stage, call) in _STAGES.items():
        hook = getattr(system, name)
        if getattr(hook, "__func__", hook) is not getattr(ReleasedHooks, name):
            listeners.append(Listener(stage, partial(call, hook)))
            if name == "hp_changed":  # It took the place of the rule about being down.
                replaced = common_rules.down_at_no_hit_points
                listeners = [each for each in listeners if each.function is not replaced]
    return listeners
