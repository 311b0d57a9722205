"""The words for turns, actions, rolls, answers and moves."""

from roundkeeper.events.log import events as ev
from roundkeeper.events.model.definitions import PoolDefinition, find
from roundkeeper.events.model.naming import amount_of
from roundkeeper.events.model.state import GM
from roundkeeper.events.projections.sight import sight_of
from roundkeeper.events.projections.wording.scene import say_sight_change
from roundkeeper.events.projections.wording.writer import Writer, plain, terms, wording


def _amounts(writer: Writer, who: str | None, pools: dict[str, int]) -> str:
    """A pool that the creature or the table has named goes by that name."""
    creature, words = writer.scene.creatures.get(who or ""), []
    features = creature.features if creature else ()
    own = {each.id: each for each in features if isinstance(each, PoolDefinition)}
    for pool, amount in pools.items():
        named = own.get(pool) or find(PoolDefinition, pool, writer.scene.definitions)
        words.append(f"{amount} {named.name}" if named and named.name else amount_of(pool, amount))
    return ", ".join(words)


def _faces(roll: ev.DiceRolled) -> str:
    if not (roll.dropped or roll.marks):
        return ", ".join([str(face) for _, face in roll.dice])
    words = [[str(face)] for _, face in roll.dice]
    for place, mark in roll.marks:
        if mark == "fate":
            words[place][0] = str(roll.dice[place][1] - 2)
        else:
            words[place].append(mark)
    for place in set(roll.dropped).intersection(range(len(words))):
        if "rerolled" not in words[place]:
            words[place].append("dropped")
    return ", ".join(map(" ".join, words))


def _advantage(roll: ev.DiceRolled, why: str, amount: int) -> str:
    kind = roll.advantage_words[amount < 0]
    return f"{kind}{f' {abs(amount)}' if abs(amount) > 1 else ''}: {plain(why)}"


def _working(roll: ev.DiceRolled) -> str:
    text = f"{roll.notation} [{_faces(roll)}]{terms(roll.modifiers) if roll.modifiers else ''}"
    text += f", changed by the GM to {roll.total}" if roll.overridden else f" = {roll.total}"
    if not (roll.advantages or roll.typed):
        return text
    remarks = [_advantage(roll, why, n) for why, n in roll.advantages if n] + ["typed"] * roll.typed
    return f"{text} ({'; '.join(remarks)})" if remarks else text


@wording
def _round_started(writer: Writer, event: ev.RoundStarted) -> None:
    writer.say(f"Round {event.round}.", "turn")


@wording
def _turn_started(writer: Writer, event: ev.TurnStarted) -> None:
    if writer.sight.sees(event.creature):
        writer.say(f"{writer.name(event.creature)}'s turn.", "turn")


@wording
def _action_declared(writer: Writer, event: ev.ActionDeclared) -> None:
    if not writer.sight.sees(event.actor):
        # Other deeds from the dark, such as picking a pocket, are noticed only by what they do.
        if writer.sight.fog and event.action == "attack" and writer.knows(event.target):
            writer.say(f"Something attacks {writer.name(event.target or '')}.", "action")
        return
    text = f"{writer.name(event.actor)} {event.verb}"
    if event.target:
        text += f" {door_revealed(writer, event.target) or writer.name(event.target)}"
    if event.item:
        text += f" with {event.item}"
    if event.cost and writer.knows(event.actor):
        text += f" ({_amounts(writer, event.actor, event.cost)})"
    text += ", by the GM's leave." if event.forced else "."
    writer.say(text, "reaction" if event.reaction else "action")


def door_revealed(writer: Writer, key: str | None) -> str | None:
    """The name of a secret door that the reader has yet to find, but does in this very commit."""
    end = writer.playback.end
    if key is None or writer.sight.sees(key) or key not in end.objects:
        return None
    later = writer.playback.events[writer.playback.place :]
    if not any(type(each) is ev.SightChanged and each.subject == key for each in later):
        return None
    sight = sight_of(end, writer.sight.seat)
    return sight.name(key, end) if sight.sees(key) and end.objects[key].kind == "door" else None


@wording
def _action_cancelled(writer: Writer, event: ev.ActionCancelled) -> None:
    refund = f" {_amounts(writer, event.actor, event.refunds)} refunded." if event.refunds else ""
    if writer.sight.gm:
        writer.say(f"The paused action is cancelled: {event.reason}.{refund}", "ruling")
    elif event.actor and writer.sight.sees(event.actor):
        text = f"{writer.name(event.actor)}'s action is cancelled."
        writer.say(text + refund if writer.knows(event.actor) else text, "ruling")


@wording
def _pools_set(writer: Writer, event: ev.PoolsSet) -> None:
    if event.reason and writer.knows(event.creature):
        amounts = _amounts(writer, event.creature, event.pools)
        writer.say(f"{writer.name(event.creature)} now has {amounts} ({event.reason}).")


@wording
def _dice_rolled(writer: Writer, event: ev.DiceRolled) -> None:
    who, label = event.creature, plain(event.label)
    writer.last_roll = None
    if who is None or event.secret:
        roller = writer.name(who) if who else "The GM"
        manner = " in secret" if event.secret else ""
        writer.tell_gm(f"{roller} rolls {label}{manner}: {_working(event)}.", "roll")
    elif writer.sight.sees(who):
        writer.last_roll = event
        result = _working(event) if writer.knows(who) else event.total
        writer.say(f"{writer.name(who)} rolls {label}: {result}.", "roll")


@wording
def _free_rolled(writer: Writer, event: ev.FreeRolled) -> None:
    roll = event.roll
    if not roll.secret or writer.sight.seat in (GM, writer.sender):
        roller = "The GM" if writer.sender == GM else writer.sender
        what = f"{' in secret' if roll.secret else ''}{roll.label and ' for '}{roll.label}"
        if roll.creature and writer.sight.sees(roll.creature):
            roller += f", as {writer.name(roll.creature)},"
        is_open = roll.creature is None or writer.knows(roll.creature)
        writer.say(f"{roller} rolls{what}: {_working(roll) if is_open else roll.total}.", "roll")


@wording
def _contest_resolved(writer: Writer, event: ev.ContestResolved) -> None:
    sight, target = writer.sight, event.target
    if not sight.gm and (
        event.secret or not sight.sees(event.creature) or (target and not sight.sees(target))
    ):
        return
    other = writer.name(target) if target and target != event.creature else ""
    number = f"DC {event.against}" if event.label.endswith("save") else str(event.against)
    against = "'s ".join(filter(None, (other, number if knows_against(writer, event) else "")))
    against = against and f" against {against}"
    ruling = " by the GM's ruling" if event.overridden else ""
    text = f"{writer.name(event.creature)}'s {plain(event.label)}, {event.total}{against}"
    writer.say(f"{text}: {plain(event.outcome)}{ruling}.", "outcome")


def knows_against(writer: Writer, event: ev.ContestResolved) -> bool:
    """Whether the reader may be told the number that a total was set against."""
    target, roll = event.target, writer.last_roll
    rolled_openly = roll and (roll.creature, roll.total) == (target, event.against)
    return target is None or rolled_openly or writer.knows(target)


@wording
def _prompt_answered(writer: Writer, event: ev.PromptAnswered) -> None:
    prompt = writer.playback.before().prompts.get(event.prompt)
    if prompt is None or not writer.sight.controls(prompt.creature):
        return
    label = next((c.label for c in prompt.choices if c.id == event.choice), event.choice)
    name, late = writer.name(prompt.creature), " (time ran out)" if event.timed_out else ""
    if prompt.kind == "ruling":
        writer.tell_gm(f"The GM rules on {name}: {label}{late}.", "ruling")
    elif prompt.kind == "choice":
        writer.say(f"{name} chooses: {label}{late}.")
    elif prompt.kind == "reaction" and event.choice == prompt.default:
        if not _has_just_reacted(prompt.creature, writer.playback.earlier_events()):
            writer.say(f"{name} does not react{late}.")
        elif late:
            writer.say(f"{name} does nothing more{late}.")


def _has_just_reacted(who: str, earlier: tuple[ev.Event, ...]) -> bool:
    """Whether it has reacted since the latest action, another's move or its own damage."""
    for event in reversed(earlier):
        match event:
            case ev.ActionDeclared() if event.actor == who or not event.reaction:
                return event.reaction
            case ev.Moved() if event.creature != who:
                return False
            case ev.DamageTaken() if event.creature == who:
                return False
    return False


@wording
def _moved(writer: Writer, event: ev.Moved) -> None:
    """Under fog, a move is stored in legs, each of which is wholly seen or wholly unseen."""
    if writer.sight.fog:
        say_sight_change(writer, event.creature)
    if writer.sight.sees(event.creature):
        if not event.teleported and writer.last_move == (
            event.creature,
            event.forced,
            len(writer.lines),
        ):
            writer.lines.pop()
        x, y = event.path[-1]
        verb = "is moved to" if event.forced else "is now at"
        verb = "teleports to" if event.teleported else verb
        writer.say(f"{writer.name(event.creature)} {verb} {x}, {y}.")
        if not event.teleported:
            writer.last_move = (event.creature, event.forced, len(writer.lines))
