"""Commands that only add to the record: free rolls, rulings and the GM's notes."""

from roundkeeper.events import dice
from roundkeeper.events.engine.handlers import handler
from roundkeeper.events.log.events import (
    Annotated,
    DiceRolled,
    FreeRolled,
    RulingMade,
)
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.wire import commands as do


@handler
def roll(run: Run, command: do.Roll) -> None:
    notation = dice.parse(command.dice)
    if not notation.terms:
        raise Refusal("bad_request", "There are no dice in that. Try something like 2d6+3.")
    thrown = run.dice.throw(dice.Plan(notation), None, str(run.seq))
    rolled = DiceRolled(
        None,
        command.label,
        notation.text,
        thrown.dice,
        thrown.total,
        dropped=thrown.dropped,
        typed=run.dice.typed,
        secret=command.secret,
    )
    run.emit(FreeRolled(rolled))


@handler
def rule(run: Run, command: do.Rule) -> None:
    run.emit(RulingMade("ruling", _words(command.text), public=not command.secret))


@handler
def annotate(run: Run, command: do.Annotate) -> None:
    run.emit(Annotated(command.seq, _words(command.text)))


def _words(text: str) -> str:
    if not text.strip():
        raise Refusal("bad_request", "`text` is empty.")
    return text
