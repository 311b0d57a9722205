"""Reaction windows."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from roundkeeper.events.model.declarations import Arguments, Choice
from roundkeeper.events.model.state import Effect, Point
from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.act import NO_ARGUMENTS, Act
from roundkeeper.events.rules.kit.fighter import Fighter, Part, phrase
from roundkeeper.events.rules.kit.performing import perform, why_not
from roundkeeper.events.rules.kit.prompts import Question, Reply, ask
from roundkeeper.events.rules.kit.rulebook import Action
from roundkeeper.events.rules.kit.survey import Survey

if TYPE_CHECKING:
    from roundkeeper.events.rules.kit.damage import Harm

_PASS = Choice("pass", "Pass")
_SAYS = {"attacks": " has attacked.", "moves": " has moved.", "fired": "'s trigger has happened."}


class Cue(Struct):
    """Something that creatures may react to. A system may make up kinds of its own.

    The kit's are `harmed` (to the one about to take `harm`), `attacks` (after an attack), `moves`
    (after a move from `origin`) and `fired` (the GM says that a held action's trigger happened).
    """

    kind: str
    actor: Fighter
    text: tuple[Part, ...] = ()
    """What the prompt says has happened."""
    act: Act | None = None
    harm: Harm | None = None
    origin: Point | None = None
    destination: Point | None = None
    cancelled: bool = False
    """For a reaction to set, and the rule that offered it to read."""
    taken: list[tuple[str, str]] = []
    """Who has reacted, and how."""


def offer(
    cue: Cue, among: Iterable[Fighter] | Callable[[], Iterable[Fighter]], *, again: bool = False
) -> Cue:
    """Ask those who can afford a legal reaction, then resolve their answers in the order given.

    Each reaction is taken once a cue. With `again`, one who reacts is offered the rest.
    """
    run = cue.actor.run
    usual = run.system.rulebook.by_cue.get(cue.kind, [])
    if not (usual or run.state.definitions) or not run.may_react():
        return cue
    from roundkeeper.events.rules.kit.homebrew import homebrew_reactions

    fighters = list(among() if callable(among) else among)
    while fighters:
        chosen: dict[Fighter, tuple[Action, Arguments] | None] = {}
        questions, menus = [], []
        for fighter in fighters:
            menu = _menu(cue, fighter, usual + homebrew_reactions(fighter, cue.kind))
            chosen[fighter] = _standing_choice(cue, fighter, menu)
            if menu and not chosen[fighter]:
                questions.append(_question(cue, fighter, menu))
                menus.append(menu)
        for question, menu, reply in zip(questions, menus, ask(run, questions), strict=True):
            if reply.choice in menu:
                chosen[question.who] = (menu[reply.choice][0], reply.args)
        reacted = [who for who, pick in chosen.items() if pick and _react(cue, who, *pick)]
        fighters = reacted if again else []
    return cue


_Menu = dict[str, tuple[Action, Choice]]


def _menu(cue: Cue, fighter: Fighter, reactions: list[Action]) -> _Menu:
    menu: _Menu = {}
    for reaction in reactions if fighter.id in fighter.run.state.creatures else ():
        if (fighter.id, reaction.id) in cue.taken or fighter.standing(reaction.id) == "never":
            continue
        act = Act(fighter, reaction, cue=cue)
        if reaction.only and not reaction.only(act):
            continue
        survey = Survey(act)
        if uses := list(survey.uses()):
            choice = Choice(
                reaction.id, reaction.name, reaction.text, uses[0].cost, survey.fields(uses)
            )
            menu[reaction.id] = (reaction, choice)
    return menu


def _standing_choice(cue: Cue, fighter: Fighter, menu: _Menu) -> tuple[Action, Arguments] | None:
    for reaction, _ in menu.values():
        always = fighter.standing(reaction.id) == "always"
        if always and why_not(Act(fighter, reaction, cue=cue)) is None:
            return reaction, NO_ARGUMENTS
    return None


def _question(cue: Cue, fighter: Fighter, menu: _Menu) -> Question:
    def check(reply: Reply) -> None:
        if reply.choice in menu:  # noqa: SIM102
            if refusal := why_not(Act(fighter, menu[reply.choice][0], reply.args, cue=cue)):
                raise refusal

    text = phrase(*(cue.text or (cue.actor, _SAYS.get(cue.kind, " acts."))))
    choices = (*(choice for _, choice in menu.values()), _PASS)
    return Question(fighter, "reaction", text, choices, _PASS.id, check)


def _react(cue: Cue, fighter: Fighter, reaction: Action, args: Arguments) -> bool:
    """An earlier reaction may have made this one impossible, in which case it costs nothing."""
    run = fighter.run
    if fighter.id not in run.state.creatures:
        return False
    if why_not(Act(fighter, reaction, args, cue=cue)):
        run.note(fighter, f" can no longer use {reaction.name}.", private=True)
        return False
    run.depth += 1
    try:
        perform(Act(fighter, reaction, args, cue=cue))
    finally:
        run.depth -= 1
    cue.taken.append((fighter.id, reaction.id))
    return True


def triggered(holder: Fighter, effect: Effect, cue: Cue) -> bool:
    """Whether a cue is what a held action waits for. Any kind but `attacks` is a move."""
    trigger, actor = effect.trigger, cue.actor
    if cue.kind == "fired":
        return actor == holder
    if trigger is None or actor == holder or not holder.perceives(actor):
        return False
    if not (actor.id == trigger.creature if trigger.creature else actor.is_enemy(holder)):
        return False
    if cue.kind == "attacks":
        return trigger.kind == "attacks"
    if trigger.kind == "approaches":
        return places.in_range(actor, holder, trigger.within) and not (
            cue.origin and places.in_range(actor, holder, trigger.within, standing_at=cue.origin)
        )
    return trigger.kind == "moves"
