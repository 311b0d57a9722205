"""What a spell does at once: its attack or save, and its damage."""

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Check, Condition, Consequence, When
from roundkeeper.server.converting.grammar.clauses import harm, saves
from roundkeeper.server.converting.grammar.clauses.hindrances import LABELS
from roundkeeper.server.converting.grammar.clauses.subjects import FELLED
from roundkeeper.server.converting.grammar.draft import Step, walk
from roundkeeper.server.converting.grammar.phrases import found, phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.spells.aims import aim
from roundkeeper.server.converting.grammar.spells.draft import SpellDraft

RULES: Grammar[SpellDraft] = Grammar()
_ATTACK = Check(stat="spell_attack", defence="ac")
_DISINTEGRATED = Condition("disintegrated", "Only dust is left. Lesser magic cannot revive it.")
_IS_DOWN = When(compare="target.hp <= 0")


def _with_modifier(words: str) -> int | str:
    own = ["spell_mod"] * ("modifier" in words)
    return "+".join(map(str, (*found("amount", words), *own))) if own else found("amount", words)[0]


phrase("belongings", "(?:any|every)thing (?:it|<target>) is wearing (?:and|or) carrying")
phrase("sum", r"(?:<amount> \+ )?SELF's spellcasting ability modifier|<amount>", _with_modifier)


@RULES.rule(
    "(?:SELF )?make a (?P<how>melee|ranged) spell attack"
    "(?: against (?:(?P<whom>(?:an?|one) <noun><which>)"
    "|it|<target>)(?: to <look> it with <looks>(?: of the <look>)?)?"
    "| for each <look>|(?P<armed> with <thing>))?"
)
def attacks(draft: SpellDraft, how: str, whom: str | None, armed: str | None) -> None:
    if whom or (armed and how == "melee"):
        aim(draft, whom or "reach")
    if not draft.is_aimed or "area" in draft.fields:
        raise Unread
    draft.tag("attack", "spell_attack", how)
    draft.subject = "target"
    draft.add(Consequence(check=_ATTACK))
    draft.here = None


def _attack(draft: SpellDraft) -> Step:
    return draft.last(lambda entry: entry.check == _ATTACK)


@RULES.rule("^make a separate attack roll for each <look>$")
def each_is_rolled(draft: SpellDraft) -> None:
    _attack(draft)


@RULES.rule("^(?:on a hit|if the attack hits)(?=,)")
def on_a_hit(draft: SpellDraft) -> None:
    draft.go(_attack(draft).success)


@RULES.rule("^if SELF hit an? <creature_types> target(?=,)")
def on_a_hit_on_some(draft: SpellDraft, creature_types: tuple[str, ...]) -> None:
    on_a_hit(draft)
    draft.branch(Consequence(when=When(traits=creature_types)))


@RULES.rule(
    "^on a miss, (?:(?:it|<target>) takes|<thing> <look> <target> with <look> for) "
    "half as much (?:of the initial )?damage(?P<later> and no damage at the end of its next turn)?$"
)
def half_on_a_miss(draft: SpellDraft, later: str | None) -> None:
    attack = _attack(draft)
    blows = [step.entry for step in attack.success if step.entry.damage]
    if not blows or bool(later) != any(step.success for step in attack.success):
        raise Unread
    draft.go(attack.failure)
    for each in blows:
        draft.add(replace(each, half=True))


@RULES.rule("takes <damage:now> immediately and <damage:later> at the end of its next turn")
def now_and_later(
    draft: SpellDraft, now: tuple[Consequence, ...], later: tuple[Consequence, ...]
) -> None:
    harm.takes(draft, now)
    step = draft.ongoing("turn_end")
    harm.takes(draft, later)
    draft.add(Consequence(cure=step.entry.condition))
    draft.go(step.among)


@RULES.rule("takes <damage_type> damage equal to <sum>")
def takes_a_sum(draft: SpellDraft, damage_type: str, sum: int | str) -> None:
    draft.add(Consequence(damage=sum, types=(damage_type,)))


@RULES.rule(
    "(?:to |also )?(?:must )?(?:also )?(?:make|succeed on) (?:<save>|<score> saves)"
    "(?: when SELF cast this spell)?(?P<orelse> or)?"
)
def must_save(draft: SpellDraft, save: Check | None, score: str, orelse: str | None) -> None:
    if not draft.is_aimed:
        raise Unread
    (saves.save_or if orelse else saves.saves)(
        draft, save or Check(save=score, stat="spell_dc"), ""
    )


def _set_advantage(draft: SpellDraft, how: str, when: When) -> None:
    step = saves.last_save(draft)
    if not step.entry.check or getattr(step.entry.check, how):
        raise Unread
    step.change(check=replace(step.entry.check, **{how: when}))


@RULES.rule(
    "^<creature_types> ha(?:ve|s) (?P<how>(?:dis)?advantage) on (?:this|the) save$",
    "^if SELF target an? <creature_types> creature(?: or a magical plant)?, it makes the save with "
    "(?P<how>(?:dis)?advantage)(?P<most>, and the spell deals maximum damage to it)?$",
)
def some_save_differently(
    draft: SpellDraft, creature_types: tuple[str, ...], how: str, most: str | None
) -> None:
    _set_advantage(draft, how, When(traits=creature_types))
    draft.maximum_on = When(traits=creature_types) if most else draft.maximum_on


@RULES.rule(
    "does so with advantage if <its_side> are fighting it",
    "^if <its_side> are fighting (?:it|<target>), it has advantage on <its_save>$",
)
def foes_save_better(draft: SpellDraft) -> None:
    _set_advantage(draft, "advantage", When(who="enemy", fighting=True))


@RULES.rule("^<target> gains no benefit from cover for this save$")
def ignores_cover(draft: SpellDraft) -> None:
    draft.tag("ignores_cover")


@RULES.rule("isn't <condition> by this spell")
def is_spared(draft: SpellDraft) -> None:
    saves.is_spared(draft)


@RULES.rule("^the damage can't reduce <target>'s hit points below <number>$")
def stops_short(draft: SpellDraft, number: int) -> None:
    draft.last(lambda entry: entry.damage)
    for step in walk(draft.steps):
        step.change(leaves=number if step.entry.damage else 0)


@RULES.rule(
    "its hit point maximum is reduced for <time> by an amount equal to the "
    "(?:<damage_type> )?damage it took"
)
def drains_for_a_time(draft: SpellDraft, time: Consequence, damage_type: str | None) -> None:
    harm.drained(draft, damage_type)
    draft.settle("how long the drain lasts")
    draft.shared[draft.id] = Condition(draft.id, name=draft.name)
    draft.said[-1].change(condition=draft.id, rounds=time.rounds, minutes=time.minutes)


@RULES.rule(
    "^any effect that (?:removes|cures) (?:a )?diseases? (?:restores|allows) <target>'s hit point "
    "maximum(?: to return to normal)?(?: before that time passes| early)?$"
)
def the_drain_is_a_disease(draft: SpellDraft) -> None:
    drain = draft.last(lambda entry: entry.max_hp and entry.condition)
    draft.shared["diseased"] = LABELS["diseased"]
    disease = Step(replace(drain.entry, condition="diseased", max_hp=None), drain.among)
    drain.among.insert(drain.among.index(drain), disease)
    drain.change(lasts_with="diseased", rounds=None, minutes=0)


@RULES.rule(
    "^if this damage reduces <target> to 0 hit points, it (?:dies|is (?P<dust>disintegrated))$"
)
def kills_if_it_drops(draft: SpellDraft, dust: str | None) -> None:
    for among in {id(s.among): s.among for s in walk(draft.steps) if s.entry.damage}.values():
        draft.go(among)
        if dust:
            draft.shared[_DISINTEGRATED.id] = _DISINTEGRATED
            draft.add(Consequence(when=_IS_DOWN, condition=_DISINTEGRATED.id))
        draft.add(Consequence(when=FELLED, condition="dead"))


@RULES.rule(
    "^a disintegrated creature(?: and <belongings>(?:, except magic items,)?)? (?:is|are) "
    "reduced to <looks>$",
    "^<target> can be (?:restored to life|revived) only by (?:means of )?"
    "(?:an? )?true resurrection(?: or (?:an? )?wish)?(?: spell)?$",
)
def stays_disintegrated(draft: SpellDraft) -> None:
    draft.last(lambda entry: entry.condition == _DISINTEGRATED.id)


@RULES.rule("^if <target>(?: SELF choose)? has <number> hit points or fewer(?=,)")
def if_it_is_weak(draft: SpellDraft, number: int) -> None:
    draft.branch(Consequence(when=When(compare=f"target.hp <= {number}")))


@RULES.rule("^otherwise, the spell has no effect$")
def otherwise_nothing(draft: SpellDraft) -> None:
    if len(draft.steps) != 1 or not draft.steps[0].entry.when:
        raise Unread


@RULES.rule("dies?")
def dies(draft: SpellDraft) -> None:
    draft.owed.discard("a death")
    harm.dies(draft)


@RULES.rule("SELF teleport up to <feet> to an unoccupied space that SELF can see")
def teleports(draft: SpellDraft, feet: int) -> None:
    draft.subject = "self"
    draft.add(Consequence(teleport=feet))
