"""The players' open requests, as the GM and the player who asked see them."""

from roundkeeper.events.log.events import Appeal
from roundkeeper.events.log.timeline import Moment
from roundkeeper.events.model.state import GM
from roundkeeper.events.projections.patch import Patch, difference
from roundkeeper.events.wire.views import AppealView


def in_play(appeal: Appeal, moment: Moment) -> int | None:
    """The commit that now holds what a request is about, or None if that has been taken back."""
    return next((seq for seq in reversed(appeal.seqs) if not moment.is_struck(seq)), None)


def appeals_view(moment: Moment, seat: str) -> dict[str, AppealView]:
    return {
        str(each.id): _view(each, moment, seat)
        for each in moment.appeals
        if seat in (GM, each.seat)
    }


def appeals_patch(before: Moment, after: Moment, seat: str) -> Patch:
    was, now = appeals_view(before, seat), appeals_view(after, seat)
    if was == now:
        return {}
    return {"appeals": difference(was, now) if now else None}


def _view(appeal: Appeal, moment: Moment, seat: str) -> AppealView:
    seq = in_play(appeal, moment)
    return AppealView(
        appeal.seat,
        appeal.kind,
        seq or appeal.seqs[-1],
        appeal.quote,
        appeal.text,
        struck=seq is None,
        # A player must not learn from this that the GM has done something in secret.
        undoable=seat == GM and seq == moment.step == appeal.seqs[0],
    )
