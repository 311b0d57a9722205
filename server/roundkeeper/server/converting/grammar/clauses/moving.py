"""What a creature does with itself: it moves, teleports, looks about or turns invisible."""

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Consequence
from roundkeeper.server.converting.grammar.draft import Draft, Step
from roundkeeper.server.converting.grammar.phrases import found, list_of, phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread

RULES: Grammar[Draft] = Grammar()
phrase("gear", ",? along with any equipment it is wearing or carrying,?")
phrase("deed", "dash|disengage|dodge|hide|search")
phrase("deeds", f"the {list_of('<deed>', 'or')} action", lambda words: found("deed", words))
phrase("as_a_spell", r" \(as if concentrating on a spell\)")

RULES.describes(
    "^any equipment (?:SELF|it) (?:wears or carries|is wearing or carrying) is invisible with it$",
    "^while invisible, it leaves no physical evidence of its passage, "
    "so it can be tracked only by magic$",
)


def _own(draft: Draft, entry: Consequence) -> Step:
    """Add something that its user does, whatever came of the rest."""
    if not draft.said:
        draft.here = draft.steps
    draft.subject = "self"
    return draft.add(entry)


@RULES.rule(
    "SELF (?:magically )?teleports<gear>? up to <feet> to an unoccupied space"
    "(?: (?:that )?(?:it|SELF) can see)?",
    "SELF (?:magically )?teleports<gear>? to an unoccupied space (?:(?:that )?it can see )?"
    "within <feet>(?: <of_it>)?",
)
def teleports(draft: Draft, feet: int) -> None:
    _own(draft, Consequence(teleport=feet))


@RULES.rule(
    "SELF (?:can (?:then )?)?(?:moves?|fly|flies|swims?) up to (?P<half>half )?(?:of )?its "
    "(?:(?P<mode>fly|swim)(?:m?ing)? )?speed(?P<safely> without provoking opportunity attacks)?"
)
def moves(draft: Draft, half: str | None, mode: str | None, safely: str | None) -> None:
    stats = draft.block.stats if draft.block else {}
    fastest = max(stats.get(each, 0) for each in ("speed", "fly", "swim", "climb", "burrow"))
    if mode and stats.get(mode, 0) < fastest:
        raise Unread  # A move goes at its best speed.
    draft.tag(*["half_speed"] * bool(half), *["unprovoking"] * bool(safely))
    _own(draft, Consequence(does=("move",)))


@RULES.rule("^this movement (?:doesn't|does not) provoke opportunity attacks$")
def moves_safely(draft: Draft) -> None:
    draft.last(lambda entry: entry.does == ("move",))
    draft.tag("unprovoking")


@RULES.rule(r"SELF makes a wisdom \(perception\) check")
def searches(draft: Draft) -> None:
    _own(draft, Consequence(does=("search",)))


@RULES.rule("SELF (?:takes|can take) <deeds>")
def takes_an_action(draft: Draft, deeds: list[str]) -> None:
    chosen = [each for each in deeds[1:] if draft.is_variant(each)] or deeds
    _own(draft, Consequence(does=(chosen[0],)))


@RULES.rule(
    "SELF (?:magically )?(?:turns|becomes) invisible until its concentration ends<as_a_spell>"
)
def stays_unseen(draft: Draft) -> None:
    _own(draft, Consequence(condition="invisible")).is_until_cured = True
    draft.set(concentration=True)


@RULES.rule(
    "SELF (?:magically )?(?:turns|becomes) invisible until it attacks"
    "(?P<casts>,? (?:or )?casts a spell)?"
    "(?P<other>,? or uses (?:its )?<words>)?,? or until its concentration (?:ends|is broken)"
    "(?:, up to <time>)?<as_a_spell>"
)
def vanishes(draft: Draft, casts: str | None, other: str | None, time: Consequence | None) -> None:
    ends_on = ("attacked", "cast") if casts else ("attacked",)
    _own(draft, replace(time or Consequence(), condition="invisible", ends_on=ends_on))
    draft.set(concentration=True)
    if other:
        draft.asides.append(draft.sentence)
