"""The sensible bot's answers to prompts."""

from collections.abc import Iterator, Sequence

from roundkeeper.events.analysis.bots import plans
from roundkeeper.events.analysis.bots.approaching import best_cells
from roundkeeper.events.analysis.bots.estimates import mean, middling_roll
from roundkeeper.events.analysis.bots.outlook import Outlook
from roundkeeper.events.analysis.bots.worth import Worth
from roundkeeper.events.log.events import ActionDeclared, DiceRolled, Event
from roundkeeper.events.model.declarations import Arguments, Choice
from roundkeeper.events.model.definitions import Consequence, ReactionDefinition
from roundkeeper.events.model.state import Mention, Prompt
from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.arguments import NO_ARGUMENTS
from roundkeeper.events.rules.kit.awaiting import whose
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import triggers
from roundkeeper.events.rules.kit.homebrew.boosting import boosted
from roundkeeper.events.rules.kit.homebrew.catching import caught_by
from roundkeeper.events.rules.kit.situations import Situation

Reply = tuple[Choice, Arguments]
_NAMED_LAST = ("hit", "targeted", "missed")
"""The triggers whose prompts name the one who acts, and then the one to whom it happens."""


def replies(real: Fighter, prompt: Prompt, record: Sequence[Event]) -> list[Reply]:
    """The answers that are better than the default, best first. `record` is the action so far."""
    if prompt.kind == "choice":
        return list(_choices(_Asked(real, prompt, record)))
    if prompt.kind != "reaction":
        return []
    own = {each.id: each for each in real.definitions(ReactionDefinition)}
    usual = [
        (choice, NO_ARGUMENTS)
        for choice in prompt.choices
        if choice.id not in own and _is_wise(real, choice, record)
    ]
    if not any(choice.id in own for choice in prompt.choices):
        return usual
    asked = _Asked(real, prompt, record)
    scored = [
        (score, choice, args)
        for choice in prompt.choices
        if choice.id in own
        for score, args in asked.uses(own[choice.id])
        if score > 0
    ]
    scored.sort(key=lambda each: -each[0])
    return [(choice, args) for _, choice, args in scored] + usual


def _is_wise(me: Fighter, choice: Choice, record: Sequence[Event]) -> bool:
    """A system's reaction that attacks or defends. It spends mana only against one who has."""
    system = me.run.system
    reaction = system.rulebook.reactions.get(choice.id)
    if reaction is None or {"attack", "harm", "defend"}.isdisjoint(reaction.tags):
        return False
    usual = {system.action_pool, system.reaction_pool}
    declared = next((each for each in reversed(record) if type(each) is ActionDeclared), None)
    is_dear = declared is not None and not usual.issuperset(declared.cost)
    return is_dear or usual.issuperset(choice.cost) or reaction.on == ("harmed",)


def _choices(asked: "_Asked") -> Iterator[Reply]:
    """A cell to go to, or another target for an action within an action."""
    worth, me, choices = asked.worth, asked.me, asked.prompt.choices
    for choice in choices:
        if any(field.name == "to" and field.required for field in choice.arguments):
            cells = next(field.cells for field in choice.arguments if field.name == "to")
            who = asked.named[0] if asked.named else me
            here = [who.at] if who.at else []
            for cell in best_cells(worth, who, (*here, *(cells or places.cells_near(who, 8))))[:3]:
                if cell == who.at:
                    break
                yield choice, Arguments(to=cell)
    aimed = {c.id: at for c in choices if (at := me.run.fighter(c.id.removeprefix("at_")))}
    targets = [each for each in choices if each.id.startswith("at_") and each.id in aimed]
    for choice in sorted(targets, key=lambda c: aimed[c.id].hp / aimed[c.id].creature.max_hp):
        yield choice, NO_ARGUMENTS


class _Asked:
    """A prompt, with what its words and the log tell a bot of what is happening."""

    def __init__(self, real: Fighter, prompt: Prompt, record: Sequence[Event]) -> None:
        self.prompt, self.worth = prompt, Worth(Outlook(real))
        self.me = me = self.worth.me
        mentioned = (me.run.fighter(e.id) for e in prompt.text if isinstance(e, Mention))
        self.named = [each for each in mentioned if each and (each == me or me.perceives(each))]
        first = next((each.id for each in prompt.text if isinstance(each, Mention)), None)
        self.actor = me.run.fighter(first)
        """The first one named: who has rolled, casts or attacks, or is about to be hurt."""
        rolls = (e for e in reversed(record) if type(e) is DiceRolled and e.creature == first)
        self.roll = roll if (roll := next(rolls, None)) and not roll.secret else None

    def uses(self, reaction: ReactionDefinition) -> Iterator[tuple[float, Arguments]]:
        """The ways to take a reaction, each with its score."""
        worth, me = self.worth, self.me
        if triggers.is_aimed(reaction):
            points = max(sum(reaction.pools.values()), 1)
            for plan in plans.ability_plans(worth, reaction):
                yield plan.worth / points**0.5, plan.args
            return
        subject = self._subject(reaction)
        aim = self._aim(reaction, subject)
        caught = [each for each in caught_by(me, reaction, aim) if me.perceives(each) or each == me]
        if reaction.trigger == "hit" and self._is_too_weak(reaction, subject):
            return
        entries = (*reaction.effects, *reaction.success)
        change = sum(self._change(each, reaction, subject) for each in entries)
        if reaction.trigger in ("hit", "targeted") and not me.is_enemy(subject):
            wards = any(each.condition and not aim.has(each.condition) for each in entries)
            change += 0.5 * wards
        for extra in plans.steps_within_means(me, reaction):
            total = plans.worth_on(worth, reaction, caught, extra) + change * worth.turn
            total += self._echo(entries, aim)
            args = boosted(NO_ARGUMENTS, reaction, me.run, extra)
            yield total - worth.price(reaction, extra), args

    def _subject(self, reaction: ReactionDefinition) -> Fighter:
        if whose(reaction) == "self" or not self.named:
            return self.me
        return self.named[-1 if reaction.trigger in _NAMED_LAST else 0]

    def _aim(self, reaction: ReactionDefinition, subject: Fighter) -> Fighter:
        me = self.me
        if reaction.targets == "self":
            return me
        if reaction.targets == "ally" and reaction.whose:
            return subject
        others = [each for each in self.named if each != me]
        return next(filter(me.is_enemy, others), others[0] if others else me)

    def _echo(self, entries: tuple[Consequence, ...], aim: Fighter) -> float:
        """Damage that is reckoned from the trigger's, which is taken to be a usual blow."""
        blow = Situation(self.me, aim, damage=round(self.worth.turn))
        more = sum(mean(e.damage, blow) - mean(e.damage, Situation(self.me, aim)) for e in entries)
        return self.worth.harm(aim, more, ()) if more else 0

    def _change(self, each: Consequence, reaction: ReactionDefinition, subject: Fighter) -> float:
        """What an entry that changes its trigger is worth, as a share of a turn."""
        me = self.me
        for_subject = -1 if me.is_enemy(subject) else 1
        for_actor = -1 if self.actor is None or me.is_enemy(self.actor) else 1
        total = -1.0 * for_actor * each.cancel
        total += for_subject * (0.6 * (each.reduce is not None) + 3 * (each.stay_at is not None))
        if each.add is None and not (each.reroll or each.outcome):
            return total
        is_going_well = reaction.trigger == "hit"
        if reaction.trigger == "rolls" and self.roll:
            faces = self.roll.total - sum(amount for _, amount in self.roll.modifiers)
            is_going_well = faces > middling_roll(me)
        if each.add is not None:
            raises = mean(each.add, Situation(me, subject)) > 0
        elif each.reroll == "new":
            raises = not is_going_well
        else:
            raises = each.reroll == "higher" or each.outcome == "success"
        turns_it = raises != is_going_well
        return total + 0.6 * turns_it * for_actor * (1 if raises else -1)

    def _is_too_weak(self, reaction: ReactionDefinition, warded: Fighter) -> bool:
        """Whether all that it does is to raise a defence, and by too little to turn this hit."""
        run, entries = warded.run, (*reaction.effects, *reaction.success)
        if self.roll is None or len(entries) != 1 or not entries[0].condition:
            return False
        ward = run.system.condition(run.state, entries[0].condition)
        if ward is None or not ward.stats or ward.modifiers or ward.resistances or ward.immunities:
            return False
        raised = [(run.system.defence(warded, stat), more) for stat, more in ward.stats.items()]
        is_a_defence = all(defence >= middling_roll(warded) / 2 for defence, _ in raised)
        return is_a_defence and all(self.roll.total >= sum(each) for each in raised)
