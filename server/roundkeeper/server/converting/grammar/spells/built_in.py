"""Whether a file's spell is the built-in one of its name, so that this can stand in for it.

The built-in spells are written by hand, in other words. So the two are compared by their facts:
the file's text must have no die, save, type of damage, condition or distance that ours lacks.
"""

import re
from collections.abc import Sequence

from msgspec import json

from roundkeeper.events.model.definitions import Ability, Definition
from roundkeeper.events.model.references import names_in
from roundkeeper.server.converting.grammar.phrases import found
from roundkeeper.server.converting.grammar.wording import plain
from roundkeeper.server.converting.stat_blocks import SCORE_NAMES, Spell

BEYOND_THE_GRAMMAR = {
    "aid", "arcane_sword", "blur", "branding_smite", "call_lightning", "chill_touch", "cloudkill",
    "color_spray", "counterspell", "darkness", "death_ward", "dimension_door", "dispel_magic",
    "expeditious_retreat", "faerie_fire", "fire_shield", "flaming_sphere", "fog_cloud",
    "greater_restoration", "guardian_of_faith", "guidance", "guiding_bolt", "haste", "heat_metal",
    "hellish_rebuke", "hold_monster", "hunters_mark", "hypnotic_pattern", "incendiary_cloud",
    "irresistible_dance", "lesser_restoration", "light", "mage_armor", "magic_missile",
    "meteor_swarm", "mind_blank", "mirror_image", "moonbeam", "pass_without_trace", "produce_flame",
    "protection_from_evil_and_good", "protection_from_poison", "ray_of_enfeeblement", "regenerate",
    "resistance", "revivify", "shatter", "shield", "shocking_grasp", "sleep", "sleet_storm", "slow",
    "spare_the_dying", "spirit_guardians", "spiritual_weapon", "stinking_cloud", "true_strike",
    "warding_bond", "web",
}  # fmt: skip
"""The built-in spells that may stand in. The grammar reads the rest in their usual wording, so
one of those that it cannot read has been changed."""
_DICE = re.compile(r"(?<![a-z])(\d*)(?:\+(?:2\*)?extra\))?d(\d+)")
_QUOTED = re.compile('["\u201c][^"\u201d]{1,200}["\u201d]')
_CANTRIP_GROWTH = re.compile(r"increases by [^.]{0,120}17th level[^.]{0,20}")
_SAVES = re.compile(rf"\b({'|'.join(SCORE_NAMES)}) save")


def differences(spell: Spell, own: Ability, definitions: Sequence[Definition]) -> list[str]:
    """The facts of a file's spell that the built-in one lacks. `definitions` are the system's."""
    theirs = _CANTRIP_GROWTH.sub("", plain(_QUOTED.sub("", f"{spell.range}. {spell.text}")))
    written = json.encode(_with_what_it_brings(own, definitions)).decode()
    ours = plain(written.replace("_", " "))
    lengths = {*map(int, re.findall(r"\d+", ours)), *found("feet", ours), 1}
    is_bonus = "bonus" in spell.casting_time.lower()
    scores = found("score", ours)
    words = (*found("damage_type", theirs), *found("condition", theirs))
    return [
        *(["its level"] if spell.level != own.level else []),
        *(["concentration"] if spell.concentration != own.concentration else []),
        *(["its casting time"] if ("bonus" in own.pools) != is_bonus else []),
        *(_dice(theirs) - _dice(ours)),
        *(f"a {each} save" for each in _SAVES.findall(theirs) if each[:3] not in scores),
        *(word for word in words if word not in ours),
        *(f"{5 * n} ft" for n in found("feet", theirs) if lengths.isdisjoint((n, 5 * n))),
    ]


def _dice(words: str) -> set[str]:
    """As they are when a spell is not upcast, and its caster is of level 1."""
    return {f"{count or 1}d{sides}" for count, sides in _DICE.findall(words)}


def _with_what_it_brings(own: Ability, definitions: Sequence[Definition]) -> Sequence[object]:
    """A spell, its conditions, and the actions that those grant."""
    whole: list[Ability | Definition] = [own]
    for each in whole:
        named = {name for kind, name, _ in names_in(each) if kind in ("condition", "ability")}
        whole += [other for other in definitions if other.id in named and other not in whole]
    return whole
