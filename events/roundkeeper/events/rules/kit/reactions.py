"""Reaction windows. A reaction is a rule that listens for a cue, and asks before it acts."""

from collections.abc import Callable, Iterable

from roundkeeper.events.model import limits
from roundkeeper.events.model.declarations import Arguments, Choice
from roundkeeper.events.model.state import Phrase
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.arguments import NO_ARGUMENTS
from roundkeeper.events.rules.kit.cues import Cue
from roundkeeper.events.rules.kit.fighter import Fighter, phrase
from roundkeeper.events.rules.kit.performing import perform, why_not
from roundkeeper.events.rules.kit.prompts import Question, Reply, ask
from roundkeeper.events.rules.kit.rulebook import Action
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.survey import Survey

_PASS = Choice("pass", "Pass")
_SAYS = {"attacks": " has attacked.", "moves": " has moved.", "fired": "'s trigger has happened."}


def offer(
    cue: Cue, among: Iterable[Fighter] | Callable[[], Iterable[Fighter]], *, again: bool = False
) -> Cue:
    """Ask those who can afford a legal reaction, then resolve their answers in the order given.

    Each reaction is taken once a cue. With `again`, one who reacts is offered the rest.
    """
    run = cue.actor.run
    if (cue.kind in run.system.rulebook.by_cue or run.state.definitions) and run.may_react():
        fighters = among() if callable(among) else among
        offer_each(run, dict.fromkeys(fighters, cue), again=again)
    return cue


def offer_each(run: Run, cues: dict[Fighter, Cue], *, again: bool = False) -> None:
    """As `offer`, where each creature has a cue of its own. They are all asked at once."""
    while cues:
        windows = [_Window(who, cue) for who, cue in cues.items() if who.id in run.state.creatures]
        if run.depth >= limits.REACTION_DEPTH:
            _note_the_limit(windows)
            return
        questions = {each: question for each in windows if (question := each.question())}
        for window, reply in zip(questions, ask(run, list(questions.values())), strict=True):
            window.choose(reply)
        reacted = [each for each in windows if each.react()]
        cues = {each.who: each.cue for each in reacted if again and each.is_still_open}


def _note_the_limit(windows: list["_Window"]) -> None:
    for window in windows:
        if window.choices():
            text = f" cannot react: reactions to reactions stop at {limits.REACTION_DEPTH} deep."
            window.who.run.note(window.who, text, private=True)


class _Window:
    """One creature's chance to react to one cue."""

    def __init__(self, who: Fighter, cue: Cue) -> None:
        self.who, self.cue = who, cue
        self.reactions = {
            each.id: each
            for each in who.run.system.reactions_to(who, cue.kind)
            if (who.id, each.id) not in cue.taken and who.standing(each.id) != "never"
        }
        self.chosen: tuple[Action, Arguments] | None = None

    @property
    def is_still_open(self) -> bool:
        """Damage that is all gone leaves nothing to react to."""
        harm = self.cue.harm
        return harm is None or harm.left > 0 or self.who.run.replaying_older_rules

    def choices(self) -> list[Choice]:
        """The reactions that it could take now."""
        choices = []
        for reaction in self.reactions.values():
            act = self._act(reaction)
            if not reaction.only or reaction.only(act):
                survey = Survey(act)
                if uses := list(survey.uses()):
                    form = survey.fields(uses)
                    choices.append(
                        Choice(reaction.id, reaction.name, reaction.text, uses[0].cost, form)
                    )
        return choices

    def question(self) -> Question | None:
        """What to ask, unless there is nothing to offer or a standing answer settles it."""
        choices = self.choices()
        if self.who.run.outdated and (asked := self._as_older_rules_asked(choices)) is not None:
            choices = asked
        for reaction in (self.reactions[choice.id] for choice in choices):
            if self.who.standing(reaction.id) == "always" and not why_not(self._act(reaction)):
                self.chosen = reaction, NO_ARGUMENTS
                return None
        if not choices:
            return None
        return Question(
            self.who, "reaction", self._text(), (*choices, _PASS), _PASS.id, self._check
        )

    def choose(self, reply: Reply) -> None:
        if reply.choice in self.reactions:
            self.chosen = self.reactions[reply.choice], reply.args

    def react(self) -> bool:
        """An earlier reaction may have made this one impossible, in which case it costs nothing."""
        who, run = self.who, self.who.run
        if self.chosen is None or who.id not in run.state.creatures:
            return False
        reaction, args = self.chosen
        if why_not(self._act(reaction, args)) and not run.was_declared_by_older_rules(who.id):
            run.note(who, f" can no longer use {reaction.name}.", private=True)
            return False
        run.depth += 1
        try:
            perform(self._act(reaction, args))
        finally:
            run.depth -= 1
        self.cue.taken.append((who.id, reaction.id))
        return True

    def _as_older_rules_asked(self, choices: list[Choice]) -> list[Choice] | None:
        """They may have offered more or less than these do, and what they asked stands."""
        prompts = self.who.run.recorded_prompts()
        if prompts is None:
            return None
        for prompt in prompts:
            if (prompt.creature, prompt.kind) == (self.who.id, "reaction"):
                return [each for each in prompt.choices if each.id in self.reactions]
        return [each for each in choices if self.who.standing(each.id) == "always"]

    def _act(self, reaction: Action, args: Arguments = NO_ARGUMENTS) -> Act:
        return Act(self.who, reaction, args, cue=self.cue)

    def _check(self, reply: Reply) -> None:
        reaction = self.reactions.get(reply.choice)
        if self.who.run.outdated and all(each.id != reply.choice for each in self.choices()):
            return  # Only older rules offered it. It is accepted, and then costs nothing.
        if reaction and (refusal := why_not(self._act(reaction, reply.args))):
            raise refusal

    def _text(self) -> Phrase:
        cue, harm = self.cue, self.cue.harm
        if cue.text or harm is None:
            return phrase(*(cue.text or (cue.actor, _SAYS.get(cue.kind, " acts."))))
        kinds = f" {' and '.join(harm.types)}" if harm.types else ""
        source = (" from ", harm.source) if harm.source else ()
        return phrase(harm.target, f" is about to take {harm.left}{kinds} damage", *source, ".")
