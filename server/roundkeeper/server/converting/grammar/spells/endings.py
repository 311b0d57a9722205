"""What happens while a spell lasts, and how it ends early: repeated saves, escapes and harm."""

from msgspec.structs import replace

from roundkeeper.events.model.definitions import ActionDefinition, Check, Consequence, When
from roundkeeper.server.converting.grammar.clauses import conditions, saves
from roundkeeper.server.converting.grammar.draft import Step, walk
from roundkeeper.server.converting.grammar.phrases import found, list_of, phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.spells.draft import SpellDraft

RULES: Grammar[SpellDraft] = Grammar()
_SAVED = "what a success does"
phrase("bearer", "<target>|it|(?:the|an?) <condition> (?:target|creature)")
phrase("afflicted", "<bearer>(?: <condition> by (?:this spell|<thing>))?")
phrase("another_save", "(?:an?|another|a new) <score> save", lambda words: found("score", words)[0])
phrase("harms_it", "(?:harms?|damages?|do(?:es)? anything harmful to) (?:it|<target>)")
phrase("later_turns", "on (?:each of SELF's turns|any turn)")
phrase("abilities", list_of("<score>", "or"), lambda words: found("score", words))


def _first_conditions(draft: SpellDraft) -> list[Step]:
    """In each branch, the first condition that lasts. The others will end with it."""
    lasting = draft.for_the_duration() or [
        step for step in walk(draft.steps) if step.entry.condition and step.entry.rounds != 1
    ]
    firsts = {id(step.among): step for step in reversed(lasting)}
    if not firsts or any(step.entry.lasts_with for step in firsts.values()):
        raise Unread
    return list(firsts.values())


@RULES.rule("(?:becoming|and becomes?) <condition>", "(?:is|be|becomes?) <condition> by <thing>")
def becomes(draft: SpellDraft, condition: str) -> None:
    conditions.becomes(draft, condition)


@RULES.rule("unable to stand up")
def stays_down(draft: SpellDraft) -> None:
    draft.grant(prevents=("stand",))


@RULES.rule("until SELF's next turn")
def until_its_casters_turn(draft: SpellDraft) -> None:
    conditions.until_next_turn(draft, "start", "SELF's")


@RULES.rule("^while <target> is affected by this spell(?=,)", "an affected (?:creature|target)")
def while_it_is_affected(draft: SpellDraft) -> None:
    draft.resume()


# Saves that end it


@RULES.rule(
    "^at the end of each of (?:its|<target>'s) turns(?P<hurt>, and each time it takes damage)?, "
    "<bearer> (?:can make|makes) <another_save>(?: against the spell)?$",
    "^<afflicted> (?:can make|must make|makes) <another_save> at the end of each of its turns$",
)
def saves_again(draft: SpellDraft, another_save: str, hurt: str | None) -> None:
    check = Check(save=another_save, stat="spell_dc")
    draft.owed.add(_SAVED)
    if not hurt:
        for step in _first_conditions(draft):
            step.change(save_ends=check)
        return
    draft.resume()
    own = draft.ongoing("hurt")
    own.change(save_ends=check)
    draft.here = draft.add(Consequence(check=check)).failure
    draft.add(Consequence(cure=own.entry.condition))


@RULES.rule("^<target> ha[sd] advantage on the save if it's triggered by damage$")
def pain_helps(draft: SpellDraft) -> None:
    step = saves.last_save(draft)
    if _SAVED not in draft.owed or step.success or not step.entry.check:
        raise Unread
    step.change(check=replace(step.entry.check, advantage=When()))


@RULES.rule(
    "^<succeeds>, (?:(?:the spell|(?:the|this) (?:<look> )?effect) ends(?: (?:on|for) "
    "(?:it|<target>))?|it is no longer <condition>|it frees itself)$"
)
def a_success_ends_it(draft: SpellDraft) -> None:
    if _SAVED in draft.owed:
        draft.settle(_SAVED)
        return
    save = saves.last_save(draft)
    own = next((step for step in walk(draft.steps) if step.success is save.among), None)
    if own is None or not draft.is_made_up(own):
        raise Unread
    draft.go(save.failure)
    draft.add(Consequence(cure=own.entry.condition))


@RULES.rule(
    "^at the (?P<edge>start|end) of each of (?:its|<target>'s|the <condition> creature's) turns"
    "(?: before the spell ends)?(?=, )"
)
def each_turn(draft: SpellDraft, edge: str, condition: str | None) -> None:
    draft.resume()
    own = draft.ongoing(f"turn_{edge}")
    if condition:
        own.change(when=When(unless=When(immune=(condition,))))


@RULES.rule(
    "when <creature_types> hits an affected creature with a melee attack, <thing> <look> with "
    "<looks>$"
)
def when_it_is_struck(draft: SpellDraft, creature_types: tuple[str, ...]) -> None:
    draft.resume()
    draft.ongoing("struck")
    draft.branch(Consequence(when=When(traits=creature_types, tags=("melee",))))


@RULES.rule("^the attacker")
def the_attacker(draft: SpellDraft) -> None:
    draft.go(draft.last(lambda entry: entry.when and "melee" in entry.when.tags).success)


# Actions that end it


def _may_escape(draft: SpellDraft, *checks: Check) -> None:
    """The bearer gets an action. The condition keeps the DC as its level, which that reads."""
    draft.resume()
    key = f"escape_{draft.id}"
    own = draft.grant(abilities=(key,))
    own.change(level="spell_dc")
    free = (Consequence(cure=own.entry.condition),)
    options = tuple(each.stat or "" for each in checks) if len(checks) > 1 else ()
    tries = tuple(
        Consequence(
            when=When(tags=(each.stat or "",)) if options else None,
            check=replace(each, dc=0, plus="extra"),
            success=() if each.save else free,
            failure=free if each.save else (),
        )
        for each in checks
    )
    tags = ("magical",) if checks[0].save else ()
    name = f"Escape {draft.name}"[:80]
    draft.shared[key] = ActionDefinition(
        key, name, targets="self", tags=tags, options=options, effects=tries
    )
    draft.owed.add(_SAVED)


@RULES.rule(
    r"^<afflicted> can use its action to make an? <abilities:scores> check(?: \(its choice\))? "
    "against SELF's spell save dc$"
)
def may_break_free(draft: SpellDraft, scores: list[str]) -> None:
    """Bonds that take Strength are those of srd5's own `escape`, with which a friend can help."""
    if scores == ["str"] and [step.entry.condition for step in _first_conditions(draft)] == [
        "restrained"
    ]:
        _first_conditions(draft)[0].change(level="spell_dc")
        draft.owed.add(_SAVED)
    else:
        _may_escape(draft, *(Check(stat=each) for each in scores))


@RULES.rule("^as an action, <bearer> (?:makes|can make) <another_save>$")
def may_shake_it_off(draft: SpellDraft, another_save: str) -> None:
    _may_escape(draft, Check(save=another_save))


# Happenings that end it


def _ends_on(draft: SpellDraft, *happenings: str) -> None:
    for step in _first_conditions(draft):
        step.change(ends_on=(*step.entry.ends_on, *happenings))


@RULES.rule("or until <its_side> <harms_it>$", "^if <its_side> <harms_it>, the spells? ends$")
def until_betrayed(draft: SpellDraft) -> None:
    _ends_on(draft, "betrayed")


@RULES.rule("^th(?:e|is) spell ends (?:for <target> that|if <bearer>) attacks or casts a spell$")
def until_it_attacks(draft: SpellDraft) -> None:
    _ends_on(draft, "attacked", "cast")


@RULES.rule(
    "^th(?:e|is) spell (?:immediately )?ends if SELF cast it again(?: before its duration ends)?$"
)
def until_cast_again(draft: SpellDraft) -> None:
    draft.set(replaces=True)


# Doing it again


@RULES.rule(
    "^(?:<lasting>, )?SELF can (?:make th(?:e|is) attack again|repeat th(?:e|is) attack"
    "|create (?:a new|another) (?:line|cone)(?: of <look>)?)(?: <later_turns>)? "
    "as (?:an?|SELF's) (?P<price>action|bonus action)(?: <later_turns>)?(?: <lasting>)?$"
)
def again(draft: SpellDraft, price: str) -> None:
    draft.again = "action" if price == "action" else "bonus action"


@RULES.rule("^SELF can use SELF's action to(?= make)")
def only_later(draft: SpellDraft) -> None:
    if draft.steps:
        raise Unread
    draft.again, draft.only_later = "action", True
