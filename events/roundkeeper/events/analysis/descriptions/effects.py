"""The effects of an ability or an item, in words."""

from collections.abc import Iterable, Iterator

from roundkeeper.events.model.definitions import Consequence, Zone
from roundkeeper.events.model.durations import duration, rounds_of
from roundkeeper.events.rules.kit import phrases
from roundkeeper.events.rules.kit.phrases import Words, counted, listed, plain, signed

_WHOM = {"self": "you", "creature": "anyone", "ally": "an ally", "enemy": "an enemy"}
_ZONE_TIMES = {
    "enter": "enters it",
    "turn_start": "starts a turn there",
    "turn_end": "ends a turn there",
}
_REROLLS = {"new": "the new roll", "higher": "the higher", "lower": "the lower"}


def under(heading: str, effects: Iterable[Consequence], words: Words) -> str:
    """`heading: this; that`, or nothing if there are no effects."""
    clauses = "; ".join(filter(None, (_clause(each, words) for each in effects)))
    return clauses and ": ".join(filter(None, (heading, clauses)))


def _clause(each: Consequence, words: Words) -> str:
    said = listed((*_numbers(each, words), *_lasting(each, words), *_others(each, words)))
    said = listed((said, _branches(each, words)))
    if said and each.area is not None:
        centre = "you" if each.to == "self" else "the target"
        said = f"for everyone else within {words.length(each.area)} of {centre}, {said}"
    elif said and each.to == "self" and not said.startswith("you "):
        said = f"for you, {said}"
    return said and said + phrases.provided(each.when, words)


def _branches(each: Consequence, words: Words) -> str:
    """What a roll or the GM decides between. With neither, `success` simply happens."""
    ruling = each.ruling and f"the GM rules on “{each.ruling}”"
    if not (each.check or ruling):
        return under("", each.success, words)
    rolled, works, fails = phrases.roll(each.check) if each.check else ("", "if it works", "if not")
    rolled += phrases.advantages(each.check, words) if each.check else ""
    results = (under(works, each.success, words), under(fails, each.failure, words))
    inside = "; ".join(filter(None, results))
    return listed((rolled, ruling)) + (inside and f" ({inside})")


def _numbers(each: Consequence, words: Words) -> Iterator[object]:
    half = "half of " * each.half
    if each.damage is not None:
        yield half + plain(" ".join((str(each.damage), *each.types, "damage")))
    yield each.heal is not None and f"heals {half}{plain(each.heal)}"
    yield each.temp_hp is not None and f"{half}{plain(each.temp_hp)} temporary HP"
    yield each.reduce is not None and f"takes {half}{plain(each.reduce)} off the damage"
    yield from (f"{amount:+} {words.title(pool)}" for pool, amount in each.pools.items())
    yield each.add is not None and f"{signed(each.add)} to the roll"
    yield each.reroll and f"the roll is made again, and {_REROLLS[each.reroll]} counts"
    yield each.outcome and f"the roll counts as a {each.outcome}"
    yield each.stay_at is not None and f"stays at {plain(each.stay_at)} HP"
    yield each.leaves and f"leaves at least {each.leaves} HP"


def _lasting(each: Consequence, words: Words) -> Iterator[object]:
    timer = f" for {counted(each.rounds, 'round')}" if each.rounds else ""
    if each.rounds == 1:
        whose = "your" if each.timed_by == "user" else "its"
        timer = f" until {whose} next turn {'starts' if each.until == 'turn_start' else 'ends'}"
    if each.minutes:
        timer = f" for {duration(rounds_of(each) or 0)}"
    if each.lasts_with:
        timer += f" while {words.title(each.lasts_with)}"
    if each.outlasts:
        timer += " (even if concentration ends)"
    if each.ends_on:
        timer += f" (ends on {phrases.endings(each.ends_on)})"
    if each.condition:
        level = f" {plain(each.level)}" if each.level else ""
        yield f"{words.title(each.condition)}{level}{timer}{_escape(each, words)}"
    if each.max_hp is not None:
        until = "while that lasts" if each.condition else "until a long rest"
        yield f"{signed(each.max_hp)} to maximum HP {until}"
    yield each.cure and f"ends {words.title(each.cure)}"
    yield each.summon and f"summons {plain(each.count)} {words.title(each.summon)}{timer}"
    yield each.zone and _zone(each.zone, timer, words)


def _escape(each: Consequence, words: Words) -> str:
    if each.save_ends is None:
        return ""
    worse = under("; if it fails", each.save_fails, words)
    return f" ({phrases.save(each.save_ends)} after each turn ends it{worse})"


def _zone(zone: Zone, timer: str, words: Words) -> str:
    whom, times = _WHOM[zone.affects], listed((_ZONE_TIMES[each] for each in zone.on), "or")
    rules = (
        not zone.sweeps and "moving it onto a creature does not count as entering",
        zone.light and f"it lights {words.length(zone.light)} round it",
        zone.speed and f"it can be shifted {words.length(zone.speed)} at a time",
        zone.difficult and "it is difficult ground",
        zone.condition and f"{whom} inside is {words.title(zone.condition)}",
        under(f"when {whom} {times}", zone.effects, words),
    )
    inside = "; ".join(str(each) for each in rules if each)
    return f"a zone {'follows you' if zone.follows else 'stays'}{timer}" + (
        inside and f" ({inside})"
    )


def _others(each: Consequence, words: Words) -> Iterator[object]:
    yield each.push and f"a push of {words.length(each.push)}"
    yield each.pull and f"a pull of {words.length(each.pull)}"
    yield each.teleport and f"a teleport of up to {words.length(each.teleport)}"
    yield each.shifts and f"your zone of {words.title(each.shifts)} moves that way"
    yield each.does and f"you use {', then '.join(map(words.title, each.does))}"
    yield each.cancel and "the action is cancelled"
    yield each.fact and "something is learned"
