"""The words for a player's request and the GM's answer, which only those two may read."""

from roundkeeper.events.log import events as ev
from roundkeeper.events.model.state import GM
from roundkeeper.events.projections.wording.writer import Writer, wording
from roundkeeper.events.wire.views import Line

_ANSWERS = {
    ("flag", True): "The GM upholds {}'s flag on #{}",
    ("flag", False): "The GM dismisses {}'s flag on #{}",
    ("take_back", True): "The GM lets {} take back #{}",
    ("take_back", False): "The GM declines to let {} take back #{}",
}


@wording
def _appealed(writer: Writer, event: ev.Appealed) -> None:
    appeal = event.appeal
    verb = "flags" if appeal.kind == "flag" else "asks to take back"
    about = f"#{appeal.seqs[-1]}, “{appeal.quote.removesuffix('.')}”"
    _tell(writer, appeal, f"{appeal.seat} {verb} {about}", appeal.text)


@wording
def _appeal_settled(writer: Writer, event: ev.AppealSettled) -> None:
    appeal = event.appeal
    answer = _ANSWERS[appeal.kind, event.granted].format(appeal.seat, appeal.seqs[-1])
    _tell(writer, appeal, answer, event.text)


def _tell(writer: Writer, appeal: ev.Appeal, deed: str, words: str) -> None:
    if writer.sight.seat in (GM, appeal.seat):
        text = f"{deed}: {words}" if words else f"{deed}."
        writer.lines.append(Line(writer.seq, text, kept=True))
