"""Lasting effects that are none of the usual conditions, so that one is made up for them."""

from itertools import pairwise

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Condition, Consequence, RollModifier, When
from roundkeeper.server.converting.grammar.draft import Draft
from roundkeeper.server.converting.grammar.phrases import found, list_of, phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread

RULES: Grammar[Draft] = Grammar()
LABELS = {
    "cursed": Condition(id="cursed", text="It bears a curse. What lifts curses ends this."),
    "diseased": Condition(id="diseased", text="It has a disease. What cures those ends this."),
    "enlarged": Condition(id="enlarged", text="It has grown, and its weapons with it."),
}
"""Conditions with no rules of their own, which are there for others to test, last with or cure."""
_ROLLS = {
    "save": ("save",), "check": ("check",), "ability check": ("check",),
    "attack roll": ("attack", "check"),
}  # fmt: skip


def _has_score(roll: RollModifier) -> bool:
    return bool(found("score", roll.tags[0]))


def _rolls(words: str) -> RollModifier:
    kind = next(each for each in reversed(_ROLLS) if each in words)
    others = When(unless=When(any=(When(tags=("attack",)), When(tags=("save",)))))
    tags = (*found("score", words), *_ROLLS[kind])
    return RollModifier(tags=tags, when=others if kind.endswith("check") else None)


phrase(
    "roll", "(?:all |its )?(?:<score>(?:-based)? )?(?:save|attack roll|(?:ability )?check)s", _rolls
)
phrase("rolls", list_of("<roll>", "and"), lambda words: found("roll", words))


@RULES.rule("(?:has|have) (?P<how>advantage|disadvantage) on <rolls>")
def rolls_better_or_worse(draft: Draft, how: str, rolls: list[RollModifier]) -> None:
    for one, other in pairwise(rolls):
        if _has_score(one) and other.tags == ("save",):
            raise Unread  # "Dexterity checks and saves" may mean those saves, or all.
    sign = 1 if how == "advantage" else -1
    draft.lasting(modifiers=tuple(replace(each, advantage=sign) for each in rolls))


@RULES.rule(
    "(?:has|have) disadvantage on (?:its|the) next attack roll(?: it makes)? "
    "before the end of its next turn"
)
def spoils_one_attack(draft: Draft) -> None:
    if draft.subject == "self" or any(step.entry.condition in draft.shared for step in draft.said):
        raise Unread  # The attack would end the other effect too.
    draft.lasting(modifiers=(RollModifier(_ROLLS["attack roll"], advantage=-1),), until=("used",))
    draft.said[-1].change(rounds=1, until="turn_end", timed_by="bearer")


@RULES.rule("(?:gains|has|takes) an? <bonus> (?:bonus|penalty) to (?:its )?ac")
def armor_class_changes(draft: Draft, bonus: int) -> None:
    draft.lasting(stats={"ac": bonus})


@RULES.rule("can't regain hit points")
def no_healing(draft: Draft) -> None:
    draft.lasting(prevents=("healing",))


@RULES.rule("can't (?:take|use) reactions")
def no_reactions(draft: Draft) -> None:
    draft.lasting(prevents=("reaction",))


@RULES.rule("can't make more than one attack on its turn")
def one_attack(draft: Draft) -> None:
    draft.lasting(prevents=("routines",))


@RULES.rule("can (?:use|take) either an action or a bonus action on its turn,? (?:but )?not both")
def one_action(draft: Draft) -> None:
    draft.lasting(prevents=("action_and_bonus",))


@RULES.rule("(?:its |(?<='s ))speed is halved", "(?:has|have) its speed halved")
def half_speed(draft: Draft) -> None:
    draft.lasting(stats={"speed_doublings": -1})


@RULES.rule(
    "(?:its |(?<='s ))(?:walking )?speed is reduced by <feet>",
    "(?:has|have) its speed reduced by <feet>",
)
def less_speed(draft: Draft, feet: int) -> None:
    draft.lasting(stats={"speed": -5 * feet})


@RULES.rule(
    "(?:its |(?<='s ))speed (?:is reduced to|becomes|is|drops to) 0(?: feet)?",
    "(?:has|have) (?:a speed of|its speed reduced to) 0(?: feet)?",
)
def no_speed(draft: Draft) -> None:
    draft.lasting(prevents=("move",))


@RULES.rule(
    "takes? <damage> at the (?P<edge>start|beginning|end) of each of (?:its|<target>'s) turns",
    "at the (?P<edge>start|beginning|end) of each of (?:its|<target>'s) turns, "
    "(?:it|<target>) takes <damage>",
)
def ongoing_damage(draft: Draft, damage: tuple[Consequence, ...], edge: str) -> None:
    draft.lasting(effects=damage, on=("turn_end" if edge == "end" else "turn_start",))


@RULES.rule(
    "^for <time>, SELF magically increases in size, along with anything it is wearing or carrying$"
)
def grows(draft: Draft, time: Consequence) -> None:
    draft.subject = "self"
    draft.shared["enlarged"] = LABELS["enlarged"]
    draft.add(replace(time, condition="enlarged"))


@RULES.rule(
    "^while enlarged, SELF is <size>, doubles its damage dice on strength-based weapon attacks "
    r"\(included in the attacks\), and makes <rolls> with advantage$"
)
def while_grown(draft: Draft, rolls: list[RollModifier]) -> None:
    """No ability changes a creature's size, so that part is the GM's."""
    draft.go(draft.last(lambda entry: entry.condition == "enlarged").among, during="enlarged")
    rolls_better_or_worse(draft, "advantage", rolls)
    draft.asides.append(draft.sentence)


@RULES.rule("begins to turn to stone")
def starts_to_petrify(draft: Draft) -> None:
    draft.lasting()


@RULES.rule("(?:is|be|becomes?) (?:magically )?cursed")
def cursed(draft: Draft) -> None:
    draft.shared["cursed"] = LABELS["cursed"]
    draft.add(Consequence(condition="cursed"))
