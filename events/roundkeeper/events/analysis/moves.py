"""What a move to a cell would come to, from trying its own rule on the table as a seat sees it."""

from contextlib import suppress

from msgspec.structs import replace

from roundkeeper.events.analysis.appearances import as_it_appears
from roundkeeper.events.board.zones import affects, entered
from roundkeeper.events.dice.sources import KeyedDice
from roundkeeper.events.engine.authority import require_control
from roundkeeper.events.log.events import Event, Moved, PromptAnswered, PromptOpened
from roundkeeper.events.model.declarations import Arguments
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import Encounter
from roundkeeper.events.projections.sight import Sight, sight_of
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import actions_of
from roundkeeper.events.rules.kit.movement.planning import Planned
from roundkeeper.events.rules.kit.performing import perform, why_not
from roundkeeper.events.rules.kit.rulebook import Action
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.recording import Paused
from roundkeeper.events.rules.registry import system
from roundkeeper.events.wire.queries import MovePreview, PreviewMove, Provoked, WhyNot

_MOST_PAUSES = 100


class _EveryTrait(tuple[str, ...]):
    """The traits of a foe that might have any."""

    def __contains__(self, trait: object) -> bool:
        return True


class _Trial:
    """One move, tried on one table with dice that are not the table's."""

    def __init__(self, table: Encounter, seat: str, query: PreviewMove) -> None:
        self.table, self.seat, self.query = table, seat, query

    def mover(self, record: tuple[Event, ...] = ()) -> Fighter:
        run = Run(system(self.table.rules), self.table, KeyedDice(b"", 0), self.seat, record=record)
        return Fighter(run, self.query.actor)

    def act(self, action: Action, record: tuple[Event, ...] = ()) -> Act:
        return Act(self.mover(record), action, Arguments(to=self.query.to))

    def cheapest(self) -> Act:
        """Of the moves that get there, the one named `move` or else the cheapest."""
        actions = filter(_goes_to_a_cell, actions_of(self.mover()).values())
        acts = [self.act(each) for each in sorted(actions, key=lambda each: each.id != "move")]
        refusals = [why_not(act) for act in acts]
        legal = [act for act, refusal in zip(acts, refusals, strict=True) if refusal is None]
        if legal:
            return min(legal, key=lambda act: (act.action.id != "move", sum(act.price.values())))
        raise next(filter(None, refusals), Refusal("cannot_move", "No action moves to a cell."))

    def events(self, action: Action) -> tuple[Event, ...]:
        """All that the move causes if every question takes its default, so that nobody reacts."""
        record: tuple[Event, ...] = ()
        for _ in range(_MOST_PAUSES):
            act = self.act(action, record)
            with suppress(Paused):
                perform(act)
            prompts = act.run.state.prompts.values()
            record += (*act.run.events, *(PromptAnswered(p.id, p.default) for p in prompts))
            if not prompts:
                return record
        raise Refusal("too_complex", "That move asks too many questions to be shown beforehand.")


def preview_move(encounter: Encounter, seat: str, query: PreviewMove) -> MovePreview:
    require_control(encounter, seat, query.actor)
    sight = sight_of(encounter, seat)
    try:
        if any(sight.sees(prompt.creature) for prompt in encounter.prompts.values()):
            raise Refusal("waiting", "An action is waiting for an answer.")
        return _preview(_asking(as_it_appears(encounter, sight, query.actor)), sight, query)
    except Refusal as refusal:
        return MovePreview(why_not=WhyNot(refusal.code, refusal.message))


def _preview(table: Encounter, sight: Sight, query: PreviewMove) -> MovePreview:
    trial = _Trial(table, sight.seat, query)
    act = trial.cheapest()
    events = trial.events(act.action)
    steps = (e for e in events if type(e) is Moved and e.creature == query.actor and not e.forced)
    path = tuple(cell for step in steps for cell in step.path)
    if not sight.gm:  # A reaction may go with a trait, which a player cannot see.
        with suppress(Refusal):
            events += _Trial(_with_every_trait(table, sight), sight.seat, query).events(act.action)
    length = act.run.system.length(act.scratch(Planned).cost or len(path))
    provokes = _provoked(events, query.actor)
    me = table.creatures[query.actor]
    zones = tuple(
        key
        for key, zone in table.zones.items()
        if affects(zone, me) and entered(zone, me, me.at, path)
    )
    name = act.action.name
    return MovePreview(act.action.id, name, path, length, act.cost, provokes, zones=zones)


def _goes_to_a_cell(action: Action) -> bool:
    return "move" in action.tags and any(p.name == "to" for p in action.parameters)


def _asking(table: Encounter) -> Encounter:
    """The table with those who always react being asked instead, so that they can pass."""
    creatures = {
        who: replace(
            each, standing={k: "ask" if a == "always" else a for k, a in each.standing.items()}
        )
        for who, each in table.creatures.items()
    }
    return replace(table, creatures=creatures, typed_dice=())


def _with_every_trait(table: Encounter, sight: Sight) -> Encounter:
    creatures = {
        who: each if sight.knows(each) else replace(each, traits=_EveryTrait())
        for who, each in table.creatures.items()
    }
    return replace(table, creatures=creatures)


def _provoked(events: tuple[Event, ...], mover: str) -> tuple[Provoked, ...]:
    prompts = (event.prompt for event in events if type(event) is PromptOpened)
    chances = (
        Provoked(prompt.creature, choice.label)
        for prompt in prompts
        if prompt.kind == "reaction" and prompt.creature != mover
        for choice in prompt.choices
        if choice.id != prompt.default
    )
    return tuple(dict.fromkeys(chances))
