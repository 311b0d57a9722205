"""The words for what creatures do and suffer, with the arithmetic for those who may see it."""

from collections.abc import Iterable

from roundkeeper.events.log import events as ev
from roundkeeper.events.model.state import GM, HIDDEN, Effect, Mention
from roundkeeper.events.projections.teller import Teller, plain, telling
from roundkeeper.events.projections.view import effect_view, sentence

_ACRONYM_LENGTH = 2


def _amount(pool: str, amount: int) -> str:
    if len(pool) <= _ACRONYM_LENGTH:
        return f"{amount} {pool.upper()}"
    name = pool.removesuffix("s").replace("dice", "die") if amount == 1 else pool
    return f"{amount} {plain(name)}"


def _amounts(pools: dict[str, int]) -> str:
    return ", ".join([_amount(pool, amount) for pool, amount in pools.items()])


def _terms(parts: Iterable[ev.Modifier]) -> str:
    return "".join(
        [f" {'-' if n < 0 else '+'} {abs(n)}{source and ' '}{plain(source)}" for source, n in parts]
    )


def _faces(roll: ev.DiceRolled) -> str:
    if not roll.dropped:
        return ", ".join([str(face) for _, face in roll.dice])
    marked = (f"{f} dropped" if n in roll.dropped else str(f) for n, (_, f) in enumerate(roll.dice))
    return ", ".join(marked)


def _advantage(why: str, amount: int) -> str:
    kind = "advantage" if amount > 0 else "disadvantage"
    return f"{kind}{f' {abs(amount)}' if abs(amount) > 1 else ''}: {plain(why)}"


def _working(roll: ev.DiceRolled) -> str:
    text = f"{roll.notation} [{_faces(roll)}]{_terms(roll.modifiers) if roll.modifiers else ''}"
    text += f", changed by the GM to {roll.total}" if roll.overridden else f" = {roll.total}"
    if not (roll.advantages or roll.typed):
        return text
    remarks = [_advantage(why, n) for why, n in roll.advantages if n] + ["typed"] * roll.typed
    return f"{text} ({'; '.join(remarks)})" if remarks else text


@telling
def _round_started(teller: Teller, event: ev.RoundStarted) -> None:
    teller.say(f"Round {event.round}.", "turn")


@telling
def _turn_started(teller: Teller, event: ev.TurnStarted) -> None:
    if teller.sight.sees(event.creature):
        teller.say(f"{teller.name(event.creature)}'s turn.", "turn")


@telling
def _action_declared(teller: Teller, event: ev.ActionDeclared) -> None:
    if not teller.sight.sees(event.actor):
        return
    text = f"{teller.name(event.actor)} {event.verb}"
    if event.target:
        text += f" {teller.name(event.target)}"
    if event.item:
        text += f" with {event.item}"
    if event.cost and teller.knows(event.actor):
        text += f" ({_amounts(event.cost)})"
    text += ", by the GM's leave." if event.forced else "."
    teller.say(text, "reaction" if event.reaction else "action")


@telling
def _action_cancelled(teller: Teller, event: ev.ActionCancelled) -> None:
    refund = f" {_amounts(event.refunds)} refunded." if event.refunds else ""
    if teller.sight.gm:
        teller.say(f"The paused action is cancelled: {event.reason}.{refund}", "ruling")
    elif event.actor and teller.sight.sees(event.actor):
        text = f"{teller.name(event.actor)}'s action is cancelled."
        teller.say(text + refund if teller.knows(event.actor) else text, "ruling")


@telling
def _pools_set(teller: Teller, event: ev.PoolsSet) -> None:
    if event.reason and teller.knows(event.creature):
        teller.say(
            f"{teller.name(event.creature)} now has {_amounts(event.pools)} ({event.reason})."
        )


@telling
def _dice_rolled(teller: Teller, event: ev.DiceRolled) -> None:
    who, label = event.creature, plain(event.label)
    teller.last_roll = None
    if who is None or event.secret:
        roller = teller.name(who) if who else "The GM"
        manner = " in secret" if event.secret else ""
        teller.confide(f"{roller} rolls {label}{manner}: {_working(event)}.", "roll")
    elif teller.sight.sees(who):
        teller.last_roll = event
        result = _working(event) if teller.knows(who) else event.total
        teller.say(f"{teller.name(who)} rolls {label}: {result}.", "roll")


@telling
def _free_rolled(teller: Teller, event: ev.FreeRolled) -> None:
    roll = event.roll
    if not roll.secret or teller.reader in (GM, teller.sender):
        roller = "The GM" if teller.sender == GM else teller.sender
        what = f"{' in secret' if roll.secret else ''}{roll.label and ' for '}{roll.label}"
        teller.say(f"{roller} rolls{what}: {_working(roll)}.", "roll")


@telling
def _contest_resolved(teller: Teller, event: ev.ContestResolved) -> None:
    sight, target, roll = teller.sight, event.target, teller.last_roll
    if not sight.gm and (
        event.secret or not sight.sees(event.creature) or (target and not sight.sees(target))
    ):
        return
    rolled_openly = roll and (roll.creature, roll.total) == (target, event.against)
    against = f" against {teller.name(target)}" if target else ""
    if target is None or rolled_openly or teller.knows(target):
        against += f"'s {event.against}" if target else f" against {event.against}"
    ruling = " by the GM's ruling" if event.overridden else ""
    text = f"{teller.name(event.creature)}'s {plain(event.label)}, {event.total}{against}"
    teller.say(f"{text}: {plain(event.outcome)}{ruling}.", "outcome")


@telling
def _prompt_answered(teller: Teller, event: ev.PromptAnswered) -> None:
    prompt = teller.before.prompts.get(event.prompt)
    if prompt is None or not teller.sight.controls(prompt.creature):
        return
    label = next((c.label for c in prompt.choices if c.id == event.choice), event.choice)
    name, late = teller.name(prompt.creature), " (time ran out)" if event.timed_out else ""
    if prompt.kind == "ruling":
        teller.confide(f"The GM rules on {name}: {label}{late}.", "ruling")
    elif prompt.kind == "choice":
        teller.say(f"{name} chooses: {label}{late}.")
    elif prompt.kind == "reaction" and event.choice == prompt.default:
        teller.say(f"{name} does not react{late}.")


@telling
def _damage_taken(teller: Teller, event: ev.DamageTaken) -> None:
    who = event.creature
    if not teller.sight.sees(who):
        return
    known = teller.knows(who)
    parts = event.parts
    if parts and event.source and not teller.knows(event.source):
        parts = (("", sum(n for _, n in parts if n > 0)), *(p for p in parts if p[1] < 0))
    if known and event.soaked:
        parts = (*(parts or (("", event.dealt),)), *((why, -n) for why, n in event.soaked))
    kinds = f" {' '.join(event.types)}" if event.types else ""
    amount = f"takes {event.amount}" if known else f"is hit for {event.dealt}"
    text = f"{teller.name(who)} {amount}{kinds} damage"
    if event.cause and (event.source is None or teller.sight.sees(event.source)):
        text += f" from {plain(event.cause)}"
    if len(parts) > 1:
        text += f" ({_terms(parts).removeprefix(' +').lstrip()})"
    teller.say(f"{text}{_hit_points(event) if known else ''}.", "damage")


def _hit_points(event: ev.DamageTaken | ev.Healed) -> str:
    return f": {event.hp} HP{f' and {event.temp_hp} temporary' if event.temp_hp else ''}"


@telling
def _healed(teller: Teller, event: ev.Healed) -> None:
    name = teller.name(event.creature)
    if teller.knows(event.creature):
        gain = f"gains {event.amount} temporary HP" if event.temporary else f"heals {event.amount}"
        teller.say(f"{name} {gain}{_hit_points(event)}.", "heal")
    elif teller.sight.sees(event.creature) and not event.temporary:
        teller.say(f"{name} is healed.", "heal")


@telling
def _moved(teller: Teller, event: ev.Moved) -> None:
    if teller.sight.sees(event.creature):
        if teller.last_move == (event.creature, event.forced, len(teller.lines)):
            teller.lines.pop()
        x, y = event.path[-1]
        verb = "is moved to" if event.forced else "is now at"
        teller.say(f"{teller.name(event.creature)} {verb} {x}, {y}.")
        teller.last_move = (event.creature, event.forced, len(teller.lines))


def _is_told(teller: Teller, bearer: str, effect: Effect) -> bool:
    """Hiding is told as a change of sight."""
    if effect.secret:
        return effect.name != HIDDEN and teller.knows(bearer)
    return teller.sight.sees(bearer)


@telling
def _effect_applied(teller: Teller, event: ev.EffectApplied) -> None:
    if _is_told(teller, event.creature, event.effect):
        known = teller.knows(event.creature)
        shown = effect_view(event.effect, teller.state, teller.sight, known=known)
        text = f"{teller.name(event.creature)} gains the effect {plain(shown.name)}"
        text += f" {shown.level}" if shown.level else ""
        text += f", waiting for: {shown.trigger}" if shown.trigger else ""
        teller.say(f"{text}{shown.ends and ', '}{shown.ends}.", "effect")


@telling
def _effect_ended(teller: Teller, event: ev.EffectEnded) -> None:
    borne = teller.before.creatures[event.creature].effects
    effect = next((each for each in borne if each.id == event.effect), None)
    if effect and _is_told(teller, event.creature, effect):
        unseen = any(isinstance(p, Mention) and not teller.sight.sees(p.id) for p in event.reason)
        reason = "" if unseen else teller.sight.words(event.reason, teller.state)
        text = f"{teller.name(event.creature)} loses the effect {plain(effect.name)}"
        teller.say(f"{text}{reason and ': '}{reason}.", "effect")


@telling
def _item_moved(teller: Teller, event: ev.ItemMoved) -> None:
    item, source, holder, state = event.item, event.source, event.holder, teller.state
    owner = source if source in state.creatures else holder
    if owner is None or not teller.sight.sees(owner):
        return
    if not (teller.knows(owner) or teller.sight.finds(item.hidden_from, state)):
        return
    name = teller.name(owner)
    if source == holder:
        bearer = teller.before.creatures.get(owner)
        was = next((each for each in bearer.items if each.id == item.id), None) if bearer else None
        if was and was.held != item.held:
            teller.say(f"{name} {'draws' if item.held else 'puts away'} {item.title}.")
    elif holder is None:
        teller.say(f"{name}'s {item.title} is used up.")
    elif owner == holder:
        teller.say(f"{name} takes {item.title}.")
    elif holder in state.creatures:
        teller.say(f"{name}'s {item.title} passes to {teller.name(holder)}.")
    else:
        teller.say(f"{name} no longer has {item.title}.")


@telling
def _fact_learned(teller: Teller, event: ev.FactLearned) -> None:
    fact, sight = event.fact, teller.sight
    if sight.hears(fact) and not (fact.stat and fact.about in sight.unseen):
        who = teller.name(fact.knower) if fact.knower else "Everyone"
        untrue = " (This is false.)" if fact.false and sight.gm else ""
        text = sentence(sight.words(fact.text, teller.state))
        teller.say(f"{who} learns: {text}{untrue}", "fact")


@telling
def _noted(teller: Teller, event: ev.Noted) -> None:
    subject = next((part.id for part in event.text if isinstance(part, Mention)), None)
    if teller.knows(subject) if event.private else subject not in teller.sight.unseen:
        teller.say(sentence(teller.sight.words(event.text, teller.state)))
