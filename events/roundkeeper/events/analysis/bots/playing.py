"""Turns a bot's choices into commands."""

from random import Random

from msgspec.structs import asdict

from roundkeeper.events import engine
from roundkeeper.events.analysis.bots import random_bot, sensible_bot
from roundkeeper.events.dice.sources import KeyedDice
from roundkeeper.events.log.timeline import Moment
from roundkeeper.events.model.definitions import Bot
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import BOT, Encounter, Prompt
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.stages import TurnEndAsked
from roundkeeper.events.rules.registry import system
from roundkeeper.events.wire.commands import Act, Answer, EndTurn

_DRY_RUN = engine.Context(b"", 0, "")
"""For checking that an answer is legal. Its dice are not the table's, so it reveals no roll."""


def _run(encounter: Encounter) -> Run:
    return Run(system(encounter.rules), encounter, KeyedDice(b"", 0), BOT)


def standing_sides(encounter: Encounter) -> set[str]:
    run = _run(encounter)
    return {each.creature.side for each in run.everyone() if not run.system.is_out(each)}


def bot_turn(encounter: Encounter, bot: Bot, rng: Random) -> Act | EndTurn:
    """The active creature's next command."""
    assert encounter.turn
    me = Fighter(_run(encounter), encounter.turn.creature)
    act = random_bot.pick_action(me, rng) if bot == "random" else sensible_bot.pick_action(me)
    if act is None:
        try:
            me.run.announce(TurnEndAsked(me))
            return EndTurn(encounter.turn.id)
        except Refusal:
            act = random_bot.pick_move(me, rng)
    if act is None:
        return EndTurn(encounter.turn.id, force=True)
    return Act(actor=me.id, action=act.action.id, **asdict(act.args))


def bot_answer(moment: Moment, prompt: Prompt, bot: Bot, rng: Random) -> Answer:
    if bot == "random":
        choice = rng.choice(prompt.choices)
    else:
        choice = sensible_bot.pick_choice(Fighter(_run(moment.encounter), prompt.creature), prompt)
    fields = [field for field in choice.arguments if bot == "random" or field.required]
    answer = random_bot.filled_in(Answer(prompt=prompt.id, choice=choice.id), fields, rng)
    if choice.arguments:
        try:
            engine.decide(moment, BOT, answer, _DRY_RUN)
        except Refusal:
            return Answer(prompt=prompt.id, choice=prompt.default)
    return answer
