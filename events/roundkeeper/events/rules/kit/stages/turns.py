"""The stages of turns, rounds and rests."""

from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.listeners import Stage
from roundkeeper.events.rules.kit.run import Run


class TurnStart(Stage):
    """A creature's turn has started. Its effects have been timed and its pools refilled."""

    fighter: Fighter
    passes: bool = False
    """Set it to end the turn at once, if it came round in the order."""


class TurnEndAsked(Stage):
    """A creature wants to end its turn. A listener may raise a Refusal, and do nothing else."""

    fighter: Fighter


class TurnEnd(Stage):
    """A creature's turn is ending. Its effects have yet to be timed and its pools refilled."""

    fighter: Fighter


class RoundEnd(Stage):
    """The last turn of a round is over, or the fight is ending."""

    run: Run


class Resting(Stage):
    """A creature has rested. Its uses and pools are back."""

    fighter: Fighter
    short: bool = False
