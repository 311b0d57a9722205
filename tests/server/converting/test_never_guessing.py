"""What the grammar of actions does not wholly understand is the GM's, and is not half applied."""

import re

import pytest
from msgspec.structs import replace

from roundkeeper.server.converting.grammar.entries import read_entry
from tests.support.invented import AGAIN, CON, CONE, KINDS, NIP, vorl

NAMES = [heading.partition(" (")[0] for known in KINDS.values() for heading in known]
ROUTINE = (
    "The vorl can use its Stare. It then makes two attacks: one with its claw and one to coil."
)


def is_manual(entry, block):
    return any(each.manual for each in read_entry(entry, block).features)


def last_of(block):
    return read_entry(block.entries[-1], block).features[0]


@pytest.mark.parametrize("name", [*NAMES, "Multiattack"])
def test_an_unknown_clause_between_any_two_words_makes_it_manual(name):
    block = vorl(name, "Claw", "Stare", "Coil", Multiattack=ROUTINE)
    entry = next(each for each in block.entries if each.name == name)
    text = entry.text
    assert not is_manual(entry, block)
    for gap in re.finditer(r"[.,]?(?: |\n|$)", text):
        changed = f"{text[: gap.start()]} unless it rains{text[gap.start() :]}"
        assert is_manual(replace(entry, text=changed), block), changed
    for changed in (f"It rains. {text}", f"{text.rstrip('.')}. It rains."):
        assert is_manual(replace(entry, text=changed), block), changed


@pytest.mark.parametrize(
    "rider",
    [
        f"The target must succeed on {CON} or be poisoned until the moon sets.",
        f"The target must succeed on {CON} or be poisoned for 1 minute. Dwarves are immune.",
        f"The target must succeed on {CON} or be poisoned.",
        f"The target must succeed on {CON} or be knocked prone. The target takes 3 fire damage.",
        f"The target must succeed on {CON}.",
        "The target must succeed on a Constitution saving throw or be knocked prone.",
        f"The vorl must succeed on {CON} or be knocked prone.",
        "The target is grappled.",
        "The target has disadvantage on Dexterity checks and saving throws for 1 minute.",
        "The target takes 3 fire damage and is knocked prone if it is Large or smaller.",
        "The target's hit point maximum is reduced by an amount equal to the damage taken.",
        "The target is grappled (escape DC 9). Until this grapple ends, "
        "the vorl can't claw another target.",
        "Each creature within 10 feet of the vorl takes 3 fire damage.",
    ],
)  # fmt: skip
def test_a_rider_that_is_unclear_is_left_whole_and_the_damage_stays(rider):
    kiss = last_of(vorl(Kiss=f"{NIP}. {rider}"))
    assert (kiss.manual, [each.damage for each in kiss.success]) == (rider, [3])


@pytest.mark.parametrize(
    ("hit", "dealt", "left"),
    [
        (", 2 fire damage, and 1 acid damage, and it hums.", [[3, 2, 1]], "and it hums."),
        (" plus 2 fire damage if it is dry.", [[3]], "plus 2 fire damage if it is dry."),
        (", or 5 piercing damage at dusk, plus 2 fire damage.", [[3, 2]],
         "or 5 piercing damage at dusk, plus 2 fire damage."),
        (", or 5 piercing damage if used with two hands, plus 2 fire damage. It hums.",
         [[3, 2], [5, 2]], "It hums."),
    ],
)  # fmt: skip
def test_an_attack_with_an_unread_rider_deals_all_its_plain_damage_and_no_more(hit, dealt, left):
    block = vorl(Kiss=NIP + hit)
    ways = read_entry(block.entries[0], block).features
    assert [[each.damage for each in way.success] for way in ways] == dealt
    assert {way.manual for way in ways} == {left}


@pytest.mark.parametrize(
    ("text", "claws", "left"),
    [
        ("The vorl makes two claw attacks. If both hit, it hums.", 2, "If both hit, it hums."),
        ("The vorl makes 1d4 claw attacks.", 4, "The vorl makes 1d4 claw attacks."),
    ],
)
def test_a_multiattack_with_an_unread_limit_allows_its_attacks_and_shows_it(text, claws, left):
    flurry = last_of(vorl("Claw", Flurry=text))
    assert (flurry.routines, flurry.manual) == ((("claw",) * claws,), left)


@pytest.mark.parametrize(
    ("fate", "condition"),
    [("be blinded for 1d4 rounds", "blinded"), ("contract bog fever", "diseased")],
)
def test_a_save_is_rolled_though_the_gm_must_end_what_it_brings(fate, condition):
    rider = f"The target must succeed on {CON} or {fate}."
    kiss = last_of(vorl(Kiss=f"{NIP}. {rider}"))
    assert (kiss.manual, kiss.success[1].success[0].condition) == (rider, condition)


def test_an_unread_limit_on_targets_is_shown_and_the_attack_still_rolls():
    kiss = last_of(vorl(Kiss=NIP.replace("one target", "one sleeping creature")))
    assert "one sleeping creature" in kiss.manual and kiss.success


@pytest.mark.parametrize(
    "text",
    [
        f"{CONE} succeed on {CON} or take 9 cold damage. Those who wear furs succeed.",
        f"One creature must succeed on {CON} or take 9 cold damage.",
        f"A creature within 5 feet of the vorl must succeed on {CON} or take 9 cold damage.",
        "The vorl exhales a 15-foot cone of darkness.",
        "The vorl makes two attacks: one with its claw and one with its horn.",
        "The vorl makes three attacks: one with its claw and one with its fangs.",
        "The vorl makes two ranged attacks.",
        f"The vorl emits a howl, deafening foes. Each creature within 10 feet of it must succeed "
        f"on {CON} or take 9 cold damage.",
        f"{CONE} succeed on {CON} or take 9 cold damage and 2 acid damage. On a success, it takes "
        "half the cold damage.",
        f"{CONE} succeed on {CON} or be blinded for 1 round and poisoned for 1 minute. It {AGAIN}, "
        "ending the effect on a success.",
        "The vorl uses its Stare and makes two claw attacks or two fangs attacks.",
        "",
    ],
)
def test_any_other_action_that_is_unclear_does_nothing_by_itself(text):
    trick = last_of(vorl("Claw", "Fangs", "Stare", Trick=text))
    assert trick.manual and not (trick.check or trick.effects or trick.success or trick.routines)


def test_a_known_aside_is_the_gms_and_leaves_the_rest_working():
    aside = (
        "A humanoid slain by this attack rises 2 hours later as a husk under the vorl's control."
    )
    kiss = last_of(vorl(Kiss=f"{NIP}, and the target is knocked prone. {aside}"))
    assert (kiss.manual, kiss.success[1].condition) == (aside, "prone")


@pytest.mark.parametrize(
    ("name", "form", "is_open"),
    [("Vorl", "Vorl", True), ("Vorl", "Eel", False), ("Vorl, Eel Form", "Eel or Hybrid", True),
     ("Vorl, Human Form", "Eel or Hybrid", False)],
)  # fmt: skip
def test_an_action_of_another_form_is_the_gms(name, form, is_open):
    block = replace(vorl(**{f"Kiss ({form} Form Only)": NIP}), name=name)
    assert bool(last_of(block).manual) != is_open


@pytest.mark.parametrize(
    "words", ["large or smaller ", "elf, ", "1d6+", "claw or ", "(", " ", "it ", "Aa. ", "sour "]
)
@pytest.mark.parametrize("start", [f"{NIP}. If the target is a ", "Each ", "The vorl makes two "])
def test_long_repetitions_are_left_to_the_gm_without_stalling(start, words):
    assert last_of(vorl("Claw", Trick=start + words * (3800 // len(words)) + "x")).manual
