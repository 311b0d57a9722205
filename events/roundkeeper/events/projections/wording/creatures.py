"""The words for what creatures bear, carry and learn."""

from roundkeeper.events.log import events as ev
from roundkeeper.events.model.state import HIDDEN, Effect, Fact, Mention
from roundkeeper.events.projections.creature_view import effect_title, effect_view
from roundkeeper.events.projections.sight import sight_of
from roundkeeper.events.projections.view import sentence
from roundkeeper.events.projections.wording.writer import Writer, listed, wording


def _is_told(writer: Writer, bearer: str, effect: Effect) -> bool:
    """Whether the reader gets a line for this effect. Hiding has its own, as a change of sight."""
    if effect.unlisted:
        return False
    if effect.secret:
        return effect.name != HIDDEN and writer.knows(bearer)
    return writer.sight.sees(bearer)


def _is_death(effect: Effect) -> bool:
    return effect.name == "dead" and not (effect.label or effect.ends)


@wording
def _effect_applied(writer: Writer, event: ev.EffectApplied) -> None:
    if not _is_told(writer, event.creature, event.effect):
        return
    if _is_death(event.effect):
        writer.say(f"{writer.name(event.creature)} dies.", "effect")
    else:
        known = writer.knows(event.creature)
        shown = effect_view(event.effect, writer.scene, writer.sight, known=known)
        text = f"{writer.name(event.creature)} gains the effect {shown.label or shown.name}"
        text += f", waiting for: {shown.trigger}" if shown.trigger else ""
        writer.say(f"{text}{shown.ends and ', '}{shown.ends}.", "effect")


@wording
def _effect_ended(writer: Writer, event: ev.EffectEnded) -> None:
    borne = writer.playback.before().creatures[event.creature].effects
    effect = next((each for each in borne if each.id == event.effect), None)
    if effect and _is_told(writer, event.creature, effect):
        reason = why_it_ended(writer, event)
        title = effect_title(effect, writer.scene)
        change = "is no longer dead" if _is_death(effect) else f"loses the effect {title}"
        writer.say(f"{writer.name(event.creature)} {change}{reason and ': '}{reason}.", "effect")


def why_it_ended(writer: Writer, event: ev.EffectEnded) -> str:
    """The reason in words, unless it mentions something that the reader cannot see."""
    unseen = any(isinstance(p, Mention) and not writer.sight.sees(p.id) for p in event.reason)
    return "" if unseen else writer.sight.words(event.reason, writer.scene)


@wording
def _item_moved(writer: Writer, event: ev.ItemMoved) -> None:
    item, source, holder, state = event.item, event.source, event.holder, writer.scene
    owner = source if source in state.creatures else holder
    if owner is None or not writer.sight.sees(owner):
        return
    if not (writer.knows(owner) or writer.sight.finds(item.hidden_from, state)):
        return
    name = writer.name(owner)
    if source == holder:
        bearer = writer.playback.before().creatures.get(owner)
        was = next((each for each in bearer.items if each.id == item.id), None) if bearer else None
        if was and was.held != item.held:
            writer.say(f"{name} {'draws' if item.held else 'puts away'} {item.title}.")
    elif holder is None:
        writer.say(f"{name}'s {item.title} is used up.")
    elif owner == holder:
        writer.say(f"{name} takes {item.title}.")
    elif holder in state.creatures:
        writer.say(f"{name}'s {item.title} passes to {writer.name(holder)}.")
    else:
        writer.say(f"{name}'s {item.title} {_where_it_went(writer, holder)}.")


def _where_it_went(writer: Writer, holder: str) -> str:
    thing = writer.scene.objects.get(holder)
    if thing is None or not writer.sight.sees(holder):
        return "is lost from sight"
    if thing.kind != "item":
        return f"goes into {writer.name(holder)}"
    return f"falls to the ground at {listed(thing.at)}" if thing.at else "falls to the ground"


@wording
def _fact_learned(writer: Writer, event: ev.FactLearned) -> None:
    fact, sight = event.fact, writer.sight
    if sight.hears(fact):
        untrue = " (This is false.)" if fact.false and sight.gm else ""
        text = sentence(sight.words(fact.text, writer.scene))
        is_own_deed = fact.knower and not fact.stat and fact.text[:1] == (Mention(fact.knower),)
        who = "" if is_own_deed else f"{_who_learns(writer, fact)}: "
        writer.say(f"{who}{text}{untrue}", "fact")


def _who_learns(writer: Writer, fact: Fact) -> str:
    """A stat reaches only the players who see its creature. Only the GM is told who they are."""
    scene = writer.scene
    learns = f"{writer.name(fact.knower) if fact.knower else 'Everyone'} learns"
    if not (fact.stat and fact.about):
        return learns
    about = writer.name(fact.about)
    if not writer.sight.gm:
        return learns if fact.knower else f"Everyone who can see {about} learns"
    meant = [c for c in scene.creatures.values() if c.player and fact.knower in (None, c.id)]
    seats = {c.player for c in meant if c.player}
    seeing = {seat for seat in seats if sight_of(scene, seat).sees(fact.about)}
    if seeing == seats:
        return learns
    if names := [c.name for c in meant if c.player in seeing]:
        return f"Only {', '.join(names)} {'learns' if len(names) == 1 else 'learn'}"
    return (
        f"{writer.name(fact.knower) if fact.knower else 'The players'} will learn on seeing {about}"
    )


@wording
def _noted(writer: Writer, event: ev.Noted) -> None:
    subject = next((part.id for part in event.text if isinstance(part, Mention)), None)
    is_gone = subject not in writer.scene.creatures and subject not in writer.scene.objects
    if writer.sight.fog and subject and is_gone:
        return  # It has just been removed, perhaps from a place that the reader does not see.
    if writer.knows(subject) if event.private else subject not in writer.sight.unseen:
        text = sentence(writer.sight.words(event.text, writer.scene))
        writer.say(text, "ruling" if event.for_gm else "note")
