"""Areas that stay: difficult ground, and what befalls those who enter or linger."""

from copy import deepcopy

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Area, Condition, Consequence, When
from roundkeeper.server.converting.grammar.clauses import saves
from roundkeeper.server.converting.grammar.draft import Step, negated
from roundkeeper.server.converting.grammar.phrases import phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.spells.aims import an_area
from roundkeeper.server.converting.grammar.spells.draft import SpellDraft

RULES: Grammar[SpellDraft] = Grammar()
phrase(
    "comes_or_stays",
    "enters <its_area>(?: for the first time on a turn)? or (?:starts|ends) its turn there",
    lambda words: ("enter", "turn_start" if "starts" in words else "turn_end"),
)


@RULES.rule(
    "(?:<thing>|<look>) turns? (?:the ground in the area|the <look>'s area of effect) into "
    "difficult terrain(?P<briefly> until the end of SELF's next turn)?",
    "turns it into difficult terrain",
    "(?:the|its) (?:<look>'s )?area (?:is|becomes) difficult terrain",
)
def is_difficult(draft: SpellDraft, briefly: str | None) -> None:
    step = draft.zone(difficult=True)
    if briefly:
        step.change(rounds=1, until="turn_end")


@RULES.rule("(?:the|its) (?:<look>'s )?area is (?P<how>lightly|heavily) obscured")
def is_obscured(draft: SpellDraft, how: str) -> None:
    _inside(draft, includes=(f"{how}_obscured",))


@RULES.rule("^when <thing> appears(?=, each)")
def at_first(draft: SpellDraft) -> None:
    if "area" not in draft.fields and not draft.asides:
        raise Unread


@RULES.rule("^when a creature <comes_or_stays>(?=,)", "^a creature that <comes_or_stays>")
def whoever_comes(draft: SpellDraft, comes_or_stays: tuple[str, ...]) -> None:
    step = draft.zone(on=comes_or_stays)
    if step.success:
        raise Unread
    draft.go(step.success)


@RULES.rule("^a creature must also make this save when it <comes_or_stays>$")
def saves_there_too(draft: SpellDraft, comes_or_stays: tuple[str, ...]) -> None:
    save = saves.last_save(draft)
    whoever_comes(draft, comes_or_stays)
    inside = draft.zone().success
    inside.append(deepcopy(save, {id(save.among): inside}))


@RULES.rule(
    "^a creature that starts its turn in the area and is already <condition> by <thing> "
    "takes <damage>$"
)
def the_caught_do_not_save(
    draft: SpellDraft, condition: str, damage: tuple[Consequence, ...]
) -> None:
    draft.last(lambda entry: entry.condition == condition)
    inside, is_caught = draft.zone().success, When(has=(condition,), mine=True)
    for step in inside:
        if step.entry.when:
            raise Unread
        step.change(when=negated(is_caught))
    inside.insert(0, caught := Step(Consequence(when=is_caught), inside))
    caught.success += [Step(each, caught.success) for each in damage]


@RULES.rule("no sound can be created within or pass through <area><placed>$")
def is_silent(draft: SpellDraft, area: Area) -> None:
    an_area(draft, area)
    draft.zone()


@RULES.rule(
    "^any creature(?: or object)? entirely inside <thing> is immune to <damage_types> damage"
    "(?:, and creatures are <condition> while entirely inside it)?$"
)
def shelters(draft: SpellDraft, damage_types: tuple[str, ...], condition: str | None) -> None:
    _inside(draft, immunities=damage_types, includes=(condition,) if condition else ())


@RULES.rule(
    "^casting a spell (?:that includes|that has|with) a verbal component is impossible "
    "(?:there|in <its_area>)$"
)
def stops_words(draft: SpellDraft) -> None:
    _inside(draft, prevents=("verbal",))


def _inside(draft: SpellDraft, **rules: tuple[str, ...]) -> None:
    key = f"in_{draft.id}"
    draft.zone(condition=key)
    known = draft.shared.get(key) or Condition(key, name=draft.name)
    draft.shared[key] = replace(known, **{k: getattr(known, k) + more for k, more in rules.items()})
