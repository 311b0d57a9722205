"""Running an action, and finding out whether it would be accepted."""

from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.rules.kit.act import Act, Legal, Stopped
from roundkeeper.events.rules.kit.stages import Resolved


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
