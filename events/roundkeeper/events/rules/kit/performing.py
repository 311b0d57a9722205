"""Running an action, and finding out whether it would be accepted."""

from roundkeeper.events.log.events import ActionDeclared
from roundkeeper.events.model.definitions import Item
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import Thing
from roundkeeper.events.rules.kit.act import Act, Legal, Stopped
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.paying import payment
from roundkeeper.events.rules.kit.stages import Resolved, Targeted


class Reflex(Act):
    """One use of an automatic reaction. Nobody chooses it, so nothing can prevent or counter it."""

    __slots__ = ()

    def declare(
        self,
        cost: int | None = None,
        *,
        also: dict[str, int] | None = None,
        tags: tuple[str, ...] = (),
        verb: str = "",
        target: Fighter | Thing | None = None,
        item: Item | None = None,
    ) -> None:
        """Pay only `also`, and put it in the log. There is no `Pricing` and no `Declared`."""
        run, action = self.run, self.action
        self.tags += tags
        self.aim, self.tool, self.price = target, item, dict(also or {})
        self.cost = payment(self, excused=self._is_excused)
        if run.probing:
            raise Legal
        verb = verb or f"sets off {action.name}{' on' if target else ''}"
        aimed = target.id if target else None
        run.emit(ActionDeclared(self.me.id, action.id, verb, self.cost, aimed, reaction=True))
        if isinstance(target, Fighter):
            run.announce(Targeted(self, target))


def perform(act: Act) -> None:
    """Run an action from its checks to its end."""
    run = act.run
    outer, run.act = run.act, act
    try:
        _begin(act)
        run.announce(Resolved(act))
    except Stopped:
        pass
    finally:
        run.act = outer


def why_not(act: Act) -> Refusal | None:
    """The refusal that an action would get, if any. Only its checks are run.

    Afterwards `act.cost` and `act.tags` are what they would be.
    """
    run = act.run
    outer, was_probing, given = run.act, run.probing, act.args
    run.act, run.probing = act, True
    try:
        _begin(act)
    except Legal:
        return None
    except Refusal as refusal:
        return refusal.with_traceback(None)
    finally:
        run.act, run.probing, act.args = outer, was_probing, given
    raise RuntimeError(f"The rule for {act.action.id} never called declare().")


def _begin(act: Act) -> None:
    if not act.action.any_time:
        act.require_turn()
    if act.action.tidy:
        act.args = act.action.tidy(act)
    act.check_arguments()
    act.action.rule(act)
